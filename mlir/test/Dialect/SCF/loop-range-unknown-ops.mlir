// RUN: mlir-opt %s -allow-unregistered-dialect -scf-for-loop-range-folding=emit-remarks -verify-diagnostics -o /dev/null

// What an operation's interfaces do not say is not assumed. A loop without a remark folds.

func.func @unregistered_source() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = "unknown.source"() : () -> index
  %small = arith.andi %x, %c8 : index
  // expected-remark @below {{loop range not folded: an operand may be poison}}
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %small : index
    vector.print %at : index
  }
  return
}

func.func @pure_source(%t: tensor<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = shape.rank %t : tensor<?xindex> -> index
  %small = arith.andi %x, %c8 : index
  // expected-remark @below {{loop range not folded: an operand may be poison}}
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %small : index
    vector.print %at : index
  }
  return
}

func.func @loaded(%mem: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = memref.load %mem[] : memref<index>
  %small = arith.andi %x, %c8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %small : index
    vector.print %at : index
  }
  return
}

func.func @extracted(%t: tensor<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = tensor.extract %t[] : tensor<index>
  %small = arith.andi %x, %c8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %small : index
    vector.print %at : index
  }
  return
}

func.func @extracted_from_nothing() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %t = tensor.empty() : tensor<index>
  %x = tensor.extract %t[] : tensor<index>
  %small = arith.andi %x, %c8 : index
  // expected-remark @below {{loop range not folded: an operand may be poison}}
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %small : index
    vector.print %at : index
  }
  return
}

func.func @thread() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = gpu.thread_id x
  %small = arith.andi %x, %c8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %small : index
    vector.print %at : index
  }
  return
}

func.func @unregistered_effect(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{loop range not folded: the new bounds may overflow, and the body may not return}}
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    "unknown.effect"() : () -> ()
  }
  return
}

func.func @barrier(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{loop range not folded: the new bounds may overflow, and the body may not return}}
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    gpu.barrier
  }
  return
}

func.func @write_that_may_wait(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  // expected-remark @below {{loop range not folded: the new bounds may overflow, and the body may not return}}
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    gpu.memset %mem, %x : memref<?xf32>, f32
  }
  return
}

func.func @vector_store(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    vector.store %v, %mem[%c0] : memref<?xf32>, vector<4xf32>
  }
  return
}

func.func @structured(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    linalg.fill ins(%x : f32) outs(%mem : memref<?xf32>)
  }
  return
}

func.func @pure(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    %root = math.sqrt %x : f32
  }
  return
}

func.func @allocation(%mem: memref<?xf32>, %x: f32, %v: vector<4xf32>, %b: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %i, %b : index
    memref.store %x, %mem[%at] : memref<?xf32>
    %new = memref.alloca() : memref<f32>
  }
  return
}
