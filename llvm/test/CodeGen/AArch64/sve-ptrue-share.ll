; RUN: llc < %s -mtriple=aarch64 -mattr=+sve -verify-machineinstrs | FileCheck %s

define <vscale x 8 x i16> @load_after(ptr %p, ptr %q, <vscale x 16 x i8> %x) {
  %all = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue.nxv16i1(i32 31)
  %c = call <vscale x 16 x i8> @llvm.aarch64.sve.cnt.nxv16i8(<vscale x 16 x i8> undef, <vscale x 16 x i1> %all, <vscale x 16 x i8> %x)
  store <vscale x 16 x i8> %c, ptr %q
  %v = load <vscale x 8 x i16>, ptr %p
  ret <vscale x 8 x i16> %v
}

define void @store_before(ptr %p, ptr %q, <vscale x 16 x i8> %x, <vscale x 2 x double> %v) {
  store volatile <vscale x 2 x double> %v, ptr %p
  store volatile <vscale x 16 x i8> %x, ptr %q
  ret void
}

define <vscale x 4 x i32> @extending_load_in_dominator(ptr %p, ptr %q, <vscale x 16 x i8> %x, i1 %c) {
entry:
  %n = load volatile <vscale x 4 x i8>, ptr %p
  %v = sext <vscale x 4 x i8> %n to <vscale x 4 x i32>
  br i1 %c, label %then, label %exit

then:
  store <vscale x 16 x i8> %x, ptr %q
  br label %exit

exit:
  ret <vscale x 4 x i32> %v
}

; Negative tests.

define <vscale x 16 x i8> @governs_narrower_lanes(ptr %p, ptr %q, <vscale x 16 x i8> %x) {
  store <vscale x 16 x i8> %x, ptr %q
  %h = call <vscale x 8 x i1> @llvm.aarch64.sve.ptrue.nxv8i1(i32 31)
  %even = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv8i1(<vscale x 8 x i1> %h)
  %v = call <vscale x 16 x i8> @llvm.masked.load.nxv16i8.p0(ptr %p, i32 1, <vscale x 16 x i1> %even, <vscale x 16 x i8> zeroinitializer)
  ret <vscale x 16 x i8> %v
}

define <vscale x 8 x i16> @some_bytes(ptr %p, ptr %q, <vscale x 16 x i8> %x) {
  %m = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue.nxv16i1(i32 3)
  call void @llvm.masked.store.nxv16i8.p0(<vscale x 16 x i8> %x, ptr %q, i32 1, <vscale x 16 x i1> %m)
  %v = load <vscale x 8 x i16>, ptr %p
  ret <vscale x 8 x i16> %v
}

define <vscale x 8 x i16> @some_halves(ptr %p, ptr %q, <vscale x 16 x i8> %x) {
  store <vscale x 16 x i8> %x, ptr %q
  %m = call <vscale x 8 x i1> @llvm.aarch64.sve.ptrue.nxv8i1(i32 3)
  %v = call <vscale x 8 x i16> @llvm.masked.load.nxv8i16.p0(ptr %p, i32 1, <vscale x 8 x i1> %m, <vscale x 8 x i16> zeroinitializer)
  ret <vscale x 8 x i16> %v
}

define void @neither_dominates(ptr %p, <vscale x 16 x i8> %x, <vscale x 8 x i16> %y, i1 %c) {
entry:
  br i1 %c, label %bytes, label %halves

bytes:
  store <vscale x 16 x i8> %x, ptr %p
  ret void

halves:
  store <vscale x 8 x i16> %y, ptr %p
  ret void
}

declare void @streaming() "aarch64_pstate_sm_enabled"

define void @mode_changes(ptr %p, ptr %q) nounwind "target-features"="+sve,+sme" {
  store <vscale x 16 x i8> zeroinitializer, ptr %q
  store <vscale x 8 x i16> zeroinitializer, ptr %p
  call void @streaming()
  ret void
}
