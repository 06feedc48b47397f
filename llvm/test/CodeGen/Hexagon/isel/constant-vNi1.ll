; RUN: llc -mtriple=hexagon -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: true_v2i1:
; CHECK: = or([[P:p[0-3]]],![[P]])
define void @true_v2i1(i32 %c, ptr %p) {
entry:
  %t = icmp eq i32 %c, 0
  br i1 %t, label %compare, label %join

compare:
  %y = load <2 x i32>, ptr %p
  %g = icmp sgt <2 x i32> %y, zeroinitializer
  br label %join

join:
  %m = phi <2 x i1> [ splat (i1 true), %entry ], [ %g, %compare ]
  %s = sext <2 x i1> %m to <2 x i32>
  store <2 x i32> %s, ptr %p
  ret void
}

; CHECK-LABEL: false_v4i1:
; CHECK: = and([[P:p[0-3]]],![[P]])
define void @false_v4i1(i32 %c, ptr %p) {
entry:
  %t = icmp eq i32 %c, 0
  br i1 %t, label %compare, label %join

compare:
  %y = load <4 x i16>, ptr %p
  %g = icmp sgt <4 x i16> %y, zeroinitializer
  br label %join

join:
  %m = phi <4 x i1> [ zeroinitializer, %entry ], [ %g, %compare ]
  %s = sext <4 x i1> %m to <4 x i16>
  store <4 x i16> %s, ptr %p
  ret void
}

; CHECK-LABEL: true_v8i1:
; CHECK: = or([[P:p[0-3]]],![[P]])
define void @true_v8i1(i32 %c, ptr %p) {
entry:
  %t = icmp eq i32 %c, 0
  br i1 %t, label %compare, label %join

compare:
  %y = load <8 x i8>, ptr %p
  %g = icmp sgt <8 x i8> %y, zeroinitializer
  br label %join

join:
  %m = phi <8 x i1> [ splat (i1 true), %entry ], [ %g, %compare ]
  %s = sext <8 x i1> %m to <8 x i8>
  store <8 x i8> %s, ptr %p
  ret void
}
