; RUN: opt -passes='loop-vectorize<prefer-masks>' -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; The select is carried around the loop, so its mask need not leave it.
define i32 @sum(ptr %x, i32 %n) {
; CHECK-LABEL: @sum(
; CHECK: vec.epilog.vector.body:
; CHECK: [[PHI:%.*]] = phi <8 x i32> [ %{{.*}}, %vec.epilog.ph ], [ [[NEXT:%.*]], %vec.epilog.vector.body ]
; CHECK: [[SUM:%.*]] = add <8 x i32> [[PHI]],
; CHECK-NEXT: [[NEXT]] = select <8 x i1> %{{.*}}, <8 x i32> [[SUM]], <8 x i32> [[PHI]]
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %r = phi i32 [ 0, %entry ], [ %r.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %r.next = add i32 %r, %v
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %r.next
}

; Each step of this reduction is a comparison and a blend.
define i64 @wide_max(ptr %x, i32 %n) {
; CHECK-LABEL: @wide_max(
; CHECK: vector.body:
; CHECK-NOT: vec.epilog
; CHECK: ret
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %r = phi i64 [ 0, %entry ], [ %r.next, %loop ]
  %v.ptr = getelementptr inbounds i64, ptr %x, i64 %i
  %v = load i64, ptr %v.ptr
  %r.next = call i64 @llvm.smax.i64(i64 %r, i64 %v)
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i64 %r.next
}

define i32 @narrow_max(ptr %x, i32 %n) {
; CHECK-LABEL: @narrow_max(
; CHECK: vec.epilog.vector.body:
; CHECK: @llvm.masked.load
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %r = phi i32 [ 0, %entry ], [ %r.next, %loop ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %r.next = call i32 @llvm.smax.i32(i32 %r, i32 %v)
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %r.next
}
