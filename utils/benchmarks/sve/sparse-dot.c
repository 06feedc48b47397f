// Inference: dot product of sparse 8-bit weights with dense activations.
#include <stdint.h>
int32_t sparse_dot(const int8_t *w, const uint16_t *index, const uint8_t *x,
                   long n) {
  int32_t sum = 0;
  for (long i = 0; i < n; i++)
    sum += w[i] * x[index[i]];
  return sum;
}
