; RUN: opt -O2 -mtriple=x86_64-unknown-linux-gnu -mattr=+avx2 -S < %s | FileCheck %s --implicit-check-not='call {{.*}}@llvm.masked.' --implicit-check-not='= alloca' --implicit-check-not='= load'

; The checks list every masked access that is left.

define void @two_updates(ptr %p, <4 x i32> %c, <4 x i32> %v) {
; CHECK-LABEL: @two_updates(
; CHECK:         call {{.*}}@llvm.masked.load
; CHECK:         call {{.*}}@llvm.masked.store
  %m = icmp ne <4 x i32> %c, zeroinitializer
  %a = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> %m, <4 x i32> zeroinitializer)
  %sum = add <4 x i32> %a, %v
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %sum, ptr %p, i32 4, <4 x i1> %m)
  %b = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> %m, <4 x i32> zeroinitializer)
  %product = mul <4 x i32> %b, %v
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %product, ptr %p, i32 4, <4 x i1> %m)
  ret void
}

define void @opposite_masks(ptr %p, <4 x i32> %c, <4 x i32> %v, <4 x i32> %w) {
; CHECK-LABEL: @opposite_masks(
; CHECK:         [[BLEND:%.*]] = select
; CHECK-NEXT:    store <4 x i32> [[BLEND]], ptr %p, align 4
  %m = icmp ne <4 x i32> %c, zeroinitializer
  %not = xor <4 x i1> %m, splat (i1 true)
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <4 x i1> %m)
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %w, ptr %p, i32 4, <4 x i1> %not)
  ret void
}

define <4 x i32> @stack_buffer(<4 x i32> %c, <4 x i32> %old, <4 x i32> %new) {
; CHECK-LABEL: @stack_buffer(
; CHECK:         [[BLEND:%.*]] = select
; CHECK-NEXT:    ret <4 x i32> [[BLEND]]
  %buffer = alloca [4 x i32], align 16
  %m = icmp ne <4 x i32> %c, zeroinitializer
  store <4 x i32> %old, ptr %buffer
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %new, ptr %buffer, i32 4, <4 x i1> %m)
  %r = load <4 x i32>, ptr %buffer
  ret <4 x i32> %r
}

define <4 x i32> @undef_lanes_are_not_poison(ptr %p) {
; CHECK-LABEL: @undef_lanes_are_not_poison(
; CHECK:         call {{.*}}@llvm.masked.store
; CHECK-NEXT:    ret <4 x i32> <i32 1, i32 2, i32 -1, i32 -1>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> <i32 1, i32 2, i32 poison, i32 poison>, ptr %p, i32 4, <4 x i1> <i1 true, i1 true, i1 false, i1 true>)
  %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 4, <4 x i1> <i1 true, i1 true, i1 false, i1 false>, <4 x i32> undef)
  %r = or <4 x i32> %v, <i32 0, i32 0, i32 -1, i32 -1>
  ret <4 x i32> %r
}
