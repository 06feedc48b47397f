; RUN: opt -passes=loop-vectorize -force-vector-width=4 -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define void @address_spaces(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @address_spaces(
; CHECK: vector.body:
; CHECK-NOT: interleaved.vec
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %record = getelementptr inbounds [2 x i64], ptr %a, i64 %i
  %x0 = getelementptr inbounds i64, ptr %x, i64 %i
  %v0 = load ptr, ptr %x0
  %p0 = getelementptr inbounds i64, ptr %record, i64 0
  store ptr %v0, ptr %p0
  %x1 = getelementptr inbounds i64, ptr %x, i64 %i
  %v1 = load ptr addrspace(256), ptr %x1
  %p1 = getelementptr inbounds i64, ptr %record, i64 1
  store ptr addrspace(256) %v1, ptr %p1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The vector has the type of the last store.
define void @integer_first(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @integer_first(
; CHECK: vector.body:
; CHECK-NOT: interleaved.vec
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %record = getelementptr inbounds [3 x i64], ptr %a, i64 %i
  %x0 = getelementptr inbounds i64, ptr %x, i64 %i
  %v0 = load i64, ptr %x0
  %p0 = getelementptr inbounds i64, ptr %record, i64 0
  store i64 %v0, ptr %p0
  %x1 = getelementptr inbounds i64, ptr %x, i64 %i
  %v1 = load ptr, ptr %x1
  %p1 = getelementptr inbounds i64, ptr %record, i64 1
  store ptr %v1, ptr %p1
  %x2 = getelementptr inbounds i64, ptr %x, i64 %i
  %v2 = load ptr addrspace(256), ptr %x2
  %p2 = getelementptr inbounds i64, ptr %record, i64 2
  store ptr addrspace(256) %v2, ptr %p2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @integer_last(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @integer_last(
; CHECK: store <12 x i64> %interleaved.vec
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %record = getelementptr inbounds [3 x i64], ptr %a, i64 %i
  %x0 = getelementptr inbounds i64, ptr %x, i64 %i
  %v0 = load ptr, ptr %x0
  %p0 = getelementptr inbounds i64, ptr %record, i64 0
  store ptr %v0, ptr %p0
  %x1 = getelementptr inbounds i64, ptr %x, i64 %i
  %v1 = load ptr addrspace(256), ptr %x1
  %p1 = getelementptr inbounds i64, ptr %record, i64 1
  store ptr addrspace(256) %v1, ptr %p1
  %x2 = getelementptr inbounds i64, ptr %x, i64 %i
  %v2 = load i64, ptr %x2
  %p2 = getelementptr inbounds i64, ptr %record, i64 2
  store i64 %v2, ptr %p2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
