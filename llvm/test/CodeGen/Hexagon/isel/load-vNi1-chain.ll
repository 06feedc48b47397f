; RUN: llc -mtriple=hexagon -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: volatile_unused:
; CHECK: memub(r0+#0)
define <8 x i8> @volatile_unused(ptr %p, <8 x i8> %x) {
  %m = load volatile <8 x i1>, ptr %p
  ret <8 x i8> %x
}
