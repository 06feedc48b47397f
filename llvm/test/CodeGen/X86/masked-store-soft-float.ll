; RUN: llc -mtriple=x86_64 -mattr=+avx512f,+soft-float < %s | FileCheck %s

; No vector type is legal.
; CHECK-LABEL: words:
; CHECK-NOT: mm0
; CHECK: retq
define void @words(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %q
  %m = icmp sgt <4 x i32> %v, zeroinitializer
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: bytes:
; CHECK-NOT: mm0
; CHECK: retq
define void @bytes(ptr %p, ptr %q) {
  %v = load <4 x i8>, ptr %q
  %m = icmp sgt <4 x i8> %v, zeroinitializer
  call void @llvm.masked.store.v4i8.p0(<4 x i8> %v, ptr %p, i32 1, <4 x i1> %m)
  ret void
}
