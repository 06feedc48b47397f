; RUN: opt -passes=loop-vectorize -vectorize-memory-check-threshold=2 -S %s | FileCheck %s --check-prefix=CHECKED
; RUN: opt -passes=loop-vectorize -vectorize-memory-check-threshold=1 -S %s | FileCheck %s --check-prefix=SCALAR

; A hint does not make a loop safe without its runtime checks.

; CHECKED: vector.memcheck:
; CHECKED: vector.body:
; SCALAR-NOT: vector.body:

define void @f(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %b.i = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %b.i
  %c.i = getelementptr inbounds i32, ptr %c, i64 %i
  %y = load i32, ptr %c.i
  %sum = add i32 %x, %y
  %a.i = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %sum, ptr %a.i
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.enable", i1 true}
!2 = !{!"llvm.loop.vectorize.width", i32 4}
