; RUN: opt < %s -passes='require<profile-summary>,function(codegenprepare)' -mtriple=x86_64 -S | FileCheck %s

declare void @use(<16 x float>) memory(none)

define void @plain(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

define void @old_is_true_arm(ptr %p, ptr %q, <8 x i64> %v, <8 x i1> %c, <8 x i1> %m) "target-features"="+avx512f" {
  %old = load <8 x i64>, ptr %p
  %r = select <8 x i1> %c, <8 x i64> %old, <8 x i64> %v
  store <8 x i64> %r, ptr %p
  ret void
}

define void @masked(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  call void @llvm.masked.store.v16f32.p0(<16 x float> %r, ptr %p, i32 1, <16 x i1> %m)
  ret void
}

define void @load_has_other_user(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  call void @use(<16 x float> %old)
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

; Negative tests.

define void @other_address(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %q
  ret void
}

define void @write_between(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  store i8 0, ptr %q
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

define void @fence_between(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  fence acquire
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

define void @volatile_load(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load volatile <16 x float>, ptr %p
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

define void @volatile_store(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store volatile <16 x float> %r, ptr %p
  ret void
}

define void @load_has_fewer_lanes(ptr %p, ptr %q, <16 x float> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = call <16 x float> @llvm.masked.load.v16f32.p0(ptr %p, i32 1, <16 x i1> %m, <16 x float> zeroinitializer)
  %r = select <16 x i1> %c, <16 x float> %v, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

define void @blend_masks_an_operation(ptr %p, <16 x float> %v, <16 x i1> %c) "target-features"="+avx512f" {
  %old = load <16 x float>, ptr %p
  %sum = fadd <16 x float> %old, %v
  %r = select <16 x i1> %c, <16 x float> %sum, <16 x float> %old
  store <16 x float> %r, ptr %p
  ret void
}

define void @words_without_bwi(ptr %p, ptr %q, <16 x i16> %v, <16 x i1> %c, <16 x i1> %m) "target-features"="+avx512f" {
  %old = load <16 x i16>, ptr %p
  %r = select <16 x i1> %c, <16 x i16> %v, <16 x i16> %old
  store <16 x i16> %r, ptr %p
  ret void
}

define void @avx2(ptr %p, ptr %q, <8 x float> %v, <8 x i1> %c, <8 x i1> %m) "target-features"="+avx2" {
  %old = load <8 x float>, ptr %p
  %r = select <8 x i1> %c, <8 x float> %v, <8 x float> %old
  store <8 x float> %r, ptr %p
  ret void
}
