; Format loads of three 16-bit lanes, which InstCombine makes out of four.

; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=1 -verify-machineinstrs < %s | FileCheck %s

define amdgpu_cs void @raw_untyped(<4 x i32> inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}raw_untyped:
; CHECK: buffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x half> @llvm.amdgcn.raw.buffer.load.format.v3f16(<4 x i32> %buffer, i32 %at, i32 0, i32 0)
  %z = extractelement <3 x half> %xyz, i32 2
  store half %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @raw_typed(<4 x i32> inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}raw_typed:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x i16> @llvm.amdgcn.raw.tbuffer.load.v3i16(<4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  %z = extractelement <3 x i16> %xyz, i32 2
  store i16 %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @raw_ptr_untyped(ptr addrspace(8) inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}raw_ptr_untyped:
; CHECK: buffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x half> @llvm.amdgcn.raw.ptr.buffer.load.format.v3f16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 0)
  %z = extractelement <3 x half> %xyz, i32 2
  store half %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @raw_ptr_typed(ptr addrspace(8) inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}raw_ptr_typed:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x half> @llvm.amdgcn.raw.ptr.tbuffer.load.v3f16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  %z = extractelement <3 x half> %xyz, i32 2
  store half %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @struct_untyped(<4 x i32> inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}struct_untyped:
; CHECK: buffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x half> @llvm.amdgcn.struct.buffer.load.format.v3f16(<4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 0)
  %z = extractelement <3 x half> %xyz, i32 2
  store half %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @struct_typed(<4 x i32> inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}struct_typed:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x i16> @llvm.amdgcn.struct.tbuffer.load.v3i16(<4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %z = extractelement <3 x i16> %xyz, i32 2
  store i16 %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @struct_ptr_untyped(ptr addrspace(8) inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}struct_ptr_untyped:
; CHECK: buffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x half> @llvm.amdgcn.struct.ptr.buffer.load.format.v3f16(ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 0)
  %z = extractelement <3 x half> %xyz, i32 2
  store half %z, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @struct_ptr_typed(ptr addrspace(8) inreg %buffer, i32 %i, i32 %at, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}struct_ptr_typed:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz{{w?}} v[{{[0-9]+}}:[[LAST:[0-9]+]]]
; CHECK: {{flat|global}}_store_{{short|b16}} v[{{[0-9:]+}}], v[[LAST]]
  %xyz = call <3 x half> @llvm.amdgcn.struct.ptr.tbuffer.load.v3f16(ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %z = extractelement <3 x half> %xyz, i32 2
  store half %z, ptr addrspace(1) %out
  ret void
}
