; RUN: opt -S -passes=instcombine < %s | FileCheck %s

; A speculated load keeps the alignment of the masked one only if a lane is on.
; One lane of a comparison may be known although the others are not.

; CHECK-LABEL: @second_lane_on(
; CHECK: load <4 x i32>, ptr %p, align 16{{$}}
define <4 x i32> @second_lane_on(ptr dereferenceable(16) %p, i32 %x) {
  %n = call i32 @llvm.umax.i32(i32 %x, i32 3)
  %ins = insertelement <4 x i32> poison, i32 %n, i64 0
  %splat = shufflevector <4 x i32> %ins, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp ugt <4 x i32> %splat, <i32 5, i32 2, i32 7, i32 9>
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 16, <4 x i1> %m, <4 x i32> zeroinitializer)
  ret <4 x i32> %r
}

; CHECK-LABEL: @negative_no_lane_known(
; CHECK: load <4 x i32>, ptr %p, align 1{{$}}
define <4 x i32> @negative_no_lane_known(ptr dereferenceable(16) %p, i32 %x) {
  %n = call i32 @llvm.umax.i32(i32 %x, i32 2)
  %ins = insertelement <4 x i32> poison, i32 %n, i64 0
  %splat = shufflevector <4 x i32> %ins, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp ugt <4 x i32> %splat, <i32 5, i32 2, i32 7, i32 9>
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 16, <4 x i1> %m, <4 x i32> zeroinitializer)
  ret <4 x i32> %r
}
