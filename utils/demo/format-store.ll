; AMDGPU: a format store need not supply the zeros that gfx1030 fills in.
; Expect: buffer_store_format_x
target triple = "amdgcn-amd-amdpal"

define amdgpu_cs void @store_red(ptr addrspace(8) inreg %texels, float %red, i32 %offset) {
  %texel = insertelement <4 x float> zeroinitializer, float %red, i32 0
  call void @llvm.amdgcn.raw.ptr.buffer.store.format.v4f32(<4 x float> %texel, ptr addrspace(8) %texels, i32 %offset, i32 0, i32 0)
  ret void
}
