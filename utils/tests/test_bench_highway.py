"""Finding masked inner loops in a disassembly."""

import unittest

from forktool.bench.highway import masked_loop_lengths

LISTING = """
0000000000000000 <Kernels<float>::clip(float*, unsigned long)>:
       0:      \tptrue\tp0.s
       4:      \tmov\tx8, xzr
       8:      \tld1w\t{ z1.s }, p0/z, [x0, x8, lsl #2]
       c:      \tadd\tx8, x8, x9
      10:      \tb.ls\t0x8 <Kernels<float>::clip(float*, unsigned long)+0x8>
      14:      \tcbnz\tx3, 0x4 <Kernels<float>::clip(float*, unsigned long)+0x4>
      18:      \tret

0000000000000000 <plain(int)>:
       0:      \tvaddps\t%zmm0, %zmm1, %zmm1
       6:      \tjne\t0x0 <plain(int)>
       8:      \tvmovups\t%zmm1, (%rdi) {%k1}
       e:      \tretq
       f:      \tjmp\t0x8 <plain(int)+0x8>

0000000000000000 <masked(int)>:
       0:      \tvmovups\t%zmm1, (%rdi) {%k1}
       6:      \tnop
       7:      \tjne\t0x0 <masked(int)>
"""


class MaskedLoops(unittest.TestCase):
    def test_counts_only_inner_loops_with_a_mask(self):
        self.assertEqual(
            masked_loop_lengths(LISTING), {"Kernels<float>::clip": 3, "masked": 2}
        )
