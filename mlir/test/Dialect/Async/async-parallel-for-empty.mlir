// RUN: mlir-opt %s -async-parallel-for -canonicalize | FileCheck %s

// CHECK-LABEL: func @two_empty_dimensions(
// CHECK-NEXT:    return
func.func @two_empty_dimensions(%mem: memref<?x?xf32>, %x: f32) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.parallel (%i, %j) = (%c3, %c3) to (%c1, %c1) step (%c1, %c1) {
    memref.store %x, %mem[%i, %j] : memref<?x?xf32>
  }
  return
}

// CHECK-LABEL: func @dynamic(
// CHECK-SAME:    %[[LB:arg2]]: index, %[[UB:arg3]]: index
// CHECK:         %[[END:.*]] = arith.maxsi %[[UB]], %[[LB]]
// CHECK:         arith.subi %[[END]], %[[LB]]
func.func @dynamic(%mem: memref<?xf32>, %x: f32, %lb: index, %ub: index) {
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%lb) to (%ub) step (%c1) {
    memref.store %x, %mem[%i] : memref<?xf32>
  }
  return
}
