; RUN: opt < %s -passes=instcombine -S | FileCheck %s

define <vscale x 4 x i32> @ptrue(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b, i64 %n) vscale_range(1,16) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 31)
  %r = select <vscale x 4 x i1> %m, <vscale x 4 x i32> %a, <vscale x 4 x i32> %b
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @ptrue_of_bytes(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b, i64 %n) vscale_range(1,16) {
  %all = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue.nxv16i1(i32 31)
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool.nxv4i1(<vscale x 16 x i1> %all)
  %r = select <vscale x 4 x i1> %m, <vscale x 4 x i32> %a, <vscale x 4 x i32> %b
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @room_for_all(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b, i64 %n) vscale_range(1,16) {
  %m = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64 0, i64 64)
  %r = select <vscale x 4 x i1> %m, <vscale x 4 x i32> %a, <vscale x 4 x i32> %b
  ret <vscale x 4 x i32> %r
}

define <4 x i32> @room_for_none(<4 x i32> %a, <4 x i32> %b, i64 %n) vscale_range(1,16) {
  %m = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 %n, i64 %n)
  %r = select <4 x i1> %m, <4 x i32> %a, <4 x i32> %b
  ret <4 x i32> %r
}

; Negative tests.

define <vscale x 4 x i32> @some_lanes(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b, i64 %n) vscale_range(1,16) {
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue.nxv4i1(i32 4)
  %r = select <vscale x 4 x i1> %m, <vscale x 4 x i32> %a, <vscale x 4 x i32> %b
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @room_for_all_but_one(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b, i64 %n) vscale_range(1,16) {
  %m = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64 0, i64 63)
  %r = select <vscale x 4 x i1> %m, <vscale x 4 x i32> %a, <vscale x 4 x i32> %b
  ret <vscale x 4 x i32> %r
}
