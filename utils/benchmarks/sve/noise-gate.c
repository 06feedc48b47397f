// Audio: mixes the samples louder than a floor into a wide bus.
#include <stdint.h>
void noise_gate(int32_t *restrict bus, const int16_t *in, int16_t level,
                long n) {
  for (long i = 0; i < n; i++)
    if (in[i] > level || in[i] < -level)
      bus[i] += in[i];
}
