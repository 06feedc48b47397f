; RUN: opt -passes=loop-vectorize -force-vector-width=4 -force-vector-interleave=4 -epilogue-vectorization-force-VF=4 -S %s | FileCheck %s

; Of the 16 possible remainders, 4 are too short for the epilogue.
; CHECK: br i1 %min.epilog.iters.check, label %vec.epilog.scalar.ph, label %vec.epilog.ph, !prof [[WEIGHTS:![0-9]+]]
; CHECK: [[WEIGHTS]] = !{!"branch_weights", i32 4, i32 12}

define void @fill(ptr %a, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %exit, label %loop, !prof !0

exit:
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 1000}
