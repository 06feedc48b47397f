; RUN: opt -passes='loop-vectorize<prefer-masks>' -hexagon-autohvx -S -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b %s | FileCheck %s

; HVX emulates masked loads at length, so this loop stays scalar.
; CHECK-NOT: vector.body
; CHECK: switch i32
define void @f(ptr noalias %a, ptr noalias %x) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %from = getelementptr inbounds i32, ptr %x, i32 %i
  %key = load i32, ptr %from
  switch i32 %key, label %latch [ i32 1, label %then i32 5, label %then ]

then:
  br label %latch

latch:
  %v = phi i32 [ 7, %then ], [ %key, %loop ]
  %to = getelementptr inbounds i32, ptr %a, i32 %i
  store i32 %v, ptr %to
  %i.next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %i.next, 1024
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
