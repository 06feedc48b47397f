; RUN: llc < %s -mtriple=aarch64_be -verify-machineinstrs | FileCheck %s

; The parts of a load are joined in little-endian order, so this goes by lane.

define <4 x i32> @load(ptr %p, i64 %n) nounwind {
  %m = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 0, i64 %n)
  %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 1, <4 x i1> %m, <4 x i32> zeroinitializer)
  ret <4 x i32> %v
}
