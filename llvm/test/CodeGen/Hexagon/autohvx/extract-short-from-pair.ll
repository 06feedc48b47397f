; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: high_half:
; CHECK: vmem([[SLOT:r[0-9]+]]+#0) = v1
; CHECK-DAG: r0 = memw([[SLOT]]+#8)
; CHECK-DAG: r1 = memw([[SLOT]]+#12)
define <2 x i32> @high_half(<64 x i32> %v) {
  %e = shufflevector <64 x i32> %v, <64 x i32> poison, <2 x i32> <i32 34, i32 35>
  ret <2 x i32> %e
}

; CHECK-LABEL: low_half:
; CHECK: [[AT:r[0-9]+]] = #8
; CHECK: r0 = vextract(v0,[[AT]])
define <4 x i8> @low_half(<256 x i8> %v) {
  %e = shufflevector <256 x i8> %v, <256 x i8> poison, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
  ret <4 x i8> %e
}
