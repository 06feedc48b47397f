// RUN: mlir-opt %s -scf-for-loop-range-folding -mlir-print-local-scope -split-input-file | FileCheck %s

// The forms of arithmetic that move into a loop range.

func.func @chain() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.addi %i, %c3 : index
    %1 = arith.shli %0, %c2 : index
    %2 = arith.subi %1, %c1 : index
    %3 = arith.muli %c3, %2 : index
    vector.print %3 : index
  }
  return
}

// CHECK-LABEL: func.func @chain(
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C33:.*]] = arith.constant 33 : index
// CHECK-NEXT:    %[[C129:.*]] = arith.constant 129 : index
// CHECK-NEXT:    %[[C12:.*]] = arith.constant 12 : index
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C33]] to %[[C129]] step %[[C12]] {
// CHECK-NEXT:      vector.print %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @index_dialect() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c1 to %c8 step %c1 {
    %0 = index.mul %i, %c3
    %1 = index.shl %0, %c1
    %2 = index.add %1, %c8
    %3 = index.sub %2, %c1
    vector.print %3 : index
  }
  return
}

// CHECK-LABEL: func.func @index_dialect(
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C13:.*]] = arith.constant 13 : index
// CHECK-NEXT:    %[[C55:.*]] = arith.constant 55 : index
// CHECK-NEXT:    %[[C6:.*]] = arith.constant 6 : index
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C13]] to %[[C55]] step %[[C6]] {
// CHECK-NEXT:      vector.print %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @variable_added_to_itself() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.addi %i, %i : index
    %1 = arith.addi %0, %i : index
    vector.print %1 : index
  }
  return
}

