// Alpha-blends two 8-bit planes.
#include <stdint.h>
void blend(uint8_t *restrict out, const uint8_t *a, const uint8_t *b,
           const uint8_t *alpha, long n) {
  for (long i = 0; i < n; i++)
    out[i] = (a[i] * alpha[i] + b[i] * (255 - alpha[i]) + 128) >> 8;
}
