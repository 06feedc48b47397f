; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; The lowest bit of an element decides for all of its bytes.

; CHECK-LABEL: v64i16:
; CHECK: [[SHL:v[0-9]+]].h = vasl(v{{[0-9]+}}.h,r{{[0-9]+}})
; CHECK: = vcmp.gt(v{{[0-9]+}}.h,[[SHL]].h)
define void @v64i16(ptr %a, ptr %b, ptr %out) {
  %x = load <64 x i16>, ptr %a, align 128
  %y = load <64 x i16>, ptr %b, align 128
  %m = trunc <64 x i16> %x to <64 x i1>
  %s = select <64 x i1> %m, <64 x i16> %y, <64 x i16> zeroinitializer
  store <64 x i16> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: v32i32:
; CHECK: [[SHL:v[0-9]+]].w = vasl(v{{[0-9]+}}.w,r{{[0-9]+}})
; CHECK: = vcmp.gt(v{{[0-9]+}}.w,[[SHL]].w)
define void @v32i32(ptr %a, ptr %b, ptr %out) {
  %x = load <32 x i32>, ptr %a, align 128
  %y = load <32 x i32>, ptr %b, align 128
  %m = trunc <32 x i32> %x to <32 x i1>
  %s = select <32 x i1> %m, <32 x i32> %y, <32 x i32> zeroinitializer
  store <32 x i32> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: v128i16:
; CHECK: [[ONES:r[0-9]+]] = ##16843009
; CHECK: [[V:v[0-9]+]].b = vpacke
; CHECK: q{{[0-3]}} = vand([[V]],[[ONES]])
define void @v128i16(ptr %a, ptr %b, ptr %out) {
  %x = load <128 x i16>, ptr %a, align 128
  %y = load <128 x i16>, ptr %b, align 128
  %m = trunc <128 x i16> %x to <128 x i1>
  %s = select <128 x i1> %m, <128 x i16> %y, <128 x i16> zeroinitializer
  store <128 x i16> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: v64i32:
; CHECK: vpacke
; CHECK: [[SHL:v[0-9]+]].h = vasl(v{{[0-9]+}}.h,r{{[0-9]+}})
; CHECK: = vcmp.gt(v{{[0-9]+}}.h,[[SHL]].h)
define void @v64i32(ptr %a, ptr %b, ptr %out) {
  %x = load <64 x i32>, ptr %a, align 128
  %y = load <64 x i32>, ptr %b, align 128
  %m = trunc <64 x i32> %x to <64 x i1>
  %s = select <64 x i1> %m, <64 x i32> %y, <64 x i32> zeroinitializer
  store <64 x i32> %s, ptr %out, align 128
  ret void
}
