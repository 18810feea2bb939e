"""Files of infinite chess in the window."""

import unittest
from pathlib import Path

from driver import WindowTest


def saved(name, text, encoding="utf-8"):
    path = Path.home() / name
    path.write_text(text, encoding)
    return path


class Files(WindowTest):
    def test_what_is_left_out_is_shown(self):
        text = "w 0/100 1 (8|1) K1,1|P2,2+|k5,5\r\n"
        upstar = self.start(saved("rights.icn", text, "utf-16"))
        upstar.find("Board*")
        upstar.find("Not supported, and left out: the move rule 0/100; promotion (8|1); the*")
        self.assertNotIn("rights", upstar.title())
        upstar.quit()

    def test_a_refusal_names_its_cause_and_keeps_the_page(self):
        upstar = self.start("Domineering(2,2)")
        upstar.value("±1")
        upstar.keys("ctrl+o")
        upstar.choose_file("Open Document", saved("fairies.icn", "w K1,1|AM2,2|k5,5"))
        upstar.find("“fairies.icn”\n\nInfinite chess here does not support: fairy pieces (AM).*")
        upstar.press("Close")
        upstar.gone("Could Not Open the Document")
        upstar.take_keys()
        upstar.value("±1")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
