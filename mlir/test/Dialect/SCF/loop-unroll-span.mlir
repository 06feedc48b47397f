// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

// CHECK-LABEL: func @even(
// CHECK:         %[[UB:.*]] = arith.addi %[[LB:.*]], %c8
// CHECK:         scf.for %{{.*}} = %[[LB]] to %[[UB]] step %c4
// CHECK-COUNT-4:   memref.store
// CHECK-NOT:     memref.store
func.func @even(%mem: memref<?xf32>, %t: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %ub = arith.addi %t, %c8 : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  } {unroll}
  return
}

// CHECK-LABEL: func @remainder(
// CHECK-COUNT-2: scf.for
func.func @remainder(%mem: memref<?xf32>, %t: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %ub = arith.addi %t, %c7 : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  } {unroll}
  return
}

// CHECK-LABEL: func @jam(
// CHECK:         %[[UB:.*]] = arith.addi %[[LB:.*]], %c8
// CHECK:         scf.for %{{.*}} = %[[LB]] to %[[UB]] step %c4
// CHECK-COUNT-4:   memref.store
// CHECK-NOT:     memref.store
func.func @jam(%mem: memref<?xf32>, %t: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %ub = arith.addi %t, %c8 : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  } {jam}
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %unroll = transform.structured.match attributes {unroll} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %unroll {factor = 4} : !transform.any_op
    %jam = transform.structured.match attributes {jam} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll_and_jam %jam {factor = 4} : !transform.any_op
    transform.yield
  }
}
