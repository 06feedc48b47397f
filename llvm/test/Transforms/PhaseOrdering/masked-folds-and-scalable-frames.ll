; RUN: opt < %s -passes=sroa,gvn -mtriple=aarch64-linux-gnu -S | FileCheck %s --check-prefixes=CHECK,LINUX
; RUN: opt < %s -passes=sroa,gvn -mtriple=aarch64-windows-msvc -S | FileCheck %s --check-prefixes=CHECK,WINDOWS

; A scalable value stays in its buffer where a frame may have no place for it.

declare void @pause()

; CHECK-LABEL: @function(
; LINUX-NOT:     @llvm.masked
; WINDOWS:       @llvm.masked.load
; CHECK:         ret <vscale
define <vscale x 4 x i32> @function(<vscale x 4 x i32> %v, <vscale x 4 x i1> %m) vscale_range(1,16) {
  %buffer = alloca [64 x i32]
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %v, ptr %buffer, i32 4, <vscale x 4 x i1> %m)
  call void @pause()
  %r = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %buffer, i32 4, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  ret <vscale x 4 x i32> %r
}

; CHECK-LABEL: @coroutine(
; CHECK:         @llvm.masked.load
; CHECK:         ret <vscale
define <vscale x 4 x i32> @coroutine(<vscale x 4 x i32> %v, <vscale x 4 x i1> %m) presplitcoroutine vscale_range(1,16) {
  %buffer = alloca [64 x i32]
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %v, ptr %buffer, i32 4, <vscale x 4 x i1> %m)
  call void @pause()
  %r = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %buffer, i32 4, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  ret <vscale x 4 x i32> %r
}
