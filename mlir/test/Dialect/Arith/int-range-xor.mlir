// RUN: mlir-opt %s -int-range-optimizations | FileCheck %s

// CHECK-LABEL: func @low_bits_vary
// CHECK: test.reflect_bounds {smax = 3 : si8, smin = 0 : si8, umax = 3 : ui8, umin = 0 : ui8}
func.func @low_bits_vary() -> i8 {
  %c1 = arith.constant 1 : i8
  %x = test.with_bounds {umin = 0 : i8, umax = 3 : i8, smin = 0 : i8, smax = 3 : i8} : i8
  %0 = arith.xori %x, %c1 : i8
  %1 = test.reflect_bounds %0 : i8
  return %1 : i8
}

// CHECK-LABEL: func @high_bits_are_known
// CHECK: test.reflect_bounds {smax = 23 : si8, smin = 16 : si8, umax = 23 : ui8, umin = 16 : ui8}
func.func @high_bits_are_known() -> i8 {
  %x = test.with_bounds {umin = 34 : i8, umax = 35 : i8, smin = 34 : i8, smax = 35 : i8} : i8
  %y = test.with_bounds {umin = 48 : i8, umax = 55 : i8, smin = 48 : i8, smax = 55 : i8} : i8
  %0 = arith.xori %x, %y : i8
  %1 = test.reflect_bounds %0 : i8
  return %1 : i8
}
