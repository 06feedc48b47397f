; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s
; RUN: opt -passes='loop-vectorize<prefer-masks>' -force-target-max-vector-interleave=1 -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s --check-prefix=ONE

; A loop that is not interleaved still keeps its unmasked body.
; ONE-LABEL: @copy(
; ONE: vector.body:
; ONE-NOT: @llvm.masked
; ONE: vec.epilog.vector.body:
; ONE: @llvm.masked.store
; ONE-LABEL: @conditional(

target datalayout = "e-i64:64-n32:64"

; With SVE, a remainder whose lanes cannot be mirrored stays scalar.

define void @copy(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @copy(
; CHECK: vec.epilog.vector.body:
; CHECK: [[MASK:%.*]] = call <vscale x 4 x i1> @llvm.vector.reverse.nxv4i1(
; CHECK-NOT: @llvm.vector.reverse
; CHECK: [[V:%.*]] = call <vscale x 4 x i32> @llvm.masked.load.{{.*}}, <vscale x 4 x i1> [[MASK]],
; CHECK-NOT: @llvm.vector.reverse
; CHECK: @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> [[V]], {{.*}} [[MASK]])
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @conditional(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @conditional(
; CHECK: vec.epilog.vector.body:
; CHECK: [[MASK:%.*]] = call <vscale x 4 x i1> @llvm.vector.reverse.nxv4i1(
; CHECK-NOT: @llvm.vector.reverse
; CHECK: [[THEN:%.*]] = select <vscale x 4 x i1> [[MASK]],
; CHECK-NOT: @llvm.vector.reverse
; CHECK: @llvm.masked.store.{{.*}} [[THEN]])
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %n, ptr %to
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define i32 @sum(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @sum(
; CHECK: vec.epilog.vector.body:
; CHECK: [[MASK:%.*]] = call <vscale x 4 x i1> @llvm.vector.reverse.nxv4i1(
; CHECK-NOT: @llvm.vector.reverse
; CHECK: select <vscale x 4 x i1> [[MASK]], <vscale x 4 x i32>
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %next = add i32 %sum, %v
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define float @sum_in_order(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @sum_in_order(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %j
  %v = load float, ptr %v.ptr
  %next = fadd float %sum, %v
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret float %next
}

define void @store_runs_forwards(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @store_runs_forwards(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %to = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @load_runs_forwards(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @load_runs_forwards(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @induction_is_stored(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @induction_is_stored(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %t = trunc i64 %i to i32
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %t, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @induction_is_an_operand(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @induction_is_an_operand(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %t = trunc i64 %i to i32
  %w = add i32 %v, %t
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @recurrence(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @recurrence(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %previous = phi i32 [ 0, %entry ], [ %v, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %w = sub i32 %v, %previous
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %w, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; A later lane of a scatter overwrites an earlier one.
define void @scatter(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) vscale_range(1,16) {
; CHECK-LABEL: @scatter(
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked.load
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %j
  %v = load i32, ptr %v.ptr
  %index = sext i32 %v to i64
  %to = getelementptr inbounds i32, ptr %a, i64 %index
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
