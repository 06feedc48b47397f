; RUN: llc -mtriple=hexagon -mcpu=hexagonv60 -mattr=+hvxv60,+hvx-length128b -stop-after=finalize-isel < %s | FileCheck %s

; Both loads need the vector that holds %x + 64, and the store overlaps only the
; first. So no load of a whole vector may name the bytes of the second.

; CHECK-NOT: V6_vL32b_ai {{.*}} from %ir.
; CHECK-COUNT-3: V6_vL32b_ai {{.*}} :: (load (s1024))
; CHECK-NOT: V6_vL32b_ai
define void @f(ptr %x, ptr noalias %q, ptr noalias %r) {
  %pa = getelementptr i8, ptr %x, i32 1
  %pb = getelementptr i8, ptr %x, i32 64
  %a = load <64 x i8>, ptr %pa, align 1
  %b = load <64 x i8>, ptr %pb, align 1
  %s = getelementptr i8, ptr %x, i32 21
  store i8 7, ptr %s
  store <64 x i8> %a, ptr %q, align 128
  store <64 x i8> %b, ptr %r, align 128
  ret void
}
