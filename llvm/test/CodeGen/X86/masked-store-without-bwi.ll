; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512f -verify-machineinstrs | FileCheck %s --check-prefix=F
; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512vl -verify-machineinstrs | FileCheck %s --check-prefix=VL

define void @qwords_to_words(ptr %p, <8 x i64> %x, i8 %bits) {
  %m = bitcast i8 %bits to <8 x i1>
  %v = trunc <8 x i64> %x to <8 x i16>
  call void @llvm.masked.store.v8i16.p0(<8 x i16> %v, ptr %p, i32 1, <8 x i1> %m)
  ret void
}

define void @dwords_to_bytes(ptr %p, <16 x i32> %x, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = trunc <16 x i32> %x to <16 x i8>
  call void @llvm.masked.store.v16i8.p0(<16 x i8> %v, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define void @short(ptr %p, <4 x i16> %v, i4 %bits) nounwind {
  %m = bitcast i4 %bits to <4 x i1>
  call void @llvm.masked.store.v4i16.p0(<4 x i16> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}

define void @two_parts(ptr %p, <32 x i8> %v, i32 %bits) nounwind {
  %m = bitcast i32 %bits to <32 x i1>
  call void @llvm.masked.store.v32i8.p0(<32 x i8> %v, ptr %p, i32 1, <32 x i1> %m)
  ret void
}
