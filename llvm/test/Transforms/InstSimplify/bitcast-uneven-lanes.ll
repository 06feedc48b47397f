; RUN: opt -passes=instsimplify -data-layout=e -S %s | FileCheck %s --check-prefixes=CHECK,LE
; RUN: opt -passes=instsimplify -data-layout=E -S %s | FileCheck %s --check-prefixes=CHECK,BE

define <3 x i32> @to_wider() {
; CHECK-LABEL: @to_wider(
; LE-NEXT: ret <3 x i32> <i32 100729347, i32 134808581, i32 168496135>
; BE-NEXT: ret <3 x i32> <i32 16909060, i32 84281096, i32 151653132>
  %r = bitcast <4 x i24> <i24 u0x010203, i24 u0x040506, i24 u0x070809, i24 u0x0A0B0C> to <3 x i32>
  ret <3 x i32> %r
}

define <4 x i24> @to_narrower() {
; CHECK-LABEL: @to_narrower(
; LE-NEXT: ret <4 x i24> <i24 131844, i24 460801, i24 787718, i24 592395>
; BE-NEXT: ret <4 x i24> <i24 66051, i24 263430, i24 460809, i24 658188>
  %r = bitcast <3 x i32> <i32 u0x1020304, i32 u0x5060708, i32 u0x90A0B0C> to <4 x i24>
  ret <4 x i24> %r
}

@g = external global i8

define <3 x i32> @lane_is_not_a_number() {
; CHECK-LABEL: @lane_is_not_a_number(
; CHECK-NEXT: ret <3 x i32> bitcast (<4 x i24>
  %r = bitcast <4 x i24> <i24 ptrtoint (ptr @g to i24), i24 1, i24 2, i24 3> to <3 x i32>
  ret <3 x i32> %r
}
