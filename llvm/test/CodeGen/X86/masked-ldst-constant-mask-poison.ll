; RUN: llc < %s -mtriple=x86_64 -stop-after=pre-isel-intrinsic-lowering | FileCheck %s

; Lanes that are cast to one scalar would share their poison.

; The widest piece goes first, so lane 0 is not cast along with lane 1.
define <4 x i32> @poison_passthru(ptr %p) {
; CHECK-LABEL: @poison_passthru(
; CHECK:         insertelement <2 x i64> poison, i64 %{{.*}}, i64 1
; CHECK:         [[R:%.*]] = insertelement <4 x i32> %{{.*}}, i32 %{{.*}}, i64 0
; CHECK-NEXT:    ret <4 x i32> [[R]]
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> <i1 true, i1 false, i1 true, i1 true>, <4 x i32> poison)
  ret <4 x i32> %r
}

define <4 x i32> @passthru_may_be_poison(ptr %p, <4 x i32> %passthru) {
; CHECK-LABEL: @passthru_may_be_poison(
; CHECK:         [[FROZEN:%.*]] = freeze <4 x i32> %passthru
; CHECK:         bitcast <4 x i32> [[FROZEN]] to <2 x i64>
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> <i1 false, i1 false, i1 true, i1 true>, <4 x i32> %passthru)
  ret <4 x i32> %r
}

define void @value_may_be_poison(ptr %p, <4 x i32> %v) {
; CHECK-LABEL: @value_may_be_poison(
; CHECK-NEXT:    [[FROZEN:%.*]] = freeze <4 x i32> %v
; CHECK-NEXT:    bitcast <4 x i32> [[FROZEN]] to <2 x i64>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <4 x i1> <i1 true, i1 true, i1 false, i1 false>)
  ret void
}

define void @value_is_not_poison(ptr %p, <4 x i32> noundef %v) {
; CHECK-LABEL: @value_is_not_poison(
; CHECK-NEXT:    bitcast <4 x i32> %v to <2 x i64>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <4 x i1> <i1 true, i1 true, i1 false, i1 false>)
  ret void
}
