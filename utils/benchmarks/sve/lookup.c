// Maps 8-bit pixels through a 16-bit tone curve, widening the result.
#include <stdint.h>
void lookup(uint32_t *restrict out, const uint8_t *px, const uint16_t *curve,
            long n) {
  for (long i = 0; i < n; i++)
    out[i] = curve[px[i]];
}
