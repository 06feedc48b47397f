// Audio: decodes 8-bit companded samples through a table, and applies a gain.
#include <stdint.h>
void mu_law(float *restrict out, const uint8_t *in, const int16_t *table,
            float gain, long n) {
  for (long i = 0; i < n; i++)
    out[i] = table[in[i]] * gain;
}
