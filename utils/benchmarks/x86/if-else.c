// Conditional update: each side of a vectorised if/else stores its own lanes.
#include <immintrin.h>
#include <stdint.h>
void if_else(int32_t *restrict out, const int32_t *x, int32_t gain, long n) {
  for (long i = 0; i + 8 <= n; i += 8) {
    __m256i v = _mm256_loadu_si256((const __m256i *)(x + i));
    __m256i positive = _mm256_cmpgt_epi32(v, _mm256_setzero_si256());
    __m256i other = _mm256_xor_si256(positive, _mm256_set1_epi32(-1));
    _mm256_maskstore_epi32(out + i, positive,
                           _mm256_mullo_epi32(v, _mm256_set1_epi32(gain)));
    _mm256_maskstore_epi32(out + i, other, _mm256_srai_epi32(v, 3));
  }
}
