; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; Only the first byte of an element has a weight, and eight elements are summed.

; CHECK-LABEL: .LCPI0_0:
; CHECK: .byte 1{{ }}
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 2{{ }}
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 4{{ }}
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 0
; CHECK-LABEL: v32i1:
; CHECK: vrmpy
; CHECK-COUNT-2: vror
; CHECK: vextract
define void @v32i1(ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %i = bitcast <32 x i1> %m to i32
  store i32 %i, ptr %out
  ret void
}

; CHECK-LABEL: .LCPI1_0:
; CHECK: .byte 1{{ }}
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 2{{ }}
; CHECK-NEXT: .byte 0
; CHECK-NEXT: .byte 4{{ }}
; CHECK-NEXT: .byte 0
; CHECK-LABEL: v64i1:
; CHECK: vrmpy
; CHECK: vror
; CHECK-NOT: vror
define void @v64i1(ptr %in, ptr %out) {
  %x = load <64 x i16>, ptr %in, align 128
  %m = icmp sgt <64 x i16> %x, zeroinitializer
  %i = bitcast <64 x i1> %m to i64
  store i64 %i, ptr %out
  ret void
}
