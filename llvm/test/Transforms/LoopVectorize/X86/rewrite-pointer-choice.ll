; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s --check-prefixes=CHECK,AVX512
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefixes=CHECK,AVX2

target datalayout = "e-i64:64-n32:64"

define void @load_select(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @load_select(
; CHECK: vector.body:
; CHECK-DAG: [[A:%.*]] = getelementptr i8, ptr %a,
; CHECK-DAG: [[B:%.*]] = getelementptr i8, ptr %b,
; CHECK-DAG: @llvm.masked.load.v8i32
; CHECK-NOT: masked.gather
; CHECK: br i1 {{.*}}, !unpredictable
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %w.ptr = getelementptr inbounds i32, ptr %p, i64 %i
  %w = load i32, ptr %w.ptr
  %to1 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @store_phi(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @store_phi(
; CHECK: vector.body:
; CHECK-COUNT-2: @llvm.masked.store.v8i32
; CHECK-NOT: masked.scatter
; CHECK-NOT: !unpredictable
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds i32, ptr %b, i64 %i
  %w = load i32, ptr %w.ptr
  br label %latch

latch:
  %p = phi ptr [ %a, %then ], [ %b, %loop ]
  %r = phi i32 [ %w, %then ], [ %v, %loop ]
  %to1 = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %r, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @three_arrays(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @three_arrays(
; CHECK: vector.body:
; CHECK-COUNT-3: @llvm.masked.load.v8i32
; CHECK-NOT: masked.gather
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %d = icmp eq i32 %v, 7
  %q = select i1 %d, ptr %y, ptr %p
  %w.ptr = getelementptr inbounds i32, ptr %q, i64 %i
  %w = load i32, ptr %w.ptr
  %to1 = getelementptr inbounds i32, ptr %x, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The scalar loop has no branch, and AVX2's masked stores are slow.
define void @store_select(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @store_select(
; AVX512-COUNT-2: @llvm.masked.store.v8i32
; AVX2-NOT: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %to1 = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @may_alias(ptr %a, ptr %b, ptr %x, ptr %y, i32 %n) {
; CHECK-LABEL: @may_alias(
; CHECK: vector.memcheck:
; CHECK: @llvm.masked.load.v8i32
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %w.ptr = getelementptr inbounds i32, ptr %p, i64 %i
  %w = load i32, ptr %w.ptr
  %to1 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Each iteration may load what the one before has stored.
define void @dependent(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @dependent(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %w.ptr = getelementptr inbounds i32, ptr %p, i64 %i
  %w = load i32, ptr %w.ptr
  %a1 = getelementptr inbounds i32, ptr %a, i64 1
  %to1 = getelementptr inbounds i32, ptr %a1, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @not_consecutive(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @not_consecutive(
; AVX512: @llvm.masked.gather
; AVX2-NOT: @llvm.masked.load
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %j = sext i32 %v to i64
  %from = getelementptr inbounds i32, ptr %p, i64 %j
  %w = load i32, ptr %from
  %to1 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @volatile(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @volatile(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %p = select i1 %c, ptr %a, ptr %b
  %from = getelementptr inbounds i32, ptr %p, i64 %i
  %w = load volatile i32, ptr %from
  %to1 = getelementptr inbounds i32, ptr %y, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; With AVX2 the load is not split either, as the store would go lane by lane.
define void @load_and_store_select(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @load_and_store_select(
; AVX512-COUNT-2: @llvm.masked.store.v8i32
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %odd = trunc i64 %i to i1
  %from = select i1 %odd, ptr %x, ptr %y
  %p = select i1 %odd, ptr %a, ptr %b
  %v.ptr = getelementptr inbounds i32, ptr %from, i64 %i
  %v = load i32, ptr %v.ptr
  %to = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
