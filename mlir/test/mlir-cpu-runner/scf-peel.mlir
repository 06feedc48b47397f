// RUN: mlir-opt %s -scf-for-loop-peeling \
// RUN: | mlir-opt -arith-expand -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -e main -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -scf-for-loop-peeling=peel-front \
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
  scf.for %i = %lb to %ub step %step {
    func.call @show(%i) : (index) -> ()
  }
  return
}

func.func @narrow(%lb: i8, %ub: i8, %step: i8) {
  scf.for %i = %lb to %ub step %step : i8 {
    vector.print %i : i8
  }
  return
}

func.func @uses_bound(%ub: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %ub step %c2 {
    vector.print %ub : index
  }
  return
}

func.func @main() {
  %cm5 = arith.constant -5 : index
  %cm4 = arith.constant -4 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %b0 = arith.constant 0 : i8
  %b3 = arith.constant 3 : i8
  %b7 = arith.constant 7 : i8

  // CHECK: end
  call @dynamic(%c0, %cm5, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  call @dynamic(%c2, %c2, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  %greatest = arith.constant 0x7fffffffffffffff : index
  call @dynamic(%greatest, %c0, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  %least = arith.constant -9223372036854775808 : index
  %above_least = arith.addi %least, %c1 : index
  call @dynamic(%above_least, %least, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -4
  // CHECK-NEXT: -1
  // CHECK-NEXT: 2
  // CHECK-NEXT: end
  call @dynamic(%cm4, %c4, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: 1
  // CHECK-NEXT: end
  call @dynamic(%c1, %c2, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: 0
  // CHECK-NEXT: 3
  // CHECK-NEXT: 6
  // CHECK-NEXT: end
  call @narrow(%b0, %b7, %b3) : (i8, i8, i8) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: 3
  // CHECK-NEXT: 3
  // CHECK-NEXT: end
  call @uses_bound(%c3) : (index) -> ()
  vector.print str "end\n"
  return
}
