"""The parts of the manual that must follow the series."""

import re
import unittest

from fixture import REPOSITORY


class TableOfChanges(unittest.TestCase):
    def test_has_the_sections_and_the_changes_of_the_series_in_order(self):
        page = (REPOSITORY / "docs/changes.md").read_text()
        found = re.findall(r"^#(# .*)|^\| \[.*?\]\(\.\./(\S+?\.patch)\)", page, re.M)
        lines = (REPOSITORY / "series").read_text().splitlines()
        self.assertEqual(
            [heading or patch for heading, patch in found], list(filter(None, lines))
        )
