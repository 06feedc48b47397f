; RUN: llc < %s -mtriple=aarch64_be | FileCheck %s

; Lane 0 of a mask is the most significant bit of the integer.

; CHECK-LABEL: .LCPI0_0:
; CHECK-NEXT:    .word 8
; CHECK-NEXT:    .word 4
; CHECK-NEXT:    .word 2
; CHECK-NEXT:    .word 1
; CHECK-LABEL: masked_store:
; CHECK:         tb{{n?}}z w{{[0-9]+}}, #3,
define void @masked_store(ptr %p, <4 x i32> %x, <4 x i32> %v) {
  %m = icmp slt <4 x i32> %x, zeroinitializer
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr %p, i32 4, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: .LCPI1_0:
; CHECK-NEXT:    .byte 128
; CHECK-NEXT:    .byte 64
; CHECK-LABEL: sixteen_lanes:
define i16 @sixteen_lanes(<16 x i8> %x) {
  %m = icmp slt <16 x i8> %x, zeroinitializer
  %bits = bitcast <16 x i1> %m to i16
  ret i16 %bits
}

; CHECK-LABEL: .LCPI2_0:
; CHECK-NEXT:    .hword 128
; CHECK-NEXT:    .hword 64
; CHECK-LABEL: store_of_a_mask:
define void @store_of_a_mask(ptr %p, <8 x i16> %x) {
  %m = icmp slt <8 x i16> %x, zeroinitializer
  store <8 x i1> %m, ptr %p
  ret void
}

; The four lanes go to the upper half of the byte.
; CHECK-LABEL: .LCPI3_0:
; CHECK-NEXT:    .{{byte|hword}} 128
; CHECK-NEXT:    .{{byte|hword}} 64
; CHECK-LABEL: padded_with_poison:
define i8 @padded_with_poison(<4 x i32> %x) {
  %m = icmp slt <4 x i32> %x, zeroinitializer
  %wide = shufflevector <4 x i1> %m, <4 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %bits = bitcast <8 x i1> %wide to i8
  ret i8 %bits
}
