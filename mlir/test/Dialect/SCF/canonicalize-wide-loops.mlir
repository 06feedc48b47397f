// RUN: mlir-opt %s -allow-unregistered-dialect -canonicalize | FileCheck %s

// CHECK-LABEL: func @wide(
// CHECK: scf.for
func.func @wide(%x: i8) {
  %lb = arith.constant -100 : i8
  %step = arith.constant 50 : i8
  %ub = arith.constant 60 : i8
  scf.for %i = %lb to %ub step %step : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  return
}

// CHECK-LABEL: func @wide_and_empty(
// CHECK-NEXT: return
func.func @wide_and_empty(%x: i8) {
  %lb = arith.constant 100 : i8
  %step = arith.constant 100 : i8
  %ub = arith.constant -100 : i8
  scf.for %i = %lb to %ub step %step : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  return
}

// CHECK-LABEL: func @wide_index(
// CHECK: scf.for
func.func @wide_index(%x: index) {
  %lb = arith.constant -4611686018427387905 : index
  %step = arith.constant 4611686018427387905 : index
  %ub = arith.constant 4611686018427387905 : index
  scf.for %i = %lb to %ub step %step : index {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @wide_and_empty_parallel(
// CHECK-NEXT: return
func.func @wide_and_empty_parallel(%x: index) {
  %lb = arith.constant 9223372036854775807 : index
  %step = arith.constant 1 : index
  %ub = arith.constant -9223372036854775808 : index
  scf.parallel (%i) = (%lb) to (%ub) step (%step) {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @sum_may_wrap(
// CHECK: scf.for
func.func @sum_may_wrap(%x: i8) {
  %lb = arith.muli %x, %x : i8
  %step = arith.constant 1 : i8
  %ub = arith.addi %lb, %step : i8
  scf.for %i = %lb to %ub step %step : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  return
}

// CHECK-LABEL: func @sum_does_not_wrap(
// CHECK-NOT: scf.for
// CHECK: test.use
func.func @sum_does_not_wrap(%x: i8) {
  %lb = arith.muli %x, %x : i8
  %step = arith.constant 1 : i8
  %ub = arith.addi %lb, %step overflow<nsw> : i8
  scf.for %i = %lb to %ub step %step : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  return
}
