; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; The whole word of the element is replaced, not only its first byte.

; CHECK-LABEL: v32i1:
; CHECK: [[WORD:r[0-9]+]] = mux(p{{[0-3]}},#-1,#0)
; CHECK-NOT: = insert(
; CHECK: vinsert([[WORD]])
define void @v32i1(ptr %in, i32 %a, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %c = icmp sgt i32 %a, 0
  %i = insertelement <32 x i1> %m, i1 %c, i32 3
  %s = sext <32 x i1> %i to <32 x i32>
  store <32 x i32> %s, ptr %out, align 128
  ret void
}
