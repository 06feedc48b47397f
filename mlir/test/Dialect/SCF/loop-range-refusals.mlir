// RUN: mlir-opt %s -o %t.before
// RUN: mlir-opt %s -scf-for-loop-range-folding=emit-remarks -verify-diagnostics -o %t.after
// RUN: diff %t.before %t.after

// Without the option, there are no remarks.
// RUN: mlir-opt %s -scf-for-loop-range-folding -o /dev/null 2>&1 | count 0

func.func @exit_overflows() {
  %c0 = arith.constant 0 : i8
  %c10 = arith.constant 10 : i8
  %c21 = arith.constant 21 : i8
  %c98 = arith.constant 98 : i8
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %c21 step %c10 : i8 {
    %0 = arith.addi %i, %c98 : i8
    vector.print %0 : i8
  }
  return
}

func.func @start_overflows() {
  %m29 = arith.constant -29 : i8
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %m29 to %c0 step %c1 : i8 {
    %0 = arith.subi %i, %c100 : i8
    vector.print %0 : i8
  }
  return
}

func.func @nsw_does_not_cover_exit(%base: i32, %n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %n step %c1 : i32 {
    %0 = arith.addi %i, %base overflow<nsw> : i32
    vector.print %0 : i32
  }
  return
}

func.func @step_overflows() {
  %m40 = arith.constant -40 : i8
  %m30 = arith.constant -30 : i8
  %c2 = arith.constant 2 : i8
  %c64 = arith.constant 64 : i8
  // expected-remark @below {{the new step may overflow}}
  scf.for %i = %m40 to %m30 step %c64 : i8 {
    %0 = arith.muli %i, %c2 : i8
    vector.print %0 : i8
  }
  return
}

func.func @step_of_unknown_sign(%mem: memref<?xf32>, %base: index, %n: index, %step: index) {
  %c0 = arith.constant 0 : index
  // expected-remark @below {{the step is not known to be positive}}
  scf.for %i = %c0 to %n step %step {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @step_may_be_zero(%mem: memref<?xf32>, %base: index, %n: index, %x: index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %step = arith.andi %x, %c3 : index
  // expected-remark @below {{no access rules that out in every iteration}}
  scf.for %i = %c0 to %n step %step {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @increment_wraps() {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c127 = arith.constant 127 : i8
  // expected-remark @below {{the increment wraps}}
  scf.for %i = %c0 to %c127 step %c100 : i8 {
    %0 = arith.subi %i, %c100 : i8
    vector.print %0 : i8
  }
  return
}

func.func @empty() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{the loop never runs}}
  scf.for %i = %c8 to %c0 step %c1 {
    %0 = arith.addi %i, %c1 : index
    vector.print %0 : index
  }
  return
}

func.func @one_bit(%n: i1) {
  %c0 = arith.constant 0 : i1
  %c1 = arith.constant 1 : i1
  // expected-remark @below {{the width of the induction variable is not supported}}
  scf.for %i = %c0 to %n step %c1 : i1 {
    %0 = arith.addi %i, %c1 : i1
    vector.print %0 : i1
  }
  return
}

func.func @zero_scale() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{the multiplier is zero}}
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %c0 : index
    vector.print %0 : index
  }
  return
}

func.func @scale_may_be_zero(%mem: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %pitch = arith.andi %x, %c3 : index
  // expected-remark @below {{the multiplier is not known to be positive}}
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %pitch : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @least_scale() {
  %m128 = arith.constant -128 : i8
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c2 = arith.constant 2 : i8
  // expected-remark @below {{the multiplier is not known to be positive}}
  scf.for %i = %c0 to %c2 step %c1 : i8 {
    %0 = arith.muli %i, %m128 : i8
    vector.print %0 : i8
  }
  return
}

func.func @shift_by_width() {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  // expected-remark @below {{there is no linear arithmetic}}
  scf.for %i = %c0 to %c8 step %c1 : i8 {
    %0 = arith.shli %i, %c8 : i8
    vector.print %0 : i8
  }
  return
}

func.func @not_linear() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{there is no linear arithmetic}}
  scf.for %i = %c0 to %c8 step %c1 {
    %0 = arith.muli %i, %i : index
    vector.print %0 : index
    %1 = affine.apply affine_map<(d0) -> (d0 floordiv 2)>(%i)
    vector.print %1 : index
  }
  return
}

