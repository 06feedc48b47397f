; RUN: opt -passes=loop-vectorize -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s
; RUN: opt -passes=loop-vectorize -S -mtriple=aarch64 -mcpu=cortex-a510 %s | FileCheck %s --check-prefix=SLOW

target datalayout = "e-i64:64-n32:64"

; SLOW-NOT: masked.{{gather|scatter}}

define void @words(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @words(
; CHECK: @llvm.masked.gather.nxv4f32
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %k = load i32, ptr %k.ptr
  %j = sext i32 %k to i64
  %from = getelementptr inbounds float, ptr %x, i64 %j
  %v = load float, ptr %from
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @doubles(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @doubles(
; CHECK: @llvm.masked.gather.nxv2f64
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i64, ptr %y, i64 %i
  %k = load i64, ptr %k.ptr
  %from = getelementptr inbounds double, ptr %x, i64 %k
  %v = load double, ptr %from
  %to1 = getelementptr inbounds double, ptr %a, i64 %i
  store double %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @wide_index(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @wide_index(
; CHECK-NOT: masked.gather
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i64, ptr %y, i64 %i
  %k = load i64, ptr %k.ptr
  %from = getelementptr inbounds float, ptr %x, i64 %k
  %v = load float, ptr %from
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @for_size(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) optsize {
; CHECK-LABEL: @for_size(
; CHECK-NOT: masked.gather
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %k = load i32, ptr %k.ptr
  %j = sext i32 %k to i64
  %from = getelementptr inbounds float, ptr %x, i64 %j
  %v = load float, ptr %from
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @halves(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @halves(
; CHECK: @llvm.masked.gather.nxv4i16
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %k = load i32, ptr %k.ptr
  %j = sext i32 %k to i64
  %from = getelementptr inbounds i16, ptr %x, i64 %j
  %v = load i16, ptr %from
  %to1 = getelementptr inbounds i16, ptr %a, i64 %i
  store i16 %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @scatter(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @scatter(
; CHECK: @llvm.masked.scatter.nxv4f32
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %k = load i32, ptr %k.ptr
  %j = sext i32 %k to i64
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %to = getelementptr inbounds float, ptr %a, i64 %j
  store float %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @sanitized(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_memory {
; CHECK-LABEL: @sanitized(
; CHECK-NOT: masked.gather
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %k.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %k = load i32, ptr %k.ptr
  %j = sext i32 %k to i64
  %from = getelementptr inbounds float, ptr %x, i64 %j
  %v = load float, ptr %from
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
