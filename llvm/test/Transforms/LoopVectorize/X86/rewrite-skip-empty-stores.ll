; RUN: opt -passes='loop-vectorize<prefer-masks>' -force-vector-interleave=1 -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefixes=CHECK,AVX2 --implicit-check-not='call i1 @llvm.vector.reduce'
; RUN: opt -passes='loop-vectorize<prefer-masks>' -force-vector-interleave=1 -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s --check-prefixes=CHECK,AVX512 --implicit-check-not='call i1 @llvm.vector.reduce'

; Only AVX2's masked stores are slow enough for a test, and only those of the
; main loop get one.

target datalayout = "e-i64:64-n32:64"

define void @choice(ptr noalias %a, ptr noalias %b, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @choice(
; CHECK: vector.body:
; AVX2: [[ANY1:%.*]] = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> [[MASK1:%.*]])
; AVX2-NEXT: br i1 [[ANY1]], label %[[STORE1:.*]], label %[[JOIN1:.*]]
; AVX2: {{^}}[[STORE1]]:
; AVX2-NEXT: call void @llvm.masked.store.v8i32.p0({{.*}}, <8 x i1> [[MASK1]])
; AVX2-NEXT: br label %[[JOIN1]]
; AVX2: [[ANY2:%.*]] = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> [[MASK2:%.*]])
; AVX2-NEXT: br i1 [[ANY2]], label %[[STORE2:.*]], label %[[JOIN2:.*]]
; AVX2: {{^}}[[STORE2]]:
; AVX2-NEXT: call void @llvm.masked.store.v8i32.p0({{.*}}, <8 x i1> [[MASK2]])
; AVX2-NEXT: br label %[[JOIN2]]
; AVX512-COUNT-2: call void @llvm.masked.store.v8i32
; CHECK: middle.block:
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %a.i = getelementptr inbounds i32, ptr %a, i64 %i
  %b.i = getelementptr inbounds i32, ptr %b, i64 %i
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %w = load i32, ptr %b.i
  br label %latch

latch:
  %p = phi ptr [ %a.i, %then ], [ %b.i, %loop ]
  %r = phi i32 [ %w, %then ], [ %v, %loop ]
  store i32 %r, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @switch(ptr noalias %a, ptr noalias %b, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @switch(
; CHECK: vector.body:
; AVX2: [[ANY1:%.*]] = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> [[MASK1:%.*]])
; AVX2-NEXT: br i1 [[ANY1]], label %[[STORE1:.*]], label %[[JOIN1:.*]]
; AVX2: {{^}}[[STORE1]]:
; AVX2-NEXT: call void @llvm.masked.store.v8i32.p0({{.*}}, <8 x i1> [[MASK1]])
; AVX2-NEXT: br label %[[JOIN1]]
; AVX2: [[ANY2:%.*]] = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> [[MASK2:%.*]])
; AVX2-NEXT: br i1 [[ANY2]], label %[[STORE2:.*]], label %[[JOIN2:.*]]
; AVX2: {{^}}[[STORE2]]:
; AVX2-NEXT: call void @llvm.masked.store.v8i32.p0({{.*}}, <8 x i1> [[MASK2]])
; AVX2-NEXT: br label %[[JOIN2]]
; AVX512-COUNT-2: call void @llvm.masked.store.v8i32
; CHECK: middle.block:
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %a.i = getelementptr inbounds i32, ptr %a, i64 %i
  %b.i = getelementptr inbounds i32, ptr %b, i64 %i
  switch i32 %v, label %latch [
    i32 1, label %one
    i32 2, label %two
  ]

one:
  store i32 3, ptr %a.i
  br label %latch

two:
  store i32 4, ptr %b.i
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; This loop needs no rewrite, and is vectorized as ever.
define void @plain(ptr noalias %a, ptr noalias %b, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @plain(
; CHECK: vector.body:
; CHECK: call void @llvm.masked.store.v8i32
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %a.i = getelementptr inbounds i32, ptr %a, i64 %i
  %b.i = getelementptr inbounds i32, ptr %b, i64 %i
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  store i32 %v, ptr %a.i
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
