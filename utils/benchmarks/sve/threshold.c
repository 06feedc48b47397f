// Adds the pixels brighter than a limit to an accumulator plane.
#include <stdint.h>
void threshold(uint32_t *restrict acc, const uint8_t *px, uint8_t limit,
               long n) {
  for (long i = 0; i < n; i++)
    if (px[i] > limit)
      acc[i] += px[i];
}
