; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s

; In one packet, the scalar store would be in slot 1, and would come first.

; CHECK-LABEL: overlapping:
; CHECK:      vmem(r0+#0) = v0
; CHECK-NEXT: }
; CHECK:      memw(r0+#104) = #-1
define void @overlapping(ptr %p, <32 x i32> %x) {
  store <32 x i32> %x, ptr %p, align 128
  %q = getelementptr i32, ptr %p, i32 26
  store i32 -1, ptr %q
  ret void
}

; CHECK-LABEL: disjoint:
; CHECK:      memw(r0+#128) =
; CHECK-NEXT: vmem(r0+#0) = v0
define void @disjoint(ptr %p, <32 x i32> %x, i32 %a) {
  store <32 x i32> %x, ptr %p, align 128
  %q = getelementptr i32, ptr %p, i32 32
  store i32 %a, ptr %q
  ret void
}
