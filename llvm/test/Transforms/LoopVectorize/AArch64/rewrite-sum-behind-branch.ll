; RUN: opt -passes='loop-vectorize<prefer-masks>' -mtriple=aarch64 -mattr=+sve -S %s | FileCheck %s --check-prefixes=CHECK,GENERIC
; RUN: opt -passes='loop-vectorize<prefer-masks>' -mtriple=aarch64 -mcpu=neoverse-v1 -S %s | FileCheck %s --check-prefixes=CHECK,NEOVERSE
; RUN: opt -passes='loop-vectorize<prefer-masks>' -mtriple=aarch64 -mcpu=neoverse-v2 -S %s | FileCheck %s --check-prefixes=CHECK,NEOVERSE
; RUN: opt -passes='loop-vectorize<prefer-masks>' -mtriple=aarch64 -mcpu=neoverse-v2 -pass-remarks-analysis=loop-vectorize -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK --implicit-check-not='behind a branch'

define float @branch(ptr %x, ptr %y, i64 %n) {
; CHECK-LABEL: @branch(
; GENERIC: @llvm.vector.reduce.fadd
; NEOVERSE-NOT: @llvm.vector.reduce.fadd
; CHECK: ret float
; REMARK: on this processor its sum is faster behind a branch
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %sum.next, %latch ]
  %x.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %y.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %w = load float, ptr %y.ptr
  %add = fadd float %sum, %w
  br label %latch

latch:
  %sum.next = phi float [ %sum, %loop ], [ %add, %then ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret float %sum.next
}

define float @select_behind_branch(ptr %x, ptr %y, i64 %n) {
; CHECK-LABEL: @select_behind_branch(
; GENERIC: @llvm.vector.reduce.fadd
; NEOVERSE-NOT: @llvm.vector.reduce.fadd
; CHECK: ret float
; REMARK: on this processor its sum is faster behind a branch
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %sum.next, %latch ]
  %x.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %y.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %w = load float, ptr %y.ptr
  %add = fadd float %sum, %w
  %d = fcmp ogt float %w, 0.0
  %either = select i1 %d, float %add, float %sum
  br label %latch

latch:
  %sum.next = phi float [ %sum, %loop ], [ %either, %then ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret float %sum.next
}

; The scalar loop skips no addition.
define float @select(ptr %x, ptr %y, i64 %n) {
; CHECK-LABEL: @select(
; CHECK: @llvm.vector.reduce.fadd
; CHECK: ret float
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %sum.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %y.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, 0.0
  %add = fadd float %sum, %v
  %sum.next = select i1 %c, float %add, float %sum
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret float %sum.next
}

define float @forced(ptr %x, ptr %y, i64 %n) {
; CHECK-LABEL: @forced(
; CHECK: @llvm.vector.reduce.fadd
; CHECK: ret float
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %sum.next, %latch ]
  %x.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %y.ptr = getelementptr inbounds float, ptr %y, i64 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %w = load float, ptr %y.ptr
  %add = fadd float %sum, %w
  br label %latch

latch:
  %sum.next = phi float [ %sum, %loop ], [ %add, %then ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret float %sum.next
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.enable", i1 true}
