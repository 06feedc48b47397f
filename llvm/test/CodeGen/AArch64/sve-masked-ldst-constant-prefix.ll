; RUN: llc < %s -mtriple=aarch64 -mattr=+sve -verify-machineinstrs | FileCheck %s

define void @store_128(ptr %p, <vscale x 8 x i16> %v) {
  %m = call <vscale x 8 x i1> @llvm.aarch64.sve.whilelt.nxv8i1.i32(i32 0, i32 8)
  call void @llvm.masked.store.nxv8i16.p0(<vscale x 8 x i16> %v, ptr %p, i32 1, <vscale x 8 x i1> %m)
  ret void
}

define void @store_64(ptr %p, <vscale x 4 x float> %v) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 2)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @store_16_bytes(ptr %p, <vscale x 16 x i8> %v) {
  %m = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue.nxv16i1(i32 9)
  call void @llvm.masked.store.nxv16i8.p0(<vscale x 16 x i8> %v, ptr %p, i32 1, <vscale x 16 x i1> %m)
  ret void
}

define void @store_one_double(ptr %p, <vscale x 2 x double> %v) {
  %m = call <vscale x 2 x i1> @llvm.get.active.lane.mask.nxv2i1.i64(i64 4, i64 5)
  call void @llvm.masked.store.nxv2f64.p0(<vscale x 2 x double> %v, ptr %p, i32 1, <vscale x 2 x i1> %m)
  ret void
}

define void @copy(ptr %p, ptr %q) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 4)
  %v = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %p, i32 1, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %v, ptr %q, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define <8 x half> @load_for_neon(ptr %p) {
  %m = call <vscale x 8 x i1> @llvm.aarch64.sve.ptrue.nxv8i1(i32 8)
  %v = call <vscale x 8 x half> @llvm.masked.load.nxv8f16.p0(ptr %p, i32 1, <vscale x 8 x i1> %m, <vscale x 8 x half> zeroinitializer)
  %r = call <8 x half> @llvm.vector.extract.v8f16.nxv8f16(<vscale x 8 x half> %v, i64 0)
  ret <8 x half> %r
}

define <vscale x 16 x i8> @load_undef(ptr %p) {
  %m = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue.nxv16i1(i32 8)
  %v = call <vscale x 16 x i8> @llvm.masked.load.nxv16i8.p0(ptr %p, i32 1, <vscale x 16 x i1> %m, <vscale x 16 x i8> undef)
  ret <vscale x 16 x i8> %v
}

; Negative tests.

define void @three_lanes(ptr %p, <vscale x 4 x i32> %v) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 3)
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @more_than_every_vector_has(ptr %p, <vscale x 4 x i32> %v) {
  %m = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64 0, i64 8)
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @negative_count(ptr %p, <vscale x 4 x i32> %v) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 4, i64 0)
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @strict_alignment(ptr %p, <vscale x 16 x i8> %v) "target-features"="+sve,+strict-align" {
  %m = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue.nxv16i1(i32 9)
  call void @llvm.masked.store.nxv16i8.p0(<vscale x 16 x i8> %v, ptr %p, i32 1, <vscale x 16 x i1> %m)
  ret void
}

define <vscale x 4 x i32> @zeros_are_used(ptr %p) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 4)
  %v = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %p, i32 1, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  ret <vscale x 4 x i32> %v
}

define <4 x i32> @zeros_are_extracted(ptr %p) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 2)
  %v = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %p, i32 1, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  %r = call <4 x i32> @llvm.vector.extract.v4i32.nxv4i32(<vscale x 4 x i32> %v, i64 0)
  ret <4 x i32> %r
}
