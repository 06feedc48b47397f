; RUN: llc < %s -mtriple=x86_64 -mattr=+avx512f -verify-machineinstrs | FileCheck %s

define <8 x i64> @loaded(ptr %p, ptr %q, <8 x i64> %rest, <8 x i64> %x, i8 %bits) nounwind {
  %v = load <8 x i64>, ptr %p
  %m = icmp slt <8 x i64> %v, %x
  %r = call <8 x i64> @llvm.masked.expandload.v8i64(ptr %p, <8 x i1> %m, <8 x i64> %rest)
  ret <8 x i64> %r
}

define <8 x i64> @stored(ptr %p, ptr %q, <8 x i64> %rest, <8 x i64> %x, i8 %bits) nounwind {
  %m = bitcast i8 %bits to <8 x i1>
  store <8 x i64> %x, ptr %p
  %r = call <8 x i64> @llvm.masked.expandload.v8i64(ptr %p, <8 x i1> %m, <8 x i64> %rest)
  ret <8 x i64> %r
}

define <16 x float> @local_buffer(<8 x i64> %x, i16 %bits) {
  %p = alloca <8 x i64>, align 16
  call void @llvm.lifetime.start.p0(i64 64, ptr %p)
  store <8 x i64> %x, ptr %p, align 16
  %m = bitcast i16 %bits to <16 x i1>
  %r = call <16 x float> @llvm.masked.expandload.v16f32(ptr %p, <16 x i1> %m, <16 x float> zeroinitializer)
  call void @llvm.lifetime.end.p0(i64 64, ptr %p)
  ret <16 x float> %r
}

; Negative tests.

define <8 x i64> @write_between(ptr %p, ptr %q, <8 x i64> %rest, <8 x i64> %x, i8 %bits) nounwind {
  %v = load <8 x i64>, ptr %p
  %m = icmp slt <8 x i64> %v, %x
  store i8 0, ptr %q
  %r = call <8 x i64> @llvm.masked.expandload.v8i64(ptr %p, <8 x i1> %m, <8 x i64> %rest)
  ret <8 x i64> %r
}

define <8 x i64> @other_address(ptr %p, ptr %q, <8 x i64> %rest, <8 x i64> %x, i8 %bits) nounwind {
  %v = load <8 x i64>, ptr %q
  %m = icmp slt <8 x i64> %v, %x
  %r = call <8 x i64> @llvm.masked.expandload.v8i64(ptr %p, <8 x i1> %m, <8 x i64> %rest)
  ret <8 x i64> %r
}

define <8 x i64> @volatile(ptr %p, ptr %q, <8 x i64> %rest, <8 x i64> %x, i8 %bits) nounwind {
  %v = load volatile <8 x i64>, ptr %p
  %m = icmp slt <8 x i64> %v, %x
  %r = call <8 x i64> @llvm.masked.expandload.v8i64(ptr %p, <8 x i1> %m, <8 x i64> %rest)
  ret <8 x i64> %r
}

define <8 x i64> @shorter_store(ptr %p, ptr %q, <8 x i64> %rest, <8 x i64> %x, i8 %bits) nounwind {
  %m = bitcast i8 %bits to <8 x i1>
  store <4 x i64> zeroinitializer, ptr %p
  %r = call <8 x i64> @llvm.masked.expandload.v8i64(ptr %p, <8 x i1> %m, <8 x i64> %rest)
  ret <8 x i64> %r
}
