; Clears an RGBA16F volume to zero.

define amdgpu_cs void @main(<8 x i32> inreg %dst, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 4
  %x = add i32 %base.x, %local.x
  %group.y = extractelement <3 x i32> %group, i64 1
  %local.y = extractelement <3 x i32> %local, i64 1
  %base.y = mul i32 %group.y, 4
  %y = add i32 %base.y, %local.y
  %group.z = extractelement <3 x i32> %group, i64 2
  %local.z = extractelement <3 x i32> %local, i64 2
  %base.z = mul i32 %group.z, 4
  %z = add i32 %base.z, %local.z
  call void @llvm.amdgcn.image.store.3d.v4f32.i32(<4 x float> zeroinitializer, i32 15, i32 %x, i32 %y, i32 %z, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare void @llvm.amdgcn.image.store.3d.v4f32.i32(<4 x float>, i32, i32, i32, i32, <8 x i32>, i32, i32)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
