// Gather: a routine for any stride, inlined into a caller whose stride is one.
#include <immintrin.h>
#include <stdint.h>
static void scale_column(float *out, const float *in, int stride, float gain,
                         long n) {
  __m256i offsets = _mm256_mullo_epi32(
      _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(stride));
  for (long i = 0; i + 8 <= n; i += 8) {
    __m256 v = _mm256_i32gather_ps(in + i * stride, offsets, 4);
    _mm256_storeu_ps(out + i, _mm256_mul_ps(v, _mm256_set1_ps(gain)));
  }
}
void strided_copy(float *restrict out, const float *in, float gain, long n) {
  scale_column(out, in, 1, gain, n);
}
