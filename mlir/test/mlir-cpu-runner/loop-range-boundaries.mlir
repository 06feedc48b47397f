// Loops at the edges of what can be folded print the same before and after.

// A wrong fold may never end, hence the time limit.
// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -expand-strided-metadata -lower-affine \
// DEFINE:     -convert-scf-to-cf -convert-vector-to-llvm -finalize-memref-to-llvm \
// DEFINE:     -convert-index-to-llvm -convert-arith-to-llvm -convert-func-to-llvm \
// DEFINE:     -convert-cf-to-llvm -reconcile-unrealized-casts \
// DEFINE:   | %PYTHON -c "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], timeout=60))" \
// DEFINE:     mlir-cpu-runner -e main -entry-point-result=void -shared-libs=%mlir_c_runner_utils

// RUN: cat %s | %{run} | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -scf-for-loop-range-folding -o %t
// RUN: FileCheck %s --check-prefix=BODY < %t

// A wrong fold may make a loop print without end.
// RUN: cat %t | %{run} | head -n 1000 | FileCheck %s --match-full-lines

func.func private @exit(i32)

// A tile offset written as affine.apply moves into the bounds.
// BODY-LABEL: func.func @affine_apply(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK: 14
// CHECK-NEXT: 15
// CHECK-NEXT: 16
// CHECK-NEXT: 22
// CHECK-NEXT: 23
memref.global "private" @affine_apply_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @affine_apply(%data: memref<?xf32>, %tile: index, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %size step %c1 {
    %at = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%tile]
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_affine_apply() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c12 = arith.constant 12 : index
  %c16 = arith.constant 16 : index
  %numbers = memref.get_global @affine_apply_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @affine_apply(%data, %c4, %c3) : (memref<?xf32>, index, index) -> ()
  func.call @affine_apply(%data, %c12, %c2) : (memref<?xf32>, index, index) -> ()
  func.call @affine_apply(%data, %c16, %c0) : (memref<?xf32>, index, index) -> ()
  return
}

