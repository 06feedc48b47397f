; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define float @stays_scalar(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @stays_scalar(
; CHECK-NOT: vector.body
; CHECK: [[ADDEND:%.*]] = select i1 %c, float %v, float -0.0
; CHECK: fadd float %sum, [[ADDEND]]
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @select_is_a_branch(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @select_is_a_branch(
; CHECK-NOT: -0.0
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = icmp eq i64 %i, 7
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define bfloat @bfloat(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @bfloat(
; CHECK-NOT: 0xR8000
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi bfloat [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %c = fcmp ogt bfloat %v, 1.0
  %add = fadd bfloat %sum, %v
  %next = select i1 %c, bfloat %add, bfloat %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret bfloat %next
}
