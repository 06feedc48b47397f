; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

define i32 @last_index(ptr noalias %a, ptr noalias %x, i32 %start) {
; CHECK-LABEL: @last_index(
; CHECK: vector.body:
; CHECK: freeze <8 x i1>
; CHECK: @llvm.umax.v8i32
; CHECK: select i1 {{.*}}, i32 0, !unpredictable
; CHECK: exit{{.*}}:
; CHECK-NEXT: [[COUNT:%.*]] = phi i32
; CHECK-NEXT: [[INDEX:%.*]] = sub i32 [[COUNT]], 1
; CHECK-NEXT: [[NONE:%.*]] = icmp eq i32 [[COUNT]], 0
; CHECK-NEXT: [[R:%.*]] = select i1 [[NONE]], i32 %start, i32 [[INDEX]]
; CHECK-NEXT: ret i32 [[R]]
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %index = trunc i64 %i to i32
  %next = select i1 %c, i32 %index, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, 1024
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @falling_index(ptr noalias %a, ptr noalias %x, i32 %start) {
; CHECK-LABEL: @falling_index(
; CHECK: @llvm.umax.v8i32
; CHECK: [[ITERATION:%.*]] = sub i32 {{.*}}, 1
; CHECK: mul i32 [[ITERATION]], -3
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %t = trunc i64 %i to i32
  %index = mul i32 %t, -3
  %next = select i1 %c, i32 %index, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, 1024
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

; The trip count may be 2^32.
define i32 @wide_count(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @wide_count(
; CHECK: @llvm.umax.v4i64
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %index = trunc i64 %i to i32
  %next = select i1 %c, i32 %index, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @is_tested(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @is_tested(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, %found
  %index = trunc i64 %i to i32
  %next = select i1 %c, i32 %index, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @is_stored(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @is_stored(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %index = trunc i64 %i to i32
  %next = select i1 %c, i32 %index, i32 %found
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %next, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @last_value(ptr noalias %a, ptr noalias %x, i32 %start) {
; CHECK-LABEL: @last_value(
; CHECK: @llvm.umax.v8i32
; CHECK: [[NONE:%.*]] = icmp eq i32 {{.*}}, 0
; CHECK: br i1 [[NONE]]
; CHECK: [[AGAIN:%.*]] = load i32
; CHECK: phi i32 [ %start, {{.*}} ], [ [[AGAIN]],
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %next = select i1 %c, i32 %v, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i.next, 1024
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @value_is_overwritten(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @value_is_overwritten(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %next = select i1 %c, i32 %v, i32 %found
  %to1 = getelementptr inbounds i32, ptr %x, i64 %i
  store i32 0, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @last_expression(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @last_expression(
; CHECK: @llvm.umax.v
; CHECK: exit{{.*}}:
; CHECK: br i1
; CHECK: [[AGAIN:%.*]] = load i32
; CHECK-NEXT: [[NEW:%.*]] = mul i32 [[AGAIN]], %n
; CHECK: phi i32 [ %start, {{.*}} ], [ [[NEW]],
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %new = mul i32 %v, %n
  %next = select i1 %c, i32 %new, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @operand_is_overwritten(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @operand_is_overwritten(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %w.ptr = getelementptr inbounds i32, ptr %a, i64 %i
  %w = load i32, ptr %w.ptr
  %new = add i32 %v, %w
  store i32 0, ptr %w.ptr
  %next = select i1 %c, i32 %new, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

; Another freeze may give another value.
define i32 @operand_is_frozen(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @operand_is_frozen(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %frozen = freeze i32 %v
  %new = add i32 %frozen, 1
  %next = select i1 %c, i32 %new, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @operand_is_a_recurrence(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @operand_is_a_recurrence(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %previous = phi i32 [ 0, %entry ], [ %v, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %new = add i32 %v, %previous
  %next = select i1 %c, i32 %new, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}

define i32 @object_changes(ptr noalias %a, ptr noalias %x, i32 %start, i32 %n) {
; CHECK-LABEL: @object_changes(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %found = phi i32 [ %start, %entry ], [ %next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %row.ptr = getelementptr inbounds ptr, ptr %a, i64 %i
  %row = load ptr, ptr %row.ptr
  %new = load i32, ptr %row
  %next = select i1 %c, i32 %new, i32 %found
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %next
}
