; RUN: llc < %s -mtriple=x86_64 -mattr=+sse2 -verify-machineinstrs | FileCheck %s

define <16 x i8> @load_bytes(ptr %p, i8 %n) nounwind {
  %ns.0 = insertelement <16 x i8> poison, i8 %n, i64 0
  %ns = shufflevector <16 x i8> %ns.0, <16 x i8> poison, <16 x i32> zeroinitializer
  %m = icmp ugt <16 x i8> %ns, <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7, i8 8, i8 9, i8 10, i8 11, i8 12, i8 13, i8 14, i8 15>
  %v = call <16 x i8> @llvm.masked.load.v16i8.p0(ptr %p, i32 1, <16 x i1> %m, <16 x i8> zeroinitializer)
  ret <16 x i8> %v
}

define void @store_bytes(ptr %p, <16 x i8> %v, i64 %i, i64 %n) nounwind {
  %m = call <16 x i1> @llvm.get.active.lane.mask.v16i1.i64(i64 %i, i64 %n)
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define <4 x float> @load_floats_signed(ptr %p, i32 %n, <4 x float> %rest) nounwind {
  %ns.0 = insertelement <4 x i32> poison, i32 %n, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp sgt <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  %v = call <4 x float> @llvm.masked.load.v4f32.p0(ptr %p, i32 1, <4 x i1> %m, <4 x float> %rest)
  ret <4 x float> %v
}

define void @store_inclusive(ptr %p, <4 x i32> %v, i32 %n) nounwind {
  %ns.0 = insertelement <4 x i32> poison, i32 %n, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp uge <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}

define <8 x i16> @load_low_bits(ptr %p, i32 %n) nounwind {
  %high = shl i32 -1, %n
  %low = xor i32 %high, -1
  %bits = trunc i32 %low to i8
  %m = bitcast i8 %bits to <8 x i1>
  %v = call <8 x i16> @llvm.masked.load.v8i16.p0(ptr %p, i32 1, <8 x i1> %m, <8 x i16> zeroinitializer)
  ret <8 x i16> %v
}

define <4 x i64> @load_two_registers(ptr %p, i64 %n) nounwind {
  %m = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 0, i64 %n)
  %v = call <4 x i64> @llvm.masked.load.v4i64.p0(ptr %p, i32 1, <4 x i1> %m, <4 x i64> zeroinitializer)
  ret <4 x i64> %v
}

; Negative tests.

define void @sum_may_wrap(ptr %p, <4 x i32> %v, i32 %i, i32 %n) nounwind {
  %is.0 = insertelement <4 x i32> poison, i32 %i, i64 0
  %is = shufflevector <4 x i32> %is.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %ns.0 = insertelement <4 x i32> poison, i32 %n, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %index = add <4 x i32> %is, <i32 0, i32 1, i32 2, i32 3>
  %m = icmp ult <4 x i32> %index, %ns
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}

define void @last_lanes(ptr %p, <4 x i32> %v, i32 %n) nounwind {
  %ns.0 = insertelement <4 x i32> poison, i32 %n, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp ult <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}

define void @has_masked_store(ptr %p, <4 x i32> %v, i32 %n) "target-features"="+avx2" {
  %ns.0 = insertelement <4 x i32> poison, i32 %n, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp ugt <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}
