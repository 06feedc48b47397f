; RUN: opt < %s -passes=instcombine -S | FileCheck %s

define void @whilelt(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %vscale = call i64 @llvm.vscale.i64()
  %lanes = mul i64 %vscale, 4
  %len = call i64 @llvm.smin.i64(i64 %n, i64 %lanes)
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 0, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @lane_mask(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %vscale = call i64 @llvm.vscale.i64()
  %lanes = mul i64 %vscale, 4
  %len = call i64 @llvm.umin.i64(i64 %lanes, i64 %n)
  %m = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64 0, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @at_least_zero(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %len = call i64 @llvm.smax.i64(i64 %n, i64 0)
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 0, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @comparison(ptr %p, <4 x float> %v, i32 %n) vscale_range(1,16) {
  %len = call i32 @llvm.smin.i32(i32 %n, i32 4)
  %ns.0 = insertelement <4 x i32> poison, i32 %len, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp sgt <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  call void @llvm.masked.store.v4f32.p0(<4 x float> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}

; Negative tests.

define void @fewer_lanes(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %vscale = call i64 @llvm.vscale.i64()
  %lanes = mul i64 %vscale, 2
  %len = call i64 @llvm.smin.i64(i64 %n, i64 %lanes)
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 0, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @other_signedness(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %vscale = call i64 @llvm.vscale.i64()
  %lanes = mul i64 %vscale, 4
  %len = call i64 @llvm.smin.i64(i64 %n, i64 %lanes)
  %m = call <vscale x 4 x i1> @llvm.get.active.lane.mask.nxv4i1.i64(i64 0, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @base_is_not_zero(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %vscale = call i64 @llvm.vscale.i64()
  %lanes = mul i64 %vscale, 4
  %len = call i64 @llvm.smin.i64(i64 %n, i64 %lanes)
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 1, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @at_least_one(ptr %p, <vscale x 4 x float> %v, i64 %n) vscale_range(1,16) {
  %len = call i64 @llvm.smax.i64(i64 %n, i64 1)
  %m = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 0, i64 %len)
  call void @llvm.masked.store.nxv4f32.p0(<vscale x 4 x float> %v, ptr %p, i32 1, <vscale x 4 x i1> %m)
  ret void
}

define void @inclusive_at_least_zero(ptr %p, <4 x float> %v, i32 %n) vscale_range(1,16) {
  %len = call i32 @llvm.smax.i32(i32 %n, i32 0)
  %ns.0 = insertelement <4 x i32> poison, i32 %len, i64 0
  %ns = shufflevector <4 x i32> %ns.0, <4 x i32> poison, <4 x i32> zeroinitializer
  %m = icmp sge <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  call void @llvm.masked.store.v4f32.p0(<4 x float> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}

define void @shift(ptr %p, <8 x float> %v, i32 %n) vscale_range(1,16) {
  %len = call i32 @llvm.umin.i32(i32 %n, i32 8)
  %high = shl i32 -1, %len
  %low = xor i32 %high, -1
  %bits = trunc i32 %low to i8
  %m = bitcast i8 %bits to <8 x i1>
  call void @llvm.masked.store.v8f32.p0(<8 x float> %v, ptr %p, i32 1, <8 x i1> %m)
  ret void
}
