; RUN: opt -passes=loop-vectorize -pass-remarks=loop-vectorize \
; RUN:   -pass-remarks-analysis=loop-vectorize -disable-output < %s 2>&1 | FileCheck %s

; a[i + 2] = a[i] + 1 allows two iterations at a time.
; CHECK:      Ignoring the user-specified interleave count
; CHECK:      vectorized loop (vectorization width: 2, interleaved count: 1)
define void @distance_2(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %from
  %sum = add i32 %v, 1
  %to = getelementptr inbounds i32, ptr %from, i64 2
  store i32 %sum, ptr %to
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, 1024
  br i1 %done, label %exit, label %loop, !llvm.loop !0
exit:
  ret void
}

; a[i + 4] = a[i] + 1 allows four.
; CHECK-NEXT: vectorized loop (vectorization width: 2, interleaved count: 2)
define void @distance_4(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %from
  %sum = add i32 %v, 1
  %to = getelementptr inbounds i32, ptr %from, i64 4
  store i32 %sum, ptr %to
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, 1024
  br i1 %done, label %exit, label %loop, !llvm.loop !0
exit:
  ret void
}

; Interleaving alone reorders the accesses too.
; CHECK-NEXT: Ignoring the user-specified interleave count
; CHECK-NOT:  interleaved loop
define void @scalar(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %from
  %sum = add i32 %v, 1
  %to = getelementptr inbounds i32, ptr %from, i64 2
  store i32 %sum, ptr %to
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, 1024
  br i1 %done, label %exit, label %loop, !llvm.loop !3
exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 2}
!2 = !{!"llvm.loop.interleave.count", i32 2}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.vectorize.width", i32 1}
!5 = !{!"llvm.loop.interleave.count", i32 4}
