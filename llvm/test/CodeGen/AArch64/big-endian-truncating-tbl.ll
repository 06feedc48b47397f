; RUN: llc -mtriple=aarch64_be < %s | FileCheck %s

; The table picks the last byte of each word, which is its lowest.
; CHECK: .LCPI0_0:
; CHECK-NEXT: .byte 3
; CHECK-NEXT: .byte 7
; CHECK-NEXT: .byte 19
; CHECK-NEXT: .byte 23
; CHECK-NEXT: .byte 35
; CHECK-NEXT: .byte 39
; CHECK-NEXT: .byte 51
; CHECK-NEXT: .byte 55
; CHECK-COUNT-4: ld1 { v{{[0-3]}}.8b }
; CHECK: tbl

define void @f(ptr %a, ptr %b, ptr %c, ptr %d, ptr %to) {
  %a.v = load volatile <2 x i32>, ptr %a
  %x0 = extractelement <2 x i32> %a.v, i64 0
  %t0 = trunc i32 %x0 to i8
  %v0 = insertelement <8 x i8> poison, i8 %t0, i64 0
  %x1 = extractelement <2 x i32> %a.v, i64 1
  %t1 = trunc i32 %x1 to i8
  %v1 = insertelement <8 x i8> %v0, i8 %t1, i64 1
  %b.v = load volatile <2 x i32>, ptr %b
  %x2 = extractelement <2 x i32> %b.v, i64 0
  %t2 = trunc i32 %x2 to i8
  %v2 = insertelement <8 x i8> %v1, i8 %t2, i64 2
  %x3 = extractelement <2 x i32> %b.v, i64 1
  %t3 = trunc i32 %x3 to i8
  %v3 = insertelement <8 x i8> %v2, i8 %t3, i64 3
  %c.v = load volatile <2 x i32>, ptr %c
  %x4 = extractelement <2 x i32> %c.v, i64 0
  %t4 = trunc i32 %x4 to i8
  %v4 = insertelement <8 x i8> %v3, i8 %t4, i64 4
  %x5 = extractelement <2 x i32> %c.v, i64 1
  %t5 = trunc i32 %x5 to i8
  %v5 = insertelement <8 x i8> %v4, i8 %t5, i64 5
  %d.v = load volatile <2 x i32>, ptr %d
  %x6 = extractelement <2 x i32> %d.v, i64 0
  %t6 = trunc i32 %x6 to i8
  %v6 = insertelement <8 x i8> %v5, i8 %t6, i64 6
  %x7 = extractelement <2 x i32> %d.v, i64 1
  %t7 = trunc i32 %x7 to i8
  %v7 = insertelement <8 x i8> %v6, i8 %t7, i64 7
  store <8 x i8> %v7, ptr %to
  ret void
}