// A descending address 15 - 3 * i needs no multiplication in the body and keeps its order.
// BODY-LABEL: func.func @descending_scale(
// BODY: scf.for
// BODY-NOT: {{arith\.(muli|shli)|index\.(mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 22
// CHECK-NEXT: 19
// CHECK-NEXT: 16
// CHECK-NEXT: 13
memref.global "private" @descending_scale_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @descending_scale(%data: memref<?xf32>) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c1 to %c5 step %c1 {
    %at = affine.apply affine_map<(d0) -> (15 - 3 * d0)>(%i)
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_descending_scale() {
  %numbers = memref.get_global @descending_scale_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @descending_scale(%data) : (memref<?xf32>) -> ()
  return
}

// A constant scale on the induction variable of scf.forall moves into its bounds.
// BODY-LABEL: func.func @forall(
// BODY: scf.forall
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: ( -10, 11, 12, 13, -14, 15, 16, 17, -18, 19, 20, 21, -22, 23, 24, 25 )
memref.global "private" @forall_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @forall(%data: memref<?xf32>) {
  %c4 = arith.constant 4 : index
  scf.forall (%i) in (4) {
    %at = arith.muli %i, %c4 : index
    %x = memref.load %data[%at] : memref<?xf32>
    %y = arith.negf %x : f32
    memref.store %y, %data[%at] : memref<?xf32>
  }
  return
}

func.func @run_forall() {
  %c0 = arith.constant 0 : index
  %numbers = memref.get_global @forall_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @forall(%data) : (memref<?xf32>) -> ()
  %all = vector.load %data[%c0] : memref<?xf32>, vector<16xf32>
  vector.print %all : vector<16xf32>
  return
}

// index.mul and index.add are folded like their arith counterparts.
// BODY-LABEL: func.func @index_dialect(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 15
// CHECK-NEXT: 18
// CHECK-NEXT: 21
// CHECK-NEXT: 24
memref.global "private" @index_dialect_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @index_dialect(%data: memref<?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c1 to %c5 step %c1 {
    %scaled = index.mul %i, %c3
    %at = index.add %scaled, %c2
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_index_dialect() {
  %numbers = memref.get_global @index_dialect_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @index_dialect(%data) : (memref<?xf32>) -> ()
  return
}

// An offset that is computed inside the loop from invariant values is still folded.
// BODY-LABEL: func.func @invariant_in_body(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 14
// CHECK-NEXT: 15
// CHECK-NEXT: 16
// CHECK-NEXT: 22
// CHECK-NEXT: 23
memref.global "private" @invariant_in_body_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @invariant_in_body(%data: memref<?xf32>, %row: index, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %size step %c1 {
    %width = arith.constant 4 : index
    %start = arith.muli %row, %width : index
    %at = arith.addi %start, %i : index
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_invariant_in_body() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %numbers = memref.get_global @invariant_in_body_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @invariant_in_body(%data, %c1, %c3) : (memref<?xf32>, index, index) -> ()
  func.call @invariant_in_body(%data, %c3, %c2) : (memref<?xf32>, index, index) -> ()
  return
}

// An offset on the induction variable of scf.parallel moves into its bounds.
// BODY-LABEL: func.func @parallel(
// BODY: scf.parallel
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, -16, -17, -18, -19, 20, 21, 22, 23, 24, 25 )
memref.global "private" @parallel_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @parallel(%data: memref<?xf32>, %tile: index, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    %at = arith.addi %tile, %i : index
    %x = memref.load %data[%at] : memref<?xf32>
    %y = arith.negf %x : f32
    memref.store %y, %data[%at] : memref<?xf32>
  }
  return
}

func.func @run_parallel() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %numbers = memref.get_global @parallel_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @parallel(%data, %c6, %c4) : (memref<?xf32>, index, index) -> ()
  %all = vector.load %data[%c0] : memref<?xf32>, vector<16xf32>
  vector.print %all : vector<16xf32>
  return
}

// Two users that compute the same sum are folded together.
// BODY-LABEL: func.func @repeated_expression(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: ( 10, 11, 12, 13, 14, -15, -16, -17, -18, 19, 20, 21, 22, 23, 24, 25 )
memref.global "private" @repeated_expression_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @repeated_expression(%data: memref<?xf32>, %tile: index, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %size step %c1 {
    %src = arith.addi %tile, %i : index
    %x = memref.load %data[%src] : memref<?xf32>
    %y = arith.negf %x : f32
    %dst = arith.addi %i, %tile : index
    memref.store %y, %data[%dst] : memref<?xf32>
  }
  return
}

func.func @run_repeated_expression() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %numbers = memref.get_global @repeated_expression_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @repeated_expression(%data, %c5, %c4) : (memref<?xf32>, index, index) -> ()
  %all = vector.load %data[%c0] : memref<?xf32>, vector<16xf32>
  vector.print %all : vector<16xf32>
  return
}

// Users 4 * i and 14 - 4 * i share one scale, so no multiplication stays in the body.
// BODY-LABEL: func.func @shared_scale(
// BODY: scf.for
// BODY-NOT: {{arith\.(muli|shli)|affine\.apply|index\.(mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 0
// CHECK-NEXT: 14
// CHECK-NEXT: 4
// CHECK-NEXT: 10
// CHECK-NEXT: 8
// CHECK-NEXT: 6
// CHECK-NEXT: 12
// CHECK-NEXT: 2
func.func @shared_scale() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m4 = arith.constant -4 : index
  %c14 = arith.constant 14 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %start = arith.muli %i, %c4 : index
    %back = arith.muli %i, %m4 : index
    %left = arith.addi %back, %c14 : index
    vector.print %start : index
    vector.print %left : index
  }
  return
}

func.func @run_shared_scale() {
  func.call @shared_scale() : () -> ()
  return
}

