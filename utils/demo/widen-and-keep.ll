; DAGCombiner: masked-off lanes hold the byte 0x34, and are zero-extended.
; Expect: 1 2 34 34
target triple = "aarch64-linux-gnu"

define <vscale x 4 x i32> @widen(ptr %in, ptr %copy, <vscale x 4 x i1> %mask, <vscale x 4 x i32> %fill) "target-features"="+sve" {
  %low = trunc <vscale x 4 x i32> %fill to <vscale x 4 x i8>
  %narrow = call <vscale x 4 x i8> @llvm.masked.load.nxv4i8.p0(ptr %in, i32 1, <vscale x 4 x i1> %mask, <vscale x 4 x i8> %low)
  store <vscale x 4 x i8> %narrow, ptr %copy
  %wide = zext <vscale x 4 x i8> %narrow to <vscale x 4 x i32>
  ret <vscale x 4 x i32> %wide
}
