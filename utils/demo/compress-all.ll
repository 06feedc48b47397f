; Middle end: a compressing store of every lane is a plain store.
; Expect: store <2 x i64> %v, ptr %p, align 1
define void @compress_all(ptr %p, <2 x i64> %v) {
  call void @llvm.masked.compressstore.v2i64(<2 x i64> %v, ptr %p, <2 x i1> splat (i1 true))
  ret void
}
