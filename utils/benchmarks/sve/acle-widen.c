// Intrinsics: widening loads followed by explicit extensions, and a narrowing
// store.
#include <arm_sve.h>
void acle_widen(int16_t *restrict out, const uint8_t *a, const uint8_t *b,
                long n) {
  for (long i = 0; i < n; i += svcntw()) {
    svbool_t pg = svwhilelt_b32(i, n);
    svint32_t x = svextb_x(pg, svld1ub_s32(pg, a + i));
    svint32_t y = svand_x(pg, svld1ub_s32(pg, b + i), 0xff);
    svst1h(pg, out + i, svexth_x(pg, svmul_x(pg, x, y)));
  }
}
