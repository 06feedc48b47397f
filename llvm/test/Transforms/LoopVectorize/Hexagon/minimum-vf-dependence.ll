; RUN: opt -passes=loop-vectorize -hexagon-autohvx -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -S %s | FileCheck %s

; HVX asks for at least 128 lanes of i8, but only 8 are safe.

; CHECK-LABEL: @distance_8(
; CHECK:       load <8 x i8>
define void @distance_8(ptr %p, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i8, ptr %from, i32 8
  %x = load i8, ptr %from
  %y = add i8 %x, 1
  store i8 %y, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
