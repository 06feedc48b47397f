// RUN: mlir-opt %s -affine-loop-coalescing \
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

func.func @square(%lb: index, %ub: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %lb to %ub step %c1 {
    scf.for %j = %lb to %ub step %c1 {
      func.call @show(%j) : (index) -> ()
    }
  }
  return
}

func.func @from_zero(%ub: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %ub step %c1 {
    scf.for %j = %c0 to %ub step %c1 {
      func.call @show(%j) : (index) -> ()
    }
  }
  return
}

func.func @narrow(%lb: i8, %ub: i8, %step: i8) {
  %b0 = arith.constant 0 : i8
  %b1 = arith.constant 1 : i8
  scf.for %i = %b0 to %b1 step %b1 : i8 {
    scf.for %j = %lb to %ub step %step : i8 {
      vector.print %j : i8
    }
  }
  return
}

func.func @main() {
  %cm2 = arith.constant -2 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %bm100 = arith.constant -100 : i8
  %b50 = arith.constant 50 : i8
  %b60 = arith.constant 60 : i8
  %b100 = arith.constant 100 : i8

  // CHECK: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: end
  call @square(%c1, %c3) : (index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  call @square(%c3, %c1) : (index, index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  call @from_zero(%cm2) : (index) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: end
  call @narrow(%b100, %bm100, %b50) : (i8, i8, i8) -> ()
  vector.print str "end\n"

  // CHECK-NEXT: -100
  // CHECK-NEXT: -50
  // CHECK-NEXT: 0
  // CHECK-NEXT: 50
  // CHECK-NEXT: end
  call @narrow(%bm100, %b60, %b50) : (i8, i8, i8) -> ()
  vector.print str "end\n"
  return
}
