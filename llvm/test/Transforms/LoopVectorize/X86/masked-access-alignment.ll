; RUN: opt -passes=loop-vectorize -force-vector-width=16 -force-vector-interleave=1 -enable-masked-interleaved-mem-accesses -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; An active lane is aligned to 64 bytes, but the first lane may be any element.
define void @consecutive(ptr noalias %a, ptr noalias %x, i64 %last) {
; CHECK-LABEL: @consecutive(
; CHECK: @llvm.masked.load.v16i32.p0(ptr %{{.*}}, i32 4,
; CHECK: @llvm.masked.store.v16i32.p0({{.*}}, ptr %{{.*}}, i32 4,
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr, align 4
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %old = load i32, ptr %p, align 64
  %new = add i32 %old, %v
  store i32 %new, ptr %p, align 64
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; An alignment below the element's size is not raised.
define void @underaligned(ptr noalias %a, ptr noalias %x, i64 %last) {
; CHECK-LABEL: @underaligned(
; CHECK: @llvm.masked.store.v16i32.p0({{.*}}, ptr %{{.*}}, i32 2,
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr, align 4
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %p, align 2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The alignment of a scatter is that of its active lanes.
define void @scatter(ptr noalias %a, ptr noalias %x, i64 %last) {
; CHECK-LABEL: @scatter(
; CHECK: @llvm.masked.scatter.v16i32.v16p0({{.*}}, i32 64,
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr, align 4
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %p = getelementptr inbounds i32, ptr %a, i32 %v
  store i32 %v, ptr %p, align 64
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The lanes of this group are 4 bytes apart.
define void @group(ptr noalias %a, ptr noalias %x, i64 %last) {
; CHECK-LABEL: @group(
; CHECK: @llvm.masked.store.v32i16.p0({{.*}}, ptr %{{.*}}, i32 4,
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr, align 4
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %p = getelementptr inbounds [2 x i16], ptr %a, i64 %i
  %w = trunc i32 %v to i16
  store i16 %w, ptr %p, align 64
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The element is always loaded, but is aligned only under the condition.
define void @also_unconditional(ptr noalias %a, ptr noalias %x, i64 %last) {
; CHECK-LABEL: @also_unconditional(
; CHECK: @llvm.masked.load.v16i32.p0(ptr %{{.*}}, i32 4,
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr, align 4
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %again = load i32, ptr %v.ptr, align 64
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %again, ptr %p, align 4
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; This one needs no mask.
define void @same_alignment(ptr noalias %a, ptr noalias %x, i64 %last) {
; CHECK-LABEL: @same_alignment(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked.load
; CHECK: @llvm.masked.store
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr, align 4
  %c = icmp ne i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %again = load i32, ptr %v.ptr, align 4
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %again, ptr %p, align 4
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
