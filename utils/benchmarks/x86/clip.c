// Conditional update: overwrites only the samples above a ceiling.
#include <immintrin.h>
#include <stdint.h>
void clip(float *x, float ceiling, long n) {
  __m256 top = _mm256_set1_ps(ceiling);
  for (long i = 0; i + 8 <= n; i += 8) {
    __m256 above = _mm256_cmp_ps(_mm256_loadu_ps(x + i), top, _CMP_GT_OQ);
    _mm256_maskstore_ps(x + i, _mm256_castps_si256(above), top);
  }
}
