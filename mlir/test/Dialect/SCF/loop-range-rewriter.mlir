// RUN: mlir-opt %s -test-scf-loop-range-folding -o %t | FileCheck %s --check-prefix=TOLD
// RUN: FileCheck %s < %t

// The rewriter hears of every change, and a refusal makes none.
// TOLD-NOT:   {{.}}
// TOLD:       inserted arith.constant
// TOLD:       modified scf.for
// TOLD-NEXT:  modified vector.print
// TOLD-NEXT:  erased arith.muli
// TOLD-NEXT:  1 folded, 0 left
// TOLD-NEXT:  0 folded, 1 left

// CHECK-LABEL: func @only_the_root(
// CHECK:         scf.for %[[I:.*]] = %{{.*}} to %c32 step
// CHECK-NEXT:      vector.print %[[I]]
// CHECK:         scf.for %{{.*}} = %c0 to %c8 step %c1
// CHECK-NEXT:      arith.muli
// CHECK:         scf.for %{{.*}} = %c0 to %c8 step %c1
// CHECK-NEXT:      arith.muli
func.func @only_the_root(%k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
  } {fold}
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
  }
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %k : index
    vector.print %0 : index
  } {fold}
  return
}
