// RUN: mlir-opt %s -scf-for-loop-range-folding -mlir-print-local-scope -split-input-file | FileCheck %s

// The ways in which a new range is shown not to wrap. Most have a counterpart
// in loop-range-refusals.mlir.

func.func @exit_is_greatest_value() {
  %c0 = arith.constant 0 : i8
  %c10 = arith.constant 10 : i8
  %c21 = arith.constant 21 : i8
  %c97 = arith.constant 97 : i8
  scf.for %i = %c0 to %c21 step %c10 : i8 {
    %0 = arith.addi %i, %c97 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func.func @exit_is_greatest_value(
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[C10_I8:.*]] = arith.constant 10 : i8
// CHECK-NEXT:    %[[C21_I8:.*]] = arith.constant 21 : i8
// CHECK-NEXT:    %[[C97_I8:.*]] = arith.constant 97 : i8
// CHECK-NEXT:    %[[C97_I8_0:.*]] = arith.constant 97 : i8
// CHECK-NEXT:    %[[C118_I8:.*]] = arith.constant 118 : i8
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C97_I8_0]] to %[[C118_I8]] step %[[C10_I8]]  : i8 {
// CHECK-NEXT:      vector.print %[[ARG0]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @start_is_least_value() {
  %m28 = arith.constant -28 : i8
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %m28 to %c0 step %c1 : i8 {
    %0 = arith.subi %i, %c100 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func.func @start_is_least_value(
// CHECK-NEXT:    %[[CM28_I8:.*]] = arith.constant -28 : i8
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[C100_I8:.*]] = arith.constant 100 : i8
// CHECK-NEXT:    %[[CM128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:    %[[CM100_I8:.*]] = arith.constant -100 : i8
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[CM128_I8]] to %[[CM100_I8]] step %[[C1_I8]]  : i8 {
// CHECK-NEXT:      vector.print %[[ARG0]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @odd_width() {
  %c0 = arith.constant 0 : i7
  %c1 = arith.constant 1 : i7
  %c7 = arith.constant 7 : i7
  %c8 = arith.constant 8 : i7
  scf.for %i = %c0 to %c8 step %c1 : i7 {
    %0 = arith.muli %i, %c7 : i7
    vector.print %0 : i7
  }
  return
}

// CHECK-LABEL: func.func @odd_width(
// CHECK-NEXT:    %[[C0_I7:.*]] = arith.constant 0 : i7
// CHECK-NEXT:    %[[C1_I7:.*]] = arith.constant 1 : i7
// CHECK-NEXT:    %[[C7_I7:.*]] = arith.constant 7 : i7
// CHECK-NEXT:    %[[C8_I7:.*]] = arith.constant 8 : i7
// CHECK-NEXT:    %[[C56_I7:.*]] = arith.constant 56 : i7
// CHECK-NEXT:    %[[C7_I7_0:.*]] = arith.constant 7 : i7
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C0_I7]] to %[[C56_I7]] step %[[C7_I7_0]]  : i7 {
// CHECK-NEXT:      vector.print %[[ARG0]] : i7
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @wider_than_index() {
  %c0 = arith.constant 0 : i128
  %c1 = arith.constant 1 : i128
  %c8 = arith.constant 8 : i128
  %c100 = arith.constant 100 : i128
  scf.for %i = %c0 to %c8 step %c1 : i128 {
    %0 = arith.shli %i, %c100 : i128
    vector.print %0 : i128
  }
  return
}

// CHECK-LABEL: func.func @wider_than_index(
// CHECK-NEXT:    %[[C0_I128:.*]] = arith.constant 0 : i128
// CHECK-NEXT:    %[[C1_I128:.*]] = arith.constant 1 : i128
// CHECK-NEXT:    %[[C8_I128:.*]] = arith.constant 8 : i128
// CHECK-NEXT:    %[[C100_I128:.*]] = arith.constant 100 : i128
// CHECK-NEXT:    %[[C10141204801825835211973625643008_I128:.*]] = arith.constant 10141204801825835211973625643008 : i128
// CHECK-NEXT:    %[[C1267650600228229401496703205376_I128:.*]] = arith.constant 1267650600228229401496703205376 : i128
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C0_I128]] to %[[C10141204801825835211973625643008_I128]] step %[[C1267650600228229401496703205376_I128]]  : i128 {
// CHECK-NEXT:      vector.print %[[ARG0]] : i128
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @bounded_operands_drop_flags(%a: i32, %b: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %c255 = arith.constant 255 : i32
  %n = arith.andi %a, %c255 : i32
  %low = arith.andi %b, %c255 : i32
  %bias = arith.muli %low, %c4 overflow<nsw> : i32
  scf.for %i = %c0 to %n step %c1 : i32 {
    %0 = arith.addi %i, %bias overflow<nsw, nuw> : i32
    vector.print %0 : i32
  }
  return
}

// CHECK-LABEL: func.func @bounded_operands_drop_flags(
// CHECK-SAME:    %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:    %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    %[[C4_I32:.*]] = arith.constant 4 : i32
// CHECK-NEXT:    %[[C255_I32:.*]] = arith.constant 255 : i32
// CHECK-NEXT:    %[[V0:.*]] = arith.andi %[[ARG0]], %[[C255_I32]] : i32
// CHECK-NEXT:    %[[V1:.*]] = arith.andi %[[ARG1]], %[[C255_I32]] : i32
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[V1]], %[[C4_I32]] overflow<nsw> : i32
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V2]], %[[V0]] : i32
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[V2]] to %[[V3]] step %[[C1_I32]]  : i32 {
// CHECK-NEXT:      vector.print %[[ARG2]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @clamp_keeps_empty_loop_empty(%n: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    %0 = arith.subi %i, %c1 : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func.func @clamp_keeps_empty_loop_empty(
// CHECK-SAME:    %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C1]], %[[ARG0]] : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[V0]], %[[CM1]] : index
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[C0]] to %[[V1]] step %[[C1]] {
// CHECK-NEXT:      vector.print %[[ARG1]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @tile_is_within_size(%size: index, %tile: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %start = %c0 to %size step %tile {
    %n = affine.min affine_map<(d0)[s0, s1] -> (s1, s0 - d0)>(%start)[%size, %tile]
    scf.for %i = %c0 to %n step %c1 {
      %0 = arith.addi %start, %i : index
      vector.print %0 : index
    }
  }
  return
}

