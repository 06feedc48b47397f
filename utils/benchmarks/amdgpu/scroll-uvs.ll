; Scales and scrolls vec4 texture coordinates, and writes them with a typed store.
; The format is 32_32_FLOAT from GFX11; the same number is 2_10_10_10_UNORM on GFX10.

define amdgpu_cs void @main(ptr addrspace(8) inreg %in, ptr addrspace(8) inreg %out, float inreg %scale, float inreg %scroll, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 64
  %x = add i32 %base.x, %local.x
  %uv = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8) %in, i32 %x, i32 0, i32 0, i32 0)
  %factor.0 = insertelement <4 x float> poison, float %scale, i64 0
  %factor = shufflevector <4 x float> %factor.0, <4 x float> poison, <4 x i32> zeroinitializer
  %offset.0 = insertelement <4 x float> poison, float %scroll, i64 0
  %offset = shufflevector <4 x float> %offset.0, <4 x float> poison, <4 x i32> zeroinitializer
  %data = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %uv, <4 x float> %factor, <4 x float> %offset)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f32(<4 x float> %data, ptr addrspace(8) %out, i32 %x, i32 0, i32 0, i32 50, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8), i32, i32, i32, i32)
declare void @llvm.amdgcn.struct.ptr.tbuffer.store.v4f32(<4 x float>, ptr addrspace(8), i32, i32, i32, i32, i32)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
