// REQUIRES: x86-registered-target
// RUN: %clang_cc1 -triple x86_64 -target-cpu x86-64-v3 -O2 -vectorize-loops -emit-llvm -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple x86_64 -target-cpu x86-64-v4 -O2 -vectorize-loops -emit-llvm -o - %s | FileCheck %s

// No load of a[i] follows a masked store to it. The arrays may overlap, so only
// the vector loop, behind its checks, can be rearranged.

// CHECK-LABEL: @update_twice(
// CHECK: vector.body:
// CHECK: [[P:%[0-9]+]] = getelementptr float, ptr %a, i64 %index
// CHECK-NEXT: @llvm.masked.load{{.*}}(ptr [[P]],
// CHECK-NOT: @llvm.masked.store
// CHECK: @llvm.masked.load{{.*}}(ptr [[P]],
// CHECK: @llvm.masked.store{{.*}}, ptr [[P]],
// CHECK-NOT: @llvm.masked.store
// CHECK: br i1
void update_twice(float *a, const float *x, const float *y, int n) {
#pragma clang loop interleave_count(1)
  for (int i = 0; i < n; i++) {
    if (x[i] > 0)
      a[i] += x[i];
    if (y[i] > 0)
      a[i] += y[i];
  }
}
