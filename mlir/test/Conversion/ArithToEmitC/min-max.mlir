// RUN: mlir-opt %s -convert-arith-to-emitc | FileCheck %s

// CHECK-LABEL: func @maxsi(
// CHECK:         %[[IS_A:.*]] = emitc.cmp gt, %arg0, %arg1
// CHECK:         emitc.conditional %[[IS_A]], %arg0, %arg1
func.func @maxsi(%a: i32, %b: i32) -> i32 {
  %0 = arith.maxsi %a, %b : i32
  return %0 : i32
}

// CHECK-LABEL: func @minsi(
// CHECK:         %[[IS_A:.*]] = emitc.cmp lt, %arg0, %arg1
// CHECK:         emitc.conditional %[[IS_A]], %arg0, %arg1
func.func @minsi(%a: i32, %b: i32) -> i32 {
  %0 = arith.minsi %a, %b : i32
  return %0 : i32
}

// CHECK-LABEL: func @maxui(
// CHECK:         %[[A:.*]] = emitc.cast %arg0 : i32 to ui32
// CHECK:         %[[B:.*]] = emitc.cast %arg1 : i32 to ui32
// CHECK:         %[[IS_A:.*]] = emitc.cmp gt, %[[A]], %[[B]]
// CHECK:         emitc.conditional %[[IS_A]], %arg0, %arg1
func.func @maxui(%a: i32, %b: i32) -> i32 {
  %0 = arith.maxui %a, %b : i32
  return %0 : i32
}

// CHECK-LABEL: func @minui(
// CHECK:         %[[A:.*]] = emitc.cast %arg0 : i32 to ui32
// CHECK:         %[[B:.*]] = emitc.cast %arg1 : i32 to ui32
// CHECK:         %[[IS_A:.*]] = emitc.cmp lt, %[[A]], %[[B]]
// CHECK:         emitc.conditional %[[IS_A]], %arg0, %arg1
func.func @minui(%a: i32, %b: i32) -> i32 {
  %0 = arith.minui %a, %b : i32
  return %0 : i32
}

// CHECK-LABEL: func @index(
// CHECK:         emitc.cmp gt, %{{.*}} : (!emitc.ptrdiff_t, !emitc.ptrdiff_t)
// CHECK:         emitc.conditional %{{.*}} : !emitc.size_t
func.func @index(%a: index, %b: index) -> index {
  %0 = arith.maxsi %a, %b : index
  return %0 : index
}
