// Inference: turns the kept 8-bit weights of a pruned layer into floats.
#include <stdint.h>
void dequantise(float *restrict out, const int8_t *q, const uint8_t *kept,
                float scale, long n) {
  for (long i = 0; i < n; i++)
    out[i] = kept[i] ? q[i] * scale : 0.0f;
}
