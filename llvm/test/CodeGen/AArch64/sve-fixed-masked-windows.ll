; RUN: llc -mtriple=aarch64-pc-windows-msvc -mattr=+sve < %s | FileCheck %s --check-prefix=WINDOWS
; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve < %s | FileCheck %s --check-prefix=LINUX

; A predicate would have to be spilled across the call.
define void @across_call(<8 x i32> %x, ptr %p, ptr %q) uwtable {
; WINDOWS-NOT: st1w
; WINDOWS: .seh_endproc
; LINUX: st1w
  %m = icmp sgt <8 x i32> %x, zeroinitializer
  call void @llvm.masked.store.v8i32.p0(<8 x i32> %x, ptr %p, i32 4, <8 x i1> %m)
  call void @g()
  call void @llvm.masked.store.v8i32.p0(<8 x i32> %x, ptr %q, i32 4, <8 x i1> %m)
  ret void
}

declare void @g()
