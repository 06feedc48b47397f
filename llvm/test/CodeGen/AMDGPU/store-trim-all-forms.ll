; Every form of trimmed store compiles with both instruction selectors, and the
; assembler accepts the result.
;
; Each function stores vectors that trim to one, two and three lanes. Their
; other lanes are zero, and so is the first, which makes them the default
; component on every generation.

; DEFINE: %{cpu} =
; DEFINE: %{target} = -mtriple=amdgcn-amd-amdpal -mcpu=%{cpu}
; DEFINE: %{assemble} = llvm-mc -triple=amdgcn-amd-amdpal -mcpu=%{cpu} -filetype=null
; DEFINE: %{typed} = WHOLE
; DEFINE: %{check} = \
; DEFINE:   opt %{target} -passes=instcombine %s -o %t.bc && \
; DEFINE:   llc %{target} -verify-machineinstrs -global-isel=0 %t.bc -o %t.sdag.s && \
; DEFINE:   llc %{target} -verify-machineinstrs -global-isel=1 %t.bc -o %t.gisel.s && \
; DEFINE:   FileCheck --check-prefixes=CHECK,SDAG,%{typed} %s < %t.sdag.s && \
; DEFINE:   FileCheck --check-prefixes=CHECK,GISEL,%{typed} %s < %t.gisel.s && \
; DEFINE:   %{assemble} %t.sdag.s && %{assemble} %t.gisel.s

; REDEFINE: %{cpu} = gfx900
; RUN: %{check}

; REDEFINE: %{cpu} = gfx1030
; RUN: %{check}

; REDEFINE: %{cpu} = gfx1100
; RUN: %{check}

; REDEFINE: %{cpu} = gfx1200
; REDEFINE: %{typed} = TRIMMED
; RUN: %{check}

; Image stores and raw format stores take only floating-point data. GlobalISel
; stores three 16-bit components to a buffer as four.

