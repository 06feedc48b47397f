// Conditional update: two inlined steps each load and store the live particles.
#include <immintrin.h>
#include <stdint.h>
static void accelerate(float *v, __m256i live, __m256 force) {
  _mm256_maskstore_ps(v, live,
                      _mm256_add_ps(_mm256_maskload_ps(v, live), force));
}
static void limit(float *v, __m256i live, __m256 top) {
  _mm256_maskstore_ps(v, live, _mm256_min_ps(_mm256_maskload_ps(v, live), top));
}
void two_updates(float *restrict speed, const float *force, const int32_t *life,
                 float top, long n) {
  for (long i = 0; i + 8 <= n; i += 8) {
    __m256i live =
        _mm256_cmpgt_epi32(_mm256_loadu_si256((const __m256i *)(life + i)),
                           _mm256_setzero_si256());
    accelerate(speed + i, live, _mm256_loadu_ps(force + i));
    limit(speed + i, live, _mm256_set1_ps(top));
  }
}
