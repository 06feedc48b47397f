; REQUIRES: asserts
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v4 -stats -filetype=null < %s 2>&1 | FileCheck %s

; CHECK-DAG: 1 blended-store - Number of blended stores made masked stores
; CHECK-DAG: 1 x86-isel - Number of lane masks made from a scalar count
; CHECK-DAG: 1 x86-isel - Number of clamps folded into masked stores

define void @blend(ptr %p, <8 x i32> %v, <8 x i1> %m) {
  %old = load <8 x i32>, ptr %p
  %new = select <8 x i1> %m, <8 x i32> %v, <8 x i32> %old
  store <8 x i32> %new, ptr %p
  ret void
}

define void @clamp_tail(ptr %p, <16 x i32> %v, i64 %i, i64 %n) {
  %m = call <16 x i1> @llvm.get.active.lane.mask(i64 %i, i64 %n)
  %clamped = call <16 x i32> @llvm.umin(<16 x i32> %v, <16 x i32> splat (i32 255))
  %bytes = trunc <16 x i32> %clamped to <16 x i8>
  call void @llvm.masked.store(<16 x i8> %bytes, ptr %p, i32 1, <16 x i1> %m)
  ret void
}
