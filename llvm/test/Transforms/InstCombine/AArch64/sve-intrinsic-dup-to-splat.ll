; RUN: opt < %s -passes=instcombine -mtriple=aarch64 -S | FileCheck %s

define <vscale x 4 x float> @constant(<vscale x 4 x i1> %pg) {
  %r = call <vscale x 4 x float> @llvm.aarch64.sve.dup.nxv4f32(<vscale x 4 x float> undef, <vscale x 4 x i1> %pg, float 33.0)
  ret <vscale x 4 x float> %r
}

define <vscale x 8 x i16> @scalar_may_be_poison(<vscale x 8 x i1> %pg, i16 %x) {
  %r = call <vscale x 8 x i16> @llvm.aarch64.sve.dup.nxv8i16(<vscale x 8 x i16> undef, <vscale x 8 x i1> %pg, i16 %x)
  ret <vscale x 8 x i16> %r
}

define <vscale x 2 x i64> @scalar_is_defined(<vscale x 2 x i1> %pg, i64 noundef %x) {
  %r = call <vscale x 2 x i64> @llvm.aarch64.sve.dup.nxv2i64(<vscale x 2 x i64> undef, <vscale x 2 x i1> %pg, i64 %x)
  ret <vscale x 2 x i64> %r
}

define <vscale x 16 x i8> @poison_lanes(<vscale x 16 x i1> %pg, i8 %x) {
  %r = call <vscale x 16 x i8> @llvm.aarch64.sve.dup.nxv16i8(<vscale x 16 x i8> poison, <vscale x 16 x i1> %pg, i8 %x)
  ret <vscale x 16 x i8> %r
}

define <vscale x 4 x i32> @all_active(<vscale x 4 x i32> %old, i32 %x) {
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 31)
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.dup.nxv4i32(<vscale x 4 x i32> %old, <vscale x 4 x i1> %pg, i32 %x)
  ret <vscale x 4 x i32> %r
}

; Negative tests.

define <vscale x 4 x i32> @zeroing(<vscale x 4 x i1> %pg, i32 %x) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.dup.nxv4i32(<vscale x 4 x i32> zeroinitializer, <vscale x 4 x i1> %pg, i32 %x)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @merging(<vscale x 4 x i32> %old, i32 %x) {
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 2)
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.dup.nxv4i32(<vscale x 4 x i32> %old, <vscale x 4 x i1> %pg, i32 %x)
  ret <vscale x 4 x i32> %r
}
