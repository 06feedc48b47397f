// RUN: mlir-opt %s -transform-interpreter -canonicalize -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @coalesce
// CHECK: scf.for %{{.*}} = %c0 to %c64 step %c1
// CHECK-NOT: scf.for
// CHECK: memref.store
func.func @coalesce(%m: memref<?xf32>, %x: f32, %base: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c8 {
    %lb = arith.addi %i, %c1 : index
    %ub = arith.addi %lb, %c8 : index
    scf.for %j = %lb to %ub step %c1 {
      memref.store %x, %m[%j] : memref<?xf32>
    }
  } {outer}
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loop = transform.structured.match attributes {outer} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.loop.coalesce %loop : (!transform.op<"scf.for">) -> !transform.op<"scf.for">
    transform.yield
  }
}

// -----

// CHECK-LABEL: @jam
// CHECK: scf.for %[[I:.*]] = %c0 to %c64 step %c16
// CHECK: scf.for %[[J:.*]] = %c0 to %c8 step %c1
// CHECK-NEXT: %[[NEXT:.*]] = arith.addi %[[J]], %c1
// CHECK-NEXT: %[[AT:.*]] = arith.addi %[[NEXT]], %[[I]]
// CHECK-NEXT: memref.store %{{.*}}[%[[AT]]]
// CHECK: memref.store
func.func @jam(%m: memref<?xf32>, %x: f32, %base: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c8 {
    %lb = arith.addi %i, %c1 : index
    %ub = arith.addi %lb, %c8 : index
    scf.for %j = %lb to %ub step %c1 {
      memref.store %x, %m[%j] : memref<?xf32>
    }
  } {outer}
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loop = transform.structured.match attributes {outer} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.loop.unroll_and_jam %loop {factor = 2} : !transform.op<"scf.for">
    transform.yield
  }
}

// -----

// For some bases the inner loop is empty.
func.func @may_wrap(%m: memref<?xf32>, %x: f32, %base: index) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c8 {
    %lb = arith.addi %i, %base : index
    %ub = arith.addi %lb, %c8 : index
    scf.for %j = %lb to %ub step %c1 {
      memref.store %x, %m[%j] : memref<?xf32>
    }
  } {outer}
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loop = transform.structured.match attributes {outer} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{failed to coalesce}}
    transform.loop.coalesce %loop : (!transform.op<"scf.for">) -> !transform.op<"scf.for">
    transform.yield
  }
}
