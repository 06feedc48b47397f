// REQUIRES: x86-registered-target
// RUN: %clang_cc1 -ffreestanding -triple x86_64-unknown-linux-gnu -target-feature +avx2 -O2 -emit-llvm -o - %s \
// RUN:   | FileCheck %s --implicit-check-not='call {{.*}}mask' --implicit-check-not='= alloca'
// RUN: %clang_cc1 -ffreestanding -triple x86_64-unknown-linux-gnu -target-feature +avx2 -O3 -emit-llvm -o - %s \
// RUN:   | FileCheck %s --implicit-check-not='call {{.*}}mask' --implicit-check-not='= alloca'

// The checks list every masked access that is left.

#include <immintrin.h>

// CHECK-LABEL: @reload(
// CHECK:         call void @llvm.masked.store
// CHECK:         select
__m256 reload(float *restrict p, int *restrict count, __m256i mask, __m256 v) {
  _mm256_maskstore_ps(p, mask, v);
  *count = 1;
  return _mm256_maskload_ps(p, mask);
}

// CHECK-LABEL: @two_updates_of_tail(
// CHECK:         call <8 x i32> @llvm.masked.load
// CHECK:         call void @llvm.masked.store
void two_updates_of_tail(int *p, int n, __m256i v) {
  static const int table[16] = {-1, -1, -1, -1, -1, -1, -1, -1};
  __m256i m = _mm256_loadu_si256((const __m256i *)(table + 8 - n));
  _mm256_maskstore_epi32(p, m, _mm256_add_epi32(_mm256_maskload_epi32(p, m), v));
  _mm256_maskstore_epi32(p, m, _mm256_mullo_epi32(_mm256_maskload_epi32(p, m), v));
}

// CHECK-LABEL: @minimum(
// CHECK:         store <8 x float>
void minimum(float *p, __m256 a, __m256 b) {
  _mm256_maskstore_ps(p, (__m256i)_mm256_cmp_ps(a, b, _CMP_LT_OQ), a);
  _mm256_maskstore_ps(p, (__m256i)_mm256_cmp_ps(a, b, _CMP_NLT_UQ), b);
}

// CHECK-LABEL: @inverted_sign_bits(
// CHECK:         store <8 x i32>
void inverted_sign_bits(int *p, __m256i m, __m256i a, __m256i b) {
  _mm256_maskstore_epi32(p, m, a);
  _mm256_maskstore_epi32(p, _mm256_xor_si256(m, _mm256_set1_epi32(-1)), b);
}

// CHECK-LABEL: @overwritten(
// CHECK:         store <4 x i64>
void overwritten(int *p, __m256i m, __m256i a, __m256i b) {
  _mm256_maskstore_epi32(p, m, a);
  _mm256_storeu_si256((__m256i *)p, b);
}

// CHECK-LABEL: @stack_buffer(
// CHECK:         ret float
float stack_buffer(__m256i m, __m256 v) {
  float buffer[8] = {0};
  _mm256_maskstore_ps(buffer, m, v);
  return buffer[0] + buffer[3];
}

// CHECK-LABEL: @stack_buffer_in_loop(
// CHECK:         ret <4 x i64>
__m256i stack_buffer_in_loop(const __m256i *rows, int n) {
  int latest[8] = {0};
  for (int i = 0; i < n; i++)
    _mm256_maskstore_epi32(
        latest, _mm256_cmpgt_epi32(rows[i], _mm256_setzero_si256()), rows[i]);
  return _mm256_loadu_si256((const __m256i *)latest);
}

// The store after the loop only overwrites the lanes of the last iteration.
// CHECK-LABEL: @mask_of_last_iteration(
// CHECK:         call void @llvm.masked.store
// CHECK:         br i1
// CHECK:         call void @llvm.masked.store
void mask_of_last_iteration(int *restrict out, const __m256i *restrict rows,
                            int n) {
  __m256i positive;
  int i = 0;
#pragma nounroll
  do {
    positive = _mm256_cmpgt_epi32(rows[i], _mm256_setzero_si256());
    _mm256_maskstore_epi32(out, positive, rows[i]);
  } while (++i < n);
  _mm256_maskstore_epi32(out, positive, _mm256_set1_epi32(-1));
}
