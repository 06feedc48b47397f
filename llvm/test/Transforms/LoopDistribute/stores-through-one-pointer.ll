; RUN: opt -passes=loop-distribute -enable-loop-distribute -S %s | FileCheck %s

; The two stores through %p stay in one loop.
; CHECK: store i32 1, ptr
; CHECK-NOT: = phi
; CHECK: store i32 2, ptr

define void @f(ptr noalias %a, ptr noalias %b, ptr noalias %x, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %half = lshr i64 %i, 1
  %p = getelementptr inbounds i32, ptr %a, i64 %half
  store i32 1, ptr %p
  %from = getelementptr inbounds i32, ptr %b, i64 %i
  %to = getelementptr inbounds i32, ptr %from, i64 1
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  store i32 2, ptr %p
  br label %latch

latch:
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
