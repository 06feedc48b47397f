; RUN: llc -mtriple=hexagon -mcpu=hexagonv67 -mattr=+hvxv67,+hvx-length128b < %s | FileCheck %s

; Only the spill slot of the vector needs the alignment.

; CHECK: [[AP:r[0-9]+]] = and(r30,#-128)
; CHECK: call use
; CHECK: = vmem([[AP]]+#{{-?[0-9]+}})
define <32 x i32> @f(<32 x i32> %v, i32 %n) {
  %buffer = alloca i8, i32 %n
  call void @use(ptr %buffer)
  ret <32 x i32> %v
}

declare void @use(ptr)
