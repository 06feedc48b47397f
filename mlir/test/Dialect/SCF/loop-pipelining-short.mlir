// RUN: mlir-opt %s -transform-interpreter -split-input-file -verify-diagnostics | FileCheck %s

// The prologue would start three iterations.
func.func @too_short(%mem: memref<?xf32>, %t: index) {
  %lb = arith.constant 0 : index
  %ub = arith.constant 2 : index
  %step = arith.constant 1 : index
  // expected-note @below {{when applied to this op}}
  scf.for %i = %lb to %ub step %step {
    %x = memref.load %mem[%i] : memref<?xf32>
    %y = arith.addf %x, %x : f32
    %z = arith.mulf %y, %y : f32
    memref.store %z, %mem[%i] : memref<?xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    // expected-error @below {{failed to apply}}
    transform.loop.pipeline %loops {iteration_interval = 1 : i64, read_latency = 5 : i64}
        : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @just_long_enough(
// CHECK-COUNT-3: memref.load
// CHECK-NOT:     memref.load
// CHECK:         scf.for
func.func @just_long_enough(%mem: memref<?xf32>, %t: index) {
  %lb = arith.constant 0 : index
  %ub = arith.constant 3 : index
  %step = arith.constant 1 : index
  scf.for %i = %lb to %ub step %step {
    %x = memref.load %mem[%i] : memref<?xf32>
    %y = arith.addf %x, %x : f32
    %z = arith.mulf %y, %y : f32
    memref.store %z, %mem[%i] : memref<?xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.loop.pipeline %loops {iteration_interval = 1 : i64, read_latency = 5 : i64}
        : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield
  }
}

// -----

// A single iteration has nothing to overlap with, however long its step is.
// CHECK-LABEL: func @one_long_step(
// CHECK-NOT:     memref.load
// CHECK:         scf.for
func.func @one_long_step(%mem: memref<?xf32>, %t: index) {
  %lb = arith.constant 0 : index
  %ub = arith.constant 8 : index
  %step = arith.constant 8 : index
  scf.for %i = %lb to %ub step %step {
    %x = memref.load %mem[%i] : memref<?xf32>
    %y = arith.addf %x, %x : f32
    %z = arith.mulf %y, %y : f32
    memref.store %z, %mem[%i] : memref<?xf32>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.loop.pipeline %loops {iteration_interval = 1 : i64, read_latency = 5 : i64}
        : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield
  }
}
