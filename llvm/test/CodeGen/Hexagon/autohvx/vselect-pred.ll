; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; CHECK-LABEL: v32i1:
; CHECK: [[C:q[0-3]]] = vcmp.gt
; CHECK-DAG: [[F:q[0-3]]] = and(q{{[0-3]}},![[C]])
; CHECK-DAG: [[T:q[0-3]]] = and(q{{[0-3]}},[[C]])
; CHECK: = or([[T]],[[F]])
define void @v32i1(ptr %a, ptr %b, ptr %out) {
  %x = load <32 x i32>, ptr %a, align 128
  %y = load <32 x i32>, ptr %b, align 128
  %c = icmp sgt <32 x i32> %x, %y
  %t = icmp eq <32 x i32> %x, zeroinitializer
  %f = icmp eq <32 x i32> %y, zeroinitializer
  %m = select <32 x i1> %c, <32 x i1> %t, <32 x i1> %f
  %s = sext <32 x i1> %m to <32 x i32>
  store <32 x i32> %s, ptr %out, align 128
  ret void
}
