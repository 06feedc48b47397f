// Calls widen-and-keep.ll with two lanes on, at a vector length of 128 bits.
#include <arm_sve.h>
#include <stdio.h>

svuint32_t widen(const uint8_t *In, uint8_t *Copy, svbool_t Mask,
                 svuint32_t Fill);

int main(void) {
  uint8_t In[] = {1, 2}, Copy[4];
  uint32_t Out[4];
  svst1(svptrue_b8(), Out,
        widen(In, Copy, svwhilelt_b32(0, 2), svdup_u32(0x1234)));
  printf("%x %x %x %x\n", Out[0], Out[1], Out[2], Out[3]);
}
