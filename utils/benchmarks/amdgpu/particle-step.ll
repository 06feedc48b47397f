; Advances 2D particles whose positions and velocities are RG32F texel buffers.

define amdgpu_cs void @main(ptr addrspace(8) inreg %positions, ptr addrspace(8) inreg %velocities, float inreg %dt, i32 inreg %count, <3 x i32> inreg %group, <3 x i32> %local) #0 {
entry:
  %group.x = extractelement <3 x i32> %group, i64 0
  %local.x = extractelement <3 x i32> %local, i64 0
  %base.x = mul i32 %group.x, 64
  %x = add i32 %base.x, %local.x
  %inside = icmp ult i32 %x, %count
  br i1 %inside, label %step, label %done

step:
  %p = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8) %positions, i32 %x, i32 0, i32 0, i32 0)
  %v = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8) %velocities, i32 %x, i32 0, i32 0, i32 0)
  %px = extractelement <4 x float> %p, i64 0
  %py = extractelement <4 x float> %p, i64 1
  %vx = extractelement <4 x float> %v, i64 0
  %vy = extractelement <4 x float> %v, i64 1
  %vy.new = call float @llvm.fmuladd.f32(float %dt, float -9.8125, float %vy)
  %px.new = call float @llvm.fmuladd.f32(float %dt, float %vx, float %px)
  %py.new = call float @llvm.fmuladd.f32(float %dt, float %vy.new, float %py)
  %position.0 = insertelement <4 x float> poison, float %px.new, i64 0
  %position.1 = insertelement <4 x float> %position.0, float %py.new, i64 1
  %position.2 = insertelement <4 x float> %position.1, float 0.0, i64 2
  %position = insertelement <4 x float> %position.2, float 0.0, i64 3
  %velocity.0 = insertelement <4 x float> poison, float %vx, i64 0
  %velocity.1 = insertelement <4 x float> %velocity.0, float %vy.new, i64 1
  %velocity.2 = insertelement <4 x float> %velocity.1, float 0.0, i64 2
  %velocity = insertelement <4 x float> %velocity.2, float 0.0, i64 3
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float> %position, ptr addrspace(8) %positions, i32 %x, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float> %velocity, ptr addrspace(8) %velocities, i32 %x, i32 0, i32 0, i32 0)
  br label %done

done:
  ret void
}

declare <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v4f32(ptr addrspace(8), i32, i32, i32, i32)
declare void @llvm.amdgcn.struct.ptr.buffer.store.format.v4f32(<4 x float>, ptr addrspace(8), i32, i32, i32, i32)
declare float @llvm.fmuladd.f32(float, float, float)

attributes #0 = { nounwind "amdgpu-flat-work-group-size"="64,64" }
