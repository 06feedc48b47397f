// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s

// CHECK-LABEL: func @linear_map(
// CHECK:         %[[PART:.*]] = affine.apply
// CHECK:         scf.for %[[I:[a-z0-9]+]] = %[[PART]] to %{{.*}} step %c4
// CHECK-NEXT:      vector.print %[[I]]
func.func @linear_map(%x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0 mod 3)>(%i)[%x]
    vector.print %at : index
  }
  return
}

// CHECK-LABEL: func @map_is_not_linear(
// CHECK:         scf.for %{{.*}} = %c0 to %c8 step %c1
// CHECK-NEXT:      affine.apply
func.func @map_is_not_linear(%x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 4 + s0 mod 3)>(%i)[%x]
    vector.print %at : index
  }
  return
}
