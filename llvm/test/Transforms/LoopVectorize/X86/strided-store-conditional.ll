; RUN: opt -passes=loop-vectorize -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s --check-prefixes=CHECK,AVX512
; RUN: opt -passes=loop-vectorize -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefixes=CHECK,AVX2

target datalayout = "e-i64:64-n32:64"

; Words have no scatter, so the other choice is a branch on each lane.
define void @words(ptr noalias %a, ptr noalias %x, i32 %n) "min-legal-vector-width"="0" {
; CHECK-LABEL: @words(
; AVX512-NOT: pred.store
; AVX512: @llvm.masked.store.v{{[0-9]+}}i16
; AVX512-NOT: pred.store
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i16, ptr %x, i64 %i
  %v = load i16, ptr %v.ptr
  %positive = icmp sgt i16 %v, 0
  br i1 %positive, label %then, label %latch

then:
  %j = mul nuw nsw i64 %i, 6
  %to = getelementptr inbounds i16, ptr %a, i64 %j
  store i16 %v, ptr %to
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
