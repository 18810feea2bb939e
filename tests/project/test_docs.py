"""The manual's links lead somewhere, and the files that it names exist."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FOLDERS = ("app", "engine", "tests", "widgets")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_links(self):
        links = [(page, *link) for page in PAGES
                 for link in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", prose(page))]
        self.assertTrue(links)
        for page, path, anchor in links:
            with self.subTest(page=page.name, link=path):
                target = page.parent / path if path else page
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, anchors(target))

    def test_named_sources(self):
        sources = [path.as_posix() for top in FOLDERS for path in (ROOT / top).rglob("*")]
        named = {name for page in PAGES
                 for name in re.findall(r"`([a-z][a-z0-9/_-]*\.(?:c|h|py|tsv))`", prose(page))}
        self.assertTrue(named)
        missing = [name for name in named if not any(s.endswith("/" + name) for s in sources)]
        self.assertEqual(missing, [])


if __name__ == "__main__":
    unittest.main()
