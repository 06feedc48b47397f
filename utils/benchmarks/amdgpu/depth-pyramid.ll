; Reduces 2x2 depths to the next mip level of an R32F image, as vec4(depth).

define amdgpu_cs void @main(<8 x i32> inreg %pyramid, i32 inreg %level, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 8
  %x = add i32 %base.x, %local.x
  %group.y = extractelement <3 x i32> %group, i64 1
  %local.y = extractelement <3 x i32> %local, i64 1
  %base.y = mul i32 %group.y, 8
  %y = add i32 %base.y, %local.y
  %x0 = shl i32 %x, 1
  %y0 = shl i32 %y, 1
  %x1 = or i32 %x0, 1
  %y1 = or i32 %y0, 1
  %t00 = call <4 x float> @llvm.amdgcn.image.load.mip.2d.v4f32.i32(i32 15, i32 %x0, i32 %y0, i32 %level, <8 x i32> %pyramid, i32 0, i32 0)
  %d00 = extractelement <4 x float> %t00, i64 0
  %t01 = call <4 x float> @llvm.amdgcn.image.load.mip.2d.v4f32.i32(i32 15, i32 %x0, i32 %y1, i32 %level, <8 x i32> %pyramid, i32 0, i32 0)
  %d01 = extractelement <4 x float> %t01, i64 0
  %t10 = call <4 x float> @llvm.amdgcn.image.load.mip.2d.v4f32.i32(i32 15, i32 %x1, i32 %y0, i32 %level, <8 x i32> %pyramid, i32 0, i32 0)
  %d10 = extractelement <4 x float> %t10, i64 0
  %t11 = call <4 x float> @llvm.amdgcn.image.load.mip.2d.v4f32.i32(i32 15, i32 %x1, i32 %y1, i32 %level, <8 x i32> %pyramid, i32 0, i32 0)
  %d11 = extractelement <4 x float> %t11, i64 0
  %left = call float @llvm.maxnum.f32(float %d00, float %d01)
  %right = call float @llvm.maxnum.f32(float %d10, float %d11)
  %far = call float @llvm.maxnum.f32(float %left, float %right)
  %next = add i32 %level, 1
  %texel.0 = insertelement <4 x float> poison, float %far, i64 0
  %texel = shufflevector <4 x float> %texel.0, <4 x float> poison, <4 x i32> zeroinitializer
  call void @llvm.amdgcn.image.store.mip.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 %y, i32 %next, <8 x i32> %pyramid, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.mip.2d.v4f32.i32(i32, i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.mip.2d.v4f32.i32(<4 x float>, i32, i32, i32, i32, <8 x i32>, i32, i32)
declare float @llvm.maxnum.f32(float, float)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
