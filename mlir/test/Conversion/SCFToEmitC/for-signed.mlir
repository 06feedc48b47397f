// RUN: mlir-opt %s -allow-unregistered-dialect -convert-scf-to-emitc | FileCheck %s

// CHECK-LABEL: func @negative(
// CHECK:      %[[SIGN:.*]] = "emitc.constant"() <{value = #emitc.opaque<"~(~(size_t)0 >> 1)">}>
// CHECK-NEXT: %[[LB:.*]] = emitc.add %c-2, %[[SIGN]]
// CHECK-NEXT: %[[UB:.*]] = emitc.add %c3, %[[SIGN]]
// CHECK-NEXT: emitc.for %[[J:.*]] = %[[LB]] to %[[UB]] step %c1
// CHECK-NEXT:   %[[I:.*]] = emitc.sub %[[J]], %[[SIGN]]
// CHECK-NEXT:   "test.use"(%[[I]])
func.func @negative(%x: index) {
  %lb = arith.constant -2 : index
  %step = arith.constant 1 : index
  %ub = arith.constant 3 : index
  scf.for %i = %lb to %ub step %step : index {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @negative_end(
// CHECK: emitc.add %c-1
func.func @negative_end(%x: index) {
  %lb = arith.constant 0 : index
  %step = arith.constant 1 : index
  %ub = arith.constant -1 : index
  scf.for %i = %lb to %ub step %step : index {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @non_negative(
// CHECK: emitc.for %{{.*}} = %c0 to %c3
func.func @non_negative(%x: index) {
  %lb = arith.constant 0 : index
  %step = arith.constant 1 : index
  %ub = arith.constant 3 : index
  scf.for %i = %lb to %ub step %step : index {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @integer(
// CHECK: emitc.for %{{.*}} = %c-2_i32 to %c3_i32
func.func @integer(%x: i32) {
  %lb = arith.constant -2 : i32
  %step = arith.constant 1 : i32
  %ub = arith.constant 3 : i32
  scf.for %i = %lb to %ub step %step : i32 {
    "test.use"(%i) : (i32) -> ()
  }
  return
}