// A left shift by a constant is folded like a multiplication.
// BODY-LABEL: func.func @shift_left(
// BODY: scf.for
// BODY-NOT: {{arith\.(muli|shli)|affine\.apply|index\.(mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 14
// CHECK-NEXT: 18
// CHECK-NEXT: 22
memref.global "private" @shift_left_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @shift_left(%data: memref<?xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c1 to %c4 step %c1 {
    %at = arith.shli %i, %c2 : index
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_shift_left() {
  %numbers = memref.get_global @shift_left_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @shift_left(%data) : (memref<?xf32>) -> ()
  return
}

// Subtracting a loop-invariant value moves into the bounds.
// BODY-LABEL: func.func @subtract(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 12
// CHECK-NEXT: 13
// CHECK-NEXT: 14
memref.global "private" @subtract_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @subtract(%data: memref<?xf32>, %from: index, %to: index, %origin: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %from to %to step %c1 {
    %at = arith.subi %i, %origin : index
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_subtract() {
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  %c9 = arith.constant 9 : index
  %c10 = arith.constant 10 : index
  %numbers = memref.get_global @subtract_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @subtract(%data, %c7, %c10, %c5) : (memref<?xf32>, index, index, index) -> ()
  func.call @subtract(%data, %c9, %c4, %c5) : (memref<?xf32>, index, index, index) -> ()
  return
}

// An i32 reduction is still folded when the ranges of its run-time values rule out overflow.
// BODY-LABEL: func.func @bounded_i32(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 406
// CHECK-NEXT: 1545
func.func @bounded_i32(%a: i32, %b: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c255 = arith.constant 255 : i32
  %count = arith.andi %a, %c255 : i32
  %bias = arith.andi %b, %c255 : i32
  %zero = arith.constant 0.0 : f32
  %total = scf.for %i = %c0 to %count step %c1 iter_args(%sum = %zero) -> f32 : i32 {
    %v = arith.addi %i, %bias : i32
    %x = arith.sitofp %v : i32 to f32
    %next = arith.addf %sum, %x : f32
    scf.yield %next : f32
  }
  vector.print %total : f32
  return
}

func.func @run_bounded_i32() {
  %c4 = arith.constant 4 : i32
  %m1 = arith.constant -1 : i32
  %c100 = arith.constant 100 : i32
  %m250 = arith.constant -250 : i32
  func.call @bounded_i32(%c4, %c100) : (i32, i32) -> ()
  func.call @bounded_i32(%m250, %m1) : (i32, i32) -> ()
  return
}

// An invariant division must not run when the loop that holds it is empty.
// CHECK-NEXT: 13
// CHECK-NEXT: 14
memref.global "private" @division_not_hoisted_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @division_not_hoisted(%data: memref<?xf32>, %count: index, %parts: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c12 = arith.constant 12 : index
  scf.for %i = %c0 to %count step %c1 {
    %share = arith.divui %c12, %parts : index
    %at = arith.addi %i, %share : index
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_division_not_hoisted() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %numbers = memref.get_global @division_not_hoisted_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @division_not_hoisted(%data, %c2, %c4) : (memref<?xf32>, index, index) -> ()
  func.call @division_not_hoisted(%data, %c0, %c0) : (memref<?xf32>, index, index) -> ()
  return
}

// An scf.forall with a device mapping stays normalised, as GPU mapping requires.
// BODY-LABEL: func.func @mapped_forall(
// BODY: scf.forall (%{{.*}}) in (4)
// CHECK-NEXT: ( -10, 11, 12, 13, -14, 15, 16, 17, -18, 19, 20, 21, -22, 23, 24, 25 )
memref.global "private" @mapped_forall_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @mapped_forall(%data: memref<?xf32>) {
  %c4 = arith.constant 4 : index
  scf.forall (%i) in (4) {
    %at = arith.muli %i, %c4 : index
    %x = memref.load %data[%at] : memref<?xf32>
    %y = arith.negf %x : f32
    memref.store %y, %data[%at] : memref<?xf32>
  } {mapping = [#gpu.thread<x>]}
  return
}

func.func @run_mapped_forall() {
  %c0 = arith.constant 0 : index
  %numbers = memref.get_global @mapped_forall_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @mapped_forall(%data) : (memref<?xf32>) -> ()
  %all = vector.load %data[%c0] : memref<?xf32>, vector<16xf32>
  vector.print %all : vector<16xf32>
  return
}

// With a run-time count and an offset that happens to be zero, offset and scale leave the body.
// BODY-LABEL: func.func @offset_then_scale(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: ( -10, 11, 12, -13, 14, 15, -16, 17, 18, -19, 20, 21, -22, 23, 24, 25 )
memref.global "private" @offset_then_scale_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @offset_then_scale(%data: memref<?xf32>, %base: index, %count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %count step %c1 {
    %cell = arith.addi %base, %i : index
    %at = arith.muli %cell, %c3 : index
    %x = memref.load %data[%at] : memref<?xf32>
    %y = arith.negf %x : f32
    memref.store %y, %data[%at] : memref<?xf32>
  }
  return
}

func.func @run_offset_then_scale() {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %numbers = memref.get_global @offset_then_scale_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @offset_then_scale(%data, %c0, %c5) : (memref<?xf32>, index, index) -> ()
  %all = vector.load %data[%c0] : memref<?xf32>, vector<16xf32>
  vector.print %all : vector<16xf32>
  return
}

// Subtracting the induction variable from a bound visits cells in descending order.
// CHECK-NEXT: 14
// CHECK-NEXT: 13
// CHECK-NEXT: 12
// CHECK-NEXT: 11
memref.global "private" @reverse_order_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @reverse_order(%data: memref<?xf32>, %last: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %last step %c1 {
    %at = arith.subi %last, %i : index
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_reverse_order() {
  %c4 = arith.constant 4 : index
  %numbers = memref.get_global @reverse_order_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @reverse_order(%data, %c4) : (memref<?xf32>, index) -> ()
  return
}

// An offset followed by a scale that the body derives from that offset gives the right cells.
// CHECK-NEXT: 13
// CHECK-NEXT: 16
// CHECK-NEXT: 19
// CHECK-NEXT: 22
memref.global "private" @scale_computed_in_body_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @scale_computed_in_body(%data: memref<?xf32>, %base: index, %count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %count step %c1 {
    %cell = arith.addi %i, %base : index
    %pitch = arith.addi %base, %c2 : index
    %at = arith.muli %pitch, %cell : index
    %x = memref.load %data[%at] : memref<?xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_scale_computed_in_body() {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %numbers = memref.get_global @scale_computed_in_body_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @scale_computed_in_body(%data, %c1, %c4) : (memref<?xf32>, index, index) -> ()
  return
}

// The square of the induction variable is not linear and keeps its values.
// CHECK-NEXT: 4
// CHECK-NEXT: 1
// CHECK-NEXT: 0
// CHECK-NEXT: 1
// CHECK-NEXT: 4
// CHECK-NEXT: 9
func.func @square() {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m2 = arith.constant -2 : index
  scf.for %i = %m2 to %c4 step %c1 {
    %v = arith.muli %i, %i : index
    vector.print %v : index
  }
  return
}

func.func @run_square() {
  func.call @square() : () -> ()
  return
}

// The offset leaves an inner loop that starts at the outer induction variable.
// BODY-LABEL: func.func @triangular_nest(
// BODY: scf.for
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 16
// CHECK-NEXT: 17
// CHECK-NEXT: 18
// CHECK-NEXT: 17
// CHECK-NEXT: 18
// CHECK-NEXT: 18
memref.global "private" @triangular_nest_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @triangular_nest(%data: memref<?xf32>, %base: index, %count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %row = %c0 to %c4 step %c1 {
    scf.for %i = %row to %count step %c1 {
      %at = arith.addi %base, %i : index
      %x = memref.load %data[%at] : memref<?xf32>
      vector.print %x : f32
    }
  }
  return
}

func.func @run_triangular_nest() {
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %numbers = memref.get_global @triangular_nest_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @triangular_nest(%data, %c6, %c3) : (memref<?xf32>, index, index) -> ()
  return
}

// An empty i8 loop stays empty when only its shifted lower bound would wrap.
// CHECK-NEXT: 101
// CHECK-NEXT: 102
func.func @empty_loop_wakes(%from: i8, %to: i8) {
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %from to %to step %c1 : i8 {
    %v = arith.addi %i, %c100 : i8
    vector.print %v : i8
  }
  return
}

func.func @run_empty_loop_wakes() {
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  %c20 = arith.constant 20 : i8
  %c30 = arith.constant 30 : i8
  func.call @empty_loop_wakes(%c1, %c3) : (i8, i8) -> ()
  func.call @empty_loop_wakes(%c30, %c20) : (i8, i8) -> ()
  return
}

// Both shifted bounds fit in i8, but the step after the last iteration would wrap.
// CHECK-NEXT: 100
// CHECK-NEXT: 110
// CHECK-NEXT: 120
func.func @final_step_overflows() {
  %c0 = arith.constant 0 : i8
  %c10 = arith.constant 10 : i8
  %c21 = arith.constant 21 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %c0 to %c21 step %c10 : i8 {
    %v = arith.addi %i, %c100 : i8
    vector.print %v : i8
  }
  return
}

func.func @run_final_step_overflows() {
  func.call @final_step_overflows() : () -> ()
  return
}

// An in-bounds access says nothing about the step, which may still carry the folded value past the largest index.
// CHECK-NEXT: 1
// CHECK-NEXT: 11
// CHECK-NEXT: 99
memref.global "private" @huge_step_after_access_data : memref<4xf32> = dense<[10.0, 11.0, 12.0, 13.0]>

func.func @huge_step_after_access(%data: memref<4xf32>, %end: index, %step: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %end step %step {
    %at = arith.addi %i, %c1 : index
    %x = memref.load %data[%at] : memref<4xf32>
    vector.print %x : f32
  }
  return
}

func.func @run_huge_step_after_access() {
  %data = memref.get_global @huge_step_after_access_data : memref<4xf32>
  %end = arith.constant 1 : index
  %step = arith.constant 9223372036854775807 : index
  %start = arith.constant 1 : i32
  %done = arith.constant 99 : i32
  vector.print %start : i32
  func.call @huge_step_after_access(%data, %end, %step) : (memref<4xf32>, index, index) -> ()
  vector.print %done : i32
  return
}

// An index loop whose constant bound visibly overflows when shifted keeps its iterations.
// CHECK-NEXT: 9223372036854775805
// CHECK-NEXT: 9223372036854775806
// CHECK-NEXT: 9223372036854775807
func.func @index_constant_overflows() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %top = arith.constant 9223372036854775805 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %v = arith.addi %i, %top : index
    vector.print %v : index
  }
  return
}

func.func @run_index_constant_overflows() {
  func.call @index_constant_overflows() : () -> ()
  return
}

// An index loop made empty by the smallest possible upper bound stays empty.
// CHECK-NEXT: 0
// CHECK-NEXT: 1
// CHECK-NEXT: 2
func.func @index_empty_sentinel(%end: index) {
  %c1 = arith.constant 1 : index
  %m1 = arith.constant -1 : index
  scf.for %i = %c1 to %end step %c1 {
    %v = arith.addi %i, %m1 : index
    vector.print %v : index
  }
  return
}

func.func @run_index_empty_sentinel() {
  %c4 = arith.constant 4 : index
  %min = arith.constant -9223372036854775808 : index
  func.call @index_empty_sentinel(%c4) : (index) -> ()
  func.call @index_empty_sentinel(%min) : (index) -> ()
  return
}

// An nsw flag covers the executed iterations only, not the upper bound.
// CHECK-NEXT: 2147483645
// CHECK-NEXT: 2147483646
// CHECK-NEXT: 2147483647
func.func @nsw_end_overflows(%count: i32, %bias: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  scf.for %i = %c0 to %count step %c1 : i32 {
    %v = arith.addi %i, %bias overflow<nsw> : i32
    vector.print %v : i32
  }
  return
}

func.func @run_nsw_end_overflows() {
  %c3 = arith.constant 3 : i32
  %c2147483645 = arith.constant 2147483645 : i32
  func.call @nsw_end_overflows(%c3, %c2147483645) : (i32, i32) -> ()
  return
}

// A run-time offset followed by a constant scale leaves the body and reaches the right cells.
// BODY-LABEL: func.func @offset_then_scale_nonzero(
// BODY: scf.for
// BODY-NOT: {{arith\.(addi|subi|muli|shli)|affine\.apply|index\.(add|sub|mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, -16, 17, 18, -19, 20, 21, -22, 23, 24, 25 )
memref.global "private" @offset_then_scale_nonzero_data : memref<16xf32> =
    dense<[10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]>

func.func @offset_then_scale_nonzero(%data: memref<?xf32>, %base: index, %count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %count step %c1 {
    %cell = arith.addi %base, %i : index
    %at = arith.muli %cell, %c3 : index
    %x = memref.load %data[%at] : memref<?xf32>
    %y = arith.negf %x : f32
    memref.store %y, %data[%at] : memref<?xf32>
  }
  return
}

func.func @run_offset_then_scale_nonzero() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %numbers = memref.get_global @offset_then_scale_nonzero_data : memref<16xf32>
  %data = memref.cast %numbers : memref<16xf32> to memref<?xf32>
  func.call @offset_then_scale_nonzero(%data, %c2, %c3) : (memref<?xf32>, index, index) -> ()
  %all = vector.load %data[%c0] : memref<?xf32>, vector<16xf32>
  vector.print %all : vector<16xf32>
  return
}

// A tile size of the form min(4, 10 - 4 * i) must keep every tile.
// CHECK-NEXT: 4
// CHECK-NEXT: 4
// CHECK-NEXT: 2
func.func @scale_by_negative() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %m4 = arith.constant -4 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %done = arith.muli %i, %m4 : index
    %left = arith.addi %done, %c10 : index
    %size = arith.minsi %left, %c4 : index
    vector.print %size : index
  }
  return
}

func.func @run_scale_by_negative() {
  func.call @scale_by_negative() : () -> ()
  return
}

// Multiplying the induction variable by zero must not remove iterations.
// CHECK-NEXT: 0
// CHECK-NEXT: 0
// CHECK-NEXT: 0
func.func @scale_by_zero() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %v = arith.muli %c0, %i : index
    vector.print %v : index
  }
  return
}

func.func @run_scale_by_zero() {
  func.call @scale_by_zero() : () -> ()
  return
}

// Scaling a loop that starts above zero must scale its first value too.
// BODY-LABEL: func.func @scale_nonzero_start(
// BODY: scf.for
// BODY-NOT: {{arith\.(muli|shli)|affine\.apply|index\.(mul|shl)}}
// BODY: {{^ *[}]$}}
// CHECK-NEXT: 10
// CHECK-NEXT: 25
// CHECK-NEXT: 40
func.func @scale_nonzero_start() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c9 = arith.constant 9 : index
  scf.for %i = %c2 to %c9 step %c3 {
    %v = arith.muli %i, %c5 : index
    vector.print %v : index
  }
  return
}

func.func @run_scale_nonzero_start() {
  func.call @scale_nonzero_start() : () -> ()
  return
}

// A run-time multiplier may be positive, zero or negative.
// CHECK-NEXT: 0
// CHECK-NEXT: 3
// CHECK-NEXT: 6
// CHECK-NEXT: 0
// CHECK-NEXT: 0
// CHECK-NEXT: 0
// CHECK-NEXT: 0
// CHECK-NEXT: 18446744073709551614
// CHECK-NEXT: 18446744073709551612
func.func @scale_unknown_sign(%factor: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %v = arith.muli %i, %factor : index
    vector.print %v : index
  }
  return
}

func.func @run_scale_unknown_sign() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %m2 = arith.constant -2 : index
  func.call @scale_unknown_sign(%c3) : (index) -> ()
  func.call @scale_unknown_sign(%c0) : (index) -> ()
  func.call @scale_unknown_sign(%m2) : (index) -> ()
  return
}

// Both scaled bounds fit in i32, but the scaled step would not.
// CHECK-NEXT: 0
func.func @scaled_step_overflows(%stride: i32) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c65536 = arith.constant 65536 : i32
  scf.for %i = %c0 to %c2 step %stride : i32 {
    %v = arith.muli %i, %c65536 : i32
    vector.print %v : i32
  }
  return
}

