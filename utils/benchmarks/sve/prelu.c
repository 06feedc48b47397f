// Inference: a ReLU whose negative side has a slope for each channel.
#include <stdint.h>
void prelu(int32_t *restrict out, const int8_t *x, const int8_t *slope,
           long n) {
  for (long i = 0; i < n; i++)
    out[i] = x[i] < 0 ? x[i] * slope[i] : x[i] * 128;
}
