"""The window stays usable during an endless search, and Stop ends it."""

import os
import time
import unittest
from pathlib import Path

from driver import WindowTest
from pixels import grids


def processor_seconds(upstar):
    fields = Path(f"/proc/{upstar.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def is_idle(upstar):
    before = processor_seconds(upstar)
    time.sleep(0.5)
    return processor_seconds(upstar) - before < 0.02


class Solving(WindowTest):
    def test_editing_and_stopping_an_eight_by_eight_board(self):
        upstar = self.start("Domineering(8,8)")
        upstar.find("Value pending")
        upstar.find("Stop")
        upstar.wait(lambda: any(" positions, " in name and not name.startswith("0 ")
                                for name in upstar.names()), "progress")

        [board] = grids(upstar, (8, 8))
        upstar.click(board.cell("a8"))
        upstar.line_is('Domineering("#.......' + "|........" * 7 + '")')
        upstar.enter("Mean({5|1})")
        upstar.value("3")
        upstar.press("Add…")
        upstar.press("Nim")
        canvas = upstar.find("Board*")
        upstar.wait(lambda: canvas.description == "? + ∗2", "the cheap term's value")

        upstar.press("Stop")
        upstar.value("unknown")
        upstar.gone("Stop")
        upstar.wait(lambda: is_idle(upstar), "the workers to rest")

        upstar.press("Try Again")
        upstar.find("Value pending")
        upstar.enter("Domineering(2,2)")
        upstar.value("±1")
        upstar.gone("Stop")
        upstar.keys("ctrl+z")
        upstar.find("Stop")
        self.assertIsNone(upstar.look("Value: *"))
        upstar.quit()

    def test_a_memory_budget_ends_as_unknown(self):
        upstar = self.start("--memory", "8M", "Domineering(8,8)")
        upstar.value("unknown")
        upstar.wait(lambda: any("memory budget of 8 MB" in name for name in upstar.names()),
                    "the reason")
        upstar.enter("Domineering(2,2)")
        upstar.value("±1")
        upstar.quit()

    def test_the_winner_without_the_value(self):
        upstar = self.start("Domineering(8,8) + 100")
        upstar.press("Stop")
        upstar.value("unknown")
        upstar.press("Find Just the Winner")
        upstar.find("Left wins")
        upstar.value("unknown")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
