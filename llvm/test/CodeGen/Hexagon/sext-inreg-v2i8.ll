; RUN: llc -mtriple=hexagon < %s | FileCheck %s

; CHECK-LABEL: in_halfwords:
; CHECK: vaslh(r{{[0-9:]+}},#8)
; CHECK: vasrh(r{{[0-9:]+}},#8)
define <2 x i16> @in_halfwords(<2 x i16> %x) {
  %high = shl <2 x i16> %x, <i16 8, i16 8>
  %r = ashr <2 x i16> %high, <i16 8, i16 8>
  ret <2 x i16> %r
}

; CHECK-LABEL: in_words:
; CHECK-NOT: vasl
; CHECK: sxtb(
define <2 x i32> @in_words(<2 x i32> %x) {
  %high = shl <2 x i32> %x, <i32 24, i32 24>
  %r = ashr <2 x i32> %high, <i32 24, i32 24>
  ret <2 x i32> %r
}
