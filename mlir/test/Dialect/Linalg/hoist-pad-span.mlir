// RUN: mlir-opt %s -allow-unregistered-dialect -transform-interpreter -canonicalize \
// RUN:   -mlir-print-local-scope -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @full_tile(
// CHECK:         tensor.empty() : tensor<4x4x4xf32>
// CHECK:         scf.for %[[T:.*]] = %c0 to %c64
// CHECK:           scf.for %[[I:.*]] = %[[T]] to
// CHECK:             %[[SLOT:.*]] = affine.apply affine_map<(d0, d1) -> ((d0 - d1) ceildiv 4)>(%[[I]], %[[T]])
// CHECK:             tensor.pad
// CHECK:             tensor.insert_slice {{.*}}, %[[SLOT]], 0]
// CHECK:         scf.for %[[T:.*]] = %c0 to %c64
// CHECK:           scf.for %[[I:.*]] = %[[T]] to
// CHECK:             %[[SLOT:.*]] = affine.apply affine_map<(d0, d1) -> ((d0 - d1) ceildiv 4)>(%[[I]], %[[T]])
// CHECK-NEXT:        tensor.extract_slice {{.*}}, %[[SLOT]], 0]
// CHECK-NEXT:        "test.use"
func.func @full_tile(%source: tensor<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  scf.for %t = %c0 to %c64 step %c16 {
    %end = arith.addi %t, %c16 : index
    scf.for %i = %t to %end step %c4 {
      %slice = tensor.extract_slice %source[%i] [3] [1] : tensor<?xf32> to tensor<3xf32>
      %padded = tensor.pad %slice low[0] high[1] {
      ^bb0(%at: index):
        tensor.yield %zero : f32
      } : tensor<3xf32> to tensor<4xf32>
      "test.use"(%padded) : (tensor<4xf32>) -> ()
    }
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %pad = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.hoist_pad %pad by 2 loops : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// CHECK-LABEL: func @partial_tile(
// CHECK:         tensor.empty() : tensor<4x3x4xf32>
func.func @partial_tile(%source: tensor<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  scf.for %t = %c0 to %c64 step %c16 {
    %size = affine.min affine_map<(d0)[s0] -> (9, s0 - d0)>(%t)[%n]
    %clamped = arith.maxsi %size, %c0 : index
    %end = arith.addi %t, %clamped : index
    scf.for %i = %t to %end step %c4 {
      %slice = tensor.extract_slice %source[%i] [3] [1] : tensor<?xf32> to tensor<3xf32>
      %padded = tensor.pad %slice low[0] high[1] {
      ^bb0(%at: index):
        tensor.yield %zero : f32
      } : tensor<3xf32> to tensor<4xf32>
      "test.use"(%padded) : (tensor<4xf32>) -> ()
    }
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %pad = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.hoist_pad %pad by 2 loops : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

func.func @unbounded(%source: tensor<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  scf.for %t = %c0 to %c64 step %c16 {
    %end = arith.addi %t, %n : index
    scf.for %i = %t to %end step %c4 {
      %slice = tensor.extract_slice %source[%i] [3] [1] : tensor<?xf32> to tensor<3xf32>
      // expected-note @below {{when applied to this op}}
      %padded = tensor.pad %slice low[0] high[1] {
      ^bb0(%at: index):
        tensor.yield %zero : f32
      } : tensor<3xf32> to tensor<4xf32>
      "test.use"(%padded) : (tensor<4xf32>) -> ()
    }
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %pad = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{failed to apply}}
    transform.structured.hoist_pad %pad by 2 loops : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