func.func @run_scaled_step_overflows() {
  %c65536 = arith.constant 65536 : i32
  func.call @scaled_step_overflows(%c65536) : (i32) -> ()
  return
}

// An i8 sum that wraps partway through the loop keeps all of its values.
// CHECK-NEXT: 125
// CHECK-NEXT: 126
// CHECK-NEXT: 127
// CHECK-NEXT: -128
// CHECK-NEXT: -127
func.func @sum_wraps_midway(%count: i8, %bias: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  scf.for %i = %c0 to %count step %c1 : i8 {
    %v = arith.addi %i, %bias : i8
    vector.print %v : i8
  }
  return
}

func.func @run_sum_wraps_midway() {
  %c5 = arith.constant 5 : i8
  %c125 = arith.constant 125 : i8
  func.call @sum_wraps_midway(%c5, %c125) : (i8, i8) -> ()
  return
}

// A body that may not return says nothing about the iterations that never run.
// CHECK-NEXT: 1
// CHECK-NEXT: 11
memref.global "private" @body_exits_after_access_data : memref<4xf32> = dense<[10.0, 11.0, 12.0, 13.0]>

func.func @body_exits_after_access(%data: memref<4xf32>, %end: index, %step: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ok = arith.constant 0 : i32
  scf.for %i = %c0 to %end step %c1 {
    %at = arith.addi %i, %c1 : index
    %x = memref.load %data[%at] : memref<4xf32>
    vector.print %x : f32
    func.call @exit(%ok) : (i32) -> ()
  }
  return
}

