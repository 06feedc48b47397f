; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; Each step rotates left by the bytes of an operand, which is right by the rest.

; CHECK-LABEL: v8i1_to_v32i1:
; CHECK: r1:0 = combine(#96,#124)
; CHECK-COUNT-3: vror(v{{[0-9]+}},r1)
define void @v8i1_to_v32i1(ptr %a, ptr %b, ptr %out) {
  %x = load <8 x i8>, ptr %a
  %y = load <8 x i8>, ptr %b
  %p = icmp sgt <8 x i8> %x, %y
  %q = icmp eq <8 x i8> %x, %y
  %m = shufflevector <8 x i1> %p, <8 x i1> %q, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %s = sext <32 x i1> %m to <32 x i32>
  store <32 x i32> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: v2i1_to_v64i1:
; CHECK: r1:0 = combine(#0,#124)
; CHECK-COUNT-31: vror(v{{[0-9]+}},r0)
define void @v2i1_to_v64i1(ptr %a, ptr %b, ptr %out) {
  %x = load <2 x i32>, ptr %a
  %y = load <2 x i32>, ptr %b
  %p = icmp sgt <2 x i32> %x, %y
  %q = icmp eq <2 x i32> %x, %y
  %m = shufflevector <2 x i1> %p, <2 x i1> %q, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1>
  %s = sext <64 x i1> %m to <64 x i16>
  store <64 x i16> %s, ptr %out, align 128
  ret void
}
