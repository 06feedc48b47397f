// RUN: mlir-opt %s -scf-for-loop-specialization -scf-parallel-loop-specialization | FileCheck %s

// CHECK-LABEL: func @iter_args(
// CHECK:         %[[RESULT:.*]] = scf.if
// CHECK-NEXT:      %[[FULL:.*]] = scf.for %{{.*}} = %c0 to %c8
// CHECK:           scf.yield %[[FULL]]
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %[[PARTIAL:.*]] = scf.for
// CHECK:           scf.yield %[[PARTIAL]]
// CHECK:         return %[[RESULT]]
func.func @iter_args(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %sum = scf.for %i = %c0 to %size step %c1 iter_args(%partial = %c0) -> index {
    %next = arith.addi %partial, %i : index
    scf.yield %next : index
  }
  return %sum : index
}

// CHECK-LABEL: func @reduction(
// CHECK:         %[[RESULT:.*]] = scf.if
// CHECK-NEXT:      %[[FULL:.*]] = scf.parallel
// CHECK:           scf.yield %[[FULL]]
// CHECK:         return %[[RESULT]]
func.func @reduction(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %sum = scf.parallel (%i) = (%c0) to (%size) step (%c1) init (%c0) -> index {
    scf.reduce(%i : index) {
    ^bb0(%lhs: index, %rhs: index):
      %next = arith.addi %lhs, %rhs : index
      scf.reduce.return %next : index
    }
  }
  return %sum : index
}
