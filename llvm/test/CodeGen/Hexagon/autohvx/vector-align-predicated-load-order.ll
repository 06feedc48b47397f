; RUN: opt -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -hexagon-vc -S < %s | FileCheck %s

; The last sector must be read before the store overwrites it.

; CHECK-LABEL: @store_before_use(
; CHECK: call <32 x i32> @llvm.hexagon.V6.vL32b.pred.ai.128B
; CHECK: store i32 0, ptr %last
define void @store_before_use(ptr %p, ptr noalias %out) {
  %q = getelementptr i8, ptr %p, i32 128
  %a = load <32 x i32>, ptr %p, align 4
  %b = load <32 x i32>, ptr %q, align 4
  %last = getelementptr i8, ptr %p, i32 252
  store i32 0, ptr %last
  %s = add <32 x i32> %a, %b
  store <32 x i32> %s, ptr %out, align 4
  ret void
}
