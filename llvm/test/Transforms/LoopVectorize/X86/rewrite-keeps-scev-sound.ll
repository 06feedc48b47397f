; RUN: opt -passes='loop-vectorize<prefer-masks>,loop(indvars)' -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

; %i may wrap in the first iteration, and the original loop counts that too.

; CHECK: vector.body:
; CHECK: %wrapped = icmp ult i32 %i, %from

target datalayout = "e-i64:64-n32:64"

define float @count_wraps(ptr %x, ptr %wraps, i32 %from, i32 %n, i32 %rows) {
entry:
  br label %outer

outer:
  %row = phi i32 [ 0, %entry ], [ %row.next, %outer.latch ]
  %base = phi i64 [ 0, %entry ], [ %wide, %outer.latch ]
  %first = getelementptr inbounds float, ptr %x, i64 %base
  br label %loop

loop:
  %i = phi i32 [ %from, %outer ], [ %i.next, %loop ]
  %ptr = phi ptr [ %first, %outer ], [ %ptr.next, %loop ]
  %count = phi i32 [ 0, %outer ], [ %count.next, %loop ]
  %m = phi float [ 0.0, %outer ], [ %m.next, %loop ]
  %v = load float, ptr %ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %ptr.next = getelementptr inbounds float, ptr %ptr, i64 1
  %wide = zext i32 %i to i64
  %wrapped = icmp ult i32 %i, %from
  %one = zext i1 %wrapped to i32
  %count.next = add i32 %count, %one
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %outer.latch

outer.latch:
  %row.next = add i32 %row, 1
  %done = icmp eq i32 %row.next, %rows
  br i1 %done, label %exit, label %outer

exit:
  store i32 %count.next, ptr %wraps
  ret float %m.next
}
