// Image: keeps the nearer of two 16-bit depths, with its colour.
#include <stdint.h>
void depth_test(uint32_t *restrict frame, uint16_t *restrict depth,
                const uint16_t *z, const uint32_t *colour, long n) {
  for (long i = 0; i < n; i++)
    if (z[i] < depth[i]) {
      depth[i] = z[i];
      frame[i] = colour[i];
    }
}
