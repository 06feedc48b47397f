// Folded loops can still be lowered to a GPU launch, to C and to OpenMP.

// RUN: mlir-opt %s -scf-for-loop-range-folding -gpu-map-parallel-loops -convert-parallel-loops-to-gpu \
// RUN:   -canonicalize | FileCheck %s --check-prefix=GPU
// RUN: mlir-opt %s -scf-for-loop-range-folding=fold-dynamic-tiles -gpu-map-parallel-loops \
// RUN:   -convert-parallel-loops-to-gpu -canonicalize | FileCheck %s --check-prefix=GPU
// RUN: mlir-opt %s -scf-for-loop-range-folding -convert-scf-to-emitc -convert-arith-to-emitc \
// RUN:   | FileCheck %s --check-prefix=EMITC
// RUN: mlir-opt %s -scf-for-loop-range-folding=fold-dynamic-tiles -convert-scf-to-openmp \
// RUN:   | FileCheck %s --check-prefix=OMP

// GPU-LABEL: func @tiles(
// GPU:         gpu.launch {{.*}} threads({{.*}}) in (%{{.*}} = %c64, %{{.*}} = %c8, %{{.*}} = %c1)
// GPU-NOT:     scf.parallel
// GPU:         memref.store
// OMP-LABEL: func @tiles(
// OMP:         omp.loop_nest (%[[S:.*]], %[[T:.*]]) : index =
// OMP:           omp.loop_nest (%[[I:.*]], %[[J:.*]]) : index = (%[[S]], %[[T]])
// OMP:             memref.store %{{.*}}[%[[I]], %[[J]]]
func.func @tiles(%data: memref<1000x16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %c64 = arith.constant 64 : index
  %c1000 = arith.constant 1000 : index
  scf.parallel (%s, %t) = (%c0, %c0) to (%c1000, %c16) step (%c64, %c8) {
    %size = affine.min affine_map<(d0) -> (64, 1000 - d0)>(%s)
    scf.parallel (%i, %j) = (%c0, %c0) to (%size, %c8) step (%c1, %c1) {
      %row = arith.addi %s, %i : index
      %column = arith.addi %t, %j : index
      memref.store %x, %data[%row, %column] : memref<1000x16xf32>
    }
  }
  return
}

// EMITC-LABEL: func @taps(
// EMITC:         emitc.conditional
// EMITC:         %[[SIGN:.*]] = "emitc.constant"() <{value = #emitc.opaque
// EMITC:         emitc.for %[[J:[a-z0-9]+]] =
// EMITC-NEXT:      %[[I:.*]] = emitc.sub %[[J]], %[[SIGN]]
// EMITC-NEXT:      emitc.call_opaque "tap"(%[[I]])
func.func @taps(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %n step %c1 {
    %d = arith.subi %i, %c2 : index
    emitc.call_opaque "tap"(%d) : (index) -> ()
  }
  return
}
