// Records each 16-bit sample that changed and adds it to a wide total.
#include <stdint.h>
void delta(int32_t *restrict total, int16_t *restrict last, const int16_t *in,
           long n) {
  for (long i = 0; i < n; i++)
    if (in[i] != last[i]) {
      last[i] = in[i];
      total[i] += in[i];
    }
}
