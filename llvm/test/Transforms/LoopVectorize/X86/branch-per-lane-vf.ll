; RUN: opt -passes=loop-vectorize -mtriple=x86_64 -mcpu=x86-64-v3 -pass-remarks=loop-vectorize -disable-output %s 2>&1 | FileCheck %s

; AVX2 has no masked access of bytes. A register holds 32, but two accesses that
; branch on each lane get 16.
; CHECK: vectorization width: 16, interleaved count: 1
define void @two_accesses(ptr noalias %p, ptr noalias %q, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i8, ptr %p, i64 %i
  %to = getelementptr inbounds i8, ptr %q, i64 %i
  %x = load i8, ptr %from
  %set = icmp ne i8 %x, 0
  br i1 %set, label %then, label %latch

then:
  %y = load i8, ptr %to
  %sum = add i8 %x, %y
  store i8 %sum, ptr %to
  br label %latch

latch:
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.enable", i1 true}
