; Writes the central differences of a height map to an RG16F image.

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
  %x0 = add i32 %x, -1
  %x1 = add i32 %x, 1
  %y0 = add i32 %y, -1
  %y1 = add i32 %y, 1
  %west.texel = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x0, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %west = extractelement <4 x float> %west.texel, i64 0
  %east.texel = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x1, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %east = extractelement <4 x float> %east.texel, i64 0
  %north.texel = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y0, <8 x i32> %src, i32 0, i32 0)
  %north = extractelement <4 x float> %north.texel, i64 0
  %south.texel = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y1, <8 x i32> %src, i32 0, i32 0)
  %south = extractelement <4 x float> %south.texel, i64 0
  %dx = fsub float %east, %west
  %dy = fsub float %south, %north
  %slope.0 = insertelement <4 x float> poison, float %dx, i64 0
  %slope.1 = insertelement <4 x float> %slope.0, float %dy, i64 1
  %slope.2 = insertelement <4 x float> %slope.1, float 0.0, i64 2
  %slope = insertelement <4 x float> %slope.2, float 0.0, i64 3
  %texel = fptrunc <4 x float> %slope to <4 x half>
  call void @llvm.amdgcn.image.store.2d.v4f16.i32(<4 x half> %texel, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f16.i32(<4 x half>, i32, i32, i32, <8 x i32>, i32, i32)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
