; RUN: opt -passes=loop-vectorize -hexagon-autohvx -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -S %s | FileCheck %s

; HVX has no lanes of i64, so 128 of them would be 128 copies of the body.

; CHECK-LABEL: @doublewords(
; CHECK-NOT:   <128 x
; CHECK:       vector.body:
; CHECK-NOT:   <128 x
define void @doublewords(ptr noalias %p, ptr noalias %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i64, ptr %q, i32 %i
  %x = load i8, ptr %from
  %y = load i64, ptr %to
  %wide = zext i8 %x to i64
  %sum = add i64 %y, %wide
  store i64 %sum, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; CHECK-LABEL: @words(
; CHECK:       store <128 x i32>
define void @words(ptr noalias %p, ptr noalias %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i32, ptr %q, i32 %i
  %x = load i8, ptr %from
  %y = load i32, ptr %to
  %wide = zext i8 %x to i32
  %sum = add i32 %y, %wide
  store i32 %sum, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.enable", i1 true}
