// Tail: y += a * x, with every iteration under a mask of the lanes left.
#include <immintrin.h>
#include <stdint.h>
void tail_saxpy(float *restrict y, const float *x, float a, long n) {
  __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  for (long i = 0; i < n; i += 8) {
    int left = n - i < 8 ? n - i : 8;
    __m256i on = _mm256_cmpgt_epi32(_mm256_set1_epi32(left), lanes);
    __m256 product =
        _mm256_mul_ps(_mm256_set1_ps(a), _mm256_maskload_ps(x + i, on));
    _mm256_maskstore_ps(y + i, on,
                        _mm256_add_ps(_mm256_maskload_ps(y + i, on), product));
  }
}
