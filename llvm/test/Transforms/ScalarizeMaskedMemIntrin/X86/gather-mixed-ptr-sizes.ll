; RUN: opt -passes=scalarize-masked-mem-intrin -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s

target datalayout = "e-p270:32:32-p271:32:32-p272:64:64-i64:64-n32:64"

define <8 x i32> @gather_ptr32(<8 x ptr addrspace(271)> %p, <8 x i1> %m) {
; CHECK-LABEL: @gather_ptr32(
; CHECK-COUNT-8: load i32, ptr addrspace(271)
  %v = call <8 x i32> @llvm.masked.gather.v8i32.v8p271(<8 x ptr addrspace(271)> %p, i32 4, <8 x i1> %m, <8 x i32> poison)
  ret <8 x i32> %v
}

define void @scatter_ptr32(<8 x ptr addrspace(270)> %p, <8 x i1> %m, <8 x i32> %v) {
; CHECK-LABEL: @scatter_ptr32(
; CHECK-COUNT-8: store i32 %{{.*}}, ptr addrspace(270)
  call void @llvm.masked.scatter.v8i32.v8p270(<8 x i32> %v, <8 x ptr addrspace(270)> %p, i32 4, <8 x i1> %m)
  ret void
}

; These pointers have the default size.
define <8 x i32> @gather_ptr64(<8 x ptr addrspace(272)> %p, <8 x i1> %m) {
; CHECK-LABEL: @gather_ptr64(
; CHECK-NEXT: call <8 x i32> @llvm.masked.gather
  %v = call <8 x i32> @llvm.masked.gather.v8i32.v8p272(<8 x ptr addrspace(272)> %p, i32 4, <8 x i1> %m, <8 x i32> poison)
  ret <8 x i32> %v
}
