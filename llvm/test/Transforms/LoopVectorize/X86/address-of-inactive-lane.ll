; RUN: opt -passes=loop-vectorize -force-vector-width=4 -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; If the first lane is inactive, it has no quotient.
define void @store(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @store(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, %d
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @load(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @load(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %q = urem i64 %k, %d
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %w = load i32, ptr %p
  store i32 %w, ptr %v.ptr
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @cannot_trap(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @cannot_trap(
; CHECK: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, 3
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Each lane has an address of its own.
define void @each_lane(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @each_lane(
; CHECK: @llvm.masked.scatter
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %w = zext i32 %v to i64
  %q = udiv i64 %w, %d
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The address is an induction only after a runtime check for wrapping.
define void @checked_induction(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @checked_induction(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, %d
  %wide = add i64 %i, %q
  %narrow = trunc i64 %wide to i32
  %j = sext i32 %narrow to i64
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The phi is umax(%k, %d), but an inactive lane takes neither of its edges.
define void @invariant_phi(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @invariant_phi(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %less = icmp ult i64 %k, %d
  br i1 %less, label %other, label %join

other:
  br label %join

join:
  %max = phi i64 [ %d, %other ], [ %k, %then ]
  %j = add i64 %i, %max
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; If any lane is active, the first is.
define void @first_lanes(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @first_lanes(
; CHECK: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ult i64 %i, %k
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, %d
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The first lane may be inactive while a later one is active.
define void @last_lanes(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @last_lanes(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ugt i64 %i, %k
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, %d
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; So it may be if the bound differs from lane to lane.
define void @variant_bound(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @variant_bound(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %bound = zext i32 %v to i64
  %c = icmp ult i64 %i, %bound
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, %d
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

@symbol = external global i8

; A constant may be zero too.
define void @constant_expression(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @constant_expression(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %k, ptrtoint (ptr @symbol to i64)
  %j = add i64 %i, %q
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Each lane has a remainder of its own.
define void @remainder_of_index(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @remainder_of_index(
; CHECK: @llvm.masked.gather
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %j = urem i64 %i, %d
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %w = load i32, ptr %p
  store i32 %w, ptr %v.ptr
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The address is a[i], but only where both divisions are made.
define void @divisions_cancel(ptr noalias %a, ptr noalias %x, i64 %k, i64 %d, i32 %n) {
; CHECK-LABEL: @divisions_cancel(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %q = udiv i64 %i, %d
  %r = urem i64 %i, %d
  %m = mul i64 %q, %d
  %j = add i64 %m, %r
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %p
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
