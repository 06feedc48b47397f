"""The parts of the manual that must follow the series."""

import re
import unittest

from fixture import REPOSITORY


class TableOfChanges(unittest.TestCase):
    def test_links_every_change_in_order(self):
        page = (REPOSITORY / "docs/changes.md").read_text()
        lines = (REPOSITORY / "series").read_text().splitlines()
        self.assertEqual(
            re.findall(r"\]\(\.\./(\S+?\.patch)\)", page),
            [line for line in lines if line and not line.startswith("#")],
        )
