; RUN: llc < %s -mtriple=aarch64 -mattr=+sve -verify-machineinstrs | FileCheck %s

define void @plain(ptr %p, ptr %q, <vscale x 4 x i32> %v, <vscale x 4 x i1> %c, <vscale x 4 x i1> %m) {
  %old = load <vscale x 4 x i32>, ptr %p
  %r = select <vscale x 4 x i1> %c, <vscale x 4 x i32> %v, <vscale x 4 x i32> %old
  store <vscale x 4 x i32> %r, ptr %p
  ret void
}

define void @old_is_true_arm(ptr %p, ptr %q, <vscale x 8 x half> %v, <vscale x 8 x i1> %c, <vscale x 8 x i1> %m) {
  %old = load <vscale x 8 x half>, ptr %p
  %r = select <vscale x 8 x i1> %c, <vscale x 8 x half> %old, <vscale x 8 x half> %v
  store <vscale x 8 x half> %r, ptr %p
  ret void
}

define void @masked(ptr %p, ptr %q, <vscale x 2 x double> %v, <vscale x 2 x i1> %c, <vscale x 2 x i1> %m) {
  %old = call <vscale x 2 x double> @llvm.masked.load.nxv2f64.p0(ptr %p, i32 1, <vscale x 2 x i1> %m, <vscale x 2 x double> zeroinitializer)
  %r = select <vscale x 2 x i1> %c, <vscale x 2 x double> %v, <vscale x 2 x double> %old
  call void @llvm.masked.store.nxv2f64.p0(<vscale x 2 x double> %r, ptr %p, i32 1, <vscale x 2 x i1> %m)
  ret void
}

define void @compare(ptr %p, <vscale x 4 x i32> %v) {
  %c = icmp sgt <vscale x 4 x i32> %v, zeroinitializer
  %old = load <vscale x 4 x i32>, ptr %p
  %r = select <vscale x 4 x i1> %c, <vscale x 4 x i32> %old, <vscale x 4 x i32> %v
  store <vscale x 4 x i32> %r, ptr %p
  ret void
}

define void @predicated_compare(ptr %p, <vscale x 4 x i1> %m, <vscale x 4 x i32> %a, <vscale x 4 x i32> %b) {
  %old = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %p, i32 1, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  %c = call <vscale x 4 x i1> @llvm.aarch64.sve.cmpeq.nxv4i32(<vscale x 4 x i1> %m, <vscale x 4 x i32> %old, <vscale x 4 x i32> %a)
  %r = select <vscale x 4 x i1> %c, <vscale x 4 x i32> %b, <vscale x 4 x i32> %old
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %r, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

; A NEON comparison would first have to become a predicate.

define void @neon(ptr %p, <4 x float> %v, <4 x float> %w) {
  %c = fcmp ogt <4 x float> %v, %w
  %old = load <4 x float>, ptr %p
  %r = select <4 x i1> %c, <4 x float> %v, <4 x float> %old
  store <4 x float> %r, ptr %p
  ret void
}
