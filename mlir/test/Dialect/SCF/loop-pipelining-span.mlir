// RUN: mlir-opt %s -transform-interpreter -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @tile(
// CHECK:         %[[LB:.*]] = arith.muli
// CHECK:         %[[UB:.*]] = arith.addi %[[LB]]
// CHECK:         %[[RUNS:.*]] = arith.cmpi slt, %[[LB]], %[[UB]]
// CHECK-NEXT:    scf.if %[[RUNS]] {
// CHECK-COUNT-3:   memref.load
// CHECK:           scf.for {{.*}} iter_args
func.func @tile(%mem: memref<?xf32>, %t: index) {
  %lb = arith.muli %t, %t : index
  %n = arith.constant 8 : index
  %ub = arith.addi %lb, %n : index
  %step = arith.constant 1 : index
  scf.for %i = %lb to %ub step %step {
    %x = memref.load %mem[%i] : memref<?xf32>
    %y = arith.addf %x, %x : f32
    %z = arith.mulf %y, %y : f32
    memref.store %z, %mem[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @with_result(
// CHECK-SAME:    %[[INIT:arg2]]: f32
// CHECK:         %[[RESULT:.*]] = scf.if
// CHECK:           scf.for
// CHECK:         } else {
// CHECK-NEXT:      scf.yield %[[INIT]]
// CHECK:         return %[[RESULT]]
func.func @with_result(%mem: memref<?xf32>, %t: index, %init: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %lb = arith.muli %t, %c2 : index
  %end = arith.addi %t, %c4 : index
  %ub = arith.muli %end, %c2 : index
  %sum = scf.for %i = %lb to %ub step %c2 iter_args(%partial = %init) -> f32 {
    %x = memref.load %mem[%i] : memref<?xf32>
    %next = arith.addf %partial, %x : f32
    scf.yield %next : f32
  }
  return %sum : f32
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

func.func @too_short(%mem: memref<?xf32>, %t: index) {
  %lb = arith.muli %t, %t : index
  %n = arith.constant 2 : index
  %ub = arith.addi %lb, %n : index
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

func.func @negative_distance(%mem: memref<?xf32>, %t: index) {
  %lb = arith.muli %t, %t : index
  %n = arith.constant 8 : index
  %ub = arith.subi %lb, %n : index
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

func.func @unknown_distance(%mem: memref<?xf32>, %t: index) {
  %lb = arith.muli %t, %t : index
  %n = arith.constant 8 : index
  %ub = arith.addi %t, %n : index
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
