// Widens the valid samples and writes a default for the others.
#include <stdint.h>
void fill_default(int32_t *restrict out, const int32_t *valid,
                  const int16_t *in, long n) {
  for (long i = 0; i < n; i++) {
    int16_t v = -1;
    if (valid[i])
      v = in[i];
    out[i] = v;
  }
}
