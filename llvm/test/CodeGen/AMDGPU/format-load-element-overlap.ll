; A format load reads a whole element, however small its result is. In each
; function, the scheduler would rather do the load before the slow store.

; FORMAT is 32_32_32_32_FLOAT.
; RUN: sed s/FORMAT/126/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=1 < %t.ll | FileCheck %s
; RUN: sed s/FORMAT/77/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 -global-isel=1 < %t.ll | FileCheck %s
; RUN: sed s/FORMAT/63/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=1 < %t.ll | FileCheck %s
; RUN: sed s/FORMAT/63/ %s > %t.ll
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=0 < %t.ll | FileCheck %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=1 < %t.ll | FileCheck %s

; Four halves come from bytes 16 to 31.
define amdgpu_ps <4 x half> @typed_d16(ptr addrspace(8) inreg %buffer, float %a, float %b) {
; CHECK-LABEL: {{^}}typed_d16:
; CHECK: buffer_store_
; CHECK: buffer_load_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 28, i32 0, i32 0)
  %element = call <4 x half> @llvm.amdgcn.raw.ptr.tbuffer.load.v4f16(ptr addrspace(8) %buffer, i32 16, i32 0, i32 FORMAT, i32 0)
  ret <4 x half> %element
}

; The same with an index.
define amdgpu_ps <2 x half> @typed_d16_struct(ptr addrspace(8) inreg %buffer, i32 %i, float %a, float %b) {
; CHECK-LABEL: {{^}}typed_d16_struct:
; CHECK: buffer_store_
; CHECK: buffer_load_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.struct.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 %i, i32 20, i32 0, i32 0)
  %element = call <2 x half> @llvm.amdgcn.struct.ptr.tbuffer.load.v2f16(ptr addrspace(8) %buffer, i32 %i, i32 16, i32 0, i32 FORMAT, i32 0)
  ret <2 x half> %element
}

; The store is beyond the element.
define amdgpu_ps <4 x half> @typed_d16_disjoint(ptr addrspace(8) inreg %buffer, float %a, float %b) {
; CHECK-LABEL: {{^}}typed_d16_disjoint:
; CHECK: buffer_load_
; CHECK: buffer_store_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 32, i32 0, i32 0)
  %element = call <4 x half> @llvm.amdgcn.raw.ptr.tbuffer.load.v4f16(ptr addrspace(8) %buffer, i32 16, i32 0, i32 FORMAT, i32 0)
  ret <4 x half> %element
}

; The resource may have the widest format.
define amdgpu_ps <4 x half> @untyped_d16(ptr addrspace(8) inreg %buffer, float %a, float %b) {
; CHECK-LABEL: {{^}}untyped_d16:
; CHECK: buffer_store_
; CHECK: buffer_load_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 28, i32 0, i32 0)
  %element = call <4 x half> @llvm.amdgcn.raw.ptr.buffer.load.format.v4f16(ptr addrspace(8) %buffer, i32 16, i32 0, i32 0)
  ret <4 x half> %element
}

; The resource may send W to the first lane.
define amdgpu_ps float @untyped_x(ptr addrspace(8) inreg %buffer, i32 %i, float %a, float %b) {
; CHECK-LABEL: {{^}}untyped_x:
; CHECK: buffer_store_
; CHECK: buffer_load_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.struct.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 %i, i32 28, i32 0, i32 0)
  %element = call float @llvm.amdgcn.struct.ptr.buffer.load.format.f32(ptr addrspace(8) %buffer, i32 %i, i32 16, i32 0, i32 0)
  ret float %element
}

; No element has more than 16 bytes.
define amdgpu_ps float @untyped_disjoint(ptr addrspace(8) inreg %buffer, float %a, float %b) {
; CHECK-LABEL: {{^}}untyped_disjoint:
; CHECK: buffer_load_
; CHECK: buffer_store_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 32, i32 0, i32 0)
  %element = call float @llvm.amdgcn.raw.ptr.buffer.load.format.f32(ptr addrspace(8) %buffer, i32 16, i32 0, i32 0)
  ret float %element
}

; A load without a format reads only what it returns.
define amdgpu_ps float @no_format(ptr addrspace(8) inreg %buffer, float %a, float %b) {
; CHECK-LABEL: {{^}}no_format:
; CHECK: buffer_load_
; CHECK: buffer_store_
  %slow = fdiv float %a, %b
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %slow, ptr addrspace(8) %buffer, i32 20, i32 0, i32 0)
  %element = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 16, i32 0, i32 0)
  ret float %element
}
