; RUN: opt -passes='cgscc(coro-split)' -S < %s | FileCheck %s

; CHECK:       %mask.Frame = type { ptr, ptr, [16 x <4 x i8>], i1 }
; CHECK-LABEL: define ptr @mask(
; CHECK:         [[BYTES:%.*]] = zext <vscale x 4 x i1> %v to <vscale x 4 x i8>
; CHECK-NEXT:    store <vscale x 4 x i8> [[BYTES]], ptr
; CHECK-LABEL: define internal fastcc void @mask.resume(
; CHECK:         [[RELOAD:%.*]] = load <vscale x 4 x i8>, ptr
; CHECK-NEXT:    [[V:%.*]] = trunc <vscale x 4 x i8> [[RELOAD]] to <vscale x 4 x i1>
; CHECK-NEXT:    call void @use(<vscale x 4 x i1> [[V]])

define ptr @mask(<vscale x 4 x i1> %v) presplitcoroutine vscale_range(1,16) {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i32 @llvm.coro.size.i32()
  %memory = call ptr @malloc(i32 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %state, label %suspend [ i8 0, label %resume
                                     i8 1, label %suspend ]

resume:
  call void @use(<vscale x 4 x i1> %v)
  br label %suspend

suspend:
  call i1 @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

declare ptr @malloc(i32)
declare void @use(<vscale x 4 x i1>)
