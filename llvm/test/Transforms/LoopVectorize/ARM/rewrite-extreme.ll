; RUN: opt -passes='loop-vectorize<prefer-masks>' -S -mtriple=thumbv8.1m.main -mattr=+mve.fp %s | FileCheck %s

; MVE's vectors would take a denormal for zero.

define float @greatest(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @greatest(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}
