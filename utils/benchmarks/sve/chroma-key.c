// Image: copies the foreground pixels whose key plane is not the key colour.
#include <stdint.h>
void chroma_key(uint32_t *restrict out, const uint32_t *front,
                const uint8_t *key, uint8_t colour, long n) {
  for (long i = 0; i < n; i++)
    if (key[i] != colour)
      out[i] = front[i];
}
