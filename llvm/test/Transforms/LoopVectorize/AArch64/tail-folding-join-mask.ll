; RUN: opt -passes=loop-vectorize -prefer-predicate-over-epilogue=predicate-dont-vectorize -S -mtriple=aarch64 -mattr=+sve %s | FileCheck %s

target datalayout = "e-i64:64-n32:64"

; The stores in the arms keep their own masks.
define void @join(ptr noalias %a, ptr noalias %b, ptr noalias %x, ptr noalias %y, i32 %n) {
; CHECK-LABEL: @join(
; CHECK: @llvm.masked.store.nxv4i32.p0({{.*}}, <vscale x 4 x i1> %{{[0-9]+}})
; CHECK: @llvm.masked.store.nxv4i32.p0({{.*}}, <vscale x 4 x i1> %{{[0-9]+}})
; CHECK: @llvm.masked.store.nxv4i32.p0({{.*}}, <vscale x 4 x i1> %active.lane.mask)
entry:
  %last = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %v.ptr = getelementptr inbounds i32, ptr %x, i64 %i
  %v = load i32, ptr %v.ptr
  %c = icmp sgt i32 %v, 0
  br i1 %c, label %then, label %else

then:
  %to1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %to1
  %e = icmp eq i32 %v, 7
  br i1 %e, label %other, label %latch

else:
  %d = icmp eq i32 %v, -7
  br i1 %d, label %other, label %latch

other:
  %to2 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 2, ptr %to2
  br label %latch

latch:
  %to3 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %v, ptr %to3
  %i.next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %i, %last
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
