; REQUIRES: asserts
; RUN: llc -mtriple=aarch64 -mattr=+sve -stats -filetype=null < %s 2>&1 | FileCheck %s

; CHECK-DAG: 1 aarch64-lower - Number of ANDs folded into SVE comparisons
; CHECK-DAG: 1 dagcombine - Number of extensions folded into masked loads
; CHECK-DAG: 1 dagcombine - Number of selects folded into a passthru

define <vscale x 4 x i32> @extend(ptr %p, <vscale x 4 x i1> %m) {
  %v = call <vscale x 4 x i8> @llvm.masked.load(ptr %p, i32 1, <vscale x 4 x i1> %m, <vscale x 4 x i8> zeroinitializer)
  %wide = sext <vscale x 4 x i8> %v to <vscale x 4 x i32>
  ret <vscale x 4 x i32> %wide
}

define <vscale x 4 x i32> @select(ptr %p, <vscale x 4 x i1> %m) {
  %v = call <vscale x 4 x i32> @llvm.masked.load(ptr %p, i32 4, <vscale x 4 x i1> %m, <vscale x 4 x i32> poison)
  %r = select <vscale x 4 x i1> %m, <vscale x 4 x i32> %v, <vscale x 4 x i32> zeroinitializer
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i1> @govern(<vscale x 4 x i1> %m, <vscale x 4 x i32> %x) {
  %positive = icmp sgt <vscale x 4 x i32> %x, zeroinitializer
  %both = select <vscale x 4 x i1> %m, <vscale x 4 x i1> %positive, <vscale x 4 x i1> zeroinitializer
  ret <vscale x 4 x i1> %both
}
