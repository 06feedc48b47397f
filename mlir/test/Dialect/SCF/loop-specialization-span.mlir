// RUN: mlir-opt %s -scf-for-loop-specialization -scf-parallel-loop-specialization | FileCheck %s

// CHECK-LABEL: func @offset(
// CHECK:         %[[SIZE:.*]] = affine.min
// CHECK:         %[[FULL:.*]] = arith.constant 8 :
// CHECK:         %[[SPAN:.*]] = arith.constant 8 :
// CHECK:         %[[END:.*]] = arith.addi %arg1, %[[SPAN]]
// CHECK:         %[[IS_FULL:.*]] = arith.cmpi eq, %[[SIZE]], %[[FULL]]
// CHECK-NEXT:    scf.if %[[IS_FULL]] {
// CHECK-NEXT:      scf.for %{{.*}} = %arg1 to %[[END]] step
func.func @offset(%mem: memref<?xf32>, %t: index, %n: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %ub = arith.addi %t, %size : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @clamped_and_scaled(
// CHECK:         %[[SIZE:.*]] = arith.maxsi
// CHECK:         %[[FULL:.*]] = arith.constant 8 :
// CHECK:         %[[SPAN:.*]] = arith.constant 32 :
// CHECK:         %[[END:.*]] = arith.addi %arg1, %[[SPAN]]
// CHECK:         %[[IS_FULL:.*]] = arith.cmpi eq, %[[SIZE]], %[[FULL]]
// CHECK-NEXT:    scf.if %[[IS_FULL]] {
// CHECK-NEXT:      scf.for %{{.*}} = %arg1 to %[[END]] step
func.func @clamped_and_scaled(%mem: memref<?xf32>, %t: index, %n: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %count = arith.maxsi %c0, %size : index
  %span = arith.muli %count, %c4 : index
  %ub = arith.addi %t, %span : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @parallel(
// CHECK:         %[[SIZE:.*]] = affine.min
// CHECK:         %[[FULL:.*]] = arith.constant 8 :
// CHECK:         %[[SPAN:.*]] = arith.constant 8 :
// CHECK:         %[[END:.*]] = arith.addi %arg1, %[[SPAN]]
// CHECK:         %[[IS_FULL:.*]] = arith.cmpi eq, %[[SIZE]], %[[FULL]]
// CHECK-NEXT:    scf.if %[[IS_FULL]] {
// CHECK-NEXT:      scf.parallel (%{{.*}}) = (%arg1) to (%[[END]])
func.func @parallel(%mem: memref<?xf32>, %t: index, %n: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %ub = arith.addi %t, %size : index
  scf.parallel (%i) = (%t) to (%ub) step (%c1) {
    memref.store %x, %mem[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @other_offset(
// CHECK-NOT: scf.if
func.func @other_offset(%mem: memref<?xf32>, %t: index, %n: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %ub = arith.addi %n, %size : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @subtracted(
// CHECK-NOT: scf.if
func.func @subtracted(%mem: memref<?xf32>, %t: index, %n: index, %x: f32) {
  %c1 = arith.constant 1 : index
  %size = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %ub = arith.subi %t, %size : index
  scf.for %i = %t to %ub step %c1 {
    memref.store %x, %mem[%i] : memref<?xf32>
  }
  return
}