// CHECK-LABEL: func.func @variable_added_to_itself(
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C24:.*]] = arith.constant 24 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C0]] to %[[C24]] step %[[C3]] {
// CHECK-NEXT:      vector.print %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @affine_dimension_and_symbol(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%base]
    %x0 = memref.load %mem[%0] : memref<?xf32>
    %1 = affine.apply affine_map<(d0)[s0] -> (d0 + s0 * 2)>(%base)[%i]
    %x1 = memref.load %mem[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @affine_dimension_and_symbol(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[V0]], %[[C2]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.addi %[[ARG1]], %[[V1]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V2]] step %[[C2]] {
// CHECK-NEXT:      %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:      %[[V4:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @affine_invariant_division(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 + s0 floordiv 4)>(%i)[%base]
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @affine_invariant_division(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = affine.apply affine_map<()[s0] -> (s0 floordiv 4)>(){{\[}}%[[ARG1]]]
// CHECK-NEXT:    %[[V2:.*]] = arith.addi %[[V1]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[V1]] to %[[V2]] step %[[C1]] {
// CHECK-NEXT:      %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

// The iterations keep their order, at the price of one subtraction.
func.func @negative_scale(%mem: memref<?xf32>, %last: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.muli %i, %c3 : index
    %1 = arith.subi %last, %0 : index
    %x0 = memref.load %mem[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @negative_scale(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.subi %[[C0_0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[C3_1:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[V0]], %[[C3_1]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.subi %[[V2]], %[[ARG1]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[V1]] to %[[V3]] step %[[C3_1]] {
// CHECK-NEXT:      %[[V4:.*]] = arith.subi %[[C0_0]], %[[ARG3]] : index
// CHECK-NEXT:      %[[V5:.*]] = memref.load %[[ARG0]]{{\[}}%[[V4]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @shared_scale() {
  %m4 = arith.constant -4 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c14 = arith.constant 14 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %c4 : index
    vector.print %0 : index
    %1 = arith.muli %i, %m4 : index
    %2 = arith.addi %1, %c14 : index
    vector.print %2 : index
    %3 = arith.shli %i, %c3 : index
    vector.print %3 : index
  }
  return
}

// CHECK-LABEL: func.func @shared_scale(
// CHECK-NEXT:    %[[CM4:.*]] = arith.constant -4 : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C14:.*]] = arith.constant 14 : index
// CHECK-NEXT:    %[[C32:.*]] = arith.constant 32 : index
// CHECK-NEXT:    %[[C4_0:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[C14_1:.*]] = arith.constant 14 : index
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C0]] to %[[C32]] step %[[C4_0]] {
// CHECK-NEXT:      %[[V0:.*]] = arith.muli %[[ARG0]], %[[C2]] : index
// CHECK-NEXT:      %[[V1:.*]] = arith.subi %[[C14_1]], %[[ARG0]] : index
// CHECK-NEXT:      vector.print %[[ARG0]] : index
// CHECK-NEXT:      vector.print %[[V1]] : index
// CHECK-NEXT:      vector.print %[[V0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @shared_offset(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %i, %base : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    %1 = arith.muli %0, %c3 : index
    vector.print %1 : index
  }
  return
}

// CHECK-LABEL: func.func @shared_offset(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:    %[[C3_0:.*]] = arith.constant 3 : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[V1]] step %[[C1]] {
// CHECK-NEXT:      %[[V2:.*]] = arith.muli %[[ARG3]], %[[C3_0]] : index
// CHECK-NEXT:      %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:      vector.print %[[V2]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @same_expression_in_both_branches(%mem: memref<?xf32>, %row: index, %width: index, %n: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.if %p {
      %0 = arith.muli %row, %width : index
      %1 = arith.addi %0, %i : index
      %x0 = memref.load %mem[%1] : memref<?xf32>
    } else {
      %0 = arith.muli %width, %row : index
      %1 = arith.addi %i, %0 : index
      %x1 = memref.load %mem[%1] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @same_expression_in_both_branches(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index, %[[ARG4:.*]]: i1) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG3]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[ARG2]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.addi %[[V1]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG5:.*]] = %[[V1]] to %[[V2]] step %[[C1]] {
// CHECK-NEXT:      scf.if %[[ARG4]] {
// CHECK-NEXT:        %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG5]]] : memref<?xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[V3:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG5]]] : memref<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @invariants_in_body(%mem: memref<?xf32>, %row: i32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %n step %c1 {
    %zero = arith.constant 0 : index
    %size = memref.dim %mem, %zero : memref<?xf32>
    %half = arith.divui %size, %c2 : index
    %twice = arith.addi %row, %row overflow<nsw> : i32
    %wide = arith.index_cast %twice : i32 to index
    %0 = arith.addi %half, %i : index
    %1 = arith.addi %0, %wide : index
    %x0 = memref.load %mem[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @invariants_in_body(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG2]] : index
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = memref.dim %[[ARG0]], %[[C0_0]] : memref<?xf32>
// CHECK-NEXT:    %[[C2_1:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.divui %[[DIM]], %[[C2_1]] : index
// CHECK-NEXT:    %[[C2_I32:.*]] = arith.constant 2 : i32
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[ARG1]], %[[C2_I32]] : i32
// CHECK-NEXT:    %[[V3:.*]] = arith.index_cast %[[V2]] : i32 to index
// CHECK-NEXT:    %[[V4:.*]] = arith.addi %[[V1]], %[[V3]] : index
// CHECK-NEXT:    %[[V5:.*]] = arith.addi %[[V4]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[V4]] to %[[V5]] step %[[C1]] {
// CHECK-NEXT:      %[[V6:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @many_invariants(%mem: memref<?xf32>, %a: index, %b: index, %c: index, %d: index, %e: index, %f: index, %g: index, %h: index, %j: index, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %i, %a : index
    %1 = arith.addi %0, %b : index
    %2 = arith.addi %1, %c : index
    %3 = arith.addi %2, %d : index
    %4 = arith.addi %3, %e : index
    %5 = arith.addi %4, %f : index
    %6 = arith.addi %5, %g : index
    %7 = arith.addi %6, %h : index
    %8 = arith.addi %7, %j : index
    %9 = arith.addi %8, %k : index
    %x0 = memref.load %mem[%9] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @many_invariants(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index, %[[ARG4:.*]]: index, %[[ARG5:.*]]: index, %[[ARG6:.*]]: index, %[[ARG7:.*]]: index, %[[ARG8:.*]]: index, %[[ARG9:.*]]: index, %[[ARG10:.*]]: index, %[[ARG11:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG11]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[ARG1]], %[[ARG2]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.addi %[[V1]], %[[ARG3]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V2]], %[[ARG4]] : index
// CHECK-NEXT:    %[[V4:.*]] = arith.addi %[[V3]], %[[ARG5]] : index
// CHECK-NEXT:    %[[V5:.*]] = arith.addi %[[V4]], %[[ARG6]] : index
// CHECK-NEXT:    %[[V6:.*]] = arith.addi %[[V5]], %[[ARG7]] : index
// CHECK-NEXT:    %[[V7:.*]] = arith.addi %[[V6]], %[[ARG8]] : index
// CHECK-NEXT:    %[[V8:.*]] = arith.addi %[[V7]], %[[ARG9]] : index
// CHECK-NEXT:    %[[V9:.*]] = arith.addi %[[V8]], %[[ARG10]] : index
// CHECK-NEXT:    %[[V10:.*]] = arith.addi %[[V9]], %[[V0]] : index
// CHECK-NEXT:    scf.for %[[ARG12:.*]] = %[[V9]] to %[[V10]] step %[[C1]] {
// CHECK-NEXT:      %[[V11:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG12]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @positive_variable_scale(%mem: memref<?xf32>, %base: index, %x: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %low = arith.andi %x, %c7 : index
  %pitch = arith.addi %low, %c1 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %i, %base : index
    %1 = arith.muli %0, %pitch : index
    %x0 = memref.load %mem[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @positive_variable_scale(
// CHECK-SAME:    %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C7:.*]] = arith.constant 7 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.andi %[[ARG2]], %[[C7]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[V0]], %[[C1]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.maxsi %[[C0]], %[[ARG3]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.muli %[[ARG1]], %[[V1]] : index
// CHECK-NEXT:    %[[V4:.*]] = arith.muli %[[V1]], %[[V2]] : index
// CHECK-NEXT:    %[[V5:.*]] = arith.addi %[[V3]], %[[V4]] : index
// CHECK-NEXT:    scf.for %[[ARG4:.*]] = %[[V3]] to %[[V5]] step %[[V1]] {
// CHECK-NEXT:      %[[V6:.*]] = memref.load %[[ARG0]]{{\[}}%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @bounded_variable_shift(%x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %amount = arith.andi %x, %c3 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.shli %i, %amount : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func.func @bounded_variable_shift(
// CHECK-SAME:    %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.andi %[[ARG0]], %[[C3]] : index
// CHECK-NEXT:    %[[C1_0:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V1:.*]] = arith.shli %[[C1_0]], %[[V0]] : index
// CHECK-NEXT:    %[[C8_1:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[V2:.*]] = arith.muli %[[V1]], %[[C8_1]] : index
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[C0]] to %[[V2]] step %[[V1]] {
// CHECK-NEXT:      vector.print %[[ARG1]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @offset_in_front_of_unknown_scale(%pitch: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.addi %i, %c3 : index
    %1 = arith.muli %0, %pitch : index
    vector.print %1 : index
  }
  return
}

// CHECK-LABEL: func.func @offset_in_front_of_unknown_scale(
// CHECK-SAME:    %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    %[[C3_0:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C11:.*]] = arith.constant 11 : index
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[C3_0]] to %[[C11]] step %[[C1]] {
// CHECK-NEXT:      %[[V0:.*]] = arith.muli %[[ARG1]], %[[ARG0]] : index
// CHECK-NEXT:      vector.print %[[V0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }

// -----

func.func @offset_in_front_of_overflowing_scale() {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  %c8 = arith.constant 8 : i8
  %c20 = arith.constant 20 : i8
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %0 = arith.addi %i, %c3 : i8
    %1 = arith.muli %0, %c20 : i8
    vector.print %1 : i8
  }
  return
}

// CHECK-LABEL: func.func @offset_in_front_of_overflowing_scale(
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[C3_I8:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    %[[C8_I8:.*]] = arith.constant 8 : i8
// CHECK-NEXT:    %[[C20_I8:.*]] = arith.constant 20 : i8
// CHECK-NEXT:    %[[C3_I8_0:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    %[[C11_I8:.*]] = arith.constant 11 : i8
// CHECK-NEXT:    %[[C20_I8_1:.*]] = arith.constant 20 : i8
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[C3_I8_0]] to %[[C11_I8]] step %[[C1_I8]]  : i8 {
// CHECK-NEXT:      %[[V0:.*]] = arith.muli %[[ARG0]], %[[C20_I8_1]] : i8
// CHECK-NEXT:      vector.print %[[V0]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
