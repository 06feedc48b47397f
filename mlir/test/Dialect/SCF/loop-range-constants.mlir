// RUN: mlir-opt %s -scf-for-loop-range-folding -cse | FileCheck %s

// CHECK-LABEL: func @multiplier_scales_lower_bound(
// CHECK-DAG:     %[[LB:.*]] = arith.constant 8 : index
// CHECK-DAG:     %[[UB:.*]] = arith.constant 20 : index
// CHECK-DAG:     %[[STEP:.*]] = arith.constant 4 : index
// CHECK:         scf.for %[[I:.*]] = %[[LB]] to %[[UB]] step %[[STEP]]
// CHECK-NEXT:      vector.print %[[I]]
func.func @multiplier_scales_lower_bound() {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c2 to %c5 step %c1 {
    %0 = arith.muli %c4, %i : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func @negative_offset(
// CHECK-DAG:     %[[LB:.*]] = arith.constant -7 : index
// CHECK-DAG:     %[[UB:.*]] = arith.constant -4 : index
// CHECK-DAG:     %[[STEP:.*]] = arith.constant 1 : index
// CHECK:         scf.for %[[I:.*]] = %[[LB]] to %[[UB]] step %[[STEP]]
// CHECK-NEXT:      vector.print %[[I]]
func.func @negative_offset() {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c1 = arith.constant 1 : index
  %m9 = arith.constant -9 : index
  scf.for %i = %c2 to %c5 step %c1 {
    %0 = arith.addi %i, %m9 : index
    vector.print %0 : index
  }
  return
}

// CHECK-LABEL: func @offset_then_multiplier(
// CHECK-DAG:     %[[LB:.*]] = arith.constant 12 : i32
// CHECK-DAG:     %[[UB:.*]] = arith.constant 24 : i32
// CHECK-DAG:     %[[STEP:.*]] = arith.constant 4 : i32
// CHECK:         scf.for %[[I:.*]] = %[[LB]] to %[[UB]] step %[[STEP]]
// CHECK-NEXT:      vector.print %[[I]]
func.func @offset_then_multiplier() {
  %c2 = arith.constant 2 : i32
  %c5 = arith.constant 5 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  scf.for %i = %c2 to %c5 step %c1 : i32 {
    %0 = arith.addi %i, %c1 : i32
    %1 = arith.muli %0, %c4 : i32
    vector.print %1 : i32
  }
  return
}

// CHECK-LABEL: func @exit_is_greatest_value(
// CHECK-DAG:     %[[LB:.*]] = arith.constant 107 : i8
// CHECK-DAG:     %[[UB:.*]] = arith.constant 127 : i8
// CHECK-DAG:     %[[STEP:.*]] = arith.constant 1 : i8
// CHECK:         scf.for %[[I:.*]] = %[[LB]] to %[[UB]] step %[[STEP]]
// CHECK-NEXT:      vector.print %[[I]]
func.func @exit_is_greatest_value() {
  %c0 = arith.constant 0 : i8
  %c20 = arith.constant 20 : i8
  %c1 = arith.constant 1 : i8
  %c107 = arith.constant 107 : i8
  scf.for %i = %c0 to %c20 step %c1 : i8 {
    %0 = arith.addi %i, %c107 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @unknown_lower_bound(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @unknown_lower_bound(%n: i8) {
  %c20 = arith.constant 20 : i8
  %c1 = arith.constant 1 : i8
  %m3 = arith.constant -3 : i8
  scf.for %i = %n to %c20 step %c1 : i8 {
    %0 = arith.addi %i, %m3 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @unknown_upper_bound(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @unknown_upper_bound(%n: i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c3 = arith.constant 3 : i8
  scf.for %i = %c0 to %n step %c1 : i8 {
    %0 = arith.addi %i, %c3 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @unknown_step(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @unknown_step(%n: i8) {
  %c0 = arith.constant 0 : i8
  %c20 = arith.constant 20 : i8
  %c3 = arith.constant 3 : i8
  scf.for %i = %c0 to %c20 step %n : i8 {
    %0 = arith.muli %i, %c3 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @unknown_offset(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @unknown_offset(%n: i8) {
  %c0 = arith.constant 0 : i8
  %c20 = arith.constant 20 : i8
  %c1 = arith.constant 1 : i8
  scf.for %i = %c0 to %c20 step %c1 : i8 {
    %0 = arith.addi %i, %n : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @negative_step(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @negative_step() {
  %c0 = arith.constant 0 : i8
  %c20 = arith.constant 20 : i8
  %m1 = arith.constant -1 : i8
  %c3 = arith.constant 3 : i8
  scf.for %i = %c0 to %c20 step %m1 : i8 {
    %0 = arith.addi %i, %c3 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @zero_multiplier(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @zero_multiplier() {
  %c0 = arith.constant 0 : i8
  %c20 = arith.constant 20 : i8
  %c1 = arith.constant 1 : i8
  scf.for %i = %c0 to %c20 step %c1 : i8 {
    %0 = arith.muli %i, %c0 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @negative_multiplier(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @negative_multiplier() {
  %c0 = arith.constant 0 : i8
  %c20 = arith.constant 20 : i8
  %c1 = arith.constant 1 : i8
  %m1 = arith.constant -1 : i8
  scf.for %i = %c0 to %c20 step %c1 : i8 {
    %0 = arith.muli %i, %m1 : i8
    vector.print %0 : i8
  }
  return
}

// The upper bound would wrap to 126, and the loop would run.
// CHECK-LABEL: func @empty_loop(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @empty_loop() {
  %m60 = arith.constant -60 : i8
  %m65 = arith.constant -65 : i8
  %c2 = arith.constant 2 : i8
  scf.for %i = %m60 to %m65 step %c2 : i8 {
    %0 = arith.muli %i, %c2 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @lower_bound_wraps(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @lower_bound_wraps() {
  %m29 = arith.constant -29 : i8
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %m100 = arith.constant -100 : i8
  scf.for %i = %m29 to %c0 step %c1 : i8 {
    %0 = arith.addi %i, %m100 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @last_increment_wraps(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @last_increment_wraps() {
  %c0 = arith.constant 0 : i8
  %c21 = arith.constant 21 : i8
  %c10 = arith.constant 10 : i8
  %c98 = arith.constant 98 : i8
  scf.for %i = %c0 to %c21 step %c10 : i8 {
    %0 = arith.addi %i, %c98 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @original_increment_wraps(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @original_increment_wraps() {
  %c100 = arith.constant 100 : i8
  %c127 = arith.constant 127 : i8
  %c20 = arith.constant 20 : i8
  %m100 = arith.constant -100 : i8
  scf.for %i = %c100 to %c127 step %c20 : i8 {
    %0 = arith.addi %i, %m100 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @step_wraps(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @step_wraps() {
  %m40 = arith.constant -40 : i8
  %m30 = arith.constant -30 : i8
  %c64 = arith.constant 64 : i8
  %c2 = arith.constant 2 : i8
  scf.for %i = %m40 to %m30 step %c64 : i8 {
    %0 = arith.muli %i, %c2 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @distance_wraps(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @distance_wraps() {
  %m40 = arith.constant -40 : i8
  %c40 = arith.constant 40 : i8
  %c1 = arith.constant 1 : i8
  %c2 = arith.constant 2 : i8
  scf.for %i = %m40 to %c40 step %c1 : i8 {
    %0 = arith.muli %i, %c2 : i8
    vector.print %0 : i8
  }
  return
}

// CHECK-LABEL: func @bound_attribute_of_another_type(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @bound_attribute_of_another_type() {
  %lb = llvm.mlir.constant(0 : i8) : i32
  %c260 = arith.constant 260 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  scf.for %i = %lb to %c260 step %c1 : i32 {
    %0 = arith.muli %i, %c2 : i32
    vector.print %0 : i32
  }
  return
}

// CHECK-LABEL: func @offset_attribute_of_another_type(
// CHECK:         scf.for %[[I:[^ ]*]] =
// CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
// CHECK-NEXT:      vector.print %[[V]]
func.func @offset_attribute_of_another_type() {
  %c0 = arith.constant 0 : i64
  %c8 = arith.constant 8 : i64
  %c1 = arith.constant 1 : i64
  %m1 = llvm.mlir.constant(-1 : i32) : i64
  scf.for %i = %c0 to %c8 step %c1 : i64 {
    %0 = arith.addi %i, %m1 : i64
    vector.print %0 : i64
  }
  return
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  // CHECK-LABEL: func @narrow_index_wraps(
  // CHECK:         scf.for %[[I:[^ ]*]] =
  // CHECK-NEXT:      %[[V:.*]] = arith.addi %[[I]],
  // CHECK-NEXT:      vector.print %[[V]]
  func.func @narrow_index_wraps() {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c2147483640 = arith.constant 2147483640 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.addi %i, %c2147483640 : index
      vector.print %0 : index
    }
    return
  }
}

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  // CHECK-LABEL: func @narrow_index_truncates_multiplier(
  // CHECK:         scf.for %[[I:[^ ]*]] =
  // CHECK-NEXT:      %[[V:.*]] = arith.muli %[[I]],
  // CHECK-NEXT:      vector.print %[[V]]
  func.func @narrow_index_truncates_multiplier() {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c4294967296 = arith.constant 4294967296 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %0 = arith.muli %i, %c4294967296 : index
      vector.print %0 : index
    }
    return
  }
}
