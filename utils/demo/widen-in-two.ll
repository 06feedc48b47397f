; AArch64: the same, when the extension unpacks the load into two registers.
; Expect: 1 2 34 34
target triple = "aarch64-linux-gnu"

define <vscale x 8 x i32> @widen(ptr %in, <vscale x 8 x i1> %mask, <vscale x 8 x i16> %fill) "target-features"="+sve" {
  %low = trunc <vscale x 8 x i16> %fill to <vscale x 8 x i8>
  %narrow = call <vscale x 8 x i8> @llvm.masked.load.nxv8i8.p0(ptr %in, i32 1, <vscale x 8 x i1> %mask, <vscale x 8 x i8> %low)
  %wide = zext <vscale x 8 x i8> %narrow to <vscale x 8 x i32>
  ret <vscale x 8 x i32> %wide
}
