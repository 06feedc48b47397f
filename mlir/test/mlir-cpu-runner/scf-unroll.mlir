// RUN: mlir-opt %s -test-loop-unrolling=unroll-factor=3 \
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

func.func @negative() {
  %cm7 = arith.constant -7 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %last = scf.for %i = %cm7 to %c1 step %c2 iter_args(%unused = %c1) -> index {
    func.call @show(%i) : (index) -> ()
    scf.yield %c2 : index
  }
  vector.print %last : index
  return
}

// Three steps do not fit.
func.func @long_step() {
  %bm100 = arith.constant -100 : i8
  %b50 = arith.constant 50 : i8
  %b60 = arith.constant 60 : i8
  scf.for %i = %bm100 to %b60 step %b50 : i8 {
    vector.print %i : i8
  }
  return
}

func.func @main() {
  %cm15 = arith.constant -15 : index
  %cm4 = arith.constant -4 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %bm100 = arith.constant -100 : i8
  %b3 = arith.constant 3 : i8
  %b40 = arith.constant 40 : i8
  %b50 = arith.constant 50 : i8
  %b60 = arith.constant 60 : i8
  %b100 = arith.constant 100 : i8

  // CHECK: end
  call @dynamic(%c0, %cm15, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -4
  // CHECK-NEXT: -1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 5
  // CHECK-NEXT: end
  call @dynamic(%cm4, %c7, %c3) : (index, index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  call @narrow(%b100, %bm100, %b3) : (i8, i8, i8) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -100
  // CHECK-NEXT: -60
  // CHECK-NEXT: -20
  // CHECK-NEXT: 20
  // CHECK-NEXT: end
  call @narrow(%bm100, %b60, %b40) : (i8, i8, i8) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -100
  // CHECK-NEXT: -50
  // CHECK-NEXT: 0
  // CHECK-NEXT: 50
  // CHECK-NEXT: end
  call @narrow(%bm100, %b60, %b50) : (i8, i8, i8) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -7
  // CHECK-NEXT: -5
  // CHECK-NEXT: -3
  // CHECK-NEXT: -1
  // CHECK-NEXT: 2
  // CHECK-NEXT: end
  call @negative() : () -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -100
  // CHECK-NEXT: -50
  // CHECK-NEXT: 0
  // CHECK-NEXT: 50
  // CHECK-NEXT: end
  call @long_step() : () -> ()
  vector.print str "end\n"
  return
}
