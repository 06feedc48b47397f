; Quantises view depths to sort keys in an R32UI texel buffer, as uvec4(key).

define amdgpu_cs void @main(ptr addrspace(8) inreg %positions, ptr addrspace(8) inreg %keys, float inreg %scale, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 64
  %x = add i32 %base.x, %local.x
  %p = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8) %positions, i32 %x, i32 0, i32 0, i32 0)
  %depth = extractelement <4 x float> %p, i64 2
  %scaled = fmul float %depth, %scale
  %positive = call float @llvm.maxnum.f32(float %scaled, float 0.0)
  %clamped = call float @llvm.minnum.f32(float %positive, float 65535.0)
  %bucket = fptoui float %clamped to i32
  %high = shl i32 %bucket, 16
  %key = or i32 %high, %x
  %data.0 = insertelement <4 x i32> poison, i32 %key, i64 0
  %data.1 = insertelement <4 x i32> %data.0, i32 %key, i64 1
  %data.2 = insertelement <4 x i32> %data.1, i32 %key, i64 2
  %data = insertelement <4 x i32> %data.2, i32 %key, i64 3
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i32(<4 x i32> %data, ptr addrspace(8) %keys, i32 %x, i32 0, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8), i32, i32, i32, i32)
declare void @llvm.amdgcn.struct.ptr.buffer.store.format.v4i32(<4 x i32>, ptr addrspace(8), i32, i32, i32, i32)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
