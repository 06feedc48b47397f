; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define float @select(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @select(
; CHECK: vector.body:
; CHECK: select <vscale x 4 x i1> {{.*}} -0.0
; CHECK: call float @llvm.vector.reduce.fadd.nxv4f32
; CHECK-NOT: fcmp uno
; CHECK: ret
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

define float @branch(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @branch(
; CHECK: @llvm.masked.load
; CHECK: call float @llvm.vector.reduce.fadd.nxv4f32
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %w = load float, ptr %w.ptr
  %add = fadd float %w, %sum
  br label %latch

latch:
  %next = phi float [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @start_may_be_nan(ptr %x, float %start, i32 %n) {
; CHECK-LABEL: @start_may_be_nan(
; CHECK: call float @llvm.vector.reduce.fadd.nxv4f32
; CHECK: [[NAN:%.*]] = fcmp uno float %start, %start
; CHECK: [[R:%.*]] = select i1 [[NAN]], float %start,
; CHECK: ret float [[R]]
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ %start, %entry ], [ %next, %loop ]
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

; The sum may be infinite in an iteration that does not add to it.
define float @flags_go(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @flags_go(
; CHECK: call float @llvm.vector.reduce.fadd.nxv4f32
; CHECK-NOT: ninf
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  %add = fadd ninf float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @flushes_denormals(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) "denormal-fp-math"="preserve-sign" {
; CHECK-LABEL: @flushes_denormals(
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
  %c = fcmp ogt float %v, 1.0
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @fused(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @fused(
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
  %c = fcmp ogt float %v, 1.0
  %add = call float @llvm.fmuladd.f32(float %v, float %v, float %sum)
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @sum_is_tested(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @sum_is_tested(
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
  %c = fcmp ogt float %v, %sum
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @sum_is_stored(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @sum_is_stored(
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
  %c = fcmp ogt float %v, 1.0
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %next, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @addition_is_stored(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @addition_is_stored(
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
  %c = fcmp ogt float %v, 1.0
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %add, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @older_sum_is_returned(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @older_sum_is_returned(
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
  %c = fcmp ogt float %v, 1.0
  %add = fadd float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %sum
}

define float @subtraction(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @subtraction(
; CHECK: fneg <vscale x 4 x float>
; CHECK: call float @llvm.vector.reduce.fadd.nxv4f32
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 1.0
  %add = fsub float %sum, %v
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define float @sum_is_subtracted(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @sum_is_subtracted(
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
  %c = fcmp ogt float %v, 1.0
  %add = fsub float %v, %sum
  %next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}
