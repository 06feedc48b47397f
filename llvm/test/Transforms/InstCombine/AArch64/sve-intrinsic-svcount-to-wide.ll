; RUN: opt -passes=instcombine -mtriple=aarch64 -mattr=+sve2p1 -S < %s | FileCheck %s

; CHECK-LABEL: @from_count(
; CHECK-NEXT: %bytes = call {{.*}} @llvm.aarch64.sve.convert.to.svbool
; CHECK-NEXT: %words = call {{.*}} @llvm.aarch64.sve.convert.from.svbool
; CHECK-NEXT: {{%.*}} = call {{.*}} @llvm.masked.load
define <vscale x 4 x i32> @from_count(target("aarch64.svcount") %count, ptr %p) {
  %bytes = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.taarch64.svcountt(target("aarch64.svcount") %count)
  %words = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool.nxv4i1(<vscale x 16 x i1> %bytes)
  %v = call <vscale x 4 x i32> @llvm.aarch64.sve.ld1.nxv4i32(<vscale x 4 x i1> %words, ptr %p)
  ret <vscale x 4 x i32> %v
}
