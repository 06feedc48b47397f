; RUN: llc -mtriple=hexagon -mattr=+hvxv66,+hvx-length128b -verify-machineinstrs < %s | FileCheck %s
; RUN: llc -mtriple=hexagon -mattr=+hvxv60,+hvx-length64b -verify-machineinstrs < %s -o /dev/null

; An aligned vector may be read only if it holds a byte that the load reads.

; CHECK-LABEL: unknown:
; CHECK-NOT: vmemu
; CHECK: vextract
; CHECK-COUNT-2: = vmem(r{{[0-9]+}}+#0)
; CHECK-NOT: vmemu
define void @unknown(ptr %p, ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> %m, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: unknown_aligned:
; CHECK: vextract
; CHECK: [[P:p[0-3]]] = !bitsclr
; CHECK: if (![[P]].new) r0 = ##.LCPI
; CHECK: = vmem(r0+#0)
; CHECK-NOT: = vmem
define void @unknown_aligned(ptr %p, ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 128, <32 x i1> %m, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: {{^}}dereferenceable:
; CHECK-NOT: vextract
; CHECK: = vmemu(r0+#0)
define void @dereferenceable(ptr dereferenceable(128) %p, ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> %m, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: almost_dereferenceable:
; CHECK-NOT: vmemu
; CHECK: vextract
; CHECK-COUNT-2: = vmem(r{{[0-9]+}}+#0)
; CHECK-NOT: vmemu
define void @almost_dereferenceable(ptr dereferenceable(127) %p, ptr %in, ptr %out) {
  %x = load <32 x i32>, ptr %in, align 128
  %m = icmp sgt <32 x i32> %x, zeroinitializer
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> %m, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: both_ends:
; CHECK-NOT: vextract
; CHECK: = vmemu(r0+#0)
define void @both_ends(ptr %p, ptr %out) {
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> <i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 true>, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: no_first:
; CHECK-DAG: [[A:r[0-9]+]] = add(r0,#4)
; CHECK-DAG: [[LO:r[0-9]+]] = and([[A]],#-128)
; CHECK-DAG: [[B:r[0-9]+]] = add(r0,#127)
; CHECK-DAG: [[HI:r[0-9]+]] = and([[B]],#-128)
; CHECK-DAG: [[VLO:v[0-9]+]] = vmem([[LO]]+#0)
; CHECK-DAG: [[VHI:v[0-9]+]].cur = vmem([[HI]]+#0)
; CHECK-DAG: valign([[VHI]],[[VLO]],r0)
define void @no_first(ptr %p, ptr %out) {
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> <i1 false, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 true>, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: no_last:
; CHECK-DAG: [[LO:r[0-9]+]] = and(r0,#-128)
; CHECK-DAG: [[B:r[0-9]+]] = add(r0,#123)
; CHECK-DAG: [[HI:r[0-9]+]] = and([[B]],#-128)
; CHECK-DAG: [[VLO:v[0-9]+]] = vmem([[LO]]+#0)
; CHECK-DAG: [[VHI:v[0-9]+]].cur = vmem([[HI]]+#0)
; CHECK-DAG: valign([[VHI]],[[VLO]],r0)
define void @no_last(ptr %p, ptr %out) {
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 4, <32 x i1> <i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 true, i1 false>, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: {{^}}known_aligned:
; CHECK-NOT: vextract
; CHECK: = vmem(r0+#0)
; CHECK-NOT: valign
define void @known_aligned(ptr %p, ptr %out) {
  %v = call <32 x i32> @llvm.masked.load.v32i32.p0(ptr %p, i32 128, <32 x i1> <i1 false, i1 false, i1 false, i1 false, i1 false, i1 true, i1 false, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, <32 x i32> poison)
  store <32 x i32> %v, ptr %out, align 128
  ret void
}

; CHECK-LABEL: short:
; CHECK-DAG: [[LO:r[0-9]+]] = and(r0,#-128)
; CHECK-DAG: [[B:r[0-9]+]] = add(r0,#63)
; CHECK-DAG: [[HI:r[0-9]+]] = and([[B]],#-128)
; CHECK-DAG: [[VLO:v[0-9]+]] = vmem([[LO]]+#0)
; CHECK-DAG: [[VHI:v[0-9]+]].cur = vmem([[HI]]+#0)
; CHECK-DAG: valign([[VHI]],[[VLO]],r0)
define void @short(ptr %p, ptr %out) {
  %v = load <16 x i32>, ptr %p, align 4
  %w = shufflevector <16 x i32> %v, <16 x i32> poison, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  store <32 x i32> %w, ptr %out, align 128
  ret void
}

; CHECK-LABEL: short_aligned:
; CHECK: [[LINE:r[0-9]+]] = and(r0,#-128)
; CHECK: [[V:v[0-9]+]] = vmem([[LINE]]+#0)
; CHECK-NOT: = vmem
; CHECK: valign([[V]],[[V]],r0)
define void @short_aligned(ptr %p, ptr %out) {
  %v = load <16 x i32>, ptr %p, align 64
  %w = shufflevector <16 x i32> %v, <16 x i32> poison, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  store <32 x i32> %w, ptr %out, align 128
  ret void
}
