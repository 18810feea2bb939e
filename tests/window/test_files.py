"""Saving, opening, exporting, and never losing work."""

import re
import unittest
from pathlib import Path

from driver import WindowTest


class Files(WindowTest):
    def test_saving_and_opening(self):
        path = Path.home() / "sums.upstar"
        upstar = self.start("Nim(1)")
        upstar.press("Add Page")
        upstar.enter("Domineering(2,2)")
        upstar.press("Regions")

        upstar.keys("ctrl+n")
        upstar.press("Cancel")
        upstar.gone("Save Changes?")
        upstar.value("±1")
        upstar.take_keys()
        upstar.keys("ctrl+n")
        upstar.press("Save")
        upstar.choose_file("Save Document", path.with_suffix(""))
        upstar.find("Choose a Game")
        self.assertIn("Domineering(2,2)", path.read_text("utf-8"))

        upstar.press("sums.upstar")
        upstar.value("±1")
        self.assertTrue(upstar.is_pressed("Regions"))
        upstar.enter("Nim(7)")
        upstar.value("∗7")
        upstar.keys("ctrl+o")
        upstar.choose_file("Open Document", path)
        upstar.press("Discard")
        upstar.value("±1")

        upstar.press("Duplicate")
        upstar.value("0")
        upstar.press("Close")
        upstar.press("Save")
        upstar.wait_for_exit()
        self.start(path).line_is("Domineering(2,2) + Domineering(2,2)")

        whole = path.read_text("utf-8")
        self.refused(path, whole[:len(whole) // 2], "damaged")
        self.refused(path, re.sub(r"Version=\d+", "Version=999", whole), "newer")

    def refused(self, path, text, reason):
        path.write_text(text, "utf-8")
        upstar = self.start(path)
        upstar.find("Could Not Open the Document")
        self.assertIn(reason, upstar.find("“sums.upstar”*").name)
        upstar.press("Close")
        upstar.gone("Could Not Open the Document")
        upstar.quit()
        self.assertEqual(path.read_text("utf-8"), text)

    def test_a_failed_save_keeps_the_work(self):
        folder = Path.home() / "passing"
        folder.mkdir()
        upstar = self.start("Nim(1)")
        upstar.value("∗")
        upstar.keys("ctrl+s")
        upstar.choose_file("Save Document", folder / "a.upstar")
        upstar.find("a.upstar")
        upstar.press("Duplicate")
        (folder / "a.upstar").unlink()
        folder.rmdir()

        upstar.keys("ctrl+q")
        upstar.press("Save")
        upstar.find("Could Not Save the Document")
        upstar.press("Close")
        upstar.value("0")
        self.assertEqual(upstar.title(), "• a.upstar – Upstar")

    def test_exporting_a_thermograph_and_a_board_too_large_to_solve(self):
        upstar = self.start("{5|1}")
        upstar.hold_notices()
        upstar.press("Export")
        upstar.find("Preview")
        upstar.press("Thermograph")
        upstar.press("TikZ")
        upstar.press("Export…")
        upstar.choose_file("Export to a File", Path.home() / "plot")
        upstar.notice("Exported “plot.tex”")
        self.assertIn("tikzpicture", (Path.home() / "plot.tex").read_text("utf-8"))

        upstar.enter("Domineering(9,9)")
        upstar.find("Stop")
        upstar.press("Export")
        upstar.find("Searching for the values…*")
        upstar.find("Values", ["check box"]).queryAction().doAction(0)
        upstar.press("Export…")
        upstar.choose_file("Export to a File", Path.home() / "board.svg")
        upstar.notice("Exported “board.svg”")
        self.assertIn("<svg", (Path.home() / "board.svg").read_text("utf-8"))
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
