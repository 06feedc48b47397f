; RUN: opt -S -passes=sroa < %s | FileCheck %s

; The sanitizers that keep InstCombine from reading inactive lanes stop SROA too.

; CHECK-LABEL: @thread(
; CHECK: call void @llvm.masked.store
; CHECK: ret
define <4 x i32> @thread(<4 x i1> %m, <4 x i32> %v) sanitize_thread {
  %a = alloca <4 x i32>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %a, i32 4, <4 x i1> %m)
  %r = load <4 x i32>, ptr %a
  ret <4 x i32> %r
}

; CHECK-LABEL: @memtag(
; CHECK: call void @llvm.masked.store
; CHECK: ret
define <4 x i32> @memtag(<4 x i1> %m, <4 x i32> %v) sanitize_memtag {
  %a = alloca <4 x i32>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %a, i32 4, <4 x i1> %m)
  %r = load <4 x i32>, ptr %a
  ret <4 x i32> %r
}

; CHECK-LABEL: @memory(
; CHECK-NOT: alloca
; CHECK: ret
define <4 x i32> @memory(<4 x i1> %m, <4 x i32> %v) sanitize_memory {
  %a = alloca <4 x i32>
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %a, i32 4, <4 x i1> %m)
  %r = load <4 x i32>, ptr %a
  ret <4 x i32> %r
}
