// RUN: mlir-opt %s -scf-for-loop-range-folding=fold-dynamic-tiles -mlir-print-local-scope | FileCheck %s

// All of these loops stay empty without a clamp. Only the first gets one, so
// that a back end can still see that it is short.

func.func @short(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %base, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @short(
// CHECK:         %[[C0:.*]] = arith.constant 0 : index
// CHECK:         %[[BASE:.*]] = arith.index_cast %{{.*}} : i16
// CHECK:         %[[UB:.*]] = affine.min
// CHECK-NEXT:    %[[COUNT:.*]] = arith.maxsi %[[C0]], %[[UB]]
// CHECK-NEXT:    %[[END:.*]] = arith.addi %[[BASE]], %[[COUNT]]
// CHECK-NEXT:    scf.for %{{.*}} = %[[BASE]] to %[[END]]

func.func @long(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %ub = affine.min affine_map<(d0) -> (257, d0)>(%n)
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %base, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @long(
// CHECK:         %[[UB:.*]] = affine.min
// CHECK-NOT:     arith.maxsi
// CHECK:         %[[END:.*]] = arith.addi {{.*}}%[[UB]]
// CHECK-NEXT:    scf.for %{{.*}} = %{{.*}} to %[[END]]

func.func @never_negative(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %c7 = arith.constant 7 : index
  %ub = arith.andi %n, %c7 : index
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %base, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @never_negative(
// CHECK:         %[[UB:.*]] = arith.andi
// CHECK-NOT:     arith.maxsi
// CHECK:         %[[END:.*]] = arith.addi {{.*}}%[[UB]]
// CHECK-NEXT:    scf.for %{{.*}} = %{{.*}} to %[[END]]

func.func @constant_offset(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %c1, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @constant_offset(
// CHECK:         %[[UB:.*]] = affine.min
// CHECK-NOT:     arith.maxsi
// CHECK:         %[[END:.*]] = arith.addi {{.*}}%[[UB]]
// CHECK-NEXT:    scf.for %{{.*}} = %{{.*}} to %[[END]]

func.func @variable_lower_bound(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %lb = arith.andi %n, %c1 : index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  scf.for %i = %lb to %ub step %c1 {
    %at = arith.addi %base, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @variable_lower_bound(
// CHECK-NOT:     arith.maxsi
// CHECK:         scf.for %[[I:.*]] = %{{.*}} to
// CHECK-NEXT:      memref.store %{{.*}}[%[[I]]]

func.func @not_innermost(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  scf.for %i = %c0 to %ub step %c1 {
    %at = arith.addi %base, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
    scf.for %j = %c0 to %n step %c1 {
      memref.store %x, %mem[%j] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @not_innermost(
// CHECK:         %[[UB:.*]] = affine.min
// CHECK-NOT:     arith.maxsi
// CHECK:         %[[END:.*]] = arith.addi {{.*}}%[[UB]]
// CHECK-NEXT:    scf.for %{{.*}} = %{{.*}} to %[[END]]

func.func @parallel(%mem: memref<?xf32>, %b: i16, %size: i32, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.index_cast %b : i16 to index
  %n = arith.index_cast %size : i32 to index
  %ub = affine.min affine_map<(d0) -> (8, d0)>(%n)
  scf.parallel (%i) = (%c0) to (%ub) step (%c1) {
    %at = arith.addi %base, %i : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @parallel(
// CHECK:         %[[UB:.*]] = affine.min
// CHECK-NOT:     arith.maxsi
// CHECK:         %[[END:.*]] = arith.addi {{.*}}%[[UB]]
// CHECK-NEXT:    scf.parallel (%{{.*}}) = (%{{.*}}) to (%[[END]])

// The bound is only as short as its type.
func.func @narrow_type(%b: i4, %n: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %cm64 = arith.constant -64 : i8
  %small = arith.extui %b : i4 to i8
  %ub = arith.maxsi %n, %cm64 : i8
  scf.for %i = %c0 to %ub step %c1 : i8 {
    %at = arith.subi %i, %small : i8
    vector.print %at : i8
  }
  return
}

// CHECK-LABEL: func.func @narrow_type(
// CHECK:         arith.maxsi
// CHECK-NOT:     arith.maxsi
// CHECK:         scf.for %[[I:.*]] = %{{.*}} to
// CHECK-NEXT:      vector.print %[[I]]
