; RUN: split-file %s %t
; RUN: llc -mtriple=aarch64 -mattr=+sme -force-streaming < %t/four.ll | FileCheck %s --check-prefix=LE
; RUN: llc -mtriple=aarch64 -mattr=+sme -force-streaming < %t/eight.ll | FileCheck %s --check-prefix=LE
; RUN: not --crash llc -mtriple=aarch64_be -mattr=+sme -force-streaming < %t/four.ll 2>&1 | FileCheck %s --check-prefix=BE
; RUN: not --crash llc -mtriple=aarch64_be -mattr=+sme -force-streaming < %t/eight.ll 2>&1 | FileCheck %s --check-prefix=BE

; LE: ldur {{[dq]}}0, [x0, #2]

; Negative test: on a big-endian target, LDUR alone would reverse the lanes.
; FIXME: Select a load that keeps their order.
; BE: Cannot select: {{.*}}v{{[48]}}bf16,ch = load

;--- four.ll
define <vscale x 8 x bfloat> @f(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 2
  %v = load <4 x bfloat>, ptr %q, align 2
  %r = call <vscale x 8 x bfloat> @llvm.vector.insert.nxv8bf16.v4bf16(<vscale x 8 x bfloat> poison, <4 x bfloat> %v, i64 0)
  ret <vscale x 8 x bfloat> %r
}

;--- eight.ll
define <vscale x 8 x bfloat> @f(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 2
  %v = load <8 x bfloat>, ptr %q, align 2
  %r = call <vscale x 8 x bfloat> @llvm.vector.insert.nxv8bf16.v8bf16(<vscale x 8 x bfloat> poison, <8 x bfloat> %v, i64 0)
  ret <vscale x 8 x bfloat> %r
}