func.func @offset_varies(%mem: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{there is no linear arithmetic}}
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%base = %c0) -> index {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    scf.yield %0 : index
  }
  return
}

func.func @remainder_may_trap(%mem: memref<?xf32>, %n: index, %parts: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{there is no linear arithmetic}}
  scf.for %i = %c0 to %n step %c1 {
    %base = arith.remui %c8, %parts : index
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @affine_division_may_trap(%mem: memref<?xf32>, %n: index, %parts: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{there is no linear arithmetic}}
  scf.for %i = %c0 to %n step %c1 {
    %base = affine.apply affine_map<()[s0] -> (8 mod s0)>()[%parts]
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @thread_id_stays_in_launch() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{there is no linear arithmetic}}
  scf.for %i = %c0 to %c8 step %c1 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
      %id = gpu.thread_id x
      %0 = arith.addi %id, %i : index
      vector.print %0 : index
      gpu.terminator
    }
  }
  return
}

func.func @variable_is_also_used(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the body would not get cheaper}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    %x1 = memref.load %mem[%i] : memref<?xf32>
  }
  return
}

func.func @work_would_leave_condition(%p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{the body would not get cheaper}}
  scf.for %i = %c0 to %c8 step %c1 {
    vector.print %i : index
    scf.if %p {
      %0 = arith.addi %i, %c1 : index
      %1 = arith.addi %0, %c1 : index
      vector.print %1 : index
    }
  }
  return
}

func.func @reversed(%mem: memref<?xf32>, %last: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the body would not get cheaper}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.subi %last, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @mapped_forall(%mem: memref<?xf32>) {
  %c4 = arith.constant 4 : index
  // expected-remark @below {{the loop is mapped to processors}}
  scf.forall (%i) in (4) {
    %0 = arith.muli %i, %c4 : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  } {mapping = [#gpu.thread<x>]}
  return
}

func.func @mapped_parallel(%mem: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  // expected-remark @below {{the loop is mapped to processors}}
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %0 = arith.muli %i, %c4 : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
  return
}

func.func @offset_may_be_poison(%mem: memref<?xf32>, %a: index, %b: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %sum = arith.addi %a, %b overflow<nsw> : index
  %base = arith.andi %sum, %c3 : index
  // expected-remark @below {{an operand may be poison}}
  scf.for %i = %c0 to %c8 step %c1 {
    scf.if %p {
      %0 = arith.addi %base, %i : index
      %x0 = memref.load %mem[%0] : memref<?xf32>
    }
  }
  return
}

// The ends of [0, 3] give 1 and 2, but 2 gives 3.
func.func @xor_reaches_past_the_ends(%x: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  %c125 = arith.constant 125 : i8
  %low = arith.andi %x, %c3 : i8
  %base = arith.xori %low, %c1 : i8
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %c125 step %c1 : i8 {
    %0 = arith.addi %i, %base : i8
    vector.print %0 : i8
  }
  return
}

// %base + %n would be -100 if the subtraction did not wrap.
func.func @bound_wraps_around(%size: i8) {
  %m100 = arith.constant -100 : i8
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c127 = arith.constant 127 : i8
  %base = arith.andi %size, %c127 : i8
  %n = arith.subi %m100, %base : i8
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %n step %c1 : i8 {
    %0 = arith.addi %i, %base : i8
    vector.print %0 : i8
  }
  return
}

func.func @access_in_one_branch(%mem: memref<?xf32>, %base: index, %n: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{no access rules that out in every iteration}}
  scf.for %i = %c0 to %n step %c1 {
    scf.if %p {
      %0 = arith.addi %base, %i : index
      %x0 = memref.load %mem[%0] : memref<?xf32>
    }
  }
  return
}

func.func @access_in_loop_that_may_be_empty(%mem: memref<?xf32>, %base: index, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{no access rules that out in every iteration}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    // expected-remark @below {{there is no linear arithmetic}}
    scf.for %j = %c0 to %k step %c1 {
      %x0 = memref.load %mem[%0] : memref<?xf32>
    }
  }
  return
}

