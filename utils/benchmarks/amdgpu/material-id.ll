; Unpacks a material index from a visibility buffer into an R32UI image.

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
  %sample = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %x, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %words = bitcast <4 x float> %sample to <4 x i32>
  %word = extractelement <4 x i32> %words, i64 0
  %shifted = lshr i32 %word, 20
  %id = and i32 %shifted, 1023
  %ids.0 = insertelement <4 x i32> poison, i32 %id, i64 0
  %ids.1 = insertelement <4 x i32> %ids.0, i32 0, i64 1
  %ids.2 = insertelement <4 x i32> %ids.1, i32 0, i64 2
  %ids = insertelement <4 x i32> %ids.2, i32 0, i64 3
  %texel = bitcast <4 x i32> %ids to <4 x float>
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float>, i32, i32, i32, <8 x i32>, i32, i32)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
