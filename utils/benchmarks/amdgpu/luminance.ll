; Converts an RGBA image to luminance in an R32F image, as vec4(luma, 0, 0, 0).

define amdgpu_cs void @main(<8 x i32> inreg %src, <8 x i32> inreg %dst, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 8
  %x = add i32 %base.x, %local.x
  %group.y = extractelement <3 x i32> %group, i64 1
  %local.y = extractelement <3 x i32> %local, i64 1
  %base.y = mul i32 %group.y, 8
  %y = add i32 %base.y, %local.y
  %color = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %r = extractelement <4 x float> %color, i64 0
  %g = extractelement <4 x float> %color, i64 1
  %b = extractelement <4 x float> %color, i64 2
  %luma.r = fmul float %r, 0x3FCB367A00000000
  %luma.rg = call float @llvm.fmuladd.f32(float %g, float 0x3FE6E2EB20000000, float %luma.r)
  %luma = call float @llvm.fmuladd.f32(float %b, float 0x3FB27BB300000000, float %luma.rg)
  %texel.0 = insertelement <4 x float> poison, float %luma, i64 0
  %texel.1 = insertelement <4 x float> %texel.0, float 0.0, i64 1
  %texel.2 = insertelement <4 x float> %texel.1, float 0.0, i64 2
  %texel = insertelement <4 x float> %texel.2, float 0.0, i64 3
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float>, i32, i32, i32, <8 x i32>, i32, i32)
declare float @llvm.fmuladd.f32(float, float, float)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
