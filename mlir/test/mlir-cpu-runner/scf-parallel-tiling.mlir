// RUN: mlir-opt %s -scf-parallel-loop-tiling="parallel-loop-tile-sizes=4 no-min-max-bounds" \
// RUN: | mlir-opt -arith-expand -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -e main -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @show(%i: index) {
  %limit = arith.constant 200 : index
  %square = arith.muli %i, %i : index
  %is_small = arith.cmpi ult, %square, %limit : index
  cf.assert %is_small, "the loop runs on"
  %signed = arith.index_cast %i : index to i64
  vector.print %signed : i64
  return
}

func.func @dynamic(%lb: index, %ub: index, %step: index) {
  scf.parallel (%i) = (%lb) to (%ub) step (%step) {
    func.call @show(%i) : (index) -> ()
  }
  return
}

func.func @main() {
  %cm5 = arith.constant -5 : index
  %cm2 = arith.constant -2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c14 = arith.constant 14 : index

  // CHECK: -2
  // CHECK-NEXT: -1
  // CHECK-NEXT: 0
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: end
  call @dynamic(%cm2, %c3, %c1) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: 0
  // CHECK-NEXT: 3
  // CHECK-NEXT: 6
  // CHECK-NEXT: 9
  // CHECK-NEXT: 12
  // CHECK-NEXT: end
  call @dynamic(%c0, %c14, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -5
  // CHECK-NEXT: -3
  // CHECK-NEXT: end
  call @dynamic(%cm5, %cm2, %c2) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  call @dynamic(%c3, %c0, %c1) : (index, index, index) -> ()
  vector.print str "end\n"
  return
}
