; RUN: opt < %s -aarch64-sve-loop-control -mtriple=aarch64 -mattr=+sve -S | FileCheck %s

declare void @use(<vscale x 4 x i1>)

define void @signed_less(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @signed_less_or_equal(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilele.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp sle i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unsigned_commuted(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelo.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp ugt i64 %n, %next
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unsigned_exit_test(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilels.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp ugt i64 %next, %n
  br i1 %more, label %exit, label %loop

exit:
  ret void
}

define void @int_for(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = zext nneg i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp ult i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @int_do(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @int_from_anywhere(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %start = sext i32 %from to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unsigned_int(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ %any, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelo.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %any
  %more = icmp ult i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unsigned_while_signed_loop(i64 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelo.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

; Negative tests.

define void @other_signedness(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @other_bound(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %step
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @test_of_old_index(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %i, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @bound_varies(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %end = load i64, ptr %p
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %end)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @comparison_has_other_user(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %n
  store i1 %more, ptr %p
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @converted_to_svbool(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %n
  %wide = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv4i1(<vscale x 4 x i1> %pg)
  store <vscale x 16 x i1> %wide, ptr %p
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @call_before_while(ptr %p, i64 %start, i64 %n, i64 %step) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  call void @use(<vscale x 4 x i1> zeroinitializer)
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @bound_may_be_negative(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = zext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp ult i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unsigned_bound_is_sign_extended(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelo.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp ult i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @start_may_not_fit(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ %any, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @step_may_be_negative(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add nsw i64 %i, %any
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @unsigned_while_negative_start(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %start = sext i32 %from to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelo.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @index_may_wrap(i64 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelo.nxv4i1.i64(i64 %i, i64 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @inclusive_at_another_width(i32 %n, i32 %from, i64 %any, i16 %small) {
entry:
  %step = zext i16 %small to i64
  %end = sext i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %int = trunc i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilele.nxv4i1.i32(i32 %int, i32 %n)
  call void @use(<vscale x 4 x i1> %pg)
  %next = add i64 %i, %step
  %more = icmp sle i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
