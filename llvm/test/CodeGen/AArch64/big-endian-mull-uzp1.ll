; RUN: llc -mtriple=aarch64_be < %s | FileCheck %s

; UZP1 must see the wide lanes as they are in the register.
define void @high_half(ptr %x, ptr %y, ptr %to) {
; CHECK-LABEL: high_half:
; CHECK-NOT:   rev64
; CHECK:       uzp1
; CHECK-NOT:   rev64
; CHECK:       umull2
  %a = load <4 x i32>, ptr %x
  %b = load <2 x i64>, ptr %y
  %high = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
  %wide = lshr <2 x i64> %b, %b
  %narrow = trunc <2 x i64> %wide to <2 x i32>
  %r = call <2 x i64> @llvm.aarch64.neon.umull.v2i64(<2 x i32> %high, <2 x i32> %narrow)
  store <2 x i64> %r, ptr %to
  store <4 x i32> %a, ptr %y
  ret void
}
