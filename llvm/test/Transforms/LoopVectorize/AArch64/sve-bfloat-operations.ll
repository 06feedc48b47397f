; RUN: opt -passes=loop-vectorize -S -mtriple=aarch64 -mattr=+sve,+bf16 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define void @copy(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @copy(
; CHECK: store <vscale x 8 x bfloat>
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %to1 = getelementptr inbounds bfloat, ptr %a, i64 %i
  store bfloat %v, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @add(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @add(
; CHECK-NOT: vscale x {{[0-9]+}} x bfloat
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %w = fadd bfloat %v, %v
  %to1 = getelementptr inbounds bfloat, ptr %a, i64 %i
  store bfloat %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @extend(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @extend(
; CHECK-NOT: vscale x {{[0-9]+}} x bfloat
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %w = fpext bfloat %v to float
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @compare(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @compare(
; CHECK-NOT: vscale x {{[0-9]+}} x bfloat
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %c = fcmp olt bfloat %v, 1.0
  %w = sext i1 %c to i16
  %to1 = getelementptr inbounds i16, ptr %a, i64 %i
  store i16 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @intrinsic(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @intrinsic(
; CHECK-NOT: vscale x {{[0-9]+}} x bfloat
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds bfloat, ptr %x, i64 %i
  %v = load bfloat, ptr %v.ptr
  %w = call bfloat @llvm.fabs.bf16(bfloat %v)
  %to1 = getelementptr inbounds bfloat, ptr %a, i64 %i
  store bfloat %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @conditional_pairs(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @conditional_pairs(
; CHECK-NOT: interleave2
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
  %j = shl nuw nsw i64 %i, 1
  %p = getelementptr inbounds bfloat, ptr %a, i64 %j
  %q = getelementptr inbounds bfloat, ptr %p, i64 1
  store bfloat 1.0, ptr %p
  store bfloat 2.0, ptr %q
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
