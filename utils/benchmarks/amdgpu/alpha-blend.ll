; Blends a premultiplied RGBA layer over an RGBA image.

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
  %over = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %under = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  %alpha = extractelement <4 x float> %over, i64 3
  %rest = fsub float 1.0, %alpha
  %weight.0 = insertelement <4 x float> poison, float %rest, i64 0
  %weight = shufflevector <4 x float> %weight.0, <4 x float> poison, <4 x i32> zeroinitializer
  %texel = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %under, <4 x float> %weight, <4 x float> %over)
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float>, i32, i32, i32, <8 x i32>, i32, i32)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
