// RUN: mlir-opt %s -scf-for-loop-specialization | FileCheck %s

// The body uses the upper bound as a symbol, which the new bound is not.
// CHECK-LABEL: @bound_is_a_symbol
// CHECK: %[[UB:.*]] = arith.addi
// CHECK: %[[FULL:.*]] = arith.addi
// CHECK: scf.for %{{.*}} to %[[FULL]] step
// CHECK-NEXT: affine.store {{.*}}[symbol(%[[UB]])]
func.func @bound_is_a_symbol(%m: memref<?xf32>, %x: f32, %t: index, %n: index, %c: i1) {
  %c1 = arith.constant 1 : index
  %len = affine.min affine_map<()[s0] -> (8, s0)>()[%n]
  %ub = arith.addi %t, %len : index
  scf.if %c {
    scf.for %i = %t to %ub step %c1 {
      affine.store %x, %m[symbol(%ub)] : memref<?xf32>
    }
  }
  return
}