func.func @stored_value_is_no_index(%mem: memref<?xindex>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    memref.store %0, %mem[%c0] : memref<?xindex>
  }
  return
}

func.func @vector_access_may_be_out_of_bounds(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x = vector.load %mem[%0] : memref<?xf32>, vector<4xf32>
  }
  return
}

func.func @step_too_great_after_access(%mem: memref<?xf32>, %base: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c4611686018427387905 = arith.constant 4611686018427387905 : index
  // expected-remark @below {{no access rules that out in every iteration}}
  scf.for %i = %c0 to %n step %c4611686018427387905 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
  }
  return
}

func.func @stride_may_be_zero(%mem: memref<?xf32, strided<[?]>>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  // expected-remark @below {{no access rules that out in every iteration}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.muli %i, %c2 : index
    %x0 = memref.load %mem[%0] : memref<?xf32, strided<[?]>>
  }
  return
}

func.func @element_is_empty(%mem: memref<?xi0>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  // expected-remark @below {{no access rules that out in every iteration}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.muli %i, %c2 : index
    %x0 = memref.load %mem[%0] : memref<?xi0>
  }
  return
}

func.func @call_may_not_return(%mem: memref<?xf32>, %base: index, %n: index, %f: () -> ()) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the body may not return}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    func.call_indirect %f() : () -> ()
  }
  return
}

func.func @assert_may_fail(%mem: memref<?xf32>, %base: index, %n: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the body may not return}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    cf.assert %p, "failed"
  }
  return
}

func.func @while_may_be_endless(%mem: memref<?xf32>, %base: index, %n: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{the body may not return}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    scf.while : () -> () {
      scf.condition(%p)
    } do {
      scf.yield
    }
  }
  return
}

func.func @inner_step_may_be_zero(%mem: memref<?xf32>, %base: index, %n: index, %step: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{the body may not return}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %base, %i : index
    %x0 = memref.load %mem[%0] : memref<?xf32>
    // expected-remark @below {{there is no linear arithmetic}}
    scf.for %j = %c0 to %c8 step %step {
      vector.print %j : index
    }
  }
  return
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  func.func @narrow_index_overflows() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c2147483640 = arith.constant 2147483640 : index
    // expected-remark @below {{the new bounds may overflow}}
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.addi %i, %c2147483640 : index
      vector.print %0 : index
    }
    return
  }
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  func.func @narrow_index_with_dynamic_size(%mem: memref<?xf32>, %n: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    // expected-remark @below {{no access rules that out in every iteration}}
    scf.for %i = %c0 to %n step %c1 {
      %0 = arith.muli %i, %c4 : index
      %x0 = memref.load %mem[%0] : memref<?xf32>
    }
    return
  }
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  func.func @narrow_index_truncates_scale() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c4294967296 = arith.constant 4294967296 : index
    // expected-remark @below {{the multiplier is zero}}
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.muli %i, %c4294967296 : index
      vector.print %0 : index
    }
    return
  }
}

// The size of %a is 4000 if %x is 1000 - 2^62.
func.func @size_of_select_wraps(%x: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %scale = arith.constant 0x1000000000000000 : index
  %min = affine.min affine_map<()[s0] -> (s0, 1)>()[%x]
  %size = arith.muli %min, %c4 : index
  %a = memref.alloc(%size) : memref<?xf32>
  %b = memref.alloc(%c4) : memref<?xf32>
  %mem = arith.select %p, %a, %b : memref<?xf32>
  %n = memref.dim %mem, %c0 : memref<?xf32>
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.muli %i, %scale : index
    vector.print %0 : index
  }
  return
}