// CHECK-LABEL: func.func @tile_is_within_size(
// CHECK-SAME:    %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[ARG0]] step %[[ARG1]] {
// CHECK-NEXT:      %[[V0:.*]] = affine.min affine_map<(d0)[s0, s1] -> (s1, -d0 + s0)>(%[[ARG2]]){{\[}}%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:      %[[V1:.*]] = arith.addi %[[ARG2]], %[[V0]] : index
// CHECK-NEXT:      scf.for %[[ARG3:.*]] = %[[ARG2]] to %[[V1]] step %[[C1]] {
// CHECK-NEXT:        vector.print %[[ARG3]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @size_from_value_bounds(%mem: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %length = affine.min affine_map<()[s0] -> (s0, 16)>()[%x]
  %view = memref.subview %mem[0] [%length] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
  %n = memref.dim %view, %c0 : memref<?xf32, strided<[1]>>
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func.func @size_from_value_bounds(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = affine.min affine_map<()[s0] -> (s0, 16)>(){{\[}}%[[ARG1]]]
// CHECK-NEXT:    %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][0] {{\[}}%[[V0]]] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
// CHECK-NEXT:    %[[DIM:.*]] = memref.dim %[[SUBVIEW]], %[[C0]] : memref<?xf32, strided<[1]>>
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[DIM]], %[[C4_0]] : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[V1]] step %[[C4_0]] {
// CHECK-NEXT:      vector.print %[[ARG2]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @launch_thread_id() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.addi %tx, %i : index
      vector.print %0 : index
    }
    gpu.terminator
  }
  return
}

