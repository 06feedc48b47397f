; RUN: opt -passes=instcombine -S %s | FileCheck %s

; For x = 0x1.4p-75 and y = -0x1p-149 the sum rounds to -0.0.
define i1 @fma(float %x, float %y) {
; CHECK-LABEL: @fma(
; CHECK: [[R:%.*]] = call i1 @llvm.is.fpclass.f32(float %v, i32 32)
; CHECK-NEXT: ret i1 [[R]]
  %v = call float @llvm.fma.f32(float %x, float %x, float %y)
  %r = call i1 @llvm.is.fpclass.f32(float %v, i32 32)
  ret i1 %r
}

define float @fmuladd(float %x, float %y) {
; CHECK-LABEL: @fmuladd(
; CHECK: [[R:%.*]] = fadd float %v, 0.000000e+00
; CHECK-NEXT: ret float [[R]]
  %v = call float @llvm.fmuladd.f32(float %x, float %x, float %y)
  %r = fadd float %v, 0.0
  ret float %r
}

; The addend is not below zero, though it may be -0.0.
define i1 @addend_not_negative(float %x, float %a) {
; CHECK-LABEL: @addend_not_negative(
; CHECK-NEXT: ret i1 false
  %y = call float @llvm.sqrt.f32(float %a)
  %v = call float @llvm.fma.f32(float %x, float %x, float %y)
  %r = call i1 @llvm.is.fpclass.f32(float %v, i32 32)
  ret i1 %r
}
