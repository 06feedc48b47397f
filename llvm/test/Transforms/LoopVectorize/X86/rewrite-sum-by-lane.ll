; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 %s | FileCheck %s --check-prefix=SSE2

target datalayout = "e-i64:64-n32:64"

; SSE2-NOT: vector.body

; There is one sum for each iteration, and it is skipped if no lane adds.
define float @branch_on_data(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @branch_on_data(
; CHECK: vector.body:
; CHECK: [[SUM:%.*]] = phi float
; CHECK: [[ADDEND:%.*]] = select <8 x i1>
; CHECK: [[LANES:%.*]] = freeze <8 x i1>
; CHECK-NEXT: [[ANY:%.*]] = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> [[LANES]])
; CHECK-NEXT: br i1 [[ANY]]
; CHECK: [[NEW:%.*]] = call float @llvm.vector.reduce.fadd.v8f32(float [[SUM]], <8 x float> [[ADDEND]])
; CHECK: phi float [ [[SUM]], %vector.body ], [ [[NEW]],
; CHECK-NOT: @llvm.vector.reduce.fadd
; CHECK: middle.block:
; CHECK-NOT: @llvm.vector.reduce.fadd
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %add = fadd float %sum, %w
  br label %latch

latch:
  %next = phi float [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

; In scalar code this select takes a branch.
define float @select_on_integer(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @select_on_integer(
; CHECK: vector.body:
; CHECK: call float @llvm.vector.reduce.fadd.v8f32
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %c = icmp ne i32 %v, 0
  %add = fadd float %sum, %w
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

; A predictor learns this branch.
define float @branch_on_index(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @branch_on_index(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %next, %latch ]
  %c = trunc i64 %i to i1
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %add = fadd float %sum, %w
  br label %latch

latch:
  %next = phi float [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @denormals_are_flushed(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) "denormal-fp-math"="preserve-sign,preserve-sign" {
; CHECK-LABEL: @denormals_are_flushed(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %add = fadd float %sum, %w
  br label %latch

latch:
  %next = phi float [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @no_branch(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @no_branch(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %next = fadd float %sum, %v
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @branch_is_unlikely(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @branch_is_unlikely(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  br i1 %c, label %then, label %latch, !prof !0

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %add = fadd float %sum, %w
  br label %latch

latch:
  %next = phi float [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define fp128 @addition_is_a_call(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @addition_is_a_call(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi fp128 [ 0xL00000000000000000000000000000000, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %narrow = load float, ptr %w.ptr
  %w = fpext float %narrow to fp128
  %add = fadd fp128 %sum, %w
  br label %latch

latch:
  %next = phi fp128 [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret fp128 %next
}

; The test for an empty vector covers the inner condition too.
define float @two_conditions(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @two_conditions(
; CHECK: vector.body:
; CHECK: [[INNER:%.*]] = select <8 x i1> {{.*}}, <8 x i1> <i1 true,
; CHECK-NEXT: [[BOTH:%.*]] = select <8 x i1> {{.*}}, <8 x i1> zeroinitializer, <8 x i1> [[INNER]]
; CHECK-NEXT: freeze <8 x i1> [[BOTH]]
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %d = fcmp olt float %w, %v
  %add = fadd float %sum, %w
  %inner = select i1 %d, float %add, float %sum
  br label %latch

latch:
  %next = phi float [ %inner, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

!0 = !{!"branch_weights", i32 1, i32 2000}
