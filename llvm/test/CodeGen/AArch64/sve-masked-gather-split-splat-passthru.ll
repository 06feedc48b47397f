; RUN: llc < %s -mtriple=aarch64 -mattr=+sve | FileCheck %s

; The operand of the splat is an i32 by the time the gather is split.
define <vscale x 16 x i8> @splat_passthru(<vscale x 16 x ptr> %ptrs, <vscale x 16 x i1> %m, i8 %x) {
; CHECK-LABEL: splat_passthru:
; CHECK-COUNT-8: ld1b { z{{[0-9]+}}.d }
; CHECK:         ret
  %ins = insertelement <vscale x 16 x i8> poison, i8 %x, i64 0
  %splat = shufflevector <vscale x 16 x i8> %ins, <vscale x 16 x i8> poison, <vscale x 16 x i32> zeroinitializer
  %r = call <vscale x 16 x i8> @llvm.masked.gather.nxv16i8.nxv16p0(<vscale x 16 x ptr> %ptrs, i32 1, <vscale x 16 x i1> %m, <vscale x 16 x i8> %splat)
  ret <vscale x 16 x i8> %r
}
