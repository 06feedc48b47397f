; RUN: llc < %s -mtriple=thumbv8.1m.main-none-eabihf -mattr=+mve.fp | FileCheck %s

; MVE has no masked access of these types, so each lane gets a branch.

define <1 x i32> @load_one_lane(ptr %p, <1 x i1> %m) {
; CHECK-LABEL: load_one_lane:
; CHECK-NOT:     vldr
; CHECK:         ldr{{(ne)?}} {{r[0-9]+}}, [r0]
  %r = call <1 x i32> @llvm.masked.load.v1i32.p0(ptr %p, i32 4, <1 x i1> %m, <1 x i32> zeroinitializer)
  ret <1 x i32> %r
}

define void @store_one_lane(ptr %p, <1 x i1> %m, <1 x i8> %v) {
; CHECK-LABEL: store_one_lane:
; CHECK:         strbne r2, [r0]
  call void @llvm.masked.store.v1i8.p0(<1 x i8> %v, ptr %p, i32 1, <1 x i1> %m)
  ret void
}

define void @copy_bfloat(ptr %from, ptr %to, <8 x i16> %x) {
; CHECK-LABEL: copy_bfloat:
; CHECK-NOT:     {{vldrht|vstrht}}
; CHECK-COUNT-8: strh
  %m = icmp sgt <8 x i16> %x, zeroinitializer
  %v = call <8 x bfloat> @llvm.masked.load.v8bf16.p0(ptr %from, i32 2, <8 x i1> %m, <8 x bfloat> poison)
  call void @llvm.masked.store.v8bf16.p0(<8 x bfloat> %v, ptr %to, i32 2, <8 x i1> %m)
  ret void
}
