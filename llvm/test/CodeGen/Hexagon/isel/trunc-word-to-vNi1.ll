; RUN: llc -mtriple=hexagon -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: v2i16:
; CHECK: and(r{{[0-9]+}},##65537)
; CHECK: [[WIDE:r[0-9:]+]] = vzxthw(
; CHECK: vcmpw.eq([[WIDE]],#1)
define void @v2i16(ptr %p, ptr %q) {
  %x = load <2 x i16>, ptr %p
  %y = load <2 x i32>, ptr %q
  %m = trunc <2 x i16> %x to <2 x i1>
  %s = select <2 x i1> %m, <2 x i32> %y, <2 x i32> zeroinitializer
  store <2 x i32> %s, ptr %q
  ret void
}

; CHECK-LABEL: v4i8:
; CHECK: and(r{{[0-9]+}},##16843009)
; CHECK: [[WIDE:r[0-9:]+]] = vzxtbh(
; CHECK: vcmph.eq([[WIDE]],#1)
define void @v4i8(ptr %p, ptr %q) {
  %x = load <4 x i8>, ptr %p
  %y = load <4 x i16>, ptr %q
  %m = trunc <4 x i8> %x to <4 x i1>
  %s = select <4 x i1> %m, <4 x i16> %y, <4 x i16> zeroinitializer
  store <4 x i16> %s, ptr %q
  ret void
}
