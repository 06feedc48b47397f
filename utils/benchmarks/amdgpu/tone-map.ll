; Applies exposure and Reinhard tone mapping, and writes an opaque RGBA8 image.

define amdgpu_cs void @main(<8 x i32> inreg %src, <8 x i32> inreg %dst, float inreg %exposure, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 8
  %x = add i32 %base.x, %local.x
  %group.y = extractelement <3 x i32> %group, i64 1
  %local.y = extractelement <3 x i32> %local, i64 1
  %base.y = mul i32 %group.y, 8
  %y = add i32 %base.y, %local.y
  %hdr = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %scale.0 = insertelement <4 x float> poison, float %exposure, i64 0
  %scale = shufflevector <4 x float> %scale.0, <4 x float> poison, <4 x i32> zeroinitializer
  %exposed = fmul <4 x float> %hdr, %scale
  %sum = fadd <4 x float> %exposed, <float 1.0, float 1.0, float 1.0, float 1.0>
  %mapped = fdiv arcp afn <4 x float> %exposed, %sum
  %texel = insertelement <4 x float> %mapped, float 1.0, i64 3
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float>, i32, i32, i32, <8 x i32>, i32, i32)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
