; Typed loads and stores of i16 are the D16 instructions, as those of half are.

; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx810 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=0 -verify-machineinstrs < %s | FileCheck %s

define amdgpu_cs void @raw(<4 x i32> inreg %buffer, i32 %i, i32 %at) {
; CHECK-LABEL: {{^}}raw:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyzw v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyzw v
  %v1 = call i16 @llvm.amdgcn.raw.tbuffer.load.i16(<4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.i16(i16 %v1, <4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  %v2 = call <2 x i16> @llvm.amdgcn.raw.tbuffer.load.v2i16(<4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v2i16(<2 x i16> %v2, <4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  %v3 = call <3 x i16> @llvm.amdgcn.raw.tbuffer.load.v3i16(<4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v3i16(<3 x i16> %v3, <4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  %v4 = call <4 x i16> @llvm.amdgcn.raw.tbuffer.load.v4i16(<4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4i16(<4 x i16> %v4, <4 x i32> %buffer, i32 %at, i32 0, i32 55, i32 0)
  ret void
}

define amdgpu_cs void @raw_ptr(ptr addrspace(8) inreg %buffer, i32 %i, i32 %at) {
; CHECK-LABEL: {{^}}raw_ptr:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyzw v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyzw v
  %v1 = call i16 @llvm.amdgcn.raw.ptr.tbuffer.load.i16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.i16(i16 %v1, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  %v2 = call <2 x i16> @llvm.amdgcn.raw.ptr.tbuffer.load.v2i16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v2i16(<2 x i16> %v2, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  %v3 = call <3 x i16> @llvm.amdgcn.raw.ptr.tbuffer.load.v3i16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v3i16(<3 x i16> %v3, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  %v4 = call <4 x i16> @llvm.amdgcn.raw.ptr.tbuffer.load.v4i16(ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4i16(<4 x i16> %v4, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 55, i32 0)
  ret void
}

define amdgpu_cs void @struct(<4 x i32> inreg %buffer, i32 %i, i32 %at) {
; CHECK-LABEL: {{^}}struct:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyzw v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyzw v
  %v1 = call i16 @llvm.amdgcn.struct.tbuffer.load.i16(<4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.i16(i16 %v1, <4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %v2 = call <2 x i16> @llvm.amdgcn.struct.tbuffer.load.v2i16(<4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v2i16(<2 x i16> %v2, <4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %v3 = call <3 x i16> @llvm.amdgcn.struct.tbuffer.load.v3i16(<4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v3i16(<3 x i16> %v3, <4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %v4 = call <4 x i16> @llvm.amdgcn.struct.tbuffer.load.v4i16(<4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4i16(<4 x i16> %v4, <4 x i32> %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  ret void
}

define amdgpu_cs void @struct_ptr(ptr addrspace(8) inreg %buffer, i32 %i, i32 %at) {
; CHECK-LABEL: {{^}}struct_ptr:
; CHECK: tbuffer_load_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xy v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyz v
; CHECK: tbuffer_load_{{format_d16|d16_format}}_xyzw v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xyzw v
  %v1 = call i16 @llvm.amdgcn.struct.ptr.tbuffer.load.i16(ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.i16(i16 %v1, ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %v2 = call <2 x i16> @llvm.amdgcn.struct.ptr.tbuffer.load.v2i16(ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v2i16(<2 x i16> %v2, ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %v3 = call <3 x i16> @llvm.amdgcn.struct.ptr.tbuffer.load.v3i16(ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v3i16(<3 x i16> %v3, ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  %v4 = call <4 x i16> @llvm.amdgcn.struct.ptr.tbuffer.load.v4i16(ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4i16(<4 x i16> %v4, ptr addrspace(8) %buffer, i32 %i, i32 %at, i32 0, i32 55, i32 0)
  ret void
}
