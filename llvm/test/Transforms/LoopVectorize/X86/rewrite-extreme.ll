; RUN: opt -passes='loop-vectorize<prefer-masks>' -verify-dom-info -verify-loop-info -verify-scev -force-vector-interleave=1 -S -mtriple=x86_64 -mcpu=x86-64-v4 %s | FileCheck %s
; RUN: opt -passes='loop-vectorize<prefer-masks>' -S -mtriple=x86_64 -mcpu=x86-64-v2 %s | FileCheck %s --check-prefix=NO-MASKS
; RUN: opt -passes='loop-vectorize<prefer-masks>' -S -mtriple=x86_64 -mcpu=x86-64-v3 %s | FileCheck %s --check-prefix=AVX2

; NO-MASKS-NOT: @llvm.m{{ax|in}}num

; AVX2 has no minimum of 64-bit lanes, which the sign of a zero may need.
; AVX2-LABEL: @greatest(
; AVX2: @llvm.umin.v8i32
; AVX2-LABEL: @least_last_zero(
; AVX2-NOT: vector.body
; AVX2-LABEL: @from_zero(
; AVX2-LABEL: @wide_count(
; AVX2-NOT: vector.body
; AVX2-LABEL: @no_room_for_sign(

target datalayout = "e-i64:64-n32:64"

define float @greatest(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @greatest(
; CHECK: %long.enough = icmp uge i32 %{{.*}}, 63
; CHECK: vector.body:
; CHECK: [[V:%.*]] = freeze <8 x float>
; CHECK-NEXT: [[ORD:%.*]] = fcmp ord <8 x float> [[V]], zeroinitializer
; CHECK-NEXT: [[NUM:%.*]] = select <8 x i1> [[ORD]], <8 x float> [[V]], <8 x float> <float 0xFFF0000000000000,
; CHECK-NEXT: call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %{{.*}}, <8 x float> [[NUM]])
; CHECK: lshr <8 x i32> %{{.*}}, <i32 31,
; CHECK: [[ZERO:%.*]] = fcmp oeq <8 x float> [[V]], zeroinitializer
; CHECK-NEXT: select <8 x i1> [[ZERO]], <8 x i32> %{{.*}}, <8 x i32> <i32 -1,
; CHECK-NEXT: @llvm.umin.v8i32
; CHECK: [[SIGN:%.*]] = trunc i32 %{{.*}} to i1
; CHECK-NEXT: [[SIGNED:%.*]] = select i1 [[SIGN]], float -0.000000e+00, float 0.000000e+00
; CHECK-NEXT: [[IS_ZERO:%.*]] = fcmp oeq float [[BEST:%.*]], 0.000000e+00
; CHECK-NEXT: [[EXACT:%.*]] = select i1 [[IS_ZERO]], float [[SIGNED]], float [[BEST]]
; CHECK-NEXT: [[WINS:%.*]] = fcmp ogt float [[EXACT]], %start
; CHECK-NEXT: select i1 [[WINS]], float [[EXACT]], float %start
; CHECK: %c = fcmp ogt float %v, %m
; CHECK: br i1 %more, label %loop, label %exit, !llvm.loop
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

; "m < v ? m : v" with the NaNs kept out. The last of equal values wins.
define double @least_last_zero(ptr noalias %x, ptr noalias %y, double %start, i32 %n) {
; CHECK-LABEL: @least_last_zero(
; CHECK: %long.enough = icmp uge i32 %{{.*}}, 63
; CHECK: <double 0x7FF0000000000000,
; CHECK: @llvm.minnum.v4f64
; CHECK: @llvm.umax.v4i64
; CHECK: fcmp ole double %{{.*}}, %start
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi double [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds double, ptr %x, i32 %i
  %v = load double, ptr %x.ptr
  %c = fcmp ult double %m, %v
  %m.next = select i1 %c, double %m, double %v
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret double %m.next
}

; No zero wins against the start value.
define float @from_zero(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @from_zero(
; CHECK: %long.enough = icmp uge i32 %{{.*}}, 15
; CHECK: @llvm.maxnum.v8f32
; CHECK-NOT: @llvm.umin
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ 0.0, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @from_zero_or_equal(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @from_zero_or_equal(
; CHECK: @llvm.maxnum.v8f32
; CHECK: @llvm.umax.v8i32
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ 0.0, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp oge float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @magnitude(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @magnitude(
; CHECK: @llvm.maxnum.v8f32
; CHECK-NOT: @llvm.umin
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %abs = call float @llvm.fabs.f32(float %v)
  %c = fcmp ogt float %abs, %m
  %m.next = select i1 %c, float %abs, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

; A fused sum may underflow to -0.0.
define float @fused_square(ptr noalias %x, float %addend, float %start, i32 %n) {
; CHECK-LABEL: @fused_square(
; CHECK: @llvm.umin.v8i32
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %root = load float, ptr %x.ptr
  %v = call float @llvm.fmuladd.f32(float %root, float %root, float %addend)
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

; The load shows that there are fewer than 2^63 iterations.
define float @wide_count(ptr noalias %x, ptr noalias %y, float %start, i64 %n) {
; CHECK-LABEL: @wide_count(
; CHECK: @llvm.umin.v4i64
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i64 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add i64 %i, 1
  %more = icmp ne i64 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @no_room_for_sign(ptr noalias %x, ptr noalias %y, float %start, i64 %n) {
; CHECK-LABEL: @no_room_for_sign(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds i8, ptr %x, i64 %i
  %byte = load i8, ptr %x.ptr
  %whole = sitofp i8 %byte to float
  %v = fmul float %whole, %start
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add i64 %i, 1
  %more = icmp ne i64 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @drops_flags(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @drops_flags(
; CHECK: vector.body:
; CHECK-NOT: ninf
; CHECK: @llvm.maxnum.v8f32
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %d = icmp ne i32 %i, 7
  %c = fcmp ogt float %v, %m
  %max = select i1 %c, float %v, float %m
  %m.next = select ninf i1 %d, float %max, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @and(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @and(
; CHECK: @llvm.maxnum.v8f32
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  %c = fcmp ogt float %v, %m
  %both = select i1 %d, i1 %c, i1 false
  %m.next = select i1 %both, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @and_hides_poison(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @and_hides_poison(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  %c = fcmp ogt float %v, %m
  %both = select i1 %c, i1 %d, i1 false
  %m.next = select i1 %both, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @or_keeps(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @or_keeps(
; CHECK: @llvm.maxnum.v8f32
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  %c = fcmp ule float %v, %m
  %either = or i1 %c, %d
  %m.next = select i1 %either, float %m, float %v
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @or_takes(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @or_takes(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  %c = fcmp ogt float %v, %m
  %either = or i1 %c, %d
  %m.next = select i1 %either, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @branch(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @branch(
; CHECK: %long.enough = icmp uge i32 %{{.*}}, 15
; CHECK: @llvm.maxnum.v8f32
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %m = phi float [ %start, %entry ], [ %m.next, %latch ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  br i1 %d, label %if, label %latch

if:
  %c = fcmp ogt float %v, %m
  br i1 %c, label %then, label %latch

then:
  br label %latch

latch:
  %m.next = phi float [ %v, %then ], [ %m, %if ], [ %m, %loop ]
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @branch_stores(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @branch_stores(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %m = phi float [ %start, %entry ], [ %m.next, %latch ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  br i1 %d, label %if, label %latch

if:
  %c = fcmp ogt float %v, %m
  br i1 %c, label %then, label %latch

then:
  store i32 0, ptr %y.ptr
  br label %latch

latch:
  %m.next = phi float [ %v, %then ], [ %m, %if ], [ %m, %loop ]
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @branch_chooses_more(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @branch_chooses_more(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %m = phi float [ %start, %entry ], [ %m.next, %latch ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  br i1 %d, label %if, label %latch

if:
  %c = fcmp ogt float %v, %m
  br i1 %c, label %then, label %latch

then:
  br label %latch

latch:
  %m.next = phi float [ %v, %then ], [ %m, %if ], [ %m, %loop ]
  %won = phi i32 [ 1, %then ], [ 0, %if ], [ 0, %loop ]
  store i32 %won, ptr %y.ptr
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @nan_wins(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @nan_wins(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ugt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @takes_another_value(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @takes_another_value(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %w = fadd float %v, 1.0
  %m.next = select i1 %c, float %w, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @reset(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @reset(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  %k = load i32, ptr %y.ptr
  %d = icmp ne i32 %k, 0
  %c = fcmp ogt float %v, %m
  %max = select i1 %c, float %v, float %m
  %m.next = select i1 %d, float %max, float 1.0
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @comparison_is_used(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @comparison_is_used(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %won = zext i1 %c to i32
  %y.ptr = getelementptr inbounds i32, ptr %y, i32 %i
  store i32 %won, ptr %y.ptr
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @old_value_is_used(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @old_value_is_used(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %y.ptr = getelementptr inbounds float, ptr %y, i32 %i
  store float %m, ptr %y.ptr
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @new_value_is_used(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @new_value_is_used(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %y.ptr = getelementptr inbounds float, ptr %y, i32 %i
  store float %m.next, ptr %y.ptr
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @inner_value_is_used(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @inner_value_is_used(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %d = icmp ne i32 %i, 7
  %c = fcmp ogt float %v, %m
  %max = select i1 %c, float %v, float %m
  %m.next = select i1 %d, float %max, float %m
  %y.ptr = getelementptr inbounds float, ptr %y, i32 %i
  store float %max, ptr %y.ptr
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @too_short(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @too_short(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, 63
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @long_enough(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @long_enough(
; CHECK-NOT: %long.enough
; CHECK: @llvm.maxnum.v8f32
; CHECK-NOT: fcmp ogt float %v, %m
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, 1024
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @flushes_denormals(ptr noalias %x, ptr noalias %y, float %start, i32 %n) "denormal-fp-math"="preserve-sign" {
; CHECK-LABEL: @flushes_denormals(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @no_infinities(ptr noalias %x, ptr noalias %y, float %start, i32 %n) "no-infs-fp-math"="true" {
; CHECK-LABEL: @no_infinities(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define half @half(ptr noalias %x, ptr noalias %y, half %start, i32 %n) {
; CHECK-LABEL: @half(
; CHECK-NOT: vector.body
; CHECK: ret
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi half [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds half, ptr %x, i32 %i
  %v = load half, ptr %x.ptr
  %c = fcmp ogt half %v, %m
  %m.next = select i1 %c, half %v, half %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret half %m.next
}

define float @already_a_reduction(ptr noalias %x, ptr noalias %y, float %start, i32 %n) {
; CHECK-LABEL: @already_a_reduction(
; CHECK-NOT: freeze
; CHECK: fcmp nnan nsz ogt <8 x float>
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ %start, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp nnan nsz ogt float %v, %m
  %m.next = select nnan nsz i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret float %m.next
}

define float @profile(ptr %x, i32 %n) {
; CHECK-LABEL: @profile(
; CHECK: br i1 %long.enough, {{.*}} !prof [[LIKELY:![0-9]+]]
; CHECK: br i1 %more, label %loop, label %exit, !prof [[SHORT:![0-9]+]]
; CHECK: [[LIKELY]] = !{!"branch_weights", i32 1048575, i32 1}
; CHECK: [[SHORT]] = !{!"branch_weights", i32 14, i32 1}
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %m = phi float [ 0.0, %entry ], [ %m.next, %loop ]
  %x.ptr = getelementptr inbounds float, ptr %x, i32 %i
  %v = load float, ptr %x.ptr
  %c = fcmp ogt float %v, %m
  %m.next = select i1 %c, float %v, float %m
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %exit, !prof !0

exit:
  ret float %m.next
}

!0 = !{!"branch_weights", i32 1000, i32 1}
