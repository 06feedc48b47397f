; RUN: opt -passes=loop-vectorize -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; a[3 * (row + i)] = x[i], once InstCombine has dropped the flags.
define void @store(ptr noalias %a, ptr noalias %x, i64 %row, i32 %n) {
; CHECK-LABEL: @store(
; CHECK-NOT: vector.scevcheck
; CHECK: @llvm.masked.store.v{{[0-9]+}}f32.p0({{.*}} <i1 true, i1 false, i1 false, i1 true,
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %k = add i64 %i, %row
  %j = mul i64 %k, 12
  %to = getelementptr i8, ptr %a, i64 %j
  store float %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; A group of loads also reads its gaps.
define void @load(ptr noalias %a, ptr noalias %x, i64 %row, i32 %n) {
; CHECK-LABEL: @load(
; CHECK-NOT: wide.vec
; CHECK: @llvm.masked.gather
; CHECK-NOT: wide.vec
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k = add i64 %i, %row
  %j = mul i64 %k, 12
  %from = getelementptr i8, ptr %x, i64 %j
  %v = load float, ptr %from
  %to = getelementptr inbounds float, ptr %a, i64 %i
  store float %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
