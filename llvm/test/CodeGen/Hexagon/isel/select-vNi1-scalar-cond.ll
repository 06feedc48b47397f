; RUN: llc -mtriple=hexagon -verify-machineinstrs < %s | FileCheck %s

; There is no vector of i32 to which this select could be promoted.

; CHECK-LABEL: select_v4i1:
; CHECK: vcmph.gt
; CHECK: mask(p{{[0-3]}})
define <4 x i16> @select_v4i1(i32 %a, <4 x i16> %x, <4 x i16> %y) {
  %c = icmp eq i32 %a, 0
  %m = icmp sgt <4 x i16> %x, %y
  %s = select i1 %c, <4 x i1> %m, <4 x i1> zeroinitializer
  %e = sext <4 x i1> %s to <4 x i16>
  ret <4 x i16> %e
}
