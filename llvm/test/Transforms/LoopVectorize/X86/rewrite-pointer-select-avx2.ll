; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; Left to itself, the back end would branch on the comparison.
define void @float_copy(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @float_copy(
; CHECK-NOT: @llvm.masked
; CHECK: select i1 %{{.*}}, ptr %a, ptr %b, !unpredictable
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %w.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %v = load float, ptr %v.ptr
  %w = load float, ptr %w.ptr
  %c = fcmp ogt float %v, 0.0
  %p = select i1 %c, ptr %a, ptr %b
  %to = getelementptr inbounds i32, ptr %p, i64 %i
  store float %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; So it would to start the load early.
define void @float_update(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @float_update(
; CHECK-NOT: @llvm.masked
; CHECK: select i1 %{{.*}}, ptr %a, ptr %b, !unpredictable
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %w.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %v = load float, ptr %v.ptr
  %w = load float, ptr %w.ptr
  %c = fcmp ogt float %v, 0.0
  %p = select i1 %c, ptr %a, ptr %b
  %to = getelementptr inbounds i32, ptr %p, i64 %i
  %old = load float, ptr %to
  %new = fadd float %old, %w
  store float %new, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; This loop has a branch already.
define void @guarded(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @guarded(
; CHECK-COUNT-2: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %w.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %v = load i32, ptr %v.ptr
  %w = load i32, ptr %w.ptr
  %c = icmp sgt i32 %v, 0
  %g = icmp sgt i32 %w, 0
  br i1 %g, label %then, label %latch

then:
  %p = select i1 %c, ptr %a, ptr %b
  %to = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %w, ptr %to
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @integer_copy(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @integer_copy(
; CHECK-NOT: @llvm.masked
; CHECK: select i1 %{{.*}}, ptr %a, ptr %b, !unpredictable
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %w.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %v = load i32, ptr %v.ptr
  %w = load i32, ptr %w.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %to = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The back end judges a select that has a profile by that.
define void @with_profile(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @with_profile(
; CHECK-NOT: !unpredictable
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %w.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %v = load i32, ptr %v.ptr
  %w = load i32, ptr %w.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b, !prof !0
  %to = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; These types have no masked form to ask the cost of.
define void @no_element_type(ptr %a, ptr %b, {} %empty, { i8, i32 } %pair, i64 %last) {
; CHECK-LABEL: @no_element_type(
; CHECK-NOT: vector.body
; CHECK: store {} %empty
; CHECK-NEXT: store { i8, i32 } %pair
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %to.a = getelementptr inbounds i64, ptr %a, i64 %i
  %to.b = getelementptr inbounds i64, ptr %b, i64 %i
  store {} %empty, ptr %to.a
  store { i8, i32 } %pair, ptr %to.b
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

!0 = !{!"branch_weights", i32 2000, i32 1}
