; RUN: llc < %s -mtriple=x86_64 -mcpu=x86-64-v4 -verify-machineinstrs | FileCheck %s

define void @signed(ptr %p, <16 x i32> %x, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %y = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %x, <16 x i32> splat (i32 32767))
  %clamped = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %y, <16 x i32> splat (i32 -32768))
  %v = trunc <16 x i32> %clamped to <16 x i16>
  call void @llvm.masked.store.v16i16.p0(<16 x i16> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define void @signed_other_order(ptr %p, <8 x i64> %x, i8 %bits) {
  %m = bitcast i8 %bits to <8 x i1>
  %y = call <8 x i64> @llvm.smax.v8i64(<8 x i64> %x, <8 x i64> splat (i64 -128))
  %clamped = call <8 x i64> @llvm.smin.v8i64(<8 x i64> %y, <8 x i64> splat (i64 127))
  %v = trunc <8 x i64> %clamped to <8 x i8>
  call void @llvm.masked.store.v8i8.p0(<8 x i8> %v, ptr %p, i32 1, <8 x i1> %m)
  ret void
}

define void @unsigned(ptr %p, <16 x i16> %x, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %clamped = call <16 x i16> @llvm.umin.v16i16(<16 x i16> %x, <16 x i16> splat (i16 255))
  %v = trunc <16 x i16> %clamped to <16 x i8>
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define void @signed_to_unsigned(ptr %p, <8 x i32> %x, i8 %bits) {
  %m = bitcast i8 %bits to <8 x i1>
  %y = call <8 x i32> @llvm.smin.v8i32(<8 x i32> %x, <8 x i32> splat (i32 255))
  %clamped = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %y, <8 x i32> splat (i32 0))
  %v = trunc <8 x i32> %clamped to <8 x i8>
  call void @llvm.masked.store.v8i8.p0(<8 x i8> %v, ptr %p, i32 1, <8 x i1> %m)
  ret void
}

; Negative tests.

define void @other_limit(ptr %p, <16 x i32> %x, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %y = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %x, <16 x i32> splat (i32 32766))
  %clamped = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %y, <16 x i32> splat (i32 -32768))
  %v = trunc <16 x i32> %clamped to <16 x i16>
  call void @llvm.masked.store.v16i16.p0(<16 x i16> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define void @signed_minimum_only(ptr %p, <16 x i32> %x, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %clamped = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %x, <16 x i32> splat (i32 255))
  %v = trunc <16 x i32> %clamped to <16 x i8>
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}
