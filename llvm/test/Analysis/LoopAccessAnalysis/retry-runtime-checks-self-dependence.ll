; RUN: opt -passes='print<access-info>' -disable-output %s 2>&1 | FileCheck %s
; RUN: opt -passes='print<access-info>' -max-dependences=1 -disable-output %s 2>&1 | FileCheck %s

; In each loop, the unknown distance between the accesses to %b calls for
; runtime checks. They say nothing of two accesses through one pointer.

define void @counters(ptr noalias %a, ptr noalias %b, ptr noalias %x, i64 %k, i64 %n) {
; CHECK-LABEL: function 'counters':
; CHECK-NOT: dependences are safe
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i32, ptr %b, i64 %i
  %to = getelementptr inbounds i32, ptr %from, i64 %k
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  %first = getelementptr inbounds i32, ptr %a, i64 1
  %second = getelementptr inbounds i32, ptr %a, i64 2
  %odd = trunc i64 %i to i1
  br i1 %odd, label %then, label %join

then:
  br label %join

join:
  %p = phi ptr [ %first, %loop ], [ %second, %then ]
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  br label %latch

latch:
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @read_through_phi(ptr noalias %a, ptr noalias %b, ptr noalias %x, i64 %k, i64 %n) {
; CHECK-LABEL: function 'read_through_phi':
; CHECK-NOT: dependences are safe
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i32, ptr %b, i64 %i
  %to = getelementptr inbounds i32, ptr %from, i64 %k
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  %first = getelementptr inbounds i32, ptr %a, i64 1
  %second = getelementptr inbounds i32, ptr %a, i64 2
  %odd = trunc i64 %i to i1
  br i1 %odd, label %then, label %join

then:
  br label %join

join:
  %p = phi ptr [ %first, %loop ], [ %second, %then ]
  %old = load i32, ptr %p
  store i32 %v, ptr %first
  br label %latch

latch:
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; With -max-dependences=1, this is seen after the limit.
define void @histogram(ptr noalias %a, ptr noalias %b, ptr noalias %x, i64 %k, i64 %n) {
; CHECK-LABEL: function 'histogram':
; CHECK-NOT: dependences are safe
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i32, ptr %b, i64 %i
  %to = getelementptr inbounds i32, ptr %from, i64 %k
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  %x.i = getelementptr inbounds i64, ptr %x, i64 %i
  %index = load i64, ptr %x.i
  %p = getelementptr inbounds i32, ptr %a, i64 %index
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  br label %latch

latch:
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @strided(ptr noalias %a, ptr noalias %b, ptr noalias %x, i64 %k, i64 %n) {
; CHECK-LABEL: function 'strided':
; CHECK: Memory dependences are safe with run-time checks
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i32, ptr %b, i64 %i
  %to = getelementptr inbounds i32, ptr %from, i64 %k
  %v = load i32, ptr %from
  store i32 %v, ptr %to
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %new, ptr %p
  br label %latch

latch:
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
