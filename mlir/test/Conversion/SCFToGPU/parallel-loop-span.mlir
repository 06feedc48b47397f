// RUN: mlir-opt %s -gpu-map-parallel-loops -convert-parallel-loops-to-gpu -canonicalize | FileCheck %s

// CHECK: #[[$INDEX:.*]] = affine_map<(d0, d1) -> (d0 + d1 * 64)>

// CHECK-LABEL: func @full_tile(
// CHECK:         gpu.launch blocks(%[[BLOCK:[a-z0-9]+]], {{.*}} threads(%[[ID:[a-z0-9]+]], {{.*}} in (%{{[a-z0-9]+}} = %c64,
// CHECK:           %[[T:.*]] = affine.apply
// CHECK:           %[[UB:.*]] = arith.addi %[[T]],
// CHECK:           %[[I:.*]] = affine.apply #[[$INDEX]](%[[ID]], %[[BLOCK]])
// CHECK:           %[[IN:.*]] = arith.cmpi slt, %[[I]], %[[UB]]
// CHECK:           scf.if %[[IN]] {
// CHECK-NEXT:        memref.store %{{.*}}[%[[I]]]
func.func @full_tile(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %ub = arith.addi %t, %c64 : index
    scf.parallel (%i) = (%t) to (%ub) step (%c1) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @partial_tile(
// CHECK:         gpu.launch blocks(%[[BLOCK:[a-z0-9]+]], {{.*}} threads(%[[ID:[a-z0-9]+]], {{.*}} in (%{{[a-z0-9]+}} = %c64,
// CHECK:           %[[T:.*]] = affine.apply
// CHECK:           %[[UB:.*]] = arith.addi %[[T]],
// CHECK:           %[[I:.*]] = affine.apply #[[$INDEX]](%[[ID]], %[[BLOCK]])
// CHECK:           %[[IN:.*]] = arith.cmpi slt, %[[I]], %[[UB]]
// CHECK:           scf.if %[[IN]] {
// CHECK-NEXT:        memref.store %{{.*}}[%[[I]]]
func.func @partial_tile(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %size = affine.min affine_map<(d0)[s0] -> (64, s0 - d0)>(%t)[%n]
    %count = arith.maxsi %size, %c0 : index
    %ub = arith.addi %t, %count : index
    scf.parallel (%i) = (%t) to (%ub) step (%c1) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @size_from_outside(
// CHECK:         gpu.launch blocks(%[[BLOCK:[a-z0-9]+]], {{.*}} threads(%[[ID:[a-z0-9]+]], {{.*}} in (%{{[a-z0-9]+}} = %arg1,
// CHECK:           %[[T:.*]] = affine.apply
// CHECK:           %[[UB:.*]] = arith.addi %[[T]],
// CHECK:           %[[I:.*]] = affine.apply #[[$INDEX]](%[[ID]], %[[BLOCK]])
// CHECK:           %[[IN:.*]] = arith.cmpi slt, %[[I]], %[[UB]]
// CHECK:           scf.if %[[IN]] {
// CHECK-NEXT:        memref.store %{{.*}}[%[[I]]]
func.func @size_from_outside(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %ub = arith.addi %t, %n : index
    scf.parallel (%i) = (%t) to (%ub) step (%c1) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @growing(
// CHECK-NOT: gpu.launch
func.func @growing(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %ub = arith.addi %t, %t : index
    scf.parallel (%i) = (%t) to (%ub) step (%c1) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @subtracted(
// CHECK-NOT: gpu.launch
func.func @subtracted(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %size = affine.min affine_map<(d0)[s0] -> (64, s0 - d0)>(%t)[%n]
    %ub = arith.subi %t, %size : index
    scf.parallel (%i) = (%t) to (%ub) step (%c1) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @unbounded_product(
// CHECK-NOT: gpu.launch
func.func @unbounded_product(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %ub = arith.muli %t, %c64 : index
    scf.parallel (%i) = (%c0) to (%ub) step (%c1) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @varying_step(
// CHECK-NOT: gpu.launch
func.func @varying_step(%mem: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%t) = (%c0) to (%n) step (%c64) {
    %ub = arith.addi %t, %c64 : index
    scf.parallel (%i) = (%c0) to (%ub) step (%ub) {
      memref.store %x, %mem[%i] : memref<?xf32>
    }
  }
  return
}
