"""Reading the cost of AMDGPU kernels, and comparing it with stock's."""

import unittest
from dataclasses import replace

from forktool.real.darktable import Cost, compare, costs
from forktool.real.suite import Failed, Regressed

ASSEMBLY = """\t.text
helper:                ; @helper
\ts_setpc_b64 s[30:31]
; Function info:
; NumVgprs: 1
blur:                  ; @blur
\timage_sample_lz v[0:2], v[0:1], s[0:7], s[8:11] dmask:0xb dim:SQ_RSRC_IMG_2D
.LBB0_1:
\ts_waitcnt vmcnt(0)
\timage_store v[0:3], v[4:5], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_2D
\timage_store v0, v[4:5], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D
\ts_endpgm
\t.amdhsa_kernel blur
; Kernel info:
; NumVgprs: 6
; TotalNumVgprs: 7
; Occupancy: 16
"""
BLUR = Cost(
    instructions=5, waits=1, vgprs=6, occupancy=16, trimmed_stores=1, loaded_channels=3
)


class Costs(unittest.TestCase):
    def test_reads_kernels_and_not_their_helpers(self):
        self.assertEqual(costs(ASSEMBLY), {"blur": BLUR})

    def test_either_cost_is_a_regression(self):
        traded = replace(BLUR, instructions=6, waits=2, vgprs=5)
        compare({"blur": traded}, {"blur": BLUR})
        for worse in (
            {"instructions": 6, "vgprs": 5},
            {"instructions": 6, "waits": 2},
            {"instructions": 4, "vgprs": 7},
        ):
            with self.assertRaises(Regressed):
                compare({"blur": replace(BLUR, **worse)}, {"blur": BLUR})

    def test_missing_kernels_fail(self):
        for stock in ({}, {"blur": BLUR}):
            with self.assertRaises(Failed):
                compare({}, stock)