// Canonicalization would erase a loop from -100 to 100.
func.func @distance_between_bounds_wraps() {
  %lb = arith.constant -50 : i8
  %ub = arith.constant 50 : i8
  %c1 = arith.constant 1 : i8
  %c2 = arith.constant 2 : i8
  // expected-remark @below {{the new bounds may overflow}}
  scf.for %i = %lb to %ub step %c1 : i8 {
    %0 = arith.muli %i, %c2 : i8
    vector.print %0 : i8
  }
  return
}

func.func @offset_is_an_element(%a: tensor<4xi8>, %p: i1) -> tensor<4xi8> {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  %twice = arith.addi %a, %a overflow<nsw> : tensor<4xi8>
  %r = linalg.map ins(%twice : tensor<4xi8>) outs(%a : tensor<4xi8>) (%element: i8) {
    %offset = arith.extsi %element : i8 to i32
    // expected-remark @below {{an operand may be poison}}
    scf.for %i = %c0 to %c8 step %c1 : i32 {
      scf.if %p {
        %0 = arith.addi %i, %offset : i32
        vector.print %0 : i32
      }
    }
    linalg.yield %element : i8
  }
  return %r : tensor<4xi8>
}

func.func @offset_is_a_clock() {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c8 = arith.constant 8 : i64
  // expected-remark @below {{there is no linear arithmetic on the induction variable}}
  scf.for %i = %c0 to %c8 step %c1 : i64 {
    %clock = nvvm.read.ptx.sreg.clock : i32
    %offset = arith.extui %clock : i32 to i64
    %0 = arith.addi %i, %offset : i64
    vector.print %0 : i64
  }
  return
}

func.func @loop_is_unreachable() {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  return
^unreachable:
  // expected-remark @below {{the loop never runs}}
  scf.for %i = %c0 to %c8 step %c1 : i32 {
    %0 = arith.addi %i, %c8 : i32
    vector.print %0 : i32
  }
  return
}

// In an unreachable block, %late need not dominate its user.
func.func @arithmetic_is_unreachable(%x: i8) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  // expected-remark @below {{there is no linear arithmetic on the induction variable}}
  scf.for %i = %c0 to %c8 step %c1 : i32 {
    scf.execute_region {
      scf.yield
    ^unreachable:
      %0 = arith.addi %i, %late : i32
      vector.print %0 : i32
      scf.yield
    }
  }
  %late = arith.extsi %x : i8 to i32
  return
}

func.func @offset_from_missing_lane(%v: vector<4xi8>, %lane: index, %p: i1) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  %element = vector.extract %v[%lane] : i8 from vector<4xi8>
  %offset = arith.extsi %element : i8 to i32
  // expected-remark @below {{an operand may be poison}}
  scf.for %i = %c0 to %c8 step %c1 : i32 {
    scf.if %p {
      %0 = arith.addi %i, %offset : i32
      vector.print %0 : i32
    }
  }
  return
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 128 : i32>>} {
  func.func @index_is_wider_than_its_constants(%n: index) {
    %c0 = arith.constant 0 : i32
    %c1 = arith.constant 1 : i32
    %c8 = arith.constant 8 : i32
    %c7 = arith.constant 7 : index
    // expected-remark @below {{the width of an index is not supported}}
    scf.for %i = %c0 to %c8 step %c1 : i32 {
      %low = arith.andi %n, %c7 : index
      %offset = arith.index_cast %low : index to i32
      %0 = arith.addi %i, %offset : i32
      vector.print %0 : i32
    }
    return
  }
}

// The range that index.sizeof reports, 32 to 64, does not hold here.
module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 16 : i32>>} {
  func.func @size_of_narrow_index() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c20 = arith.constant 20 : index
    %bits = index.sizeof
    %scale = arith.subi %bits, %c20 : index
    // expected-remark @below {{the multiplier is not known to be positive}}
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.muli %i, %scale : index
      vector.print %0 : index
    }
    return
  }
}
