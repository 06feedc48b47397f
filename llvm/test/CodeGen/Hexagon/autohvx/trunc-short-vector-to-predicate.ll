; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; The predicate is legal, but its source fills only a part of a register.

; CHECK-LABEL: v64i8:
; CHECK: = vmux(q
define void @v64i8(ptr %a, ptr %b, ptr %out) {
  %x = load <64 x i8>, ptr %a, align 128
  %y = load <64 x i16>, ptr %b, align 128
  %m = trunc <64 x i8> %x to <64 x i1>
  %s = select <64 x i1> %m, <64 x i16> %y, <64 x i16> zeroinitializer
  store <64 x i16> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: v32i16:
; CHECK: = vmux(q
define void @v32i16(ptr %a, ptr %b, ptr %out) {
  %x = load <32 x i16>, ptr %a, align 128
  %y = load <32 x i32>, ptr %b, align 128
  %m = trunc <32 x i16> %x to <32 x i1>
  %s = select <32 x i1> %m, <32 x i32> %y, <32 x i32> zeroinitializer
  store <32 x i32> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: v32i8:
; CHECK: = vmux(q
define void @v32i8(ptr %a, ptr %b, ptr %out) {
  %x = load <32 x i8>, ptr %a, align 128
  %y = load <32 x i32>, ptr %b, align 128
  %m = trunc <32 x i8> %x to <32 x i1>
  %s = select <32 x i1> %m, <32 x i32> %y, <32 x i32> zeroinitializer
  store <32 x i32> %s, ptr %out, align 128
  ret void
}
