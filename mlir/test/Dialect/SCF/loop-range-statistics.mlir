// REQUIRES: asserts
// RUN: mlir-opt %s -scf-for-loop-range-folding=assume-no-index-overflow -mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s

// CHECK:     SCFForLoopRangeFolding
// CHECK-DAG:   (S) 1 folds-by-access
// CHECK-DAG:   (S) 1 folds-by-assumption
// CHECK-DAG:   (S) 2 folds-by-ranges
// CHECK-DAG:   (S) 3 loops-folded
// CHECK-DAG:   (S) 1 loops-left
// CHECK-DAG:   (S) 5 ops-erased

func.func @one_of_each(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.forall (%i, %j) in (4, 4) {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
    %1 = arith.muli %j, %c4 : index
    vector.print %1 : index
  }
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %1 = arith.muli %0, %c4 : index
    %x0 = memref.load %mem[%1] : memref<?xf32>
  }
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    vector.print %0 : index
  }
  scf.for %i = %c0 to %n step %c1 {
    vector.print %i : index
  }
  return
}
