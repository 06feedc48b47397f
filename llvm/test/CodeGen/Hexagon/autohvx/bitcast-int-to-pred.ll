; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; CHECK-LABEL: .LCPI0_0:
; CHECK-NEXT: .word 1{{ }}
; CHECK-NEXT: .word 2{{ }}
; CHECK-NEXT: .word 4{{ }}
; CHECK-LABEL: v32i1:
; CHECK: vsplat(r0)
; CHECK: vand
; CHECK: vcmp.gt(v{{[0-9]+}}.uw,v{{[0-9]+}}.uw)
define void @v32i1(i32 %i, ptr %out) {
  %m = bitcast i32 %i to <32 x i1>
  %x = sext <32 x i1> %m to <32 x i32>
  store <32 x i32> %x, ptr %out, align 128
  ret void
}

; CHECK-LABEL: .LCPI1_0:
; CHECK-COUNT-2: .byte 1{{ }}
; CHECK-NEXT: .byte 2{{ }}
; CHECK-NEXT: .byte 2{{ }}
; CHECK-NEXT: .byte 4{{ }}
; CHECK-LABEL: v64i1:
; CHECK-COUNT-8: vsplatb
; CHECK: q{{[0-3]}} = vand(
define void @v64i1(i64 %i, ptr %out) {
  %m = bitcast i64 %i to <64 x i1>
  %x = sext <64 x i1> %m to <64 x i16>
  store <64 x i16> %x, ptr %out, align 128
  ret void
}

; CHECK-LABEL: from_vector:
; CHECK-COUNT-8: vsplatb
; CHECK: q{{[0-3]}} = vand(
define void @from_vector(ptr %in, ptr %out) {
  %v = load <2 x i32>, ptr %in
  %w = add <2 x i32> %v, %v
  %m = bitcast <2 x i32> %w to <64 x i1>
  %x = sext <64 x i1> %m to <64 x i16>
  store <64 x i16> %x, ptr %out, align 128
  ret void
}
