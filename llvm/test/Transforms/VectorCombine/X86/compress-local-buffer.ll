; RUN: opt < %s -passes=vector-combine -mtriple=x86_64 -S | FileCheck %s

declare void @escape(ptr)

define <8 x i64> @zeroed(<16 x i32> %v, <16 x i1> %m, <64 x i8> %bytes, <16 x i32> %rest) "target-features"="+avx512f" {
  %p = alloca [16 x i32], align 16
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 64, i1 false)
  call void @llvm.masked.compressstore.v16i32(<16 x i32> %v, ptr %p, <16 x i1> %m)
  %r = load <8 x i64>, ptr %p, align 16
  ret <8 x i64> %r
}

define <8 x i64> @filled(<16 x i32> %v, <16 x i1> %m, <64 x i8> %bytes, <16 x i32> %rest) "target-features"="+avx512f" {
  %p = alloca [16 x i32], align 16
  store <16 x i32> %rest, ptr %p, align 16
  call void @llvm.masked.compressstore.v16i32(<16 x i32> %v, ptr %p, <16 x i1> %m)
  %r = load <8 x i64>, ptr %p, align 16
  ret <8 x i64> %r
}

; Negative tests.

define <8 x i64> @escapes(<16 x i32> %v, <16 x i1> %m, <64 x i8> %bytes, <16 x i32> %rest) "target-features"="+avx512f" {
  %p = alloca [16 x i32], align 16
  call void @escape(ptr %p)
  call void @llvm.masked.compressstore.v16i32(<16 x i32> %v, ptr %p, <16 x i1> %m)
  %r = load <8 x i64>, ptr %p, align 16
  ret <8 x i64> %r
}

define <8 x i64> @too_small(<16 x i32> %v, <16 x i1> %m, <64 x i8> %bytes, <16 x i32> %rest) "target-features"="+avx512f" {
  %p = alloca [15 x i32], align 16
  store <16 x i32> %rest, ptr %p, align 16
  call void @llvm.masked.compressstore.v16i32(<16 x i32> %v, ptr %p, <16 x i1> %m)
  %r = load <8 x i64>, ptr %p, align 16
  ret <8 x i64> %r
}

define <8 x i64> @narrower_lanes(<16 x i32> %v, <16 x i1> %m, <64 x i8> %bytes, <16 x i32> %rest) "target-features"="+avx512f" {
  %p = alloca [16 x i32], align 16
  store <64 x i8> %bytes, ptr %p, align 16
  call void @llvm.masked.compressstore.v16i32(<16 x i32> %v, ptr %p, <16 x i1> %m)
  %r = load <8 x i64>, ptr %p, align 16
  ret <8 x i64> %r
}

define <8 x i64> @avx2(<16 x i32> %v, <16 x i1> %m, <64 x i8> %bytes, <16 x i32> %rest) "target-features"="+avx2" {
  %p = alloca [16 x i32], align 16
  store <16 x i32> %rest, ptr %p, align 16
  call void @llvm.masked.compressstore.v16i32(<16 x i32> %v, ptr %p, <16 x i1> %m)
  %r = load <8 x i64>, ptr %p, align 16
  ret <8 x i64> %r
}
