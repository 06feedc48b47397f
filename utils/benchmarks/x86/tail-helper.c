// Tail: one masked helper serves the full blocks and the remainder.
#include <immintrin.h>
#include <stdint.h>
static void add_block(int32_t *out, const int32_t *a, const int32_t *b,
                      long left) {
  __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  __m256i on =
      _mm256_cmpgt_epi32(_mm256_set1_epi32(left < 8 ? left : 8), lanes);
  __m256i sum = _mm256_add_epi32(_mm256_maskload_epi32(a, on),
                                 _mm256_maskload_epi32(b, on));
  _mm256_maskstore_epi32(out, on, sum);
}
void tail_helper(int32_t *restrict out, const int32_t *a, const int32_t *b,
                 long n) {
  long i = 0;
  for (; n - i >= 8; i += 8)
    add_block(out + i, a + i, b + i, n - i);
  add_block(out + i, a + i, b + i, n - i);
}
