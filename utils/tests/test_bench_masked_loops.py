"""Finding masked inner loops in LLVM's assembly."""

import unittest

from forktool.bench.masked_loops import masked_loop_lengths

ASSEMBLY = """
nested:                                 // @nested
// %bb.0:
\tptrue\tp0.s
.LBB0_1:                                // =>This Loop Header: Depth=1
\tld1w\t{ z0.s }, p0/z, [x1]
.LBB0_2:                                //   in Loop: Header=BB0_3 Depth=2
\tadd\tx8, x8, x9
.LBB0_3:                                //   Parent Loop BB0_1 Depth=1
                                        // =>  This Inner Loop Header: Depth=2
\tld1w\t{ z1.s }, p0/z, [x0, x8, lsl #2]
\tb.ls\t.LBB0_2
// %bb.4:                               //   in Loop: Header=BB0_1 Depth=1
\tcbnz\tx3, .LBB0_1
.Lfunc_end0:
plain:                                  # @plain
.LBB1_1:                                # =>This Inner Loop Header: Depth=1
\tvaddps\t%zmm0, %zmm1, %zmm1
\tjne\t.LBB1_1
# %bb.2:
\tvmovups\t%zmm1, (%rdi) {%k1}
.Lfunc_end1:
masked:                                 # @masked
.LBB2_1:                                # =>This Inner Loop Header: Depth=1
\tvmovups\t%zmm1, (%rdi) {%k1}
\tjne\t.LBB2_1
\t.p2align\t4
.Lfunc_end2:
"""


class MaskedLoops(unittest.TestCase):
    def test_counts_only_inner_loops_with_a_mask(self):
        self.assertEqual(masked_loop_lengths(ASSEMBLY), {"nested": 3, "masked": 2})
