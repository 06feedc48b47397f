; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s

; The common word is 0x00020001.

; CHECK-LABEL: halfwords:
; CHECK: [[WORD:r[0-9]+]] = ##131073
; CHECK: v{{[0-9]+}} = vsplat([[WORD]])
define void @halfwords(i16 %a, i16 %b, ptr %out) {
  %v0 = insertelement <64 x i16> <i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2, i16 1, i16 2>, i16 %a, i32 0
  %v1 = insertelement <64 x i16> %v0, i16 %b, i32 1
  store <64 x i16> %v1, ptr %out, align 128
  ret void
}
