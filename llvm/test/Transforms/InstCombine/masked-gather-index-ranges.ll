; RUN: opt -S -passes=instcombine < %s | FileCheck %s

; A narrow index without a wrap flag is consecutive if its range leaves room.

; CHECK-LABEL: @bounded_by_a_branch(
; CHECK: call <4 x i32> @llvm.masked.load
define <4 x i32> @bounded_by_a_branch(ptr %p, i8 %i, <4 x i1> %m) {
  %small = icmp slt i8 %i, 125
  br i1 %small, label %then, label %else
then:
  %ins = insertelement <4 x i8> poison, i8 %i, i64 0
  %splat = shufflevector <4 x i8> %ins, <4 x i8> poison, <4 x i32> zeroinitializer
  %index = add <4 x i8> %splat, <i8 0, i8 1, i8 2, i8 3>
  %ptrs = getelementptr i32, ptr %p, <4 x i8> %index
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ptrs, i32 4, <4 x i1> %m, <4 x i32> poison)
  ret <4 x i32> %r
else:
  ret <4 x i32> zeroinitializer
}

; CHECK-LABEL: @poison_lane(
; CHECK: call <4 x i32> @llvm.masked.load
define <4 x i32> @poison_lane(ptr %p, i8 %i, <4 x i1> %m) {
  %small = icmp slt i8 %i, 125
  br i1 %small, label %then, label %else
then:
  %ins = insertelement <4 x i8> poison, i8 %i, i64 0
  %splat = shufflevector <4 x i8> %ins, <4 x i8> poison, <4 x i32> zeroinitializer
  %index = add <4 x i8> %splat, <i8 0, i8 1, i8 poison, i8 3>
  %ptrs = getelementptr i32, ptr %p, <4 x i8> %index
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ptrs, i32 4, <4 x i1> %m, <4 x i32> poison)
  ret <4 x i32> %r
else:
  ret <4 x i32> zeroinitializer
}

; CHECK-LABEL: @negative_last_lane_wraps(
; CHECK: call <4 x i32> @llvm.masked.gather
define <4 x i32> @negative_last_lane_wraps(ptr %p, i8 %i, <4 x i1> %m) {
  %small = icmp slt i8 %i, 126
  br i1 %small, label %then, label %else
then:
  %ins = insertelement <4 x i8> poison, i8 %i, i64 0
  %splat = shufflevector <4 x i8> %ins, <4 x i8> poison, <4 x i32> zeroinitializer
  %index = add <4 x i8> %splat, <i8 0, i8 1, i8 2, i8 3>
  %ptrs = getelementptr i32, ptr %p, <4 x i8> %index
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ptrs, i32 4, <4 x i1> %m, <4 x i32> poison)
  ret <4 x i32> %r
else:
  ret <4 x i32> zeroinitializer
}
