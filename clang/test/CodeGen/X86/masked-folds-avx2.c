// REQUIRES: x86-registered-target
// RUN: %clang_cc1 -ffreestanding -triple x86_64-unknown-linux-gnu -target-cpu skylake \
// RUN:   -O2 -vectorize-loops -fno-unroll-loops -emit-llvm -o - %s \
// RUN:   -mllvm -enable-epilogue-vectorization=false \
// RUN:   | FileCheck %s --implicit-check-not='{{call .*@llvm.(masked|x86)}}' --implicit-check-not='= select <'

// The folds of masked intrinsics fire on what AVX2 intrinsics and the loop
// vectorizer produce. No masked access or vector select remains but those below.

#include <immintrin.h>

static inline __m256i first_lanes(int n) {
  return _mm256_cmpgt_epi32(_mm256_set1_epi32(n),
                            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

// CHECK-LABEL: define {{.*}} @load_or_default(
// CHECK-SAME: ptr {{.*}}%p, <8 x float> noundef %x, <8 x float> noundef %fallback)
// CHECK: call <8 x float> @llvm.masked.load.v8f32.p0(ptr %p, i32 1, <8 x i1> %{{.*}}, <8 x float> %fallback)
__m256 load_or_default(const float *p, __m256 x, __m256 fallback) {
  __m256 m = _mm256_cmp_ps(x, fallback, _CMP_GT_OQ);
  return _mm256_blendv_ps(fallback, _mm256_maskload_ps(p, _mm256_castps_si256(m)), m);
}

// CHECK-LABEL: define {{.*}} @store_blend(
// CHECK: call void @llvm.masked.store.v8f32.p0(<8 x float> %x, ptr %p,
void store_blend(float *p, __m256 x, __m256 y, int n) {
  __m256i m = first_lanes(n);
  _mm256_maskstore_ps(p, m, _mm256_blendv_ps(y, x, _mm256_castsi256_ps(m)));
}

// CHECK-LABEL: define {{.*}} @whole_vector_left(
// CHECK: load <8 x float>, ptr %p, align 1
// CHECK: store <8 x float> %{{.*}}, ptr %p, align 1
void whole_vector_left(float *p, int n) {
  if (n < 8)
    return;
  __m256i m = first_lanes(n);
  _mm256_maskstore_ps(p, m, _mm256_sqrt_ps(_mm256_maskload_ps(p, m)));
}

// CHECK-LABEL: define {{.*}} @one_lane_short(
// CHECK: call void @llvm.masked.store.v8f32.p0(
void one_lane_short(float *p, __m256 x, int n) {
  if (n >= 7)
    _mm256_maskstore_ps(p, first_lanes(n), x);
}

// CHECK-LABEL: define {{.*}} @nothing_left(
// CHECK-NEXT: entry:
// CHECK-NEXT: ret void
void nothing_left(float *p, __m256 x, int n) {
  _mm256_maskstore_ps(p, first_lanes(n < 0 ? n : 0), x);
}

// CHECK-LABEL: define {{.*}} @pick_array(
// CHECK: vector.body:
// CHECK: [[FIRST:%.*]] = {{.*}}call <8 x i32> @llvm.masked.load.v8i32.p0({{.*}}, <8 x i32> poison)
// CHECK: call <8 x i32> @llvm.masked.load.v8i32.p0({{.*}}, <8 x i32> [[FIRST]])
void pick_array(int *restrict out, const int *a, const int *b, const int *c, long n) {
  for (long i = 0; i < n; i++)
    out[i] = c[i] ? a[i] : b[i];
}

// CHECK-LABEL: define {{.*}} @conditional_default(
// CHECK: vector.body:
// CHECK: call <8 x i32> @llvm.masked.load.v8i32.p0({{.*}}, <8 x i32> <i32 -1, i32 -1,
void conditional_default(int *restrict out, const int *valid, const int *in, long n) {
  for (long i = 0; i < n; i++)
    out[i] = valid[i] ? in[i] : -1;
}

// CHECK-LABEL: define {{.*}} @gather_with_unit_stride(
// CHECK: load <8 x float>, ptr
__m256 gather_with_unit_stride(const float *p) {
  return _mm256_i32gather_ps(p, _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), 4);
}
