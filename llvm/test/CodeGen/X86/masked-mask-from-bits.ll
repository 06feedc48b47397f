; RUN: llc < %s -mtriple=x86_64 -mcpu=skylake -verify-machineinstrs | FileCheck %s

define <8 x float> @gather(ptr %p, <8 x i32> %i, i8 %bits) {
  %m = bitcast i8 %bits to <8 x i1>
  %ps = getelementptr float, ptr %p, <8 x i32> %i
  %v = call <8 x float> @llvm.masked.gather.v8f32.v8p0(<8 x ptr> %ps, i32 4, <8 x i1> %m, <8 x float> zeroinitializer)
  ret <8 x float> %v
}

define <8 x i32> @load(ptr %p, i8 %bits) nounwind {
  %m = bitcast i8 %bits to <8 x i1>
  %v = call <8 x i32> @llvm.masked.load.v8i32.p0(ptr %p, i32 1, <8 x i1> %m, <8 x i32> zeroinitializer)
  ret <8 x i32> %v
}

define void @store_two_registers(ptr %p, <16 x float> %v, i16 %bits) nounwind {
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.store.v16f32.p0(<16 x float> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define <4 x double> @upper_half_of_bits(ptr %p, i8 %bits) nounwind {
  %all = bitcast i8 %bits to <8 x i1>
  %m = shufflevector <8 x i1> %all, <8 x i1> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v = call <4 x double> @llvm.masked.load.v4f64.p0(ptr %p, i32 1, <4 x i1> %m, <4 x double> zeroinitializer)
  ret <4 x double> %v
}

define void @and_comparison(ptr %p, <8 x i32> %v, i8 %bits) nounwind {
  %some = bitcast i8 %bits to <8 x i1>
  %c = icmp sgt <8 x i32> %v, zeroinitializer
  %m = and <8 x i1> %some, %c
  call void @llvm.masked.store.v8i32.p0(<8 x i32> %v, ptr %p, i32 1, <8 x i1> %m)
  ret void
}
