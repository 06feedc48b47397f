// RUN: mlir-opt %s -pass-pipeline='builtin.module(gpu.module(gpu.func(scf-for-loop-range-folding)))' | FileCheck %s
// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s

// The width of an index comes from the closest data layout, wherever the pass
// runs. A thread ID may be any 32-bit number.

gpu.module @wide {
  // CHECK-LABEL: gpu.func @wide_index
  // CHECK:         %[[ID:.*]] = gpu.thread_id x
  // CHECK:         %[[EIGHT:.*]] = arith.constant 8 : index
  // CHECK:         %[[END:.*]] = arith.addi %[[ID]], %[[EIGHT]]
  // CHECK-NEXT:    scf.for %[[I:.*]] = %[[ID]] to %[[END]] step
  // CHECK-NEXT:      gpu.printf "%d" %[[I]]
  gpu.func @wide_index() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %id = gpu.thread_id x
      %0 = arith.addi %id, %i : index
      gpu.printf "%d" %0 : index
    }
    gpu.return
  }
}

gpu.module @narrow attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>>} {
  // CHECK-LABEL: gpu.func @narrow_index
  // CHECK:         scf.for %[[I:.*]] = %c0 to %c8 step
  // CHECK-NEXT:      %[[ID:.*]] = gpu.thread_id x
  // CHECK-NEXT:      arith.addi %[[ID]], %[[I]]
  gpu.func @narrow_index() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %id = gpu.thread_id x
      %0 = arith.addi %id, %i : index
      gpu.printf "%d" %0 : index
    }
    gpu.return
  }
}
