; Sums depth and squared depth along a row into an RG32F variance shadow map.

define amdgpu_cs void @main(<8 x i32> inreg %src, <8 x i32> inreg %dst, i32 inreg %taps, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 8
  %x = add i32 %base.x, %local.x
  %group.y = extractelement <3 x i32> %group, i64 1
  %local.y = extractelement <3 x i32> %local, i64 1
  %base.y = mul i32 %group.y, 8
  %y = add i32 %base.y, %local.y
  br label %tap

tap:
  %i = phi i32 [ 0, %entry ], [ %i.next, %tap ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %sum.next, %tap ]
  %column = add i32 %x, %i
  %sample = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %column, i32 %y, <8 x i32> %src, i32 0, i32 0)
  %depth = extractelement <4 x float> %sample, i64 0
  %square = fmul float %depth, %depth
  %moments.0 = insertelement <4 x float> poison, float %depth, i64 0
  %moments.1 = insertelement <4 x float> %moments.0, float %square, i64 1
  %moments.2 = insertelement <4 x float> %moments.1, float 0.0, i64 2
  %moments = insertelement <4 x float> %moments.2, float 0.0, i64 3
  %sum.next = fadd <4 x float> %sum, %moments
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %taps
  br i1 %more, label %tap, label %write

write:
  call void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float> %sum.next, i32 15, i32 %x, i32 %y, <8 x i32> %dst, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32, i32, i32, <8 x i32>, i32, i32)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32(<4 x float>, i32, i32, i32, <8 x i32>, i32, i32)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
