// REQUIRES: asserts
// RUN: mlir-opt %s -scf-for-loop-range-folding -mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s

// CHECK-DAG: (S) 1 left-unproved
// CHECK-DAG: (S) 2 left-without-gain
// CHECK-DAG: (S) 3 loops-left
func.func @left(%k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.addi %i, %k : index
    vector.print %0 : index
  }
  scf.for %i = %c0 to %c8 step %c1 {
    scf.for %j = %c0 to %c8 step %c1 {
      vector.print %j : index
    }
  }
  return
}
