; RUN: llc -mtriple=aarch64 -mattr=+sve -aarch64-sve-vector-bits-min=256 -global-isel -global-isel-abort=2 \
; RUN:   -pass-remarks-missed='gisel*' < %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=remark:

; Each function must fall back before it reaches the legalizer.

; CHECK: remark: {{.*}} unable to translate instruction: call{{.*}}(in function: load)
define <4 x i32> @load(ptr %p, <4 x i1> %m) {
  %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> %m, <4 x i32> poison)
  ret <4 x i32> %v
}

; CHECK: remark: {{.*}} unable to translate instruction: call{{.*}}(in function: store)
define void @store(ptr %p, <4 x i1> %m, <4 x i32> %v) {
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <4 x i1> %m)
  ret void
}

; CHECK: remark: {{.*}} unable to translate instruction: call{{.*}}(in function: gather)
define <2 x i64> @gather(<2 x ptr> %p, <2 x i1> %m) {
  %v = call <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr> %p, i32 8, <2 x i1> %m, <2 x i64> poison)
  ret <2 x i64> %v
}

; CHECK: remark: {{.*}} unable to translate instruction: call{{.*}}(in function: scatter)
define void @scatter(<2 x ptr> %p, <2 x i1> %m, <2 x i64> %v) {
  call void @llvm.masked.scatter.v2i64.v2p0(<2 x i64> %v, <2 x ptr> %p, i32 8, <2 x i1> %m)
  ret void
}

define i32 @other_intrinsic(i32 %x) {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}
