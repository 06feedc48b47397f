; RUN: opt -passes="print<cost-model>" -disable-output -mtriple=aarch64 -mattr=+sve %s 2>&1 | FileCheck %s

; CHECK: Found an estimated cost of {{[0-9]+}} for instruction: %r = sdiv
define <2 x i37> @odd(<2 x i37> %a, <2 x i37> %b) {
  %r = sdiv <2 x i37> %a, %b
  ret <2 x i37> %r
}
