; Reprojects each pixel by its depth and writes RG32F motion, or zero for the sky.

define amdgpu_cs void @main(<8 x i32> inreg %src, <8 x i32> inreg %dst, float inreg %shift.x, float inreg %shift.y, <3 x i32> inreg %group, <3 x i32> %local) #0 {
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
  %depth = extractelement <4 x float> %sample, i64 0
  %sky = fcmp oge float %depth, 1.0
  br i1 %sky, label %write, label %reproject

reproject:
  %fx = uitofp i32 %x to float
  %fy = uitofp i32 %y to float
  %w = fdiv arcp afn float 1.0, %depth
  %old.x = call float @llvm.fmuladd.f32(float %shift.x, float %w, float %fx)
  %old.y = call float @llvm.fmuladd.f32(float %shift.y, float %w, float %fy)
  %dx = fsub float %fx, %old.x
  %dy = fsub float %fy, %old.y
  %motion.0 = insertelement <4 x float> poison, float %dx, i64 0
  %motion.1 = insertelement <4 x float> %motion.0, float %dy, i64 1
  %motion.2 = insertelement <4 x float> %motion.1, float 0.0, i64 2
  %motion = insertelement <4 x float> %motion.2, float 0.0, i64 3
  br label %write

write:
  %texel = phi <4 x float> [ zeroinitializer, %entry ], [ %motion, %reproject ]
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %texel, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float>, i32, i32, i32, <8 x i32>, i32, i32)
declare float @llvm.fmuladd.f32(float, float, float)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
