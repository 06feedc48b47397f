; RUN: opt < %s -passes=instcombine -S | FileCheck %s

define void @bzhi_of_minimum(ptr %p, <16 x i32> %v, i32 %n) {
entry:
  %low = icmp uge i32 %n, 16
  br i1 %low, label %then, label %exit

then:
  %len = call i32 @llvm.umin.i32(i32 %n, i32 16)
  %wide = call i32 @llvm.x86.bmi.bzhi.32(i32 -1, i32 %len)
  %bits = trunc i32 %wide to i16
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.store.v16i32.p0(<16 x i32> %v, ptr %p, i32 1, <16 x i1> %m)
  br label %exit

exit:
  ret void
}

define void @bzhi_or_all(ptr %p, <16 x i32> %v, i32 %n) {
entry:
  %low = icmp uge i32 %n, 16
  br i1 %low, label %then, label %exit

then:
  %some = call i32 @llvm.x86.bmi.bzhi.32(i32 -1, i32 %n)
  %big = icmp ugt i32 %n, 255
  %wide = select i1 %big, i32 -1, i32 %some
  %bits = trunc i32 %wide to i16
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.store.v16i32.p0(<16 x i32> %v, ptr %p, i32 1, <16 x i1> %m)
  br label %exit

exit:
  ret void
}

define void @shift(ptr %p, <16 x i32> %v, i32 %n) {
entry:
  %low = icmp uge i32 %n, 16
  br i1 %low, label %then, label %exit

then:
  %rest = shl i32 -1, %n
  %wide = xor i32 %rest, -1
  %bits = trunc i32 %wide to i16
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.store.v16i32.p0(<16 x i32> %v, ptr %p, i32 1, <16 x i1> %m)
  br label %exit

exit:
  ret void
}

; Negative tests.

define void @one_lane_short(ptr %p, <16 x i32> %v, i32 %n) {
entry:
  %low = icmp uge i32 %n, 15
  br i1 %low, label %then, label %exit

then:
  %len = call i32 @llvm.umin.i32(i32 %n, i32 16)
  %wide = call i32 @llvm.x86.bmi.bzhi.32(i32 -1, i32 %len)
  %bits = trunc i32 %wide to i16
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.store.v16i32.p0(<16 x i32> %v, ptr %p, i32 1, <16 x i1> %m)
  br label %exit

exit:
  ret void
}

define void @count_may_wrap(ptr %p, <16 x i32> %v, i32 %n) {
entry:
  %low = icmp uge i32 %n, 16
  br i1 %low, label %then, label %exit

then:
  %wide = call i32 @llvm.x86.bmi.bzhi.32(i32 -1, i32 %n)
  %bits = trunc i32 %wide to i16
  %m = bitcast i16 %bits to <16 x i1>
  call void @llvm.masked.store.v16i32.p0(<16 x i32> %v, ptr %p, i32 1, <16 x i1> %m)
  br label %exit

exit:
  ret void
}
