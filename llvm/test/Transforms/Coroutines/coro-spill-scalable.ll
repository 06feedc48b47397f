; RUN: opt -passes='cgscc(coro-split)' -S < %s | FileCheck %s
; RUN: sed 's/vscale_range(1,16)//' %s | not --crash opt -passes='cgscc(coro-split)' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=UNBOUNDED

; A scalable value that lives across a suspension gets room for 16 times its
; least size.

; CHECK:       %f.Frame = type { ptr, ptr, [16 x <4 x i32>], ptr, i1 }
; CHECK-LABEL: define ptr @f(
; CHECK:         call ptr @malloc(i32 288)
; CHECK:         [[SPILL:%.*]] = getelementptr inbounds %f.Frame, ptr %handle, i32 0, i32 2
; CHECK-NEXT:    store <vscale x 4 x i32> %v, ptr [[SPILL]], align 16
; CHECK-LABEL: define internal fastcc void @f.resume(
; CHECK:         [[RELOAD:%.*]] = getelementptr inbounds %f.Frame, ptr %handle, i32 0, i32 2
; CHECK-NEXT:    [[V:%.*]] = load <vscale x 4 x i32>, ptr [[RELOAD]], align 16
; CHECK:         store <vscale x 4 x i32> [[V]], ptr

; UNBOUNDED: LLVM ERROR: A scalable vector cannot live across a suspension unless vscale_range has a maximum

define ptr @f(ptr %in, ptr %out) presplitcoroutine vscale_range(1,16) {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i32 @llvm.coro.size.i32()
  %memory = call ptr @malloc(i32 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %v = load <vscale x 4 x i32>, ptr %in
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %state, label %suspend [ i8 0, label %resume
                                     i8 1, label %suspend ]

resume:
  store <vscale x 4 x i32> %v, ptr %out
  br label %suspend

suspend:
  call i1 @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

declare ptr @malloc(i32)
