; RUN: opt -passes=instcombine -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -S %s -o %t
; RUN: FileCheck %s < %t
; RUN: llc -global-isel %t -o /dev/null

; These lanes would have to be loaded as integers and cast.
; CHECK-LABEL: @scalar_load(
; CHECK: call <4 x bfloat> @llvm.amdgcn.s.buffer.load.v4bf16(
; CHECK-NOT: bitcast
define amdgpu_ps void @scalar_load(<4 x i32> inreg %rsrc, i32 %offset, ptr addrspace(1) %out) {
  %v = call <4 x bfloat> @llvm.amdgcn.s.buffer.load.v4bf16(<4 x i32> %rsrc, i32 %offset, i32 0)
  %e0 = extractelement <4 x bfloat> %v, i32 0
  store volatile bfloat %e0, ptr addrspace(1) %out
  %e2 = extractelement <4 x bfloat> %v, i32 2
  store volatile bfloat %e2, ptr addrspace(1) %out
  ret void
}
