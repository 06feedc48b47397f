; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; These failed an assertion on the length of a shuffle mask.

; CHECK-LABEL: v2i1:
; CHECK: [[P:p[0-3]]] = vcmpb.gtu
; CHECK: vmux([[P]],
define void @v2i1(ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %e = shufflevector <32 x i1> %m, <32 x i1> poison, <2 x i32> <i32 2, i32 3>
  %y = load <2 x i32>, ptr %out
  %s = select <2 x i1> %e, <2 x i32> %y, <2 x i32> zeroinitializer
  store <2 x i32> %s, ptr %out
  ret void
}

; CHECK-LABEL: v4i1:
; CHECK: [[P:p[0-3]]] = vcmpb.gtu
; CHECK: vmux([[P]],
define void @v4i1(ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %e = shufflevector <32 x i1> %m, <32 x i1> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %y = load <4 x i16>, ptr %out
  %s = select <4 x i1> %e, <4 x i16> %y, <4 x i16> zeroinitializer
  store <4 x i16> %s, ptr %out
  ret void
}
