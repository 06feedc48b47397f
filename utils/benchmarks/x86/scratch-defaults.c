// Scratch buffer: valid readings overwrite a local block of defaults.
#include <immintrin.h>
#include <stdint.h>
void scratch_defaults(float *restrict total, const float *reading,
                      const int32_t *valid, float fallback, long n) {
  for (long i = 0; i + 8 <= n; i += 8) {
    float block[8];
    _mm256_storeu_ps(block, _mm256_set1_ps(fallback));
    __m256i on =
        _mm256_cmpgt_epi32(_mm256_loadu_si256((const __m256i *)(valid + i)),
                           _mm256_setzero_si256());
    _mm256_maskstore_ps(block, on, _mm256_loadu_ps(reading + i));
    _mm256_storeu_ps(total + i, _mm256_add_ps(_mm256_loadu_ps(total + i),
                                              _mm256_loadu_ps(block)));
  }
}
