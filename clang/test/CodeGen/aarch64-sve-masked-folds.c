// REQUIRES: aarch64-registered-target
// RUN: %clang_cc1 -triple aarch64-unknown-linux-gnu -target-feature +sve \
// RUN:   -O2 -vectorize-loops -fno-unroll-loops -mllvm -force-vector-interleave=1 -emit-llvm -o - %s \
// RUN:   | FileCheck %s --implicit-check-not='{{call .*@llvm.masked}}' --implicit-check-not='= select <'

// The folds of masked intrinsics fire on what SVE intrinsics and the loop
// vectorizer produce. No masked access or vector select remains but those below.

#include <arm_sve.h>

// CHECK-LABEL: define {{.*}} @load_or_default(
// CHECK: call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %p, i32 1, <vscale x 4 x i1> %{{.*}}, <vscale x 4 x i32> %fallback)
svint32_t load_or_default(svbool_t pg, const int32_t *p, svint32_t fallback) {
  return svsel(pg, svld1(pg, p), fallback);
}

// CHECK-LABEL: define {{.*}} @store_select(
// CHECK: call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %x, ptr %p,
void store_select(svbool_t pg, int32_t *p, svint32_t x, svint32_t y) {
  svst1(pg, p, svsel(pg, x, y));
}

// No SVE vector has more than 64 words.
// CHECK-LABEL: define {{.*}} @covers_every_vector(
// CHECK: load <vscale x 4 x i32>, ptr %p, align 1
svint32_t covers_every_vector(const int32_t *p) {
  return svld1(svwhilelt_b32(0, 64), p);
}

// CHECK-LABEL: define {{.*}} @one_lane_short(
// CHECK: call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(
svint32_t one_lane_short(const int32_t *p) {
  return svld1(svwhilelt_b32(0, 63), p);
}

// CHECK-LABEL: define {{.*}} @past_the_end(
// CHECK: ret void
void past_the_end(int32_t *p, svint32_t x, int64_t i, int64_t n) {
  if (i >= n)
    svst1(svwhilelt_b32(i, n), p + i, x);
}

// CHECK-LABEL: define {{.*}} @pick_array(
// CHECK: vector.body:
// CHECK: [[FIRST:%.*]] = {{.*}}call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0({{.*}}, <vscale x 4 x i32> poison)
// CHECK: call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0({{.*}}, <vscale x 4 x i32> [[FIRST]])
void pick_array(int *restrict out, const int *a, const int *b, const int *c, long n) {
#pragma clang loop vectorize_width(4, scalable)
  for (long i = 0; i < n; i++)
    out[i] = c[i] ? a[i] : b[i];
}

// CHECK-LABEL: define {{.*}} @gather_of_word_indices(
// CHECK: call <vscale x 4 x i32> @llvm.masked.load
svint32_t gather_of_word_indices(svbool_t pg, const int *p) {
  return svld1_gather_index(pg, p, svindex_s32(0, 1));
}
