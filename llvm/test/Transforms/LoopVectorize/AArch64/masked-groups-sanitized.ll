; RUN: opt -passes=loop-vectorize -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s
; RUN: opt -passes=loop-vectorize -S -mtriple=aarch64-pc-windows-msvc -mattr=+sve %s | FileCheck %s --check-prefix=WINDOWS

target datalayout = "e-i64:64-n32:64"

; WINDOWS-NOT: interleave2

; AddressSanitizer checks each lane.
define void @address(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_address {
; CHECK-LABEL: @address(
; CHECK: interleave2
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %q = getelementptr inbounds float, ptr %p, i64 1
  store float %v, ptr %p
  store float %v, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @hwaddress(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_hwaddress {
; CHECK-LABEL: @hwaddress(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %q = getelementptr inbounds float, ptr %p, i64 1
  store float %v, ptr %p
  store float %v, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @memory(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_memory {
; CHECK-LABEL: @memory(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %q = getelementptr inbounds float, ptr %p, i64 1
  store float %v, ptr %p
  store float %v, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @numerical(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_numerical_stability {
; CHECK-LABEL: @numerical(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %q = getelementptr inbounds float, ptr %p, i64 1
  store float %v, ptr %p
  store float %v, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @thread(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_thread {
; CHECK-LABEL: @thread(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %q = getelementptr inbounds float, ptr %p, i64 1
  store float %v, ptr %p
  store float %v, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @dataflow(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) "sanitize-dataflow" {
; CHECK-LABEL: @dataflow(
; CHECK-NOT: interleave2
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %c = fcmp ogt float %v, 0.0
  br i1 %c, label %then, label %latch

then:
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %q = getelementptr inbounds float, ptr %p, i64 1
  store float %v, ptr %p
  store float %v, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
