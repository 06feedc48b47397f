; RUN: opt -passes=loop-vectorize -force-vector-width=4 -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define void @small(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @small(
; CHECK: store <8 x i8>
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i8, ptr %x, i64 %i
  %v = load i8, ptr %v.ptr
  %j = mul nuw nsw i64 %i, 2
  %p = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 %v, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 1
  store i8 0, ptr %q
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The stride is 2^32 + 2.
define void @large_stride(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @large_stride(
; CHECK-NOT: store <8 x i8>
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i8, ptr %x, i64 %i
  %v = load i8, ptr %v.ptr
  %j = mul nuw nsw i64 %i, 4294967298
  %p = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 %v, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 1
  store i8 0, ptr %q
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The distance is 2^32 + 1.
define void @large_distance(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @large_distance(
; CHECK-NOT: store <8 x i8>
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i8, ptr %x, i64 %i
  %v = load i8, ptr %v.ptr
  %j = mul nuw nsw i64 %i, 2
  %p = getelementptr inbounds i8, ptr %a, i64 %j
  store i8 %v, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 4294967297
  store i8 0, ptr %q
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
