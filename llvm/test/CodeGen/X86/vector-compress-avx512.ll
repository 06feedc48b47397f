; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512vbmi2,+avx512vl -verify-machineinstrs | FileCheck %s

define <16 x i32> @dwords(<16 x i32> %v, <16 x i32> %rest, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %r = call <16 x i32> @llvm.experimental.vector.compress.v16i32(<16 x i32> %v, <16 x i1> %m, <16 x i32> %rest)
  ret <16 x i32> %r
}

define <4 x double> @doubles_undef(<4 x double> %v, <4 x double> %rest, i4 %bits) {
  %m = bitcast i4 %bits to <4 x i1>
  %r = call <4 x double> @llvm.experimental.vector.compress.v4f64(<4 x double> %v, <4 x i1> %m, <4 x double> undef)
  ret <4 x double> %r
}

define <16 x i8> @bytes_zero(<16 x i8> %v, <16 x i8> %rest, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %r = call <16 x i8> @llvm.experimental.vector.compress.v16i8(<16 x i8> %v, <16 x i1> %m, <16 x i8> zeroinitializer)
  ret <16 x i8> %r
}
