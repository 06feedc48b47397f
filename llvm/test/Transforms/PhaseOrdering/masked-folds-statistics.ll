; REQUIRES: asserts
; RUN: opt -passes=sroa,instcombine,gvn,dse -stats -disable-output < %s 2>&1 | FileCheck %s --check-prefix=STATS
; RUN: opt -passes=instcombine,gvn -debug-only=gvn,linear-address,mask-analysis -disable-output < %s 2>&1 | FileCheck %s

; STATS-DAG: 1 dse - Number of masked stores merged
; STATS-DAG: 1 gvn - Number of loads forwarded lane by lane
; STATS-DAG: 1 instcombine - Number of consecutive gathers and scatters folded
; STATS-DAG: 1 sroa - Number of masked accesses to allocas made plain

define <2 x i32> @folded(ptr %p, ptr %q, <2 x i1> %m, <2 x i32> %v) {
  %buffer = alloca <2 x i32>
  store <2 x i32> %v, ptr %buffer
  %x = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %buffer, i32 4, <2 x i1> %m, <2 x i32> zeroinitializer)
  store <2 x i32> %x, ptr %p
  %ptrs = getelementptr i32, ptr %p, <2 x i64> <i64 0, i64 1>
  %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %ptrs, i32 4, <2 x i1> %m, <2 x i32> %v)
  store <2 x i32> zeroinitializer, ptr %q
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr %q, i32 4, <2 x i1> %m)
  ret <2 x i32> %r
}

; CHECK: Not linear, or may wrap: %index = add <2 x i8>
; CHECK: No constant stride in %wrapping =
define <2 x i32> @may_wrap(ptr %p, <2 x i1> %m, <2 x i8> %i) {
  %splat = shufflevector <2 x i8> %i, <2 x i8> poison, <2 x i32> zeroinitializer
  %index = add <2 x i8> %splat, <i8 0, i8 1>
  %wrapping = getelementptr i32, ptr %p, <2 x i8> %index
  %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %wrapping, i32 4, <2 x i1> %m, <2 x i32> poison)
  ret <2 x i32> %r
}

; CHECK:      Mask <2 x i1> %stored
; CHECK-NEXT: may not cover <2 x i1> %loaded
; CHECK:      GVN: no lanes for %again =
; CHECK-NEXT: memory may change at store i32 0, ptr %q
define <2 x i32> @clobbered(ptr %p, ptr %q, <2 x i1> %stored, <2 x i1> %loaded, <2 x i32> %v) {
  store i32 0, ptr %q
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %v, ptr %p, i32 4, <2 x i1> %stored)
  %again = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %p, i32 4, <2 x i1> %loaded, <2 x i32> poison)
  ret <2 x i32> %again
}
