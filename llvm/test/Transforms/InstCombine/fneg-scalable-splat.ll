; RUN: opt -passes=instcombine -S %s | FileCheck %s

; The negation moves into the select, and must not move out again.
define <vscale x 4 x float> @select_of_zero(<vscale x 4 x i1> %c, <vscale x 4 x float> %x) {
; CHECK-LABEL: @select_of_zero(
; CHECK-NEXT: [[NEG:%.*]] = fneg <vscale x 4 x float> %x
; CHECK-NEXT: select <vscale x 4 x i1> %c, <vscale x 4 x float> {{.*}}float -0.000000e+00{{.*}}, <vscale x 4 x float> [[NEG]]
  %s = select <vscale x 4 x i1> %c, <vscale x 4 x float> zeroinitializer, <vscale x 4 x float> %x
  %r = fneg <vscale x 4 x float> %s
  ret <vscale x 4 x float> %r
}
