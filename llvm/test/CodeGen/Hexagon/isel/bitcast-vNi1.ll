; RUN: llc -mtriple=hexagon -verify-machineinstrs < %s | FileCheck %s

; An element has one bit in an integer, and two or four in a predicate register.

; CHECK-LABEL: to_integer:
; CHECK: [[P:p[0-3]]] = vcmph.gt
; CHECK: [[R:r[0-9]+]] = [[P]]
; CHECK-DAG: and([[R]],#1)
; CHECK-DAG: extractu([[R]],#7,#1)
; CHECK-DAG: extractu([[R]],#6,#2)
; CHECK-DAG: extractu([[R]],#5,#3)
define void @to_integer(ptr %in, ptr %out) {
  %x = load <4 x i16>, ptr %in
  %m = icmp sgt <4 x i16> %x, zeroinitializer
  %i = bitcast <4 x i1> %m to i4
  %z = zext i4 %i to i32
  store i32 %z, ptr %out
  ret void
}

; CHECK-LABEL: from_integer:
; CHECK: [[BITS:r[0-9]+]] = +mpyi(r{{[0-9]+}},#15)
; CHECK: [[P:p[0-3]]] = [[BITS]]
; CHECK: mask([[P]])
define void @from_integer(i32 %a, ptr %out) {
  %i = trunc i32 %a to i2
  %m = bitcast i2 %i to <2 x i1>
  %s = sext <2 x i1> %m to <2 x i32>
  store <2 x i32> %s, ptr %out
  ret void
}
