// Image: adds a decoded residual to the prediction, clamped to 8 bits.
#include <stdint.h>
void add_residual(uint8_t *restrict out, const uint8_t *predicted,
                  const int16_t *residual, long n) {
  for (long i = 0; i < n; i++) {
    int v = predicted[i] + residual[i];
    out[i] = v < 0 ? 0 : v > 255 ? 255 : v;
  }
}
