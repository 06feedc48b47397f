; RUN: opt -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -hexagon-vc -S < %s | FileCheck %s

; The group may end before its second sector, even if it is misaligned.

; CHECK-LABEL: @short_stores(
; CHECK: call void @llvm.masked.store
; CHECK-NOT: pred.ai
; CHECK: [[NEXT:%.*]] = getelementptr i8, ptr %itp, i32 128
; CHECK-NOT: pred.ai
; CHECK: [[PREV:%.*]] = getelementptr i8, ptr [[NEXT]], i32 -128
; CHECK-NEXT: [[PTR:%.*]] = select i1 %isz, ptr [[NEXT]], ptr [[PREV]]
; CHECK-NEXT: call void @llvm.masked.store.v128i8.p0({{.*}}, ptr [[PTR]], i32 128,
; CHECK-NEXT: ret void
define void @short_stores(ptr %p, ptr noalias %in) {
  %x = load <16 x i32>, ptr %in, align 4
  %q = getelementptr i8, ptr %p, i32 4
  store <16 x i32> %x, ptr %p, align 4
  store <16 x i32> %x, ptr %q, align 4
  ret void
}
