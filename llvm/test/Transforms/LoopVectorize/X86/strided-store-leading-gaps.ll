; RUN: opt -passes=loop-vectorize -force-vector-width=4 -force-vector-interleave=1 -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; The vector starts where the load does. That is less aligned, and its first
; lanes need not be in bounds.
define void @load_before(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @load_before(
; CHECK: [[START:%.*]] = getelementptr i32, ptr %{{.*}}, i32 -2
; CHECK: [[LOW:%.*]] = shufflevector <4 x i32> %{{.*}}, <4 x i32> poison, <8 x i32>
; CHECK: [[ALL:%.*]] = shufflevector <8 x i32> poison, <8 x i32> [[LOW]], <16 x i32>
; CHECK: [[VEC:%.*]] = shufflevector <16 x i32> [[ALL]], <16 x i32> poison, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1,
; CHECK: @llvm.masked.store.v16i32.p0(<16 x i32> [[VEC]], ptr [[START]], i32 8, <16 x i1> <i1 false, i1 false, i1 true, i1 false, i1 false, i1 false, i1 true,
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = mul nuw nsw i64 %i, 4
  %record = getelementptr inbounds i32, ptr %a, i64 %j
  %from = getelementptr inbounds i32, ptr %record, i64 0
  %v = load i32, ptr %from, align 4
  %to = getelementptr inbounds i32, ptr %record, i64 2
  store i32 %v, ptr %to, align 16
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Only two gaps can move.
define void @load_far_before(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @load_far_before(
; CHECK: getelementptr i32, ptr %{{.*}}, i32 -3
; CHECK: @llvm.masked.store.v16i32.p0({{.*}}, <16 x i1> <i1 false, i1 false, i1 true, i1 true, i1 false,
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = mul nuw nsw i64 %i, 4
  %record = getelementptr inbounds i32, ptr %a, i64 %j
  %from = getelementptr inbounds i32, ptr %record, i64 -4
  %v = load i32, ptr %from, align 4
  %to = getelementptr inbounds i32, ptr %record, i64 2
  store i32 %v, ptr %to
  %next = getelementptr inbounds i32, ptr %record, i64 3
  store i32 0, ptr %next
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @load_after(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @load_after(
; CHECK: @llvm.masked.store.v16i32.p0({{.*}}, <16 x i1> <i1 true, i1 false,
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = mul nuw nsw i64 %i, 4
  %record = getelementptr inbounds i32, ptr %a, i64 %j
  %from = getelementptr inbounds i32, ptr %record, i64 2
  %v = load i32, ptr %from, align 4
  %to = getelementptr inbounds i32, ptr %record, i64 0
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @other_array(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @other_array(
; CHECK: @llvm.masked.store.v16i32.p0({{.*}}, <16 x i1> <i1 true, i1 false,
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = mul nuw nsw i64 %i, 4
  %record = getelementptr inbounds i32, ptr %a, i64 %j
  %from = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %from, align 4
  %to = getelementptr inbounds i32, ptr %record, i64 2
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
