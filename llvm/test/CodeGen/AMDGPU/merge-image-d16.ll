; Packed D16 channels share a register, so two such loads are not merged.

; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx803 -global-isel=0 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,UNPACKED %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -global-isel=0 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,PACKED %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 -global-isel=0 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,PACKED %s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 -global-isel=0 -verify-machineinstrs < %s | FileCheck --check-prefixes=CHECK,PACKED %s

define amdgpu_ps half @load_half(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 %x, float %u) {
; CHECK-LABEL: {{^}}load_half:
; UNPACKED: image_{{.*}} dmask:0x9 {{.*}}d16
; PACKED-DAG: image_{{.*}} dmask:0x1 {{.*}}d16
; PACKED-DAG: image_{{.*}} dmask:0x8 {{.*}}d16
  %red = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 1, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %alpha = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 8, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %difference = fsub half %red, %alpha
  ret half %difference
}

define amdgpu_ps half @sample_half(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 %x, float %u) {
; CHECK-LABEL: {{^}}sample_half:
; UNPACKED: image_{{.*}} dmask:0x9 {{.*}}d16
; PACKED-DAG: image_{{.*}} dmask:0x1 {{.*}}d16
; PACKED-DAG: image_{{.*}} dmask:0x8 {{.*}}d16
  %red = call half @llvm.amdgcn.image.sample.lz.1d.f16.f32(i32 1, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %alpha = call half @llvm.amdgcn.image.sample.lz.1d.f16.f32(i32 8, float %u, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %difference = fsub half %red, %alpha
  ret half %difference
}

define amdgpu_ps float @load_float(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 %x, float %u) {
; CHECK-LABEL: {{^}}load_float:
; CHECK: image_{{.*}} dmask:0x9
  %red = call float @llvm.amdgcn.image.load.1d.f32.i32(i32 1, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %alpha = call float @llvm.amdgcn.image.load.1d.f32.i32(i32 8, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %difference = fsub float %red, %alpha
  ret float %difference
}
