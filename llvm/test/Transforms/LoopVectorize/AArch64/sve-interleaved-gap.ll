; RUN: opt -passes=loop-vectorize -force-vector-interleave=1 -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s
; RUN: opt -passes=loop-vectorize -prefer-predicate-over-epilogue=predicate-dont-vectorize -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s --check-prefix=FOLD

target datalayout = "e-i64:64-n32:64"

define void @store(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @store(
; CHECK: [[MASK:%.*]] = call <vscale x 8 x i1> @llvm.vector.interleave2.nxv8i1(<vscale x 4 x i1> shufflevector ({{.*}}), <vscale x 4 x i1> zeroinitializer)
; CHECK: @llvm.masked.store.nxv8f32.p0({{.*}}, <vscale x 8 x i1> [[MASK]])
; FOLD-LABEL: @store(
; FOLD: [[MASK:%.*]] = call <vscale x 8 x i1> @llvm.vector.interleave2.nxv8i1(<vscale x 4 x i1> %active.lane.mask, <vscale x 4 x i1> zeroinitializer)
; FOLD: @llvm.masked.store.nxv8f32.p0({{.*}}, <vscale x 8 x i1> [[MASK]])
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %w = fmul float %v, %v
  %j = mul nuw nsw i64 %i, 2
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Without a scalar epilogue, the last gap must not be read.
define void @load(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @load(
; FOLD-LABEL: @load(
; FOLD: [[MASK:%.*]] = call <vscale x 8 x i1> @llvm.vector.interleave2.nxv8i1(<vscale x 4 x i1> %active.lane.mask, <vscale x 4 x i1> zeroinitializer)
; FOLD: @llvm.masked.load.nxv8f32.p0({{.*}}, <vscale x 8 x i1> [[MASK]],
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = shl nuw nsw i64 %i, 1
  %from = getelementptr inbounds float, ptr %x, i64 %j
  %v = load float, ptr %from
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @stride_3(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @stride_3(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %w = fmul float %v, %v
  %j = mul nuw nsw i64 %i, 3
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @for_size(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) optsize {
; CHECK-LABEL: @for_size(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %w = fmul float %v, %v
  %j = mul nuw nsw i64 %i, 2
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
