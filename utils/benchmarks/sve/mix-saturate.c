// Audio: mixes two 16-bit streams with saturation.
#include <stdint.h>
void mix_saturate(int16_t *restrict out, const int16_t *a, const int16_t *b,
                  long n) {
  for (long i = 0; i < n; i++) {
    int v = a[i] + b[i];
    out[i] = v < INT16_MIN ? INT16_MIN : v > INT16_MAX ? INT16_MAX : v;
  }
}