func.func @run_body_exits_after_access() {
  %data = memref.get_global @body_exits_after_access_data : memref<4xf32>
  %end = arith.constant 9223372036854775807 : index
  %step = arith.constant 1 : index
  %start = arith.constant 1 : i32
  %done = arith.constant 99 : i32
  vector.print %start : i32
  func.call @body_exits_after_access(%data, %end, %step) : (memref<4xf32>, index, index) -> ()
  vector.print %done : i32
  return
}

// CHECK-NOT: {{.+}}
func.func @main() {
  call @run_affine_apply() : () -> ()
  call @run_descending_scale() : () -> ()
  call @run_forall() : () -> ()
  call @run_index_dialect() : () -> ()
  call @run_invariant_in_body() : () -> ()
  call @run_parallel() : () -> ()
  call @run_repeated_expression() : () -> ()
  call @run_shared_scale() : () -> ()
  call @run_shift_left() : () -> ()
  call @run_subtract() : () -> ()
  call @run_bounded_i32() : () -> ()
  call @run_division_not_hoisted() : () -> ()
  call @run_mapped_forall() : () -> ()
  call @run_offset_then_scale() : () -> ()
  call @run_reverse_order() : () -> ()
  call @run_scale_computed_in_body() : () -> ()
  call @run_square() : () -> ()
  call @run_triangular_nest() : () -> ()
  call @run_empty_loop_wakes() : () -> ()
  call @run_final_step_overflows() : () -> ()
  call @run_huge_step_after_access() : () -> ()
  call @run_index_constant_overflows() : () -> ()
  call @run_index_empty_sentinel() : () -> ()
  call @run_nsw_end_overflows() : () -> ()
  call @run_offset_then_scale_nonzero() : () -> ()
  call @run_scale_by_negative() : () -> ()
  call @run_scale_by_zero() : () -> ()
  call @run_scale_nonzero_start() : () -> ()
  call @run_scale_unknown_sign() : () -> ()
  call @run_scaled_step_overflows() : () -> ()
  call @run_sum_wraps_midway() : () -> ()
  call @run_body_exits_after_access() : () -> ()
  return
}
