; RUN: opt -passes=loop-vectorize,instsimplify -enable-masked-interleaved-mem-accesses -force-vector-width=8 -force-vector-interleave=1 -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; The array may end after the last element that is read.
define void @last_gap(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @last_gap(
; CHECK: [[MASK:%.*]] = and <16 x i1> %interleaved.mask, <i1 true, i1 false,
; CHECK: @llvm.masked.load.v16i32.p0({{.*}}, <16 x i1> [[MASK]],
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %j = shl nuw nsw i64 %i, 1
  %k = or disjoint i64 %j, 1
  %p0 = getelementptr inbounds i32, ptr %a, i64 %j
  %p1 = getelementptr inbounds i32, ptr %a, i64 %k
  br i1 %c, label %then, label %latch

then:
  %w = load i32, ptr %p0
  %to1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %w, ptr %to1
  br label %latch

latch:
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; The scalar epilogue reads beyond the last gap.
define void @unconditional(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @unconditional(
; CHECK: load <16 x i32>
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %j = shl nuw nsw i64 %i, 1
  %k = or disjoint i64 %j, 1
  %p0 = getelementptr inbounds i32, ptr %a, i64 %j
  %p1 = getelementptr inbounds i32, ptr %a, i64 %k
  %w = load i32, ptr %p0
  %to1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %w, ptr %to1
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Only the even elements are known to exist.
define void @one_member_is_safe(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @one_member_is_safe(
; CHECK-NOT: load <16 x i32>
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  %j = shl nuw nsw i64 %i, 1
  %k = or disjoint i64 %j, 1
  %p0 = getelementptr inbounds i32, ptr %a, i64 %j
  %p1 = getelementptr inbounds i32, ptr %a, i64 %k
  br i1 %c, label %then, label %latch

then:
  %w0 = load i32, ptr %p0
  %w1 = load i32, ptr %p1
  %w = add i32 %w0, %w1
  br label %latch

latch:
  %r = phi i32 [ %w, %then ], [ 0, %loop ]
  store i32 %r, ptr %p0
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
