; RUN: opt -passes=loop-vectorize -hexagon-autohvx -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -S %s | FileCheck %s

; A register holds 128 bytes, but a forced loop that branches on each lane gets
; only 32 lanes for one such access, and 8 if that is less than a register.

; CHECK-LABEL: @conditional(
; CHECK:       extractelement <8 x i1> %{{.*}}, i32 7
; CHECK-NOT:   extractelement <{{[0-9]+}} x i1>
define void @conditional(ptr noalias %p, ptr noalias %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i8, ptr %q, i32 %i
  %x = load i8, ptr %from
  %set = icmp ne i8 %x, 0
  br i1 %set, label %then, label %latch

then:
  %y = load i8, ptr %to
  %sum = add i8 %x, %y
  store i8 %sum, ptr %to
  br label %latch

latch:
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; CHECK-LABEL: @folded_tail(
; CHECK:       extractelement <8 x i1> %{{.*}}, i32 7
; CHECK-NOT:   extractelement <{{[0-9]+}} x i1>
define void @folded_tail(ptr noalias %p, ptr noalias %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i8, ptr %q, i32 %i
  %x = load i8, ptr %from
  %y = load i8, ptr %to
  %sum = add i8 %x, %y
  store i8 %sum, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !1

exit:
  ret void
}

; CHECK-LABEL: @five_accesses(
; CHECK:       extractelement <8 x i1> %{{.*}}, i32 7
define void @five_accesses(ptr noalias %p, ptr noalias %q, ptr noalias %r, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i8, ptr %q, i32 %i
  %other = getelementptr inbounds i8, ptr %r, i32 %i
  %x = load i8, ptr %from
  %y = load i8, ptr %to
  %z = load i8, ptr %other
  %sum = add i8 %x, %y
  store i8 %sum, ptr %to
  %difference = sub i8 %x, %z
  store i8 %difference, ptr %other
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !8

exit:
  ret void
}

; CHECK-LABEL: @no_branch(
; CHECK:       store <128 x i8>
define void @no_branch(ptr noalias %p, ptr noalias %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i8, ptr %q, i32 %i
  %x = load i8, ptr %from
  %y = load i8, ptr %to
  %sum = add i8 %x, %y
  store i8 %sum, ptr %to
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !2

exit:
  ret void
}

; CHECK-LABEL: @given_width(
; CHECK:       extractelement <64 x i1> %{{.*}}, i32 63
define void @given_width(ptr noalias %p, ptr noalias %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i8, ptr %p, i32 %i
  %to = getelementptr inbounds i8, ptr %q, i32 %i
  %x = load i8, ptr %from
  %set = icmp ne i8 %x, 0
  br i1 %set, label %then, label %latch

then:
  %y = load i8, ptr %to
  %sum = add i8 %x, %y
  store i8 %sum, ptr %to
  br label %latch

latch:
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !3

exit:
  ret void
}

; A reduction would otherwise be interleaved.
; CHECK-LABEL: @reduction(
; CHECK:       extractelement <32 x i1> %{{.*}}, i32 31
; CHECK-NOT:   extractelement <{{[0-9]+}} x i1>
define i32 @reduction(ptr %p, ptr %q, i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %latch ]
  %flag = getelementptr inbounds i32, ptr %p, i32 %i
  %x = load i32, ptr %flag
  %set = icmp ne i32 %x, 0
  br i1 %set, label %then, label %latch

then:
  %from = getelementptr inbounds i32, ptr %q, i32 %i
  %y = load i32, ptr %from
  br label %latch

latch:
  %addend = phi i32 [ 0, %loop ], [ %y, %then ]
  %sum.next = add i32 %sum, %addend
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop, !llvm.loop !7

exit:
  ret i32 %sum.next
}

!0 = distinct !{!0, !4}
!1 = distinct !{!1, !4, !5}
!2 = distinct !{!2, !4}
!3 = distinct !{!3, !4, !6}
!4 = !{!"llvm.loop.vectorize.enable", i1 true}
!5 = !{!"llvm.loop.vectorize.predicate.enable", i1 true}
!6 = !{!"llvm.loop.vectorize.width", i32 64}
!7 = distinct !{!7, !4}
!8 = distinct !{!8, !4, !5}
