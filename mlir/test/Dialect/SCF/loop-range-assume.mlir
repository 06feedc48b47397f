// RUN: mlir-opt %s -scf-for-loop-range-folding=assume-no-index-overflow -mlir-print-local-scope -split-input-file | FileCheck %s

// What assume-no-index-overflow folds, and what it still does not.

func.func @no_access(%base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %1 = arith.muli %0, %c4 : index
    vector.print %1 : index
  }
  return
}

// CHECK-LABEL: func.func @no_access(
// CHECK-SAME:    %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[ARG0]], %[[C4_0]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[V0]], %[[C4_0]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V1]], %[[V2]] : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[V1]] to %[[V3]] step %[[C4_0]] {
// CHECK-NEXT:      vector.print %[[ARG2]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @unknown_step(%n: index, %step: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %step {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func.func @unknown_step(
// CHECK-SAME:    %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG0]] : index
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[V0]], %[[C4_0]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[ARG1]], %[[C4_0]] : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[V1]] step %[[V2]] {
// CHECK-NEXT:      vector.print %[[ARG2]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @unknown_sign_stays(%n: index, %pitch: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.muli %i, %pitch : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func.func @unknown_sign_stays(
// CHECK-SAME:    %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[ARG0]] step %[[C1]] {
// CHECK-NEXT:      %[[V0:.*]] = arith.muli %[[ARG2]], %[[ARG1]] : index
// CHECK-NEXT:      vector.print %[[V0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @fixed_width_stays(%base: i64, %n: i64) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  scf.for %i = %c0 to %n step %c1 : i64 {
    %0 = arith.addi %base, %i : i64
    vector.print %0 : i64
  }
  return
}

// CHECK-LABEL: func.func @fixed_width_stays(
// CHECK-SAME:    %[[ARG0:.*]]: i64, %[[ARG1:.*]]: i64) {
// CHECK-NEXT:    %[[C0_I64:.*]] = arith.constant 0 : i64
// CHECK-NEXT:    %[[C1_I64:.*]] = arith.constant 1 : i64
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0_I64]] to %[[ARG1]] step %[[C1_I64]]  : i64 {
// CHECK-NEXT:      %[[V0:.*]] = arith.addi %[[ARG0]], %[[ARG2]] : i64
// CHECK-NEXT:      vector.print %[[V0]] : i64
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @visible_overflow_stays() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %max = arith.constant 9223372036854775807 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.addi %i, %max : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func.func @visible_overflow_stays(
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C9223372036854775807:.*]] = arith.constant 9223372036854775807 : index
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C0]] to %[[C8]] step %[[C1]] {
// CHECK-NEXT:      %[[V0:.*]] = arith.addi %[[ARG0]], %[[C9223372036854775807]] : index
// CHECK-NEXT:      vector.print %[[V0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
