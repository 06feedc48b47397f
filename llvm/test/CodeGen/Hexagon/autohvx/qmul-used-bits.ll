; RUN: opt -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -hexagon-vc -S < %s | FileCheck %s

; The fixed-point product does not wrap, and has the width of its operands.

; CHECK-LABEL: @wraps(
; CHECK-NOT: @llvm.hexagon
; CHECK: %s = ashr <32 x i32> %m
define void @wraps(ptr %p, ptr %q, ptr %out) {
  %x = load <32 x i32>, ptr %p, align 128
  %y = load <32 x i32>, ptr %q, align 128
  %m = mul <32 x i32> %x, %y
  %s = ashr <32 x i32> %m, splat (i32 4)
  store <32 x i32> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: @wide_result(
; CHECK-NOT: @llvm.hexagon
; CHECK: %s = ashr <64 x i32> %m
define void @wide_result(ptr %p, ptr %q, ptr %out) {
  %x = load <64 x i16>, ptr %p, align 128
  %y = load <64 x i16>, ptr %q, align 128
  %a = sext <64 x i16> %x to <64 x i32>
  %b = sext <64 x i16> %y to <64 x i32>
  %m = mul <64 x i32> %a, %b
  %s = ashr <64 x i32> %m, splat (i32 4)
  store <64 x i32> %s, ptr %out, align 128
  ret void
}

; CHECK-LABEL: @narrow_result(
; CHECK: @llvm.hexagon.V6.vmpyhv
define void @narrow_result(ptr %p, ptr %q, ptr %out) {
  %x = load <64 x i16>, ptr %p, align 128
  %y = load <64 x i16>, ptr %q, align 128
  %a = sext <64 x i16> %x to <64 x i32>
  %b = sext <64 x i16> %y to <64 x i32>
  %m = mul <64 x i32> %a, %b
  %s = ashr <64 x i32> %m, splat (i32 4)
  %t = trunc <64 x i32> %s to <64 x i16>
  store <64 x i16> %t, ptr %out, align 128
  ret void
}

; CHECK-LABEL: @shifts_in_zeros(
; CHECK: %s = lshr <32 x i64>
define void @shifts_in_zeros(ptr %p, ptr %q, ptr %out) {
  %x = load <32 x i32>, ptr %p, align 128
  %y = load <32 x i32>, ptr %q, align 128
  %a = sext <32 x i32> %x to <32 x i64>
  %b = sext <32 x i32> %y to <32 x i64>
  %m = mul <32 x i64> %a, %b
  %s = lshr <32 x i64> %m, splat (i64 33)
  %t = trunc <32 x i64> %s to <32 x i32>
  store <32 x i32> %t, ptr %out, align 128
  ret void
}

; CHECK-LABEL: @shifts_in_signs(
; CHECK: @llvm.hexagon.V6.vmpyss.parts
define void @shifts_in_signs(ptr %p, ptr %q, ptr %out) {
  %x = load <32 x i32>, ptr %p, align 128
  %y = load <32 x i32>, ptr %q, align 128
  %a = sext <32 x i32> %x to <32 x i64>
  %b = sext <32 x i32> %y to <32 x i64>
  %m = mul <32 x i64> %a, %b
  %s = ashr <32 x i64> %m, splat (i64 33)
  %t = trunc <32 x i64> %s to <32 x i32>
  store <32 x i32> %t, ptr %out, align 128
  ret void
}
