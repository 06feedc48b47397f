; RUN: opt -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -hexagon-vc -S < %s | FileCheck %s

; A sector is read only if the group has an active byte in it, or on both sides.

; CHECK-LABEL: @overlapping(
; CHECK: [[LOW:%.*]] = and i32 %{{.*}}, 127
; CHECK-NEXT: [[NEED:%.*]] = icmp ugt i32 [[LOW]], 124
; CHECK-NEXT: @llvm.hexagon.V6.vL32b.pred.ai.128B(i1 [[NEED]],
define void @overlapping(ptr %p, ptr noalias %out) {
  %q = getelementptr i8, ptr %p, i32 4
  %a = load <32 x i32>, ptr %p, align 4
  %b = load <32 x i32>, ptr %q, align 4
  %s = add <32 x i32> %a, %b
  store <32 x i32> %s, ptr %out, align 4
  ret void
}

; CHECK-LABEL: @known_mask(
; CHECK: [[LOW:%.*]] = and i32 %{{.*}}, 127
; CHECK-NEXT: [[NEED:%.*]] = icmp ugt i32 [[LOW]], 120
; CHECK-NEXT: @llvm.hexagon.V6.vL32b.pred.ai.128B(i1 [[NEED]],
define void @known_mask(ptr %p, ptr noalias %out) {
  %q = getelementptr i8, ptr %p, i32 128
  %a = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> <i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, <32 x i32> zeroinitializer)
  %b = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %q, i32 4, <32 x i1> <i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, <32 x i32> zeroinitializer)
  %s = add <32 x i32> %a, %b
  store <32 x i32> %s, ptr %out, align 4
  ret void
}

; CHECK-LABEL: @first_inactive(
; CHECK-NOT: load <128 x i8>
; CHECK-COUNT-2: @llvm.masked.load
define void @first_inactive(ptr %p, ptr noalias %out) {
  %q = getelementptr i8, ptr %p, i32 128
  %a = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> <i1 false, i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, <32 x i32> zeroinitializer)
  %b = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %q, i32 4, <32 x i1> <i1 false, i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, <32 x i32> zeroinitializer)
  %s = add <32 x i32> %a, %b
  store <32 x i32> %s, ptr %out, align 4
  ret void
}

; CHECK-LABEL: @unknown_mask(
; CHECK-NOT: load <128 x i8>
; CHECK-COUNT-2: @llvm.masked.load
define void @unknown_mask(ptr %p, ptr %in, ptr noalias %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %q = getelementptr i8, ptr %p, i32 128
  %a = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> %m, <32 x i32> zeroinitializer)
  %b = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %q, i32 4, <32 x i1> %m, <32 x i32> zeroinitializer)
  %s = add <32 x i32> %a, %b
  store <32 x i32> %s, ptr %out, align 4
  ret void
}
