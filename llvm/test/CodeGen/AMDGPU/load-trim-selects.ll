; A trimmed buffer load compiles with both instruction selectors.

; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -global-isel=0 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -global-isel=1 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=1 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=1 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=1 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=0 -verify-machineinstrs | FileCheck %s
; RUN: opt -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -passes=instcombine %s | llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=1 -verify-machineinstrs | FileCheck %s

define amdgpu_cs void @one_half(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}one_half:
; CHECK: buffer_load_{{dword|b32}} v
  %data = call <4 x half> @llvm.amdgcn.raw.buffer.load.v4f16(<4 x i32> %buffer, i32 %at, i32 0, i32 0)
  %used = extractelement <4 x half> %data, i32 3
  store half %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @three_halves(ptr addrspace(8) inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}three_halves:
; CHECK: buffer_load_{{dwordx2|b64}} v
  %data = call <4 x half> @llvm.amdgcn.raw.ptr.buffer.load.v4f16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 0)
  %used = shufflevector <4 x half> %data, <4 x half> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x half> %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @six_shorts(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}six_shorts:
; CHECK: buffer_load_{{dwordx3|b96}} v
  %data = call <8 x i16> @llvm.amdgcn.struct.buffer.load.v8i16(<4 x i32> %buffer, i32 0, i32 %at, i32 0, i32 0)
  %used = shufflevector <8 x i16> %data, <8 x i16> poison, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  store <6 x i16> %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @two_bytes(ptr addrspace(8) inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}two_bytes:
; CHECK: buffer_load_{{dword|b32}} v
  %data = call <8 x i8> @llvm.amdgcn.struct.ptr.buffer.load.v8i8(ptr addrspace(8) %buffer, i32 0, i32 %at, i32 0, i32 0)
  %used = shufflevector <8 x i8> %data, <8 x i8> poison, <2 x i32> <i32 4, i32 5>
  store <2 x i8> %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_half(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_half:
; CHECK: s_buffer_load_{{dword|b32}} s
  %data = call <4 x half> @llvm.amdgcn.s.buffer.load.v4f16(<4 x i32> %buffer, i32 %at, i32 0)
  %used = extractelement <4 x half> %data, i32 3
  store half %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_half(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_half:
; CHECK: buffer_load_{{dword|b32}} v
  %data = call <4 x half> @llvm.amdgcn.s.buffer.load.v4f16(<4 x i32> %buffer, i32 %at, i32 0)
  %used = extractelement <4 x half> %data, i32 3
  store half %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_three_halves(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_three_halves:
; CHECK: s_buffer_load_{{dwordx2|b64}} s
  %data = call <8 x half> @llvm.amdgcn.s.buffer.load.v8f16(<4 x i32> %buffer, i32 %at, i32 0)
  %used = shufflevector <8 x half> %data, <8 x half> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x half> %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_five_floats(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_five_floats:
; CHECK: s_buffer_load_{{dwordx8|b256}} s
  %data = call <16 x float> @llvm.amdgcn.s.buffer.load.v16f32(<4 x i32> %buffer, i32 %at, i32 0)
  %used = shufflevector <16 x float> %data, <16 x float> poison, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4>
  store <5 x float> %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_five_floats(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_five_floats:
; CHECK: buffer_load_{{dwordx4|b128}} v
  %data = call <8 x float> @llvm.amdgcn.s.buffer.load.v8f32(<4 x i32> %buffer, i32 %at, i32 0)
  %used = shufflevector <8 x float> %data, <8 x float> poison, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4>
  store <5 x float> %used, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_long(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_long:
; CHECK: s_buffer_load_{{dwordx2|b64}} s
  %data = call <2 x i64> @llvm.amdgcn.s.buffer.load.v2i64(<4 x i32> %buffer, i32 %at, i32 0)
  %used = extractelement <2 x i64> %data, i32 1
  store i64 %used, ptr addrspace(1) %out
  ret void
}
