; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -force-vector-interleave=1 -enable-epilogue-vectorization=false -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s --check-prefixes=CHECK,AVX512
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -force-vector-interleave=1 -enable-epilogue-vectorization=false -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define void @update(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @update(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: store <8 x i32>
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %s.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %s = load i32, ptr %s.ptr
  %s1 = add i32 %s, %v
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %s1, ptr %to1
  br label %latch

else:
  %t.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %t = load i32, ptr %t.ptr
  %t1 = xor i32 %t, %v
  %to2 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %t1, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @least_alignment(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @least_alignment(
; CHECK: vector.body:
; CHECK: store <8 x i32> {{.*}}, align 1
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

else:
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %to, align 1
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The element must not be written where neither arm runs.
define void @some_paths_store(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @some_paths_store(
; CHECK: vector.body:
; CHECK-NOT: store <8 x i32>
; AVX512: @llvm.masked.store
; CHECK: @llvm.masked.store
; CHECK-NOT: store
; CHECK: middle.block:
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

else:
  %d = icmp eq i32 %v, -7
  br i1 %d, label %other, label %latch

other:
  %to2 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Nor may it be read there.
define void @some_paths_load(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @some_paths_load(
; CHECK: vector.body:
; CHECK-COUNT-2: @llvm.masked.load
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %s.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %s = load i32, ptr %s.ptr
  br label %latch

else:
  %d = icmp eq i32 %v, -7
  br i1 %d, label %other, label %latch

other:
  %t.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %t = load i32, ptr %t.ptr
  br label %latch

latch:
  %r = phi i32 [ %s, %then ], [ %t, %other ], [ 0, %else ]
  %to1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @load_after_aliasing_store(ptr %a, ptr %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @load_after_aliasing_store(
; CHECK: vector.body:
; CHECK: @llvm.masked.store
; CHECK: @llvm.masked.load
; CHECK: middle.block:
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %to1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 1, ptr %to1
  %s.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %s = load i32, ptr %s.ptr
  br label %latch

else:
  %t.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %t = load i32, ptr %t.ptr
  br label %latch

latch:
  %r = phi i32 [ %s, %then ], [ %t, %else ]
  %to2 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %r, ptr %to2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @store_before_aliasing_load(ptr %a, ptr %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @store_before_aliasing_load(
; CHECK: vector.body:
; CHECK-COUNT-2: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  %s.ptr = getelementptr inbounds i32, ptr %b, i64 %i
  %s = load i32, ptr %s.ptr
  br label %latch

else:
  %to2 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %r = phi i32 [ %s, %then ], [ 0, %else ]
  %to3 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %r, ptr %to3
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @other_type(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @other_type(
; CHECK: vector.body:
; CHECK-COUNT-2: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

else:
  %to2 = getelementptr inbounds float, ptr %a, i64 %i
  store float 2.0, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The block after the arms runs in all lanes, whatever its edges' masks add up to.
define void @join_has_no_mask(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @join_has_no_mask(
; CHECK: vector.body:
; CHECK: [[LATER:%.*]] = icmp eq <8 x i32>
; CHECK: @llvm.masked.store.{{.*}} [[LATER]])
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %join

then:
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %to
  br label %join

join:
  %d = icmp eq i32 %v, 7
  br i1 %d, label %later, label %latch

later:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %v, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
