// RUN: mlir-opt %s -scf-for-loop-range-folding -mlir-print-local-scope -split-input-file | FileCheck %s

// The kinds of loops, and nests of them.

func.func @iter_args(%mem: memref<?xf32>, %base: index, %n: index, %init: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %init) -> f32 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    %next = arith.addf %sum, %x0 : f32
    scf.yield %next : f32
  }
  return
}

// CHECK-LABEL: func.func @iter_args(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: f32) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:    %[[V2:.*]] = scf.for %[[ARG4:.*]] = %[[ARG1]] to %[[V1]] step %[[C1]] iter_args(%[[ARG5:.*]] = %[[ARG3]]) -> (f32) {
// CHECK-NEXT:      %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:      %[[V4:.*]] = arith.addf %[[ARG5]], %[[V3]] : f32
// CHECK-NEXT:      scf.yield %[[V4]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @parallel_reduction() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %total = scf.parallel (%i, %j) = (%c0, %c1) to (%c8, %c4) step (%c1, %c1) init (%c0) -> index {
    %0 = arith.muli %i, %c4 : index
    %1 = arith.addi %j, %c8 : index
    %2 = arith.addi %0, %1 : index
    scf.reduce(%2 : index) {
      ^bb0(%lhs: index, %rhs: index):
      %sum = arith.addi %lhs, %rhs : index
      scf.reduce.return %sum : index
    }
  }
  return
}

// CHECK-LABEL: func.func @parallel_reduction(
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C32:.*]] = arith.constant 32 : index
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT:    %[[C12:.*]] = arith.constant 12 : index
// CHECK-NEXT:    %[[V0:.*]] = scf.parallel (%[[ARG0:.*]], %[[ARG1:.*]]) = (%[[C0]], %[[C9]]) to (%[[C32]], %[[C12]]) step (%[[C4_0]], %[[C1]]) init (%[[C0]]) -> index {
// CHECK-NEXT:      %[[V1:.*]] = arith.addi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:      scf.reduce(%[[V1]] : index) {
// CHECK-NEXT:      ^bb0(%[[ARG2:.*]]: index, %[[ARG3:.*]]: index):
// CHECK-NEXT:        %[[V2:.*]] = arith.addi %[[ARG2]], %[[ARG3]] : index
// CHECK-NEXT:        scf.reduce.return %[[V2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

// If %k is zero, no access bounds %base + %i, whose increment might wrap.
func.func @parallel_other_dimension_may_be_empty(%mem: memref<?xf32>, %base: index, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%n, %k) step (%c2, %c1) {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @parallel_other_dimension_may_be_empty(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.cmpi slt, %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.cmpi slt, %[[C0]], %[[ARG3]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.select %[[V0]], %[[V1]], %[[V0]] : i1
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V3:.*]] = arith.select %[[V2]], %[[ARG1]], %[[C0_0]] : index
// CHECK-NEXT:    %[[V4:.*]] = arith.addi %[[ARG1]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V5:.*]] = arith.select %[[V2]], %[[V4]], %[[C0_0]] : index
// CHECK-NEXT:    scf.parallel (%[[ARG4:.*]], %[[ARG5:.*]]) = (%[[V3]], %[[C0]]) to (%[[V5]], %[[ARG3]]) step (%[[C2]], %[[C1]]) {
// CHECK-NEXT:      %[[V6:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @forall_static_and_dynamic(%mem: memref<?xf32>, %base: index, %n: index) {
  %c4 = arith.constant 4 : index
  scf.forall (%i, %j) in (4, %n) {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
    %1 = arith.addi %j, %base : index
    %x0 = memref.load %mem[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @forall_static_and_dynamic(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:    scf.forall (%[[ARG3:.*]], %[[ARG4:.*]]) = (0, %[[ARG1]]) to (16, %[[V1]]) step (4, 1) {
// CHECK-NEXT:      vector.print %[[ARG3]] : index
// CHECK-NEXT:      %[[V2:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @forall_shared_outs(%tile: tensor<4xf32>, %init: tensor<16xf32>) {
  %all = scf.forall (%i) in (4) shared_outs(%out = %init) -> tensor<16xf32> {
    %0 = affine.apply affine_map<(d0) -> (d0 * 4)>(%i)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %out[%0] [4] [1] : tensor<4xf32> into tensor<16xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @forall_shared_outs(
// CHECK-SAME:    %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<16xf32>) {
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG2:.*]]) = (0) to (16) step (4) shared_outs(%[[ARG3:.*]] = %[[ARG1]]) -> (tensor<16xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG0]] into %[[ARG3]]{{\[}}%[[ARG2]]] [4] [1] : tensor<4xf32> into tensor<16xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 64>>} {
// As a static bound, this number would mean "dynamic".
func.func @forall_least_bound() {
  %m9223372036854775808 = arith.constant -9223372036854775808 : index
  scf.forall (%i) in (4) {
    %0 = arith.addi %i, %m9223372036854775808 : index
    vector.print %0 : index
  }
  return
}
}

// CHECK-LABEL: func.func @forall_least_bound(
// CHECK-NEXT:    %[[CM9223372036854775808:.*]] = arith.constant -9223372036854775808 : index
// CHECK-NEXT:    %[[CM9223372036854775808_0:.*]] = arith.constant -9223372036854775808 : index
// CHECK-NEXT:    %[[CM9223372036854775804:.*]] = arith.constant -9223372036854775804 : index
// CHECK-NEXT:    scf.forall (%[[ARG0:.*]]) = (%[[CM9223372036854775808_0]]) to (%[[CM9223372036854775804]]) step (1) {
// CHECK-NEXT:      vector.print %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @linearized_nest(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %c16 step %c1 {
      %0 = affine.apply affine_map<(d0, d1)[s0] -> (d0 * 16 + d1 + s0)>(%i, %j)[%base]
      %x0 = memref.load %mem[%0] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @linearized_nest(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C16:.*]] = arith.constant 16 : index
// CHECK-NEXT:    %[[C16_0:.*]] = arith.constant 16 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[C16_1:.*]] = arith.constant 16 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[V0]], %[[C16_1]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.addi %[[ARG1]], %[[V1]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V2]] step %[[C16_1]] {
// CHECK-NEXT:      %[[V3:.*]] = arith.addi %[[ARG3]], %[[C16_1]] : index
// CHECK-NEXT:      scf.for %[[ARG4:.*]] = %[[ARG3]] to %[[V3]] step %[[C1]] {
// CHECK-NEXT:        %[[V4:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

// The new bounds go in front of the outer loop, but stay under the condition.
func.func @bounds_leave_the_nest(%mem: memref<?xf32>, %base: index, %n: index, %k: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.if %p {
    scf.for %j = %c0 to %k step %c1 {
      scf.for %i = %c0 to %n step %c1 {
        %0 = arith.addi %base, %i : index
        %x0 = memref.load %mem[%0] : memref<?xf32>
      }
    }
  }
  return
}

// CHECK-LABEL: func.func @bounds_leave_the_nest(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index, %[[ARG4:.*]]: i1) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    scf.if %[[ARG4]] {
// CHECK-NEXT:      %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:      %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:      scf.for %[[ARG5:.*]] = %[[C0]] to %[[ARG3]] step %[[C1]] {
// CHECK-NEXT:        scf.for %[[ARG6:.*]] = %[[ARG1]] to %[[V1]] step %[[C1]] {
// CHECK-NEXT:          %[[V2:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG6]]] : memref<?xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
