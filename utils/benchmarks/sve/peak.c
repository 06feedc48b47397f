// Audio: the largest magnitude among 16-bit samples.
#include <stdint.h>
int32_t peak(const int16_t *in, long n) {
  int32_t largest = 0;
  for (long i = 0; i < n; i++) {
    int32_t magnitude = in[i] < 0 ? -in[i] : in[i];
    if (magnitude > largest)
      largest = magnitude;
  }
  return largest;
}
