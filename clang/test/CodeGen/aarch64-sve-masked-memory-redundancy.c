// REQUIRES: aarch64-registered-target
// RUN: %clang_cc1 -triple aarch64-unknown-linux-gnu -target-feature +sve -O2 -emit-llvm -o - %s \
// RUN:   | FileCheck %s --implicit-check-not='call {{.*}}@llvm.masked.' --implicit-check-not='= alloca'

// The checks list every masked access that is left.

#include <arm_sve.h>

// CHECK-LABEL: @reload(
// CHECK:         call void @llvm.masked.store
// CHECK:         select
svint32_t reload(int *p, float *unrelated, svbool_t pg, svint32_t v) {
  svst1(pg, p, v);
  *unrelated = 0;
  return svld1(pg, p);
}

// CHECK-LABEL: @reload_fewer_lanes(
// CHECK:         call void @llvm.masked.store
// CHECK:         select
svint32_t reload_fewer_lanes(int *p, long i, long n, svint32_t v) {
  svbool_t pg = svwhilelt_b32(i, n);
  svst1(pg, p + i, v);
  return svld1(svcmpgt(pg, v, 0), p + i);
}

// CHECK-LABEL: @overwritten(
// CHECK:         store <vscale x 4 x i32>
void overwritten(int *p, svbool_t pg, svint32_t a, svint32_t b) {
  svst1(pg, p, a);
  svst1(svptrue_b32(), p, b);
}

// CHECK-LABEL: @opposite_predicates(
// CHECK:         store <vscale x 4 x i32>
void opposite_predicates(int *p, svbool_t pg, svint32_t a, svint32_t b) {
  svst1(pg, p, a);
  svst1(svnot_z(svptrue_b32(), pg), p, b);
}

// CHECK-LABEL: @opposite_predicates_of_bytes(
// CHECK:         store <vscale x 4 x i32>
void opposite_predicates_of_bytes(int *p, svbool_t pg, svint32_t a,
                                  svint32_t b) {
  svst1(pg, p, a);
  svst1(svnot_z(svptrue_b8(), pg), p, b);
}

// CHECK-LABEL: @if_else_in_tail(
// CHECK:         select
// CHECK:         call void @llvm.masked.store
void if_else_in_tail(int *p, long i, long n, svint32_t a, svint32_t b) {
  svbool_t pg = svwhilelt_b32(i, n);
  svbool_t greater = svcmpgt(pg, a, b);
  svst1(greater, p + i, a);
  svst1(svnot_z(pg, greater), p + i, b);
}

// CHECK-LABEL: @if_else_then_reload(
// CHECK:         call void @llvm.masked.store
// CHECK:         select
svint32_t if_else_then_reload(int *p, svbool_t pg, svint32_t a, svint32_t b) {
  svbool_t greater = svcmpgt(pg, a, b);
  svst1(greater, p, a);
  svst1(svnot_z(pg, greater), p, b);
  return svld1(pg, p);
}

// A predicate of doublewords has every other word off.
// CHECK-LABEL: @negative_predicate_of_wider_elements(
// CHECK:         call void @llvm.masked.store
// CHECK:         call <vscale x 4 x i32> @llvm.masked.load
svint32_t negative_predicate_of_wider_elements(int *p, svbool_t pg, svint32_t v) {
  svst1(svptrue_b64(), p, v);
  return svld1(pg, p);
}

// CHECK-LABEL: @stack_buffer_in_loop(
// CHECK:         ret <vscale x 4 x i32>
svint32_t stack_buffer_in_loop(const int *rows, int n) {
  int latest[64] = {0};
  for (int i = 0; i < n; i++) {
    svint32_t row = svld1_vnum(svptrue_b32(), rows, i);
    svst1(svcmpgt(svptrue_b32(), row, 0), latest, row);
  }
  return svld1(svptrue_b32(), latest);
}
