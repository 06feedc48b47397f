// A folded kernel computes the same after each pass that reads loop bounds.

// A wrong loop may never end, hence the time limit.
// DEFINE: %{fold} = mlir-opt %s -scf-for-loop-range-folding=fold-dynamic-tiles
// DEFINE: %{run} = mlir-opt -test-transform-dialect-erase-schedule -arith-expand -test-lower-to-llvm \
// DEFINE:   | %PYTHON -c "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], timeout=60))" \
// DEFINE:     mlir-cpu-runner -O0 -e main -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils,%mlir_async_runtime \
// DEFINE:   | FileCheck %s --match-full-lines

// RUN: cat %s | %{run}
// RUN: %{fold} | FileCheck %s --check-prefix=FOLDED
// RUN: %{fold} -scf-for-to-while | %{run}
// RUN: %{fold} -scf-for-loop-peeling -canonicalize | %{run}
// RUN: %{fold} -scf-for-loop-specialization -scf-parallel-loop-specialization | %{run}
// RUN: %{fold} -scf-parallel-loop-tiling="parallel-loop-tile-sizes=4,2 no-min-max-bounds" | %{run}
// RUN: %{fold} -test-scf-parallel-loop-collapsing=collapsed-indices-0=0,1 | %{run}
// RUN: %{fold} -async-parallel-for=min-task-size=1 -async-to-async-runtime \
// RUN:   -async-runtime-ref-counting -arith-expand -convert-async-to-llvm | %{run}
// RUN: %{fold} -transform-interpreter=entry-point=pipeline | %{run}
// RUN: %{fold} -transform-interpreter=entry-point=unroll | %{run}
// RUN: %{fold} -transform-interpreter=entry-point=jam | %{run}

// These two also have something to work on.
// RUN: %{fold} -scf-for-loop-specialization | FileCheck %s --check-prefix=SPECIALIZED
// RUN: %{fold} -transform-interpreter=entry-point=pipeline | FileCheck %s --check-prefix=PIPELINED

// FOLDED-LABEL: func @full_tile(
// FOLDED:         scf.for %[[I:.*]] = %arg1 to
// FOLDED-NEXT:      memref.load %arg0[%[[I]]]
// PIPELINED-LABEL: func @full_tile(
// PIPELINED:         scf.for {{.*}} iter_args
func.func @full_tile(%mem: memref<24xindex>, %tile: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %at = arith.addi %tile, %i : index
    %x = memref.load %mem[%at] : memref<24xindex>
    %y = arith.addi %x, %c1 : index
    memref.store %y, %mem[%at] : memref<24xindex>
  } {full}
  return
}

// FOLDED-LABEL: func @partial_tile(
// FOLDED:         scf.for %[[I:.*]] = %{{.*}} to %{{.*}} step %c3
// FOLDED-NEXT:      memref.load %arg0[%[[I]]]
// SPECIALIZED-LABEL: func @partial_tile(
// SPECIALIZED:         scf.if
func.func @partial_tile(%mem: memref<24xindex>, %tile: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c10 = arith.constant 10 : index
  %size = affine.min affine_map<(d0) -> (5, d0)>(%n)
  scf.for %i = %c0 to %size step %c1 {
    %cell = arith.addi %tile, %i : index
    %at = arith.muli %cell, %c3 : index
    %x = memref.load %mem[%at] : memref<24xindex>
    %y = arith.addi %x, %c10 : index
    memref.store %y, %mem[%at] : memref<24xindex>
  }
  return
}

// FOLDED-LABEL: func @window(
// FOLDED:         scf.parallel (%{{.*}}, %{{.*}}) = (%c-2, %c-1)
func.func @window(%mem: memref<24xindex>, %n: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c100 = arith.constant 100 : index
  %size = arith.index_cast %n : i8 to index
  scf.parallel (%i, %j) = (%c0, %c0) to (%size, %size) step (%c1, %c1) {
    %row = arith.subi %i, %c2 : index
    %column = arith.subi %j, %c1 : index
    %at = affine.apply affine_map<(d0, d1) -> (d0 * 4 + d1 + 20)>(%row, %column)
    %area = arith.muli %row, %column : index
    %x = memref.load %mem[%at] : memref<24xindex>
    %y = arith.addi %area, %c100 : index
    %z = arith.addi %x, %y : index
    memref.store %z, %mem[%at] : memref<24xindex>
  }
  return
}

memref.global "private" @zeros : memref<24xindex> = dense<0>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c9 = arith.constant 9 : index
  %cm5 = arith.constant -5 : index
  %three = arith.constant 3 : i8
  %negative = arith.constant -3 : i8
  %mem = memref.get_global @zeros : memref<24xindex>
  call @full_tile(%mem, %c2) : (memref<24xindex>, index) -> ()
  call @partial_tile(%mem, %c1, %c9) : (memref<24xindex>, index, index) -> ()
  call @partial_tile(%mem, %c5, %c2) : (memref<24xindex>, index, index) -> ()
  call @partial_tile(%mem, %c1, %cm5) : (memref<24xindex>, index, index) -> ()
  call @window(%mem, %three) : (memref<24xindex>, i8) -> ()
  call @window(%mem, %negative) : (memref<24xindex>, i8) -> ()
  %all = vector.load %mem[%c0] : memref<24xindex>, vector<24xindex>
  // CHECK: ( 0, 0, 1, 11, 1, 1, 11, 1, 1, 11, 0, 102, 110, 98, 0, 121, 100, 99, 10, 100, 100, 100, 0, 0 )
  vector.print %all : vector<24xindex>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @pipeline(%root: !transform.any_op) {
    %loop = transform.structured.match attributes {full} in %root : (!transform.any_op) -> !transform.op<"scf.for">
    transform.loop.pipeline %loop : (!transform.op<"scf.for">) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @unroll(%root: !transform.any_op) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %loops {factor = 4} : !transform.any_op
    transform.yield
  }
  transform.named_sequence @jam(%root: !transform.any_op) {
    %loop = transform.structured.match attributes {full} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll_and_jam %loop {factor = 4} : !transform.any_op
    transform.yield
  }
}
