; A scalar buffer load reads the same dwords whatever its lanes are.

; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s

define amdgpu_cs void @uniform_v2f16(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_v2f16:
; CHECK: s_buffer_load_{{dword|b32}} s
; CHECK-NOT: buffer_load
  %data = call <2 x half> @llvm.amdgcn.s.buffer.load.v2f16(<4 x i32> %buffer, i32 %at, i32 0)
  store <2 x half> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_v2f16(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_v2f16:
; CHECK: {{[[:space:]]}}buffer_load_{{dword|b32}} v
; CHECK-NOT: buffer_load
  %data = call <2 x half> @llvm.amdgcn.s.buffer.load.v2f16(<4 x i32> %buffer, i32 %at, i32 0)
  store <2 x half> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_v4i16(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_v4i16:
; CHECK: s_buffer_load_{{dwordx2|b64}} s
; CHECK-NOT: buffer_load
  %data = call <4 x i16> @llvm.amdgcn.s.buffer.load.v4i16(<4 x i32> %buffer, i32 %at, i32 0)
  store <4 x i16> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_v4i16(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_v4i16:
; CHECK: {{[[:space:]]}}buffer_load_{{dwordx2|b64}} v
; CHECK-NOT: buffer_load
  %data = call <4 x i16> @llvm.amdgcn.s.buffer.load.v4i16(<4 x i32> %buffer, i32 %at, i32 0)
  store <4 x i16> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_v8f16(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_v8f16:
; CHECK: s_buffer_load_{{dwordx4|b128}} s
; CHECK-NOT: buffer_load
  %data = call <8 x half> @llvm.amdgcn.s.buffer.load.v8f16(<4 x i32> %buffer, i32 %at, i32 0)
  store <8 x half> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_v8f16(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_v8f16:
; CHECK: {{[[:space:]]}}buffer_load_{{dwordx4|b128}} v
; CHECK-NOT: buffer_load
  %data = call <8 x half> @llvm.amdgcn.s.buffer.load.v8f16(<4 x i32> %buffer, i32 %at, i32 0)
  store <8 x half> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_v16i16(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_v16i16:
; CHECK: s_buffer_load_{{dwordx8|b256}} s
; CHECK-NOT: buffer_load
  %data = call <16 x i16> @llvm.amdgcn.s.buffer.load.v16i16(<4 x i32> %buffer, i32 %at, i32 0)
  store <16 x i16> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_v16i16(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_v16i16:
; CHECK: {{[[:space:]]}}buffer_load_{{dwordx4|b128}} v
; CHECK: {{[[:space:]]}}buffer_load_{{dwordx4|b128}} v
; CHECK-NOT: buffer_load
  %data = call <16 x i16> @llvm.amdgcn.s.buffer.load.v16i16(<4 x i32> %buffer, i32 %at, i32 0)
  store <16 x i16> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_i64(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_i64:
; CHECK: s_buffer_load_{{dwordx2|b64}} s
; CHECK-NOT: buffer_load
  %data = call i64 @llvm.amdgcn.s.buffer.load.i64(<4 x i32> %buffer, i32 %at, i32 0)
  store i64 %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_i64(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_i64:
; CHECK: {{[[:space:]]}}buffer_load_{{dwordx2|b64}} v
; CHECK-NOT: buffer_load
  %data = call i64 @llvm.amdgcn.s.buffer.load.i64(<4 x i32> %buffer, i32 %at, i32 0)
  store i64 %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @uniform_v2f64(<4 x i32> inreg %buffer, i32 inreg %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}uniform_v2f64:
; CHECK: s_buffer_load_{{dwordx4|b128}} s
; CHECK-NOT: buffer_load
  %data = call <2 x double> @llvm.amdgcn.s.buffer.load.v2f64(<4 x i32> %buffer, i32 %at, i32 0)
  store <2 x double> %data, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_v2f64(<4 x i32> inreg %buffer, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}divergent_v2f64:
; CHECK: {{[[:space:]]}}buffer_load_{{dwordx4|b128}} v
; CHECK-NOT: buffer_load
  %data = call <2 x double> @llvm.amdgcn.s.buffer.load.v2f64(<4 x i32> %buffer, i32 %at, i32 0)
  store <2 x double> %data, ptr addrspace(1) %out
  ret void
}
