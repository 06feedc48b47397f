; RUN: llc < %s -mtriple=x86_64 -mcpu=x86-64-v4 -verify-machineinstrs | FileCheck %s

define <16 x float> @add(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %x = fadd <16 x float> %a, %v
  %r = select <16 x i1> %m, <16 x float> %x, <16 x float> %a
  ret <16 x float> %r
}

define <8 x i64> @commuted(<8 x i64> %a, <8 x i64> %b, ptr %p, ptr %q, i8 %bits, i8 %other) {
  %m = bitcast i8 %bits to <8 x i1>
  %v = call <8 x i64> @llvm.masked.load.v8i64.p0(ptr %p, i32 1, <8 x i1> %m, <8 x i64> zeroinitializer)
  %x = mul <8 x i64> %v, %b
  %r = select <8 x i1> %m, <8 x i64> %x, <8 x i64> %a
  ret <8 x i64> %r
}

define <32 x i8> @zeroing(<32 x i8> %a, <32 x i8> %b, ptr %p, ptr %q, i32 %bits, i32 %other) {
  %m = bitcast i32 %bits to <32 x i1>
  %v = call <32 x i8> @llvm.masked.load.v32i8.p0(ptr %p, i32 1, <32 x i1> %m, <32 x i8> zeroinitializer)
  %x = sub <32 x i8> %a, %v
  %r = select <32 x i1> %m, <32 x i8> %x, <32 x i8> zeroinitializer
  ret <32 x i8> %r
}

define <8 x i16> @words(<8 x i16> %a, <8 x i16> %b, ptr %p, ptr %q, i8 %bits, i8 %other) {
  %m = bitcast i8 %bits to <8 x i1>
  %v = call <8 x i16> @llvm.masked.load.v8i16.p0(ptr %p, i32 1, <8 x i1> %m, <8 x i16> zeroinitializer)
  %x = call <8 x i16> @llvm.umax.v8i16(<8 x i16> %v, <8 x i16> %a)
  %r = select <8 x i1> %m, <8 x i16> %x, <8 x i16> %a
  ret <8 x i16> %r
}

define <8 x double> @fma(<8 x double> %a, <8 x double> %b, ptr %p, ptr %q, i8 %bits, i8 %other) {
  %m = bitcast i8 %bits to <8 x i1>
  %v = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %p, i32 1, <8 x i1> %m, <8 x double> zeroinitializer)
  %x = call <8 x double> @llvm.fma.v8f64(<8 x double> %v, <8 x double> %b, <8 x double> %a)
  %r = select <8 x i1> %m, <8 x double> %x, <8 x double> %a
  ret <8 x double> %r
}

define i16 @compare(<16 x i32> %a, ptr %p, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x i32> @llvm.masked.load.v16i32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x i32> zeroinitializer)
  %c = icmp sgt <16 x i32> %v, %a
  %both = and <16 x i1> %m, %c
  %r = bitcast <16 x i1> %both to i16
  ret i16 %r
}

; The two-address pass must not unfold the operand to save the copy of %a.

define <16 x float> @tied_operand_lives_on(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %x = call <16 x float> @llvm.fma.v16f32(<16 x float> %a, <16 x float> %b, <16 x float> %v)
  %r = select <16 x i1> %m, <16 x float> %x, <16 x float> zeroinitializer
  store <16 x float> %a, ptr %q
  ret <16 x float> %r
}

; Negative tests.

define <16 x float> @other_mask(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %m2 = bitcast i16 %other to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %x = fadd <16 x float> %a, %v
  %r = select <16 x i1> %m2, <16 x float> %x, <16 x float> %a
  ret <16 x float> %r
}

define <16 x float> @first_operand(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %x = fsub <16 x float> %v, %a
  %r = select <16 x i1> %m, <16 x float> %x, <16 x float> %a
  ret <16 x float> %r
}

define <16 x float> @write_between(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  store i8 0, ptr %q
  %x = fadd <16 x float> %a, %v
  %r = select <16 x i1> %m, <16 x float> %x, <16 x float> %a
  ret <16 x float> %r
}

define <16 x float> @load_has_other_user(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %x = fadd <16 x float> %a, %v
  %r = select <16 x i1> %m, <16 x float> %x, <16 x float> %a
  store <16 x float> %v, ptr %q
  ret <16 x float> %r
}

define <16 x float> @load_is_passthru(<16 x float> %a, <16 x float> %b, ptr %p, ptr %q, i16 %bits, i16 %other) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %x = call <16 x float> @llvm.fma.v16f32(<16 x float> %v, <16 x float> %a, <16 x float> %b)
  %r = select <16 x i1> %m, <16 x float> %x, <16 x float> %v
  ret <16 x float> %r
}

define <32 x i16> @permute(<32 x i16> %a, <32 x i16> %b, ptr %p, ptr %q, i32 %bits, i32 %other) {
  %m = bitcast i32 %bits to <32 x i1>
  %v = call <32 x i16> @llvm.masked.load.v32i16.p0(ptr %p, i32 1, <32 x i1> %m, <32 x i16> zeroinitializer)
  %x = call <32 x i16> @llvm.x86.avx512.permvar.hi.512(<32 x i16> %v, <32 x i16> %a)
  %r = select <32 x i1> %m, <32 x i16> %x, <32 x i16> %a
  ret <32 x i16> %r
}

define <8 x i64> @other_lane_size(<8 x i64> %a, ptr %p, i16 %bits) {
  %m = bitcast i16 %bits to <16 x i1>
  %v = call <16 x i32> @llvm.masked.load.v16i32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x i32> zeroinitializer)
  %q = bitcast <16 x i32> %v to <8 x i64>
  %x = add <8 x i64> %a, %q
  %low = shufflevector <16 x i1> %m, <16 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = select <8 x i1> %low, <8 x i64> %x, <8 x i64> %a
  ret <8 x i64> %r
}
