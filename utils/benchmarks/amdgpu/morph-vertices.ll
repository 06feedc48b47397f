; Blends two morph targets into an RGBA32F texel buffer of positions.

define amdgpu_cs void @main(ptr addrspace(8) inreg %from, ptr addrspace(8) inreg %to, ptr addrspace(8) inreg %out, float inreg %t, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 64
  %x = add i32 %base.x, %local.x
  %a = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8) %from, i32 %x, i32 0, i32 0, i32 0)
  %b = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8) %to, i32 %x, i32 0, i32 0, i32 0)
  %weight.0 = insertelement <4 x float> poison, float %t, i64 0
  %weight = shufflevector <4 x float> %weight.0, <4 x float> poison, <4 x i32> zeroinitializer
  %delta = fsub <4 x float> %b, %a
  %data = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %delta, <4 x float> %weight, <4 x float> %a)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float> %data, ptr addrspace(8) %out, i32 %x, i32 0, i32 0, i32 0)
  ret void
}

declare <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8), i32, i32, i32, i32)
declare void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float>, ptr addrspace(8), i32, i32, i32, i32)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
