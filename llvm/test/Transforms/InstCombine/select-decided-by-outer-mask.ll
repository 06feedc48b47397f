; RUN: opt < %s -passes=instcombine -S | FileCheck %s

declare void @use(<4 x i1>)

define <4 x i1> @true_arm(<4 x i1> %loop, <4 x i1> %a, <4 x i1> %b, <4 x i1> %c) {
  %both = select <4 x i1> %loop, <4 x i1> %a, <4 x i1> zeroinitializer
  call void @use(<4 x i1> %both)
  %inner = select <4 x i1> %loop, <4 x i1> %b, <4 x i1> %c
  %r = select <4 x i1> %both, <4 x i1> %inner, <4 x i1> zeroinitializer
  ret <4 x i1> %r
}

define <4 x i1> @false_arm(<4 x i1> %loop, <4 x i1> %a, <4 x i1> %b, <4 x i1> %c) {
  %both = select <4 x i1> %loop, <4 x i1> %a, <4 x i1> zeroinitializer
  call void @use(<4 x i1> %both)
  %not = xor <4 x i1> %a, splat (i1 true)
  call void @use(<4 x i1> %not)
  %inner = select <4 x i1> %not, <4 x i1> %b, <4 x i1> %c
  %r = select <4 x i1> %both, <4 x i1> %inner, <4 x i1> zeroinitializer
  ret <4 x i1> %r
}

; Negative tests.

define <4 x i1> @inner_is_narrower(<4 x i1> %loop, <4 x i1> %a, <4 x i1> %b, <4 x i1> %c) {
  %both = select <4 x i1> %loop, <4 x i1> %a, <4 x i1> zeroinitializer
  call void @use(<4 x i1> %both)
  %inner = select <4 x i1> %both, <4 x i1> %b, <4 x i1> %c
  %r = select <4 x i1> %loop, <4 x i1> %inner, <4 x i1> zeroinitializer
  ret <4 x i1> %r
}
