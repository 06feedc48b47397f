// Calls widen-in-two.ll with two lanes on, at a vector length of 128 bits.
#include <arm_sve.h>
#include <stdio.h>

svuint32x2_t widen(const uint8_t *In, svbool_t Mask, svuint16_t Fill);

int main(void) {
  uint8_t In[] = {1, 2};
  uint32_t Out[4];
  svuint32x2_t Wide = widen(In, svwhilelt_b16(0, 2), svdup_u16(0x1234));
  svst1(svptrue_b8(), Out, svget2(Wide, 0));
  printf("%x %x %x %x\n", Out[0], Out[1], Out[2], Out[3]);
}
