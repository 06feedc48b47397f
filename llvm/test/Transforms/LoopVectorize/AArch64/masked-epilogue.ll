; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=aarch64 -mcpu=neoverse-v2 %s | FileCheck %s --check-prefix=V2
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=aarch64 %s | FileCheck %s --check-prefix=NEON

target datalayout = "e-i64:64-n32:64"

; NEON-NOT: vec.epilog

; The first mask starts where the main loop has stopped.
define void @interleaved(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @interleaved(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: vec.epilog.ph:
; CHECK-NEXT: %vec.epilog.resume.val = phi i64
; CHECK: @llvm.get.active.lane.mask.nxv4i1.i64(i64 %vec.epilog.resume.val,
; CHECK: @llvm.masked.store.nxv4i32
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @folded(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @folded(
; CHECK: vector.body:
; CHECK: @llvm.masked.store.nxv4f32
; CHECK-NOT: vec.epilog
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %v0 = fmul float %v, %v
  %v1 = fmul float %v0, %v
  %v2 = fmul float %v1, %v
  %v3 = fmul float %v2, %v
  %v4 = fmul float %v3, %v
  %v5 = fmul float %v4, %v
  %v6 = fmul float %v5, %v
  %v7 = fmul float %v6, %v
  %v8 = fmul float %v7, %v
  %v9 = fmul float %v8, %v
  %v10 = fmul float %v9, %v
  %v11 = fmul float %v10, %v
  %v12 = fmul float %v11, %v
  %v13 = fmul float %v12, %v
  %v14 = fmul float %v13, %v
  %v15 = fmul float %v14, %v
  %v16 = fmul float %v15, %v
  %v17 = fmul float %v16, %v
  %v18 = fmul float %v17, %v
  %v19 = fmul float %v18, %v
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v19, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The main loop uses NEON, but the distance must be that of a scalable vector.
define void @checks_cover_the_epilogue(ptr %a, ptr %b, ptr %x, ptr %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @checks_cover_the_epilogue(
; V2-LABEL: @checks_cover_the_epilogue(
; V2: vector.memcheck:
; V2: @llvm.vscale
; V2: %diff.check
; V2: store <4 x i32>
; V2: @llvm.masked.store.nxv4i32
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The scalar remainder rounds once for each element.
define float @fused_sum(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @fused_sum(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %next = call float @llvm.fmuladd.f32(float %v, float %v, float %sum)
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}
