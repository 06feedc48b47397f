; RUN: llc < %s -mtriple=aarch64 -mattr=+sve -verify-machineinstrs | FileCheck %s

; One index serves the addresses and the predicate, and there is no CMP.

define <vscale x 4 x float> @by_int(ptr %a, ptr %b, i32 %n) vscale_range(1,16) {
entry:
  %vscale = call i64 @llvm.vscale.i64()
  %step = shl nuw nsw i64 %vscale, 2
  %end = zext nneg i32 %n to i64
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <vscale x 4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %int = trunc nuw nsw i64 %i to i32
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 %int, i32 %n)
  %pa = getelementptr inbounds float, ptr %a, i64 %i
  %pb = getelementptr inbounds float, ptr %b, i64 %i
  %x = call <vscale x 4 x float> @llvm.masked.load.nxv4f32.p0(ptr %pa, i32 1, <vscale x 4 x i1> %pg, <vscale x 4 x float> zeroinitializer)
  %y = call <vscale x 4 x float> @llvm.masked.load.nxv4f32.p0(ptr %pb, i32 1, <vscale x 4 x i1> %pg, <vscale x 4 x float> zeroinitializer)
  %new = call <vscale x 4 x float> @llvm.aarch64.sve.fmla.nxv4f32(<vscale x 4 x i1> %pg, <vscale x 4 x float> %sum, <vscale x 4 x float> %x, <vscale x 4 x float> %y)
  %next = add nuw nsw i64 %i, %step
  %more = icmp ult i64 %next, %end
  br i1 %more, label %loop, label %exit

exit:
  ret <vscale x 4 x float> %new
}

define <vscale x 4 x float> @by_long(ptr %a, ptr %b, i64 %n) vscale_range(1,16) {
entry:
  %vscale = call i64 @llvm.vscale.i64()
  %step = shl nuw nsw i64 %vscale, 2
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <vscale x 4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %pg = call <vscale x 4 x i1> @llvm.aarch64.sve.whilelt.nxv4i1.i64(i64 %i, i64 %n)
  %pa = getelementptr inbounds float, ptr %a, i64 %i
  %pb = getelementptr inbounds float, ptr %b, i64 %i
  %x = call <vscale x 4 x float> @llvm.masked.load.nxv4f32.p0(ptr %pa, i32 1, <vscale x 4 x i1> %pg, <vscale x 4 x float> zeroinitializer)
  %y = call <vscale x 4 x float> @llvm.masked.load.nxv4f32.p0(ptr %pb, i32 1, <vscale x 4 x i1> %pg, <vscale x 4 x float> zeroinitializer)
  %new = call <vscale x 4 x float> @llvm.aarch64.sve.fmla.nxv4f32(<vscale x 4 x i1> %pg, <vscale x 4 x float> %sum, <vscale x 4 x float> %x, <vscale x 4 x float> %y)
  %next = add nuw nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret <vscale x 4 x float> %new
}
