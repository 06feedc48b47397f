; RUN: llc -mtriple=armebv7-linux-gnueabihf -mattr=+neon < %s | FileCheck %s

; Lane 0 is bit 4 of the argument, which must be at the top of the stack slot.

; CHECK-LABEL: five_lanes:
; CHECK:       lsl [[TOP:r[0-9]+]], r1, #27
; CHECK:       str [[TOP]], [sp
define void @five_lanes(ptr %p, i5 %bits) {
  %mask = bitcast i5 %bits to <5 x i1>
  %v = load <5 x i8>, ptr %p, align 1
  %kept = select <5 x i1> %mask, <5 x i8> %v, <5 x i8> zeroinitializer
  store <5 x i8> %kept, ptr %p, align 1
  ret void
}
