; RUN: opt -passes=loop-vectorize -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s --check-prefixes=CHECK,AVX512
; RUN: opt -passes=loop-vectorize -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefixes=CHECK,AVX2

target datalayout = "e-i64:64-n32:64"

define void @stride_2(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @stride_2(
; AVX512: @llvm.masked.store.v16f32.p0({{.*}}, <16 x i1> <i1 true, i1 false, i1 true, i1 false,
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %w = fmul float %v, %v
  %j = mul nuw nsw i64 %i, 2
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @stride_3(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @stride_3(
; AVX512: @llvm.masked.store.v24f32.p0({{.*}}, <24 x i1> <i1 true, i1 false, i1 false, i1 true,
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %w = fmul float %v, %v
  %j = mul nuw nsw i64 %i, 3
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @bfloat(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) "target-features"="+avx512bf16" {
; CHECK-LABEL: @bfloat(
; AVX512: @llvm.masked.store.v{{[0-9]+}}bf16
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %j = shl nuw nsw i64 %i, 1
  %to = getelementptr inbounds bfloat, ptr %a, i64 %j
  store bfloat %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The gaps cost no shuffles.
define void @stride_4(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @stride_4(
; AVX512: @llvm.masked.store.v{{32|64}}f32.p0({{.*}}, <{{32|64}} x i1> <i1 true, i1 false, i1 false, i1 false, i1 true,
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %j = shl nuw nsw i64 %i, 2
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @two_of_six(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @two_of_six(
; AVX512: @llvm.masked.store.v{{[0-9]+}}f32.p0({{.*}} <i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 true,
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %j = mul nuw nsw i64 %i, 6
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %v, ptr %to
  %second = getelementptr inbounds float, ptr %to, i64 1
  %w = fmul float %v, %v
  store float %w, ptr %second
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The vector loop would be several times as large.
define void @for_size(ptr noalias %a, ptr noalias %x, i32 %n) optsize {
; CHECK-LABEL: @for_size(
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i16, ptr %x, i64 %i
  %v = load i16, ptr %v.ptr
  %j = shl nuw nsw i64 %i, 1
  %to = getelementptr inbounds i16, ptr %a, i64 %j
  store i16 %v, ptr %to
  %second = getelementptr inbounds i16, ptr %to, i64 1
  store i16 %v, ptr %second
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