// CHECK-LABEL: func.func @launch_thread_id(
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    gpu.launch blocks(%[[ARG0:.*]], %[[ARG1:.*]], %[[ARG2:.*]]) in (%[[ARG6:.*]] = %[[C1]], %[[ARG7:.*]] = %[[C1]], %[[ARG8:.*]] = %[[C1]]) threads(%[[ARG3:.*]], %[[ARG4:.*]], %[[ARG5:.*]]) in (%[[ARG9:.*]] = %[[C8]], %[[ARG10:.*]] = %[[C1]], %[[ARG11:.*]] = %[[C1]]) {
// CHECK-NEXT:      %[[C8_0:.*]] = arith.constant 8 : index
// CHECK-NEXT:      %[[V0:.*]] = arith.addi %[[ARG3]], %[[C8_0]] : index
// CHECK-NEXT:      scf.for %[[ARG12:.*]] = %[[ARG3]] to %[[V0]] step %[[C1]] {
// CHECK-NEXT:        vector.print %[[ARG12]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      gpu.terminator
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @store(%mem: memref<?xf32>, %base: index, %n: index, %value: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %1 = arith.muli %0, %c4 : index
    memref.store %value, %mem[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @store(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: f32) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[ARG1]], %[[C4_0]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[V0]], %[[C4_0]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V1]], %[[V2]] : index
// CHECK-NEXT:    scf.for %[[ARG4:.*]] = %[[V1]] to %[[V3]] step %[[C4_0]] {
// CHECK-NEXT:      memref.store %[[ARG3]], %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @greatest_step_after_access(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c4611686018427387904 = arith.constant 4611686018427387904 : index
  scf.for %i = %c0 to %n step %c4611686018427387904 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @greatest_step_after_access(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C4611686018427387904:.*]] = arith.constant 4611686018427387904 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V1]] step %[[C4611686018427387904]] {
// CHECK-NEXT:      %[[V2:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @positive_variable_steps(%mem: memref<?xf32>, %base: index, %n: index, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %low = arith.andi %x, %c3 : index
  %step = arith.addi %low, %c1 : index
  scf.for %i = %c0 to %n step %step {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    scf.for %j = %c0 to %c8 step %step {
      vector.print %j : index
    }
  }
  return
}

// CHECK-LABEL: func.func @positive_variable_steps(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.andi %[[ARG3]], %[[C3]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[V0]], %[[C1]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[ARG1]], %[[V2]] : index
// CHECK-NEXT:    scf.for %[[ARG4:.*]] = %[[ARG1]] to %[[V3]] step %[[V1]] {
// CHECK-NEXT:      %[[V4:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:      scf.for %[[ARG5:.*]] = %[[C0]] to %[[C8]] step %[[V1]] {
// CHECK-NEXT:        vector.print %[[ARG5]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @unit_step_with_unknown_stride(%mem: memref<?xf32, strided<[?]>>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32, strided<[?]>>
  }
  return
}

// CHECK-LABEL: func.func @unit_step_with_unknown_stride(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32, strided<[?]>>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V1]] step %[[C1]] {
// CHECK-NEXT:      %[[V2:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32, strided<[?]>>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @access_in_loop_that_runs(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    scf.for %j = %c0 to %c4 step %c1 {
      %x0 = memref.load %mem[%0] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @access_in_loop_that_runs(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V1]] step %[[C1]] {
// CHECK-NEXT:      scf.for %[[ARG4:.*]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:        %[[V2:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @access_through_cast(%mem: memref<64xf32>, %base: i32, %n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 : i32 {
    %0 = arith.addi %base, %i : i32
    %1 = arith.index_cast %0 : i32 to index
    %x0 = memref.load %mem[%1] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: func.func @access_through_cast(
// CHECK-SAME:    %[[ARG0:.*]]: memref<64xf32>, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:    %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0_I32]], %[[ARG2]] : i32
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : i32
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V1]] step %[[C1_I32]]  : i32 {
// CHECK-NEXT:      %[[V2:.*]] = arith.index_cast %[[ARG3]] : i32 to index
// CHECK-NEXT:      %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[V2]]] : memref<64xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

// If the loop is empty, the offset may be poison.
func.func @guard_against_poison(%mem: memref<?xf32>, %a: index, %b: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %base = arith.muli %a, %b overflow<nsw> : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @guard_against_poison(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.muli %[[ARG1]], %[[ARG2]] overflow<nsw> : index
// CHECK-NEXT:    %[[V1:.*]] = arith.cmpi slt, %[[C0]], %[[ARG3]] : index
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V2:.*]] = arith.select %[[V1]], %[[V0]], %[[C0_0]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V0]], %[[ARG3]] : index
// CHECK-NEXT:    %[[V4:.*]] = arith.select %[[V1]], %[[V3]], %[[C0_0]] : index
// CHECK-NEXT:    scf.for %[[ARG4:.*]] = %[[V2]] to %[[V4]] step %[[C1]] {
// CHECK-NEXT:      %[[V5:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  func.func @narrow_index_by_ranges() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c2147483639 = arith.constant 2147483639 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.addi %i, %c2147483639 : index
      vector.print %0 : index
    }
    return
  }
}

