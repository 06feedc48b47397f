; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512vbmi2,+avx512vl -verify-machineinstrs | FileCheck %s --check-prefix=VL
; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512vbmi2 -verify-machineinstrs | FileCheck %s --check-prefix=NOVL

define void @compress_half(ptr %p, <32 x half> %v, i32 %bits) nounwind {
  %m = bitcast i32 %bits to <32 x i1>
  call void @llvm.masked.compressstore.v32f16(<32 x half> %v, ptr %p, <32 x i1> %m)
  ret void
}

define void @compress_bfloat(ptr %p, <16 x bfloat> %v, i16 %bits) nounwind {
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.compressstore.v16bf16(<16 x bfloat> %v, ptr %p, <16 x i1> %m)
  ret void
}

define <8 x half> @expand_half(ptr %p, <8 x half> %rest, i8 %bits) nounwind {
  %m = bitcast i8 %bits to <8 x i1>
  %r = call <8 x half> @llvm.masked.expandload.v8f16(ptr %p, <8 x i1> %m, <8 x half> %rest)
  ret <8 x half> %r
}

define <32 x bfloat> @expand_bfloat(ptr %p, <32 x bfloat> %rest, i32 %bits) nounwind {
  %m = bitcast i32 %bits to <32 x i1>
  %r = call <32 x bfloat> @llvm.masked.expandload.v32bf16(ptr %p, <32 x i1> %m, <32 x bfloat> %rest)
  ret <32 x bfloat> %r
}
