; RUN: sed 's/ELT/float/g;s/PAIR/i64/g' %s | opt -O2 -mtriple=x86_64 -S | FileCheck %s --check-prefixes=CHECK,FOLD
; RUN: sed 's/ELT/half/g;s/PAIR/i32/g' %s | opt -O2 -mtriple=aarch64 -S | FileCheck %s --check-prefixes=CHECK,FOLD
; RUN: sed 's/ELT/float/g;s/PAIR/i64/g' %s | opt -O2 -mtriple=hexagon -S | FileCheck %s --check-prefixes=CHECK,KEEP
; RUN: sed 's/ELT/float/g;s/PAIR/i64/g' %s | opt -O2 -mtriple=ve -S | FileCheck %s --check-prefixes=CHECK,KEEP
; RUN: sed 's/ELT/bfloat/g;s/PAIR/i32/g' %s | opt -O2 -mtriple=riscv64 -S | FileCheck %s --check-prefixes=CHECK,KEEP
; RUN: sed 's/ELT/half/g;s/PAIR/i32/g' %s | opt -O2 -mtriple=mips64el -S | FileCheck %s --check-prefixes=CHECK,KEEP

; A masked access stays as it is where the back end could not compile what it
; would become, or would read more. See canRewriteMaskedAccess.

; CHECK-LABEL: @known_mask(
; FOLD-NOT:      @llvm.masked
; KEEP:          @llvm.masked.store
define void @known_mask(ptr %p, <4 x ELT> %v, i32 %n) {
  %bound = or i32 %n, 16
  %m = call <4 x i1> @llvm.get.active.lane.mask(i32 0, i32 %bound)
  call void @llvm.masked.store(<4 x ELT> %v, ptr %p, i32 2, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: @known_mask_of_a_cast(
; FOLD-NOT:      @llvm.masked
; KEEP:          @llvm.masked.load
define <4 x ELT> @known_mask_of_a_cast(ptr %p, i32 %n) {
  %bound = or i32 %n, 16
  %m = call <2 x i1> @llvm.get.active.lane.mask(i32 0, i32 %bound)
  %l = call <2 x PAIR> @llvm.masked.load(ptr %p, i32 2, <2 x i1> %m, <2 x PAIR> poison)
  %r = bitcast <2 x PAIR> %l to <4 x ELT>
  ret <4 x ELT> %r
}

; CHECK-LABEL: @consecutive_gather(
; FOLD:          @llvm.masked.load
; KEEP:          @llvm.masked.gather
define <4 x ELT> @consecutive_gather(ptr %p, <4 x i1> %m) {
  %ptrs = getelementptr ELT, ptr %p, <4 x i64> <i64 0, i64 1, i64 2, i64 3>
  %r = call <4 x ELT> @llvm.masked.gather(<4 x ptr> %ptrs, i32 2, <4 x i1> %m, <4 x ELT> poison)
  ret <4 x ELT> %r
}

; CHECK-LABEL: @reversed_scatter(
; FOLD-NOT:      @llvm.masked
; KEEP:          @llvm.masked.scatter
define void @reversed_scatter(ptr %p, <4 x ELT> %v) {
  %ptrs = getelementptr ELT, ptr %p, <4 x i64> <i64 3, i64 2, i64 1, i64 0>
  call void @llvm.masked.scatter(<4 x ELT> %v, <4 x ptr> %ptrs, i32 2, <4 x i1> splat (i1 true))
  ret void
}

; CHECK-LABEL: @expand_prefix(
; FOLD:          @llvm.masked.load
; KEEP:          @llvm.masked.expandload
define <4 x ELT> @expand_prefix(ptr %p, i32 %n) {
  %m = call <4 x i1> @llvm.get.active.lane.mask(i32 0, i32 %n)
  %r = call <4 x ELT> @llvm.masked.expandload(ptr %p, <4 x i1> %m, <4 x ELT> poison)
  ret <4 x ELT> %r
}

; CHECK-LABEL: @compress_constant(
; FOLD-NOT:      @llvm.masked
; KEEP:          @llvm.masked.compressstore
define void @compress_constant(ptr %p, <4 x ELT> %v) {
  call void @llvm.masked.compressstore(<4 x ELT> %v, ptr %p, <4 x i1> <i1 true, i1 false, i1 false, i1 true>)
  ret void
}

; CHECK-LABEL: @select_of_load(
; FOLD-NOT:      = select
; KEEP:          = select
define <4 x ELT> @select_of_load(ptr %p, <4 x i1> %m, <4 x ELT> %v) {
  %l = call <4 x ELT> @llvm.masked.load(ptr %p, i32 2, <4 x i1> %m, <4 x ELT> poison)
  %r = select <4 x i1> %m, <4 x ELT> %l, <4 x ELT> %v
  ret <4 x ELT> %r
}

; CHECK-LABEL: @unused_passthru(
; FOLD:          @llvm.masked.load{{.*}} poison)
; KEEP:          @llvm.masked.load{{.*}} %v)
define void @unused_passthru(ptr %p, ptr %q, <4 x i1> %m, <4 x ELT> %v) {
  %l = call <4 x ELT> @llvm.masked.load(ptr %p, i32 2, <4 x i1> %m, <4 x ELT> %v)
  call void @llvm.masked.store(<4 x ELT> %l, ptr %q, i32 2, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: @forward(
; FOLD-NOT:      @llvm.masked.load
; KEEP:          @llvm.masked.load
define <4 x ELT> @forward(ptr %p, <4 x i1> %m, <4 x i1> %n, <4 x ELT> %v) {
  %both = and <4 x i1> %m, %n
  call void @llvm.masked.store(<4 x ELT> %v, ptr %p, i32 2, <4 x i1> %m)
  %r = call <4 x ELT> @llvm.masked.load(ptr %p, i32 2, <4 x i1> %both, <4 x ELT> poison)
  ret <4 x ELT> %r
}

; CHECK-LABEL: @merge(
; FOLD-NOT:      @llvm.masked
; KEEP-COUNT-2:  @llvm.masked.store
define void @merge(ptr %p, <4 x i1> %m, <4 x ELT> %a, <4 x ELT> %b) {
  %not = xor <4 x i1> %m, splat (i1 true)
  call void @llvm.masked.store(<4 x ELT> %a, ptr %p, i32 2, <4 x i1> %m)
  call void @llvm.masked.store(<4 x ELT> %b, ptr %p, i32 2, <4 x i1> %not)
  ret void
}

; CHECK-LABEL: @promote(
; FOLD-NOT:      alloca
; KEEP:          alloca
; CHECK:         ret <4 x
define <4 x ELT> @promote(<4 x i1> %m, <4 x ELT> %v) {
  %buffer = alloca <4 x ELT>
  call void @llvm.masked.store(<4 x ELT> %v, ptr %buffer, i32 2, <4 x i1> %m)
  %r = load <4 x ELT>, ptr %buffer
  ret <4 x ELT> %r
}
