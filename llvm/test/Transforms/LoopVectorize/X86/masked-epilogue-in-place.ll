; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

; A caller that repeats an update in place waits for its last masked store.

target datalayout = "e-i64:64-n32:64"

define void @update(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @update(
; CHECK: [[FEW:%.*]] = icmp ult i64 %n, [[#MIN:]]
; CHECK-NEXT: br i1 [[FEW]], label %vec.epilog.scalar.ph,
; CHECK: vec.epilog.iter.check:
; CHECK: [[FEW_LEFT:%.*]] = icmp ult i64 %n.vec.remaining, [[#MIN]]
; CHECK-NEXT: br i1 [[FEW_LEFT]], label %vec.epilog.scalar.ph, label %vec.epilog.ph
; CHECK: @llvm.masked.store
; CHECK: vec.epilog.scalar.ph:
; CHECK-NEXT: phi i64 {{.*}}[ %n.vec, %vec.epilog.iter.check ]
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %x.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %x.ptr
  %old = load i32, ptr %a.ptr
  %new = add i32 %old, %v
  store i32 %new, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The scalar loop goes on from the main loop's sum.
define i32 @update_and_sum(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @update_and_sum(
; CHECK: middle.block:
; CHECK: [[SUM:%.*]] = call i32 @llvm.vector.reduce.add
; CHECK: icmp ult i64 %n.vec.remaining,
; CHECK: @llvm.masked.store
; CHECK: vec.epilog.scalar.ph:
; CHECK: phi i32 {{.*}}[ [[SUM]], %vec.epilog.iter.check ]
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %x.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %x.ptr
  %old = load i32, ptr %a.ptr
  %new = add i32 %old, %v
  store i32 %new, ptr %a.ptr
  %sum.next = add i32 %sum, %v
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %sum.next
}

define void @three_left(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @three_left(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret void
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %x.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %x.ptr
  %old = load i32, ptr %a.ptr
  %new = add i32 %old, %v
  store i32 %new, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, 1027
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @not_in_place(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @not_in_place(
; CHECK: vec.epilog.iter.check:
; CHECK-NOT: icmp
; CHECK: br i1 false, label %vec.epilog.scalar.ph, label %vec.epilog.ph
; CHECK: @llvm.masked.store
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %x.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %x.ptr
  %new = add i32 %v, 1
  store i32 %new, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @may_mispredict(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @may_mispredict(
; CHECK: vec.epilog.iter.check:
; CHECK-NOT: icmp
; CHECK: br i1 false, label %vec.epilog.scalar.ph, label %vec.epilog.ph
; CHECK: @llvm.masked.store
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %x.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %x.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %old = load i32, ptr %a.ptr
  %new = add i32 %old, %v
  store i32 %new, ptr %a.ptr
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The scalar loop cannot go on from the main loop's last %v.
define void @recurrence(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @recurrence(
; CHECK: vec.epilog.iter.check:
; CHECK-NOT: icmp
; CHECK: br i1 false, label %vec.epilog.scalar.ph, label %vec.epilog.ph
; CHECK: @llvm.masked.store
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %before = phi i32 [ 0, %entry ], [ %v, %loop ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %x.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %x.ptr
  %old = load i32, ptr %a.ptr
  %new = add i32 %old, %before
  store i32 %new, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
