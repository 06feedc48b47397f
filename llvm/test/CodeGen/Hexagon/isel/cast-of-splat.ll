; RUN: llc -mtriple=hexagon -verify-machineinstrs < %s | FileCheck %s

; The comparison is widened after type legalization, when i16 may not appear.

; CHECK-LABEL: compare_splat:
; CHECK: vsplath(r0)
; CHECK: vsxthw
; CHECK: vcmpw.gt
define void @compare_splat(i16 %s, ptr %out) {
  %a = insertelement <2 x i16> poison, i16 %s, i64 0
  %b = shufflevector <2 x i16> %a, <2 x i16> poison, <2 x i32> zeroinitializer
  %y = load <2 x i16>, ptr %out
  %c = icmp sgt <2 x i16> %b, %y
  %e = sext <2 x i1> %c to <2 x i32>
  store <2 x i32> %e, ptr %out
  ret void
}
