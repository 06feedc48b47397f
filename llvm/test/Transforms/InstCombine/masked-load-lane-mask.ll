; RUN: opt -S -passes=instcombine < %s | FileCheck %s

; A speculated load keeps the alignment of the masked one only if a lane is on.
; The first lane of a lane mask is on if its base is below its bound.

; CHECK-LABEL: @first_lane_on(
; CHECK: load <4 x i32>, ptr %p, align 16{{$}}
define <4 x i32> @first_lane_on(ptr dereferenceable(16) %p, i64 %i, i64 %n) {
  %c = icmp ult i64 %i, %n
  call void @llvm.assume(i1 %c)
  %m = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 %i, i64 %n)
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 16, <4 x i1> %m, <4 x i32> zeroinitializer)
  ret <4 x i32> %r
}

; CHECK-LABEL: @negative_may_be_empty(
; CHECK: load <4 x i32>, ptr %p, align 1{{$}}
define <4 x i32> @negative_may_be_empty(ptr dereferenceable(16) %p, i64 %i, i64 %n) {
  %c = icmp ule i64 %i, %n
  call void @llvm.assume(i1 %c)
  %m = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 %i, i64 %n)
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 16, <4 x i1> %m, <4 x i32> zeroinitializer)
  ret <4 x i32> %r
}
