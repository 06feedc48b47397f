; RUN: opt < %s -aarch64-sve-loop-control -mtriple=aarch64 -mattr=+sve -S | FileCheck %s

declare void @use(ptr)

define void @pow2(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @vscale_exit_test(ptr %p, i64 %n, i64 %any) mustprogress vscale_range(1,16) {
entry:
  %vscale = call i64 @llvm.vscale.i64()
  %vl = shl nuw nsw i64 %vscale, 2
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %done = icmp ult i64 %n, %sum
  br i1 %done, label %exit, label %loop

exit:
  ret void
}

; Negative tests.

define void @step_is_no_power_of_two(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 30)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @other_guard(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp eq i64 %n, 0
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @other_start(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ %any, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @may_not_end(ptr %p, i64 %n, i64 %any) {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @calls(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  call void @use(ptr %q)
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @volatile(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store volatile i32 0, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp ule i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define void @signed(ptr %p, i64 %n, i64 %any) mustprogress {
entry:
  %vl = call i64 @llvm.aarch64.sve.cntw(i32 0)
  %short = icmp ugt i64 %vl, %n
  br i1 %short, label %exit, label %preheader

preheader:
  br label %loop

loop:
  %i = phi i64 [ 0, %preheader ], [ %next, %loop ]
  %q = getelementptr i32, ptr %p, i64 %i
  store <vscale x 4 x i32> zeroinitializer, ptr %q
  %next = add i64 %i, %vl
  %sum = add i64 %vl, %next
  %more = icmp sle i64 %sum, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