// CHECK-LABEL: func.func @narrow_index_by_ranges(
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C2147483639:.*]] = arith.constant 2147483639 : index
// CHECK-NEXT:    %[[C2147483639_0:.*]] = arith.constant 2147483639 : index
// CHECK-NEXT:    %[[C2147483647:.*]] = arith.constant 2147483647 : index
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C2147483639_0]] to %[[C2147483647]] step %[[C1]] {
// CHECK-NEXT:      vector.print %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  func.func @narrow_index_by_static_size(%mem: memref<64xf32>, %n: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %i = %c0 to %n step %c1 {
      %0 = arith.muli %i, %c4 : index
      %x0 = memref.load %mem[%0] : memref<64xf32>
    }
    return
  }
}

// CHECK-LABEL: func.func @narrow_index_by_static_size(
// CHECK-SAME:    %[[ARG0:.*]]: memref<64xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[V0]], %[[C4_0]] : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[V1]] step %[[C4_0]] {
// CHECK-NEXT:      %[[V2:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG2]]] : memref<64xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// CHECK-LABEL: func.func @hoisted_compare_loses_fast_math(
// CHECK: arith.cmpf olt, %{{[a-z0-9]+}}, %{{[a-z0-9]+}} : f32
// CHECK: scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT: scf.if
// CHECK-NEXT: vector.print %[[I]] :
func.func @hoisted_compare_loses_fast_math(%a: f32, %b: f32, %ordered: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    scf.if %ordered {
      %less = arith.cmpf olt, %a, %b fastmath<nnan> : f32
      %offset = arith.select %less, %c1, %c8 : index
      %0 = arith.addi %i, %offset : index
      vector.print %0 : index
    }
  }
  return
}

// Without the clamp, the empty range from 50 to -50 would become one from 100
// to -100, whose length wraps to 56.
// CHECK-LABEL: func.func @distance_of_empty_range_wraps(
// CHECK: %[[UB:[a-z0-9]+]] = arith.maxsi %c50_i8,
// CHECK: arith.muli %[[UB]],
// CHECK: scf.for %[[I:[a-z0-9]+]] =
// CHECK-NEXT: vector.print %[[I]] :
func.func @distance_of_empty_range_wraps(%p: i1) {
  %c1 = arith.constant 1 : i8
  %c2 = arith.constant 2 : i8
  %lb = arith.constant 50 : i8
  %low = arith.constant -50 : i8
  %high = arith.constant 60 : i8
  %ub = arith.select %p, %low, %high : i8
  scf.for %i = %lb to %ub step %c1 : i8 {
    %0 = arith.muli %i, %c2 : i8
    vector.print %0 : i8
  }
  return
}

// -----

// arith.constant could not make this value again, so its cast is hoisted.
func.func @unsigned_constant(%mem: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %k = "emitc.constant"() {value = 3 : ui32} : () -> ui32
  scf.for %i = %c0 to %c8 step %c1 {
    %offset = index.castu %k : ui32 to index
    %at = arith.addi %i, %offset : index
    memref.store %x, %mem[%at] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @unsigned_constant(
// CHECK:         %[[K:.*]] = "emitc.constant"
// CHECK:         %[[OFFSET:.*]] = index.castu %[[K]]
// CHECK:         scf.for %[[I:.*]] = %[[OFFSET]] to
// CHECK-NEXT:      memref.store %{{.*}}, %{{.*}}[%[[I]]]
