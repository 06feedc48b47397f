// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s

// A bound need not be a constant if its range keeps the new one from wrapping.

// CHECK-LABEL: func @end_fits(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      vector.print %[[I]]
func.func @end_fits(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %limit = arith.constant 15 : i8
  %n = arith.minui %x, %limit : i8
  scf.for %i = %c0 to %n step %c1 : i8 {
    %at = arith.muli %i, %c8 : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @end_may_wrap(
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      arith.muli %[[I]]
func.func @end_may_wrap(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %limit = arith.constant 16 : i8
  %n = arith.minui %x, %limit : i8
  scf.for %i = %c0 to %n step %c1 : i8 {
    %at = arith.muli %i, %c8 : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func @empty_loop_stays_empty(
// CHECK:         arith.maxsi
// CHECK:         scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT:      vector.print %[[I]]
func.func @empty_loop_stays_empty(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %n = arith.minsi %x, %c8 : i8
  %b = arith.constant -5 : i8
  scf.for %i = %c0 to %n step %c1 : i8 {
    %at = arith.addi %i, %b : i8
    vector.print %at : i8
  }
  return
}
