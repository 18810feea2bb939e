"""xgettext extracts every marked text, with no complaint."""

import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]
MARKED = re.compile(r'\b(?:N?_|N?C_)\(\s*"|translatable="(?:yes|true)"')


def run(*command):
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, encoding="utf-8")


class Translations(unittest.TestCase):
    def test_extraction(self):
        sources = run(ROOT / "po/list-sources").stdout.splitlines()
        options = ["--from-code=UTF-8", "--add-comments=Translators", "--output=-"]
        template = run("xgettext", *options, *(f"--keyword={word}" for word in KEYWORDS), *sources)
        self.assertEqual(template.stderr, "")

        marked = {name for name in sources if MARKED.search((ROOT / name).read_text("utf-8"))}
        desktop = {name for name in sources if name.startswith("data/")}
        self.assertTrue(marked and desktop)
        extracted = set(re.findall(r"(\S+):\d+", template.stdout))
        self.assertEqual((marked | desktop) - extracted, set())


if __name__ == "__main__":
    unittest.main()
