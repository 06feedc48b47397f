// REQUIRES: aarch64-registered-target
// RUN: %clang_cc1 -triple aarch64-linux-gnu -target-feature +sve -O2 -S -o - %s | FileCheck %s

// Explicit extensions next to widening loads and narrowing stores cost nothing.

#include <arm_sve.h>

// CHECK-LABEL: load_then_extend:
// CHECK:      // %bb.0:
// CHECK-NEXT: ld1sb { z0.s }, p0/z, [x0]
// CHECK-NEXT: ret
svint32_t load_then_extend(svbool_t pg, const uint8_t *p) {
  return svextb_x(pg, svld1ub_s32(pg, p));
}

// CHECK-LABEL: load_then_extend_zeroing:
// CHECK:      // %bb.0:
// CHECK-NEXT: ld1sb { z0.s }, p0/z, [x0]
// CHECK-NEXT: ret
svint32_t load_then_extend_zeroing(svbool_t pg, const uint8_t *p) {
  return svextb_z(pg, svld1ub_s32(pg, p));
}

// CHECK-LABEL: load_then_mask:
// CHECK:      // %bb.0:
// CHECK-NEXT: ld1b { z0.s }, p0/z, [x0]
// CHECK-NEXT: ret
svint32_t load_then_mask(svbool_t pg, const int8_t *p) {
  return svand_x(pg, svld1sb_s32(pg, p), 0xff);
}

// CHECK-LABEL: gather_then_extend:
// CHECK:      // %bb.0:
// CHECK-NEXT: ld1sb { z0.s }, p0/z, [x0, z0.s, sxtw]
// CHECK-NEXT: ret
svint32_t gather_then_extend(svbool_t pg, const uint8_t *p, svint32_t at) {
  return svextb_x(pg, svld1ub_gather_offset_s32(pg, p, at));
}

// CHECK-LABEL: gather_then_mask:
// CHECK:      // %bb.0:
// CHECK-NEXT: ld1b { z0.s }, p0/z, [x0, z0.s, sxtw]
// CHECK-NEXT: ret
svint32_t gather_then_mask(svbool_t pg, const int8_t *p, svint32_t at) {
  return svand_x(pg, svld1sb_gather_offset_s32(pg, p, at), 0xff);
}

// CHECK-LABEL: extend_then_store:
// CHECK:      // %bb.0:
// CHECK-NEXT: st1h { z0.s }, p0, [x0]
// CHECK-NEXT: ret
void extend_then_store(svbool_t pg, int16_t *p, svint32_t x) {
  svst1h(pg, p, svexth_x(pg, x));
}

// CHECK-LABEL: extend_then_scatter:
// CHECK:      // %bb.0:
// CHECK-NEXT: st1h { z0.s }, p0, [x0, z1.s, sxtw #1]
// CHECK-NEXT: ret
void extend_then_scatter(svbool_t pg, int16_t *p, svint32_t x, svint32_t at) {
  svst1h_scatter_index(pg, p, at, svexth_x(pg, x));
}

// The store keeps bits that the extension sets.
// CHECK-LABEL: extend_then_wider_store:
// CHECK:      // %bb.0:
// CHECK-NEXT: sxtb z0.s, p0/m, z0.s
// CHECK-NEXT: st1h { z0.s }, p0, [x0]
// CHECK-NEXT: ret
void extend_then_wider_store(svbool_t pg, int16_t *p, svint32_t x) {
  svst1h(pg, p, svextb_x(pg, x));
}
