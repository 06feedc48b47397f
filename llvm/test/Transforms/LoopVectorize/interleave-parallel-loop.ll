; RUN: opt -passes=loop-vectorize -force-vector-width=4 -force-vector-interleave=1 -enable-interleaved-mem-accesses -S %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; The first store sinks below the load, if b is not within 3 bytes of a.
define void @store_below_load(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @store_below_load(
; CHECK-DAG: [[A:%.*]] = ptrtoint ptr %a
; CHECK-DAG: [[B:%.*]] = ptrtoint ptr %b
; CHECK: vector.scevcheck:
; CHECK-NEXT: [[END:%.*]] = add i64 [[B]], 3
; CHECK-NEXT: [[DIFF:%.*]] = sub i64 [[END]], [[A]]
; CHECK-NEXT: [[NEAR:%.*]] = icmp ule i64 [[DIFF]], 6
; CHECK-NEXT: [[FROZEN:%.*]] = freeze i1 [[NEAR]]
; CHECK-NEXT: br i1 [[FROZEN]], label %scalar.ph
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [2 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The distance grows by 388 bytes in each iteration, and must not wrap.
define void @other_stride(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @other_stride(
; CHECK: vector.scevcheck:
; CHECK: icmp ule i64 23710467961066261, %last
; CHECK: mul i64 %last, 388
; CHECK: icmp ule
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The first store sinks below one that may overwrite it.
define void @store_below_store(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @store_below_store(
; CHECK: vector.scevcheck:
; CHECK: icmp ule
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  store i32 3, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The second load rises above the store.
define void @load_above_store(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @load_above_store(
; CHECK: vector.scevcheck:
; CHECK: icmp ule
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  %v = load i32, ptr %a0, !llvm.access.group !2
  store i32 %v, ptr %b0, !llvm.access.group !2
  %w = load i32, ptr %a1, !llvm.access.group !2
  store i32 %w, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; No check can cover this load.
define void @indirect(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @indirect(
; CHECK-NOT: vector.scevcheck
; CHECK: vector.body:
; CHECK-NOT: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %square = mul i64 %i, %i
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %square
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The check would always fail.
define void @same_address(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @same_address(
; CHECK-NOT: vector.scevcheck
; CHECK: vector.body:
; CHECK-NOT: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  store i16 3, ptr %a0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The load does not read what the group stores.
define void @no_alias(ptr noalias %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @no_alias(
; CHECK-NOT: vector.scevcheck
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The load follows the whole group.
define void @not_between(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @not_between(
; CHECK-NOT: vector.scevcheck
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; A check is not allowed here.
define void @small(ptr %a, ptr %b, ptr noalias %out, i64 %last) optsize {
; CHECK-LABEL: @small(
; CHECK-NOT: vector.scevcheck
; CHECK: vector.body:
; CHECK-NOT: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, 1023
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; The step may have either sign, or be poison.
define void @variable_stride(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @variable_stride(
; CHECK: vector.scevcheck:
; CHECK: @llvm.smax
; CHECK-NOT: udiv
; CHECK: icmp ule i64 4294967296,
; CHECK-NOT: udiv
; CHECK: icmp ule i64 2147483647, %last
; CHECK-NOT: udiv
; CHECK: vector.body:
; CHECK: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %pitch = add i64 %last, 5
  %row = mul i64 %i, %pitch
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %row
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

; Nor in a loop of a few iterations.
define void @short(ptr %a, ptr %b, ptr noalias %out, i64 %last) {
; CHECK-LABEL: @short(
; CHECK-NOT: vector.scevcheck
; CHECK: vector.body:
; CHECK-NOT: <8 x i32>
; CHECK: middle.block:
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %a0 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 0
  %a1 = getelementptr inbounds [2 x i32], ptr %a, i64 %i, i64 1
  %b0 = getelementptr inbounds [99 x i32], ptr %b, i64 %i
  %o = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 1, ptr %a0, !llvm.access.group !2
  %v = load i32, ptr %b0, !llvm.access.group !2
  store i32 2, ptr %a1, !llvm.access.group !2
  store i32 %v, ptr %o, !llvm.access.group !2
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, 7
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.parallel_accesses", !2}
!2 = distinct !{}