define amdgpu_ps void @image_1d(<8 x i32> inreg %image, i32 %s) {
; CHECK-LABEL: {{^}}image_1d:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.1d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_1darray(<8 x i32> inreg %image, i32 %s, i32 %t) {
; CHECK-LABEL: {{^}}image_1darray:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.1darray.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1darray.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1darray.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1darray.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1darray.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1darray.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_2d(<8 x i32> inreg %image, i32 %s, i32 %t) {
; CHECK-LABEL: {{^}}image_2d:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2d.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2d.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2d.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_2darray(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r) {
; CHECK-LABEL: {{^}}image_2darray:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.2darray.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darray.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darray.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darray.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darray.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darray.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_2dmsaa(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r) {
; CHECK-LABEL: {{^}}image_2dmsaa:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.2dmsaa.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2dmsaa.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2dmsaa.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2dmsaa.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2dmsaa.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2dmsaa.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_2darraymsaa(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r, i32 %q) {
; CHECK-LABEL: {{^}}image_2darraymsaa:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.2darraymsaa.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %q, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darraymsaa.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %q, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darraymsaa.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %q, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darraymsaa.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %q, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darraymsaa.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %q, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.2darraymsaa.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %q, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_3d(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r) {
; CHECK-LABEL: {{^}}image_3d:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.3d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.3d.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.3d.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.3d.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.3d.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.3d.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_cube(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r) {
; CHECK-LABEL: {{^}}image_cube:
; CHECK: image_store {{.*}} dmask:0x1
; CHECK: image_store {{.*}} dmask:0x3
; CHECK: image_store {{.*}} dmask:0x7
; CHECK: image_store {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.cube.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.cube.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.cube.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.cube.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.cube.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.cube.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_mip_1d(<8 x i32> inreg %image, i32 %s, i32 %level) {
; CHECK-LABEL: {{^}}image_mip_1d:
; CHECK: image_store_mip {{.*}} dmask:0x1
; CHECK: image_store_mip {{.*}} dmask:0x3
; CHECK: image_store_mip {{.*}} dmask:0x7
; CHECK: image_store_mip {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.mip.1d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1d.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1d.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1d.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1d.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1d.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_mip_1darray(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %level) {
; CHECK-LABEL: {{^}}image_mip_1darray:
; CHECK: image_store_mip {{.*}} dmask:0x1
; CHECK: image_store_mip {{.*}} dmask:0x3
; CHECK: image_store_mip {{.*}} dmask:0x7
; CHECK: image_store_mip {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.mip.1darray.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1darray.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1darray.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1darray.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1darray.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.1darray.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_mip_2d(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %level) {
; CHECK-LABEL: {{^}}image_mip_2d:
; CHECK: image_store_mip {{.*}} dmask:0x1
; CHECK: image_store_mip {{.*}} dmask:0x3
; CHECK: image_store_mip {{.*}} dmask:0x7
; CHECK: image_store_mip {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.mip.2d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2d.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2d.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2d.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2d.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2d.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_mip_2darray(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r, i32 %level) {
; CHECK-LABEL: {{^}}image_mip_2darray:
; CHECK: image_store_mip {{.*}} dmask:0x1
; CHECK: image_store_mip {{.*}} dmask:0x3
; CHECK: image_store_mip {{.*}} dmask:0x7
; CHECK: image_store_mip {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.mip.2darray.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2darray.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2darray.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2darray.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2darray.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.2darray.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_mip_3d(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r, i32 %level) {
; CHECK-LABEL: {{^}}image_mip_3d:
; CHECK: image_store_mip {{.*}} dmask:0x1
; CHECK: image_store_mip {{.*}} dmask:0x3
; CHECK: image_store_mip {{.*}} dmask:0x7
; CHECK: image_store_mip {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.mip.3d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.3d.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.3d.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.3d.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.3d.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.3d.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @image_mip_cube(<8 x i32> inreg %image, i32 %s, i32 %t, i32 %r, i32 %level) {
; CHECK-LABEL: {{^}}image_mip_cube:
; CHECK: image_store_mip {{.*}} dmask:0x1
; CHECK: image_store_mip {{.*}} dmask:0x3
; CHECK: image_store_mip {{.*}} dmask:0x7
; CHECK: image_store_mip {{.*}} dmask:0x1{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x3{{.*}} d16
; CHECK: image_store_mip {{.*}} dmask:0x7{{.*}} d16
  call void @llvm.amdgcn.image.store.mip.cube.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.cube.v4f32.i32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.cube.v4f32.i32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.cube.v4f16.i32(<4 x half> zeroinitializer, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.cube.v4f16.i32(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.mip.cube.v4f16.i32(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, i32 15, i32 %s, i32 %t, i32 %r, i32 %level, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @raw_buffer_store_format(<4 x i32> inreg %desc, i32 %x) {
; CHECK-LABEL: {{^}}raw_buffer_store_format:
; CHECK: buffer_store_format_x v
; CHECK: buffer_store_format_xy v
; CHECK: buffer_store_format_xyz v
; CHECK: buffer_store_{{format_d16|d16_format}}_x v
; CHECK: buffer_store_{{format_d16|d16_format}}_xy v
; SDAG: buffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: buffer_store_{{format_d16|d16_format}}_xyzw v
  call void @llvm.amdgcn.raw.buffer.store.format.v4f32(<4 x float> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.format.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.format.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.format.v4f16(<4 x half> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.format.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.format.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @raw_ptr_buffer_store_format(ptr addrspace(8) inreg %buffer, i32 %x) {
; CHECK-LABEL: {{^}}raw_ptr_buffer_store_format:
; CHECK: buffer_store_format_x v
; CHECK: buffer_store_format_xy v
; CHECK: buffer_store_format_xyz v
; CHECK: buffer_store_{{format_d16|d16_format}}_x v
; CHECK: buffer_store_{{format_d16|d16_format}}_xy v
; SDAG: buffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: buffer_store_{{format_d16|d16_format}}_xyzw v
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f32(<4 x float> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f16(<4 x half> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @struct_buffer_store_format(<4 x i32> inreg %desc, i32 %x) {
; CHECK-LABEL: {{^}}struct_buffer_store_format:
; CHECK: buffer_store_format_x v
; CHECK: buffer_store_format_xy v
; CHECK: buffer_store_format_xyz v
; CHECK: buffer_store_{{format_d16|d16_format}}_x v
; CHECK: buffer_store_{{format_d16|d16_format}}_xy v
; SDAG: buffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: buffer_store_{{format_d16|d16_format}}_xyzw v
; CHECK: buffer_store_format_x v
; CHECK: buffer_store_format_xy v
; CHECK: buffer_store_format_xyz v
; CHECK: buffer_store_{{format_d16|d16_format}}_x v
; CHECK: buffer_store_{{format_d16|d16_format}}_xy v
; SDAG: buffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: buffer_store_{{format_d16|d16_format}}_xyzw v
  call void @llvm.amdgcn.struct.buffer.store.format.v4f32(<4 x float> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4f16(<4 x half> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4i32(<4 x i32> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4i32(<4 x i32> <i32 0, i32 1, i32 0, i32 0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4i32(<4 x i32> <i32 0, i32 0, i32 1, i32 0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4i16(<4 x i16> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4i16(<4 x i16> <i16 0, i16 1, i16 0, i16 0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.buffer.store.format.v4i16(<4 x i16> <i16 0, i16 0, i16 1, i16 0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @struct_ptr_buffer_store_format(ptr addrspace(8) inreg %buffer, i32 %x) {
; CHECK-LABEL: {{^}}struct_ptr_buffer_store_format:
; CHECK: buffer_store_format_x v
; CHECK: buffer_store_format_xy v
; CHECK: buffer_store_format_xyz v
; CHECK: buffer_store_{{format_d16|d16_format}}_x v
; CHECK: buffer_store_{{format_d16|d16_format}}_xy v
; SDAG: buffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: buffer_store_{{format_d16|d16_format}}_xyzw v
; CHECK: buffer_store_format_x v
; CHECK: buffer_store_format_xy v
; CHECK: buffer_store_format_xyz v
; CHECK: buffer_store_{{format_d16|d16_format}}_x v
; CHECK: buffer_store_{{format_d16|d16_format}}_xy v
; SDAG: buffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: buffer_store_{{format_d16|d16_format}}_xyzw v
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f16(<4 x half> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i32(<4 x i32> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i32(<4 x i32> <i32 0, i32 1, i32 0, i32 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i32(<4 x i32> <i32 0, i32 0, i32 1, i32 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i16(<4 x i16> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i16(<4 x i16> <i16 0, i16 1, i16 0, i16 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i16(<4 x i16> <i16 0, i16 0, i16 1, i16 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @raw_tbuffer_store(<4 x i32> inreg %desc, i32 %x) {
; CHECK-LABEL: {{^}}raw_tbuffer_store:
; CHECK: tbuffer_store_format_x v
; CHECK: tbuffer_store_format_xy v
; CHECK: tbuffer_store_format_xyz v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xy v
; SDAG: tbuffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; CHECK: tbuffer_store_format_x v
; CHECK: tbuffer_store_format_xy v
; CHECK: tbuffer_store_format_xyz v
  call void @llvm.amdgcn.raw.tbuffer.store.v4f32(<4 x float> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4f16(<4 x half> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4i32(<4 x i32> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 1, i32 0, i32 0>, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 0, i32 1, i32 0>, <4 x i32> %desc, i32 %x, i32 0, i32 57, i32 0)
  ret void
}

define amdgpu_ps void @raw_ptr_tbuffer_store(ptr addrspace(8) inreg %buffer, i32 %x) {
; CHECK-LABEL: {{^}}raw_ptr_tbuffer_store:
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_x v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xy v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xyz v
; WHOLE: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; TRIMMED: tbuffer_store_{{format_d16|d16_format}}_x v
; WHOLE: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; TRIMMED: tbuffer_store_{{format_d16|d16_format}}_xy v
; WHOLE: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; TRIMMED: tbuffer_store_{{format_d16|d16_format}}_xyz{{w?}} v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_x v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xy v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xyz v
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4f32(<4 x float> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4f16(<4 x half> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4i32(<4 x i32> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 1, i32 0, i32 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.raw.ptr.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 0, i32 1, i32 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 57, i32 0)
  ret void
}

define amdgpu_ps void @struct_tbuffer_store(<4 x i32> inreg %desc, i32 %x) {
; CHECK-LABEL: {{^}}struct_tbuffer_store:
; CHECK: tbuffer_store_format_x v
; CHECK: tbuffer_store_format_xy v
; CHECK: tbuffer_store_format_xyz v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_x v
; CHECK: tbuffer_store_{{format_d16|d16_format}}_xy v
; SDAG: tbuffer_store_{{format_d16|d16_format}}_xyz v
; GISEL: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; CHECK: tbuffer_store_format_x v
; CHECK: tbuffer_store_format_xy v
; CHECK: tbuffer_store_format_xyz v
  call void @llvm.amdgcn.struct.tbuffer.store.v4f32(<4 x float> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4f16(<4 x half> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4i32(<4 x i32> zeroinitializer, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 1, i32 0, i32 0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 0, i32 1, i32 0>, <4 x i32> %desc, i32 %x, i32 0, i32 0, i32 57, i32 0)
  ret void
}

define amdgpu_ps void @struct_ptr_tbuffer_store(ptr addrspace(8) inreg %buffer, i32 %x) {
; CHECK-LABEL: {{^}}struct_ptr_tbuffer_store:
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_x v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xy v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xyz v
; WHOLE: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; TRIMMED: tbuffer_store_{{format_d16|d16_format}}_x v
; WHOLE: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; TRIMMED: tbuffer_store_{{format_d16|d16_format}}_xy v
; WHOLE: tbuffer_store_{{format_d16|d16_format}}_xyzw v
; TRIMMED: tbuffer_store_{{format_d16|d16_format}}_xyz{{w?}} v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_x v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xy v
; WHOLE: tbuffer_store_format_xyzw v
; TRIMMED: tbuffer_store_format_xyz v
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f32(<4 x float> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f32(<4 x float> <float 0.0, float 1.0, float 0.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f32(<4 x float> <float 0.0, float 0.0, float 1.0, float 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f16(<4 x half> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f16(<4 x half> <half 0.0, half 1.0, half 0.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f16(<4 x half> <half 0.0, half 0.0, half 1.0, half 0.0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4i32(<4 x i32> zeroinitializer, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 1, i32 0, i32 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4i32(<4 x i32> <i32 0, i32 0, i32 1, i32 0>, ptr addrspace(8) %buffer, i32 %x, i32 0, i32 0, i32 57, i32 0)
  ret void
}
