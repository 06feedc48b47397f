; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s
; RUN: opt -passes=loop-vectorize -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefix=OFF
; RUN: opt -O2 -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefix=O2
; RUN: opt -passes='lto<O2>' -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefix=O2
; RUN: opt -O2 -vectorizer-prefer-masks=false -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefix=OFF
; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s -pass-remarks-analysis=loop-vectorize 2>&1 | FileCheck %s --check-prefix=REMARK

target datalayout = "e-i64:64-n32:64"

; OFF-NOT: vector.body
; O2: call void @llvm.masked.store
; REMARK: trying the loop rewritten: a switch became branches
; REMARK: loop not vectorized: unsafe dependent memory operations
; REMARK: trying the loop as it was

define void @shared_case(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @shared_case(
; CHECK: vector.body:
; CHECK: [[IS1:%.*]] = icmp eq <8 x i32> [[KEY:%.*]], <i32 1,
; CHECK: [[IS5:%.*]] = icmp eq <8 x i32> [[KEY]], <i32 5,
; CHECK: [[ONE:%.*]] = or <8 x i1> [[IS1]], [[IS5]]
; CHECK: @llvm.masked.store.v8i32.p0(<8 x i32> <i32 1, {{.*}}, <8 x i1> [[ONE]])
; CHECK-NOT: switch i32
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 5, label %one i32 2, label %two i32 3, label %latch ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store float 2.0, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @unreachable_default(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @unreachable_default(
; CHECK: vector.body:
; CHECK-COUNT-2: @llvm.masked.store
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 3
  switch i32 %key, label %never [ i32 0, label %one i32 1, label %two i32 2, label %latch i32 3, label %latch ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

never:
  unreachable

exit:
  ret void
}

; The copy is not vectorized, and the original stays as it was.
define void @dependent(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @dependent(
; CHECK-NEXT: entry:
; CHECK-NEXT: %last = zext
; CHECK-NEXT: br label %loop
; CHECK: switch i32 %key
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 2, label %two ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %x1 = getelementptr inbounds i32, ptr %x, i64 1
  %to3 = getelementptr inbounds i32, ptr %x1, i64 %i
  store i32 %key, ptr %to3
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @default_leaves(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @default_leaves(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %exit [ i32 1, label %one i32 2, label %two i32 3, label %latch ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @no_masked_bytes(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @no_masked_bytes(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 2, label %two ]

one:
  %to1 = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @many_cases(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @many_cases(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 0, label %one i32 1, label %two i32 2, label %one i32 3, label %two i32 4, label %one i32 5, label %two i32 6, label %one i32 7, label %two i32 8, label %one ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @for_size(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) optsize {
; CHECK-LABEL: @for_size(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 2, label %two ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @disabled(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @disabled(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 2, label %two ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop, !llvm.loop !0

exit:
  ret void
}

define void @sanitized(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) sanitize_thread {
; CHECK-LABEL: @sanitized(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 2, label %two ]

one:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

define void @call_may_trap(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @call_may_trap(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %key = and i32 %v, 15
  switch i32 %key, label %latch [ i32 1, label %one i32 2, label %two ]

one:
  %r = call i32 @may_trap(i32 %v)
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %r, ptr %to1
  br label %latch

two:
  %to2 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

declare i32 @may_trap(i32) nounwind willreturn memory(none) "vector-function-abi-variant"="_ZGV_LLVM_N8v_may_trap(may_trap_8)"
declare <8 x i32> @may_trap_8(<8 x i32>)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.enable", i1 false}
