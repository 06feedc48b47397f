; RUN: opt -passes='loop-vectorize<prefer-masks>' -S -mtriple=aarch64 -mcpu=neoverse-v1 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; The main loop must run twice.
define i32 @reduction(ptr noalias %a, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @reduction(
; CHECK: vector.main.loop.iter.check:
; CHECK-NEXT: [[VSCALE:%.*]] = call i64 @llvm.vscale.i64()
; CHECK-NEXT: mul i64 [[VSCALE]], 16
; CHECK: vector.ph:
; CHECK-NEXT: [[VSCALE:%.*]] = call i64 @llvm.vscale.i64()
; CHECK-NEXT: mul i64 [[VSCALE]], 8
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %sum.next = add i32 %sum, %v
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %sum.next
}

define void @no_reduction(ptr noalias %a, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @no_reduction(
; CHECK: vector.main.loop.iter.check:
; CHECK-NEXT: [[VSCALE:%.*]] = call i64 @llvm.vscale.i64()
; CHECK-NEXT: mul i64 [[VSCALE]], 8
; CHECK: vector.ph:
; CHECK-NEXT: [[VSCALE:%.*]] = call i64 @llvm.vscale.i64()
; CHECK-NEXT: mul i64 [[VSCALE]], 8
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Half a gather is the cheaper remainder, but this needs no second loop.
define void @gather(ptr noalias %a, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @gather(
; CHECK: vector.body:
; CHECK: @llvm.masked.store.nxv4i32
; CHECK-NOT: vec.epilog
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %index = sext i32 %v to i64
  %from = getelementptr inbounds i32, ptr %y, i64 %index
  %w = load i32, ptr %from
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
