// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s

// An offset folds if its range keeps the new bounds from wrapping, and it is not poison.

// CHECK-LABEL: func @fits(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      vector.print %[[I]]
func.func @fits(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %limit = arith.constant 119 : i8
  %b = arith.minui %x, %limit : i8
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %at = arith.addi %i, %b : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @may_wrap(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      arith.addi %[[I]]
func.func @may_wrap(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %limit = arith.constant 120 : i8
  %b = arith.minui %x, %limit : i8
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %at = arith.addi %i, %b : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @shift_in_range(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      vector.print %[[I]]
func.func @shift_in_range(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %s = arith.shli %x, %c1 : i8
  %b = arith.andi %s, %c8 : i8
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %at = arith.addi %i, %b : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @shift_may_be_poison(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      arith.addi %[[I]]
func.func @shift_may_be_poison(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %s = arith.shli %x, %x : i8
  %b = arith.andi %s, %c8 : i8
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %at = arith.addi %i, %b : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @flag_may_be_violated(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      arith.addi %[[I]]
func.func @flag_may_be_violated(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %s = arith.shli %x, %c1 overflow<nsw> : i8
  %b = arith.andi %s, %c8 : i8
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %at = arith.addi %i, %b : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @wide_index(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      vector.print %[[I]]
func.func @wide_index(%x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %b = arith.index_cast %x : i32 to index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    vector.print %at : index
  }
  return
}

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: func @narrow_index(
  // CHECK:         scf.for %[[I:[a-z0-9]+]] =
  // CHECK-NEXT:      arith.addi %[[I]]
  func.func @narrow_index(%x: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %b = arith.index_cast %x : i32 to index
    scf.for %i = %c0 to %c8 step %c1 {
      %at = arith.addi %i, %b : index
      vector.print %at : index
    }
    return
  }
}
