; RUN: llc -mtriple=aarch64 -global-isel -global-isel-abort=2 -pass-remarks-missed='gisel*' \
; RUN:   < %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=remark:

; The legalizer must give up on an intrinsic that takes a vector of i1.

; CHECK: remark: {{.*}} unable to legalize instruction: {{.*}} intrinsic(@llvm.experimental.cttz.elts){{.*}}(<3 x s1>){{.*}}(in function: lanes_3)
define i32 @lanes_3(<3 x i32> %x) {
  %m = icmp sgt <3 x i32> %x, zeroinitializer
  %r = call i32 @llvm.experimental.cttz.elts.i32.v3i1(<3 x i1> %m, i1 false)
  ret i32 %r
}

; CHECK: remark: {{.*}} unable to legalize instruction: {{.*}} intrinsic(@llvm.experimental.cttz.elts){{.*}}(<5 x s1>){{.*}}(in function: lanes_5)
define i32 @lanes_5(<5 x i16> %x) {
  %m = icmp sgt <5 x i16> %x, zeroinitializer
  %r = call i32 @llvm.experimental.cttz.elts.i32.v5i1(<5 x i1> %m, i1 false)
  ret i32 %r
}

; CHECK: remark: {{.*}} unable to legalize instruction: {{.*}} intrinsic(@llvm.experimental.cttz.elts){{.*}}(<7 x s1>){{.*}}(in function: lanes_7)
define i32 @lanes_7(<7 x i8> %x) {
  %m = icmp sgt <7 x i8> %x, zeroinitializer
  %r = call i32 @llvm.experimental.cttz.elts.i32.v7i1(<7 x i1> %m, i1 false)
  ret i32 %r
}

; The truncation is combined with the select's extension.
define <3 x i32> @combined_away(<3 x i32> %x, <3 x i32> %y) {
  %m = icmp sgt <3 x i32> %x, zeroinitializer
  %r = select <3 x i1> %m, <3 x i32> %x, <3 x i32> %y
  ret <3 x i32> %r
}
