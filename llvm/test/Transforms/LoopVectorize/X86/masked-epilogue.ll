; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s --check-prefixes=CHECK,AVX512
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefixes=CHECK,AVX2
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s -pass-remarks-analysis=loop-vectorize -disable-output 2>&1 | FileCheck %s --check-prefix=REMARK

target datalayout = "e-i64:64-n32:64"

; With AVX2 a masked store costs more than a few scalar ones.
define void @plain(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @plain(
; REMARK: the remainder is not masked: it is cheaper without a mask
; CHECK: vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: vec.epilog.vector.body:
; AVX512: [[LEFT:%.*]] = sub nuw i64
; AVX512: [[NARROW:%.*]] = trunc i64 [[LEFT]] to i8
; AVX512: [[MASK:%.*]] = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i8(i8 0, i8 [[NARROW]])
; AVX512: @llvm.masked.load.v8i32.p0({{.*}}, <8 x i1> [[MASK]],
; AVX512: @llvm.masked.store.v8i32.p0({{.*}}, <8 x i1> [[MASK]])
; AVX512: br i1 true, label %exit
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @conditional(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @conditional(
; CHECK: vec.epilog.vector.body:
; AVX512: @llvm.get.active.lane.mask
; AVX2-NOT: @llvm.get.active.lane.mask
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
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %to1
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; A loop that is not interleaved leaves less than one vector.
define void @one_iteration(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @one_iteration(
; AVX512: vec.epilog.vector.body:
; AVX512: @llvm.masked.store
; AVX512: br i1 true, label %vec.epilog.middle.block
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %v.ptr
  %v0 = fmul float %v, %v
  %v1 = fmul float %v0, %v
  %v2 = fmul float %v1, %v
  %v3 = fmul float %v2, %v
  %v4 = fmul float %v3, %v
  %v5 = fmul float %v4, %v
  %v6 = fmul float %v5, %v
  %v7 = fmul float %v6, %v
  %v8 = fmul float %v7, %v
  %v9 = fmul float %v8, %v
  %v10 = fmul float %v9, %v
  %v11 = fmul float %v10, %v
  %v12 = fmul float %v11, %v
  %v13 = fmul float %v12, %v
  %v14 = fmul float %v13, %v
  %v15 = fmul float %v14, %v
  %v16 = fmul float %v15, %v
  %v17 = fmul float %v16, %v
  %v18 = fmul float %v17, %v
  %v19 = fmul float %v18, %v
  %to1 = getelementptr inbounds float, ptr %a, i64 %i
  store float %v19, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @trip_count_may_wrap(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i64 %last) {
; CHECK-LABEL: @trip_count_may_wrap(
; AVX512: [[TC:%.*]] = add i64 %last, 1
; AVX512-NEXT: icmp ult i64 [[TC]], 1
; AVX512: @llvm.masked.store
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The inactive lanes may lie before the array.
define void @reversed(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @reversed(
; AVX512: vec.epilog.vector.body:
; AVX512: getelementptr i32, ptr {{.*}}, i32 -7
; AVX512: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = sub nsw i64 %last, %i
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 1, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @no_remainder(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y) {
; CHECK-LABEL: @no_remainder(
; CHECK-NOT: vec.epilog
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, 1024
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @bytes(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @bytes(
; REMARK: the remainder is not masked: the target has no masked access of this type
; AVX512: @llvm.masked.store.v32i8
; AVX2: vec.epilog.vector.body:
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i8, ptr %x, i64 %i
  %v = load i8, ptr %v.ptr
  %w = add i8 %v, 1
  %to1 = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define i32 @last_value_is_used(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @last_value_is_used(
; REMARK: the remainder is not masked: a value of the last iteration is used after the loop
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %w
}

define void @recurrence(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @recurrence(
; AVX512: [[LAST:%.*]] = extractelement <8 x i32> {{.*}}, i32 7
; AVX512: vec.epilog.ph:
; AVX512: [[RESUME:%.*]] = phi i32 [ [[LAST]], %vec.epilog.iter.check ], [ 0, %vector.main.loop.iter.check ]
; AVX512: insertelement <8 x i32> poison, i32 [[RESUME]], i32 7
; AVX512: @llvm.masked.store
; AVX2-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %old = phi i32 [ 0, %entry ], [ %v, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, %old
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define i32 @any_of_from_undef(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @any_of_from_undef(
; REMARK: the remainder is not masked: a reduction may start from an undefined value
; CHECK-NOT: vec.epilog
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %any = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %next = select i1 %c, i32 7, i32 %any
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define void @predication_disabled(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @predication_disabled(
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

define void @sanitized(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_thread {
; CHECK-LABEL: @sanitized(
; REMARK: the remainder is not masked: a sanitizer
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = add i32 %v, 1
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @call_may_trap(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @call_may_trap(
; REMARK: the remainder is not masked: a call might trap
; CHECK: @may_trap_8
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %w = call i32 @may_trap(i32 %v) #0
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

declare i32 @may_trap(i32) nounwind willreturn memory(none)
declare <8 x i32> @may_trap_8(<8 x i32>)
attributes #0 = { "vector-function-abi-variant"="_ZGV_LLVM_N8v_may_trap(may_trap_8)" }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.predicate.enable", i1 false}

; The sum takes the mask of the "if", not that of the edge around it. There is
; no store, so AVX2 gains too.
define i32 @conditional_sum(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @conditional_sum(
; CHECK: vec.epilog.vector.body:
; CHECK: [[SUM:%.*]] = phi <8 x i32>
; CHECK: [[HEADER:%.*]] = call <8 x i1> @llvm.get.active.lane.mask
; CHECK: [[THEN:%.*]] = select <8 x i1> [[HEADER]],
; CHECK: [[ADD:%.*]] = add <8 x i32> [[SUM]],
; CHECK-NEXT: select <8 x i1> [[THEN]], <8 x i32> [[ADD]], <8 x i32> [[SUM]]
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %latch

then:
  %w.ptr = getelementptr inbounds i32, ptr %y, i64 %i
  %w = load i32, ptr %w.ptr
  %add = add i32 %sum, %w
  br label %latch

latch:
  %next = phi i32 [ %add, %then ], [ %sum, %loop ]
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

; An unmasked vector is forwarded to the next run of the loop.
define void @reload_in_place(ptr noalias %a, i64 %n) {
; CHECK-LABEL: @reload_in_place(
; AVX2: vec.epilog.vector.body:
; CHECK: ret
entry:
  br label %outer

outer:
  %r = phi i64 [ 0, %entry ], [ %r.next, %outer.latch ]
  br label %loop

loop:
  %i = phi i64 [ 0, %outer ], [ %i.next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %outer.latch, label %loop

outer.latch:
  %r.next = add nuw nsw i64 %r, 1
  %outer.done = icmp eq i64 %r.next, %n
  br i1 %outer.done, label %exit, label %outer

exit:
  ret void
}

; The rows are only written.
define void @rows(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @rows(
; AVX512: vec.epilog.vector.body:
; AVX512: @llvm.masked.store
; CHECK: ret
entry:
  br label %outer

outer:
  %r = phi i64 [ 0, %entry ], [ %r.next, %outer.latch ]
  %row = mul nsw i64 %r, %n
  br label %loop

loop:
  %i = phi i64 [ 0, %outer ], [ %i.next, %loop ]
  %k = add nsw i64 %row, %i
  %p = getelementptr inbounds i32, ptr %a, i64 %k
  %q = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %q
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %outer.latch, label %loop

outer.latch:
  %r.next = add nuw nsw i64 %r, 1
  %outer.done = icmp eq i64 %r.next, %n
  br i1 %outer.done, label %exit, label %outer

exit:
  ret void
}

; The first load of a row would wait for the inactive lanes of the row before.
define void @reload_next_row(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @reload_next_row(
; CHECK: vec.epilog.vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  br label %outer

outer:
  %r = phi i64 [ 0, %entry ], [ %r.next, %outer.latch ]
  %row = mul nsw i64 %r, %n
  br label %loop

loop:
  %i = phi i64 [ 0, %outer ], [ %i.next, %loop ]
  %k = add nsw i64 %row, %i
  %p = getelementptr inbounds i32, ptr %a, i64 %k
  %q = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %outer.latch, label %loop

outer.latch:
  %r.next = add nuw nsw i64 %r, 1
  %outer.done = icmp eq i64 %r.next, %n
  br i1 %outer.done, label %exit, label %outer

exit:
  ret void
}

; So would a load in the outer loop.
define void @reload_after(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @reload_after(
; CHECK: vec.epilog.vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  br label %outer

outer:
  %r = phi i64 [ 0, %entry ], [ %r.next, %outer.latch ]
  %row = mul nsw i64 %r, %n
  br label %loop

loop:
  %i = phi i64 [ 0, %outer ], [ %i.next, %loop ]
  %k = add nsw i64 %row, %i
  %p = getelementptr inbounds i32, ptr %a, i64 %k
  %q = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %q
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %outer.latch, label %loop

outer.latch:
  %first = load volatile i32, ptr %a
  %r.next = add nuw nsw i64 %r, 1
  %outer.done = icmp eq i64 %r.next, %n
  br i1 %outer.done, label %exit, label %outer

exit:
  ret void
}

; A masked load would wait for a scalar store.
define void @store_before(ptr noalias %a, ptr noalias %x, i64 %n) {
; CHECK-LABEL: @store_before(
; CHECK: vec.epilog.vector.body:
; CHECK-NOT: @llvm.masked
; CHECK: ret
entry:
  br label %outer

outer:
  %r = phi i64 [ 0, %entry ], [ %r.next, %outer.latch ]
  %row = mul nsw i64 %r, %n
  br label %loop

loop:
  %i = phi i64 [ 0, %outer ], [ %i.next, %loop ]
  %k = add nsw i64 %row, %i
  %p = getelementptr inbounds i32, ptr %a, i64 %k
  %q = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %q
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %outer.latch, label %loop

outer.latch:
  store i32 0, ptr %x
  %r.next = add nuw nsw i64 %r, 1
  %outer.done = icmp eq i64 %r.next, %n
  br i1 %outer.done, label %exit, label %outer

exit:
  ret void
}

; A scatter takes as long for few lanes as for all.
define void @scatter(ptr noalias %a, ptr noalias %x, i32 %n) {
; CHECK-LABEL: @scatter(
; AVX512: @llvm.masked.scatter
; CHECK-NOT: @llvm.get.active.lane.mask
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %j = mul nuw nsw i64 %i, 20
  %to = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 %v, ptr %to
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Each load would span two stores of the run before.
define void @reload_shifted(ptr noalias %a, i64 %n) {
; CHECK-LABEL: @reload_shifted(
; AVX2: vector.body:
; AVX2-NOT: vec.epilog
; CHECK: ret
entry:
  br label %outer

outer:
  %r = phi i64 [ 0, %entry ], [ %r.next, %outer.latch ]
  br label %loop

loop:
  %i = phi i64 [ %r, %outer ], [ %i.next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, %n
  br i1 %done, label %outer.latch, label %loop

outer.latch:
  %r.next = add nuw nsw i64 %r, 1
  %outer.done = icmp eq i64 %r.next, %n
  br i1 %outer.done, label %exit, label %outer

exit:
  ret void
}
