; RUN: opt < %s -passes=instcombine -S | FileCheck %s

declare void @use(<8 x float>)

define void @integer_masks(ptr %out, ptr %p, <8 x float> %fill, i8 %inside, i8 %tail, i8 %other) {
  %both = and i8 %inside, %tail
  %m = bitcast i8 %both to <8 x i1>
  %v = call <8 x float> @llvm.masked.load.v8f32.p0(ptr %p, i32 1, <8 x i1> %m, <8 x float> zeroinitializer)
  %in = bitcast i8 %inside to <8 x i1>
  %r = select <8 x i1> %in, <8 x float> %v, <8 x float> %fill
  %t = bitcast i8 %tail to <8 x i1>
  call void @llvm.masked.store.v8f32.p0(<8 x float> %r, ptr %out, i32 1, <8 x i1> %t)
  ret void
}

define void @false_arm(ptr %out, ptr %p, <8 x float> %fill, i8 %inside, i8 %tail, i8 %other) {
  %not = xor i8 %inside, -1
  %both = and i8 %tail, %not
  %m = bitcast i8 %both to <8 x i1>
  %v = call <8 x float> @llvm.masked.load.v8f32.p0(ptr %p, i32 1, <8 x i1> %m, <8 x float> zeroinitializer)
  %in = bitcast i8 %inside to <8 x i1>
  %r = select <8 x i1> %in, <8 x float> %fill, <8 x float> %v
  %t = bitcast i8 %tail to <8 x i1>
  call void @llvm.masked.store.v8f32.p0(<8 x float> %r, ptr %out, i32 1, <8 x i1> %t)
  ret void
}

define void @scalable(ptr %out, ptr %p, <vscale x 4 x i32> %fill, <vscale x 4 x i1> %inside, <vscale x 4 x i1> %tail) {
  %m = and <vscale x 4 x i1> %tail, %inside
  %v = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0(ptr %p, i32 1, <vscale x 4 x i1> %m, <vscale x 4 x i32> zeroinitializer)
  %r = select <vscale x 4 x i1> %inside, <vscale x 4 x i32> %v, <vscale x 4 x i32> %fill
  call void @llvm.masked.store.nxv4i32.p0(<vscale x 4 x i32> %r, ptr %out, i32 1, <vscale x 4 x i1> %tail)
  ret void
}

; Negative tests.

define void @stored_under_another_mask(ptr %out, ptr %p, <8 x float> %fill, i8 %inside, i8 %tail, i8 %other) {
  %both = and i8 %inside, %tail
  %m = bitcast i8 %both to <8 x i1>
  %v = call <8 x float> @llvm.masked.load.v8f32.p0(ptr %p, i32 1, <8 x i1> %m, <8 x float> zeroinitializer)
  %in = bitcast i8 %inside to <8 x i1>
  %r = select <8 x i1> %in, <8 x float> %v, <8 x float> %fill
  %t = bitcast i8 %other to <8 x i1>
  call void @llvm.masked.store.v8f32.p0(<8 x float> %r, ptr %out, i32 1, <8 x i1> %t)
  ret void
}

define void @load_is_wider(ptr %out, ptr %p, <8 x float> %fill, i8 %inside, i8 %tail, i8 %other) {
  %both = or i8 %inside, %tail
  %m = bitcast i8 %both to <8 x i1>
  %v = call <8 x float> @llvm.masked.load.v8f32.p0(ptr %p, i32 1, <8 x i1> %m, <8 x float> zeroinitializer)
  %in = bitcast i8 %inside to <8 x i1>
  %r = select <8 x i1> %in, <8 x float> %v, <8 x float> %fill
  %t = bitcast i8 %tail to <8 x i1>
  call void @llvm.masked.store.v8f32.p0(<8 x float> %r, ptr %out, i32 1, <8 x i1> %t)
  ret void
}

define void @select_has_other_user(ptr %out, ptr %p, <8 x float> %fill, i8 %inside, i8 %tail, i8 %other) {
  %both = and i8 %inside, %tail
  %m = bitcast i8 %both to <8 x i1>
  %v = call <8 x float> @llvm.masked.load.v8f32.p0(ptr %p, i32 1, <8 x i1> %m, <8 x float> zeroinitializer)
  %in = bitcast i8 %inside to <8 x i1>
  %r = select <8 x i1> %in, <8 x float> %v, <8 x float> %fill
  %t = bitcast i8 %tail to <8 x i1>
  call void @llvm.masked.store.v8f32.p0(<8 x float> %r, ptr %out, i32 1, <8 x i1> %t)
  call void @use(<8 x float> %r)
  ret void
}
