; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512f -verify-machineinstrs | FileCheck %s

define <16 x float> @second_field(ptr %p, <16 x i32> %i) {
  %wide = sext <16 x i32> %i to <16 x i64>
  %ps = getelementptr { float, float }, ptr %p, <16 x i64> %wide, i32 1
  %v = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> %ps, i32 4, <16 x i1> splat (i1 true), <16 x float> zeroinitializer)
  ret <16 x float> %v
}

define void @scatter_first_field(ptr %p, <16 x i32> %i, <16 x float> %v) {
  %wide = sext <16 x i32> %i to <16 x i64>
  %ps = getelementptr { float, float }, ptr %p, <16 x i64> %wide, i32 0
  call void @llvm.masked.scatter.v16f32.v16p0(<16 x float> %v, <16 x ptr> %ps, i32 4, <16 x i1> splat (i1 true))
  ret void
}

define <16 x float> @short_indices_of_odd_records(ptr %p, <16 x i16> %i) {
  %wide = zext <16 x i16> %i to <16 x i64>
  %ps = getelementptr { float, float, float }, ptr %p, <16 x i64> %wide, i32 2
  %v = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> %ps, i32 4, <16 x i1> splat (i1 true), <16 x float> zeroinitializer)
  ret <16 x float> %v
}

define <16 x float> @short_indices_of_long_records(ptr %p, <16 x i8> %i) {
  %wide = sext <16 x i8> %i to <16 x i64>
  %ps = getelementptr [4 x float], ptr %p, <16 x i64> %wide, i32 3
  %v = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> %ps, i32 4, <16 x i1> splat (i1 true), <16 x float> zeroinitializer)
  ret <16 x float> %v
}

; Negative tests.

define <16 x float> @unsigned_indices(ptr %p, <16 x i32> %i) {
  %wide = zext <16 x i32> %i to <16 x i64>
  %ps = getelementptr { float, float }, ptr %p, <16 x i64> %wide, i32 1
  %v = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> %ps, i32 4, <16 x i1> splat (i1 true), <16 x float> zeroinitializer)
  ret <16 x float> %v
}

define <16 x float> @product_may_not_fit(ptr %p, <16 x i32> %i) {
  %wide = sext <16 x i32> %i to <16 x i64>
  %ps = getelementptr [4 x float], ptr %p, <16 x i64> %wide, i32 1
  %v = call <16 x float> @llvm.masked.gather.v16f32.v16p0(<16 x ptr> %ps, i32 4, <16 x i1> splat (i1 true), <16 x float> zeroinitializer)
  ret <16 x float> %v
}
