; RUN: opt -passes=loop-vectorize -mtriple=x86_64 -mcpu=x86-64-v3 -force-target-num-vector-regs=128 -pass-remarks=loop-vectorize -disable-output %s 2>&1 | FileCheck %s

; AVX2 has no masked load of bytes, so each lane of each copy has a branch.
; CHECK: vectorization width: 16, interleaved count: 2
define i8 @reduction(ptr noalias %p, ptr noalias %q, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %latch ]
  %flag = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %flag
  %set = icmp ne i8 %x, 0
  br i1 %set, label %then, label %latch

then:
  %from = getelementptr inbounds i8, ptr %q, i64 %i
  %y = load i8, ptr %from
  br label %latch

latch:
  %addend = phi i8 [ 0, %loop ], [ %y, %then ]
  %sum.next = add i8 %sum, %addend
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret i8 %sum.next
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.width", i32 16}
