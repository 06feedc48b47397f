// Image: sum of absolute differences inside a region of interest.
#include <stdint.h>
uint32_t masked_sad(const uint8_t *a, const uint8_t *b, const uint8_t *roi,
                    long n) {
  uint32_t sum = 0;
  for (long i = 0; i < n; i++)
    if (roi[i])
      sum += a[i] > b[i] ? a[i] - b[i] : b[i] - a[i];
  return sum;
}
