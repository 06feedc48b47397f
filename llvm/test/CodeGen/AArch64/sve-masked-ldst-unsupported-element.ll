; RUN: not llc -mtriple=aarch64-linux-gnu -mattr=+sve -filetype=null < %s 2>&1 | FileCheck %s

; SVE addresses only elements of 8, 16, 32 and 64 bits.

; CHECK: in function load_bits {{.*}}: scalable masked memory access of i1 elements is not supported
define void @load_bits(ptr %p, <vscale x 2 x ptr> %ptrs, <vscale x 2 x i1> %m) {
  %v = call <vscale x 2 x i1> @llvm.masked.load.nxv2i1.p0(ptr %p, i32 1, <vscale x 2 x i1> %m, <vscale x 2 x i1> poison)
  call void @llvm.masked.store.nxv2i64.p0(<vscale x 2 x i64> splat (i64 1), ptr %p, i32 8, <vscale x 2 x i1> %v)
  ret void
}

; CHECK: in function store_bits {{.*}}: scalable masked memory access of i1 elements is not supported
define void @store_bits(ptr %p, <vscale x 2 x ptr> %ptrs, <vscale x 2 x i1> %m) {
  call void @llvm.masked.store.nxv2i1.p0(<vscale x 2 x i1> %m, ptr %p, i32 1, <vscale x 2 x i1> %m)
  ret void
}

; CHECK: in function gather_odd_width {{.*}}: scalable masked memory access of i24 elements is not supported
define void @gather_odd_width(ptr %p, <vscale x 2 x ptr> %ptrs, <vscale x 2 x i1> %m) {
  %v = call <vscale x 2 x i24> @llvm.masked.gather.nxv2i24.nxv2p0(<vscale x 2 x ptr> %ptrs, i32 4, <vscale x 2 x i1> %m, <vscale x 2 x i24> poison)
  %e = zext <vscale x 2 x i24> %v to <vscale x 2 x i64>
  store <vscale x 2 x i64> %e, ptr %p
  ret void
}

; CHECK: in function scatter_odd_width {{.*}}: scalable masked memory access of i24 elements is not supported
define void @scatter_odd_width(ptr %p, <vscale x 2 x ptr> %ptrs, <vscale x 2 x i1> %m) {
  call void @llvm.masked.scatter.nxv2i24.nxv2p0(<vscale x 2 x i24> zeroinitializer, <vscale x 2 x ptr> %ptrs, i32 4, <vscale x 2 x i1> %m)
  ret void
}

; A fixed-length access is split into scalars.
; CHECK-NOT: error
define void @fixed_length_bits(<2 x ptr> %ptrs, <2 x i1> %m) vscale_range(2,16) {
  %v = call <2 x i1> @llvm.masked.gather.v2i1.v2p0(<2 x ptr> %ptrs, i32 1, <2 x i1> %m, <2 x i1> poison)
  call void @llvm.masked.scatter.v2i1.v2p0(<2 x i1> %v, <2 x ptr> %ptrs, i32 1, <2 x i1> %m)
  ret void
}
