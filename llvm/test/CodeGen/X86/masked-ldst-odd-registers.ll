; RUN: llc < %s -mtriple=x86_64 -mcpu=skylake-avx512 -verify-machineinstrs | FileCheck %s

; No lane beyond the last is accessed.

define void @three_registers(ptr %out, ptr %in, ptr %flags) nounwind {
  %f = load <48 x i8>, ptr %flags
  %m = icmp ne <48 x i8> %f, zeroinitializer
  %v = call <48 x i32> @llvm.masked.load.v48i32.p0(ptr %in, i32 1, <48 x i1> %m, <48 x i32> zeroinitializer)
  call void @llvm.masked.store.v48i32.p0(<48 x i32> %v, ptr %out, i32 1, <48 x i1> %m)
  ret void
}

define void @five_registers(ptr %out, ptr %in, ptr %flags) nounwind {
  %f = load <40 x i8>, ptr %flags
  %m = icmp ne <40 x i8> %f, zeroinitializer
  %v = call <40 x double> @llvm.masked.load.v40f64.p0(ptr %in, i32 1, <40 x i1> %m, <40 x double> zeroinitializer)
  call void @llvm.masked.store.v40f64.p0(<40 x double> %v, ptr %out, i32 1, <40 x i1> %m)
  ret void
}

define void @mask_from_bits(ptr %out, ptr %in, i24 %bits) nounwind {
  %m = bitcast i24 %bits to <24 x i1>
  %v = call <24 x i64> @llvm.masked.load.v24i64.p0(ptr %in, i32 1, <24 x i1> %m, <24 x i64> zeroinitializer)
  call void @llvm.masked.store.v24i64.p0(<24 x i64> %v, ptr %out, i32 1, <24 x i1> %m)
  ret void
}

define void @part_of_a_register(ptr %out, ptr %in, ptr %flags) nounwind {
  %f = load <12 x i8>, ptr %flags
  %m = icmp ne <12 x i8> %f, zeroinitializer
  %v = call <12 x float> @llvm.masked.load.v12f32.p0(ptr %in, i32 1, <12 x i1> %m, <12 x float> zeroinitializer)
  call void @llvm.masked.store.v12f32.p0(<12 x float> %v, ptr %out, i32 1, <12 x i1> %m)
  ret void
}
