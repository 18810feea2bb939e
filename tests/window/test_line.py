"""The expression line, and the expression or option on the command line."""

import os
import subprocess
import unittest

from driver import Upstar, WindowTest


class Unheard(Upstar):
    """A run that AT-SPI cannot reach."""

    def _find_root(self):
        return True

    def names(self):
        return [self.title()]


def run(*arguments):
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    return subprocess.run([os.environ["UPSTAR"], *arguments], env=environment, check=False,
                          capture_output=True, text=True)


class Line(WindowTest):
    def test_results_names_history_and_errors(self):
        upstar = self.start("-1/2")
        upstar.value("−½")

        upstar.enter('G := Clobber("xxo")')
        upstar.find("Board: Clobber 1 by 3")
        upstar.value("↑")
        upstar.enter("Outcome(G + *)")
        upstar.value("N")
        upstar.find("Read as Outcome(G + ∗)")
        upstar.find("Board: Clobber 1 by 3")

        upstar.keys("Up")
        upstar.line_is('G := Clobber("xxo")')
        upstar.keys("Down", "Down", "ctrl+a")
        upstar.type("tempe")
        upstar.find("Temperature", ["push button"])
        upstar.keys("Tab")
        upstar.type("{5|1})")
        upstar.line_is("Temperature({5|1})")
        upstar.keys("Return")
        upstar.value("2")
        upstar.press("Open on the Board")
        upstar.find("Birthday: 2")

        upstar.enter("1 + Nonsense(2)")
        upstar.find("Column 5*")
        self.assertEqual(upstar.entry().queryText().caretOffset, 4)
        upstar.keys("Escape")
        upstar.line_is("2")

        upstar.enter("^ + *")
        upstar.value("↑∗")
        upstar.find("First player wins")
        upstar.quit()

    def test_a_long_value_folds(self):
        upstar = self.start("Domineering(3,6) + Domineering(4,4) +- 1/4 +- 1/8 +- 1/16")
        self.assertEqual(len(upstar.find("Value: *").name), len("Value: ") + 500)
        folded = upstar.box(upstar.find("Value: *"))[3]
        upstar.press("Show More")
        upstar.wait(lambda: upstar.box(upstar.find("Value: *"))[3] > folded, "the value to unfold")
        upstar.quit()

    def test_each_run_opens_its_own_argument(self):
        first = self.start("Nim(3)")
        second = self.start("{1|")
        second.find("Column *")
        second.line_is("{1|")
        first.value("∗3")

    def test_no_session_bus_is_needed(self):
        upstar = Unheard("Nim(3)", DBUS_SESSION_BUS_ADDRESS="disabled:", GTK_A11Y="none")
        self.addCleanup(upstar.kill)
        upstar.wait(lambda: upstar.title() == "Untitled – Upstar", "the document")
        upstar.quit()

    def test_options_need_no_display(self):
        self.assertIn("EXPRESSION", run("--help").stdout)
        self.assertRegex(run("--version").stdout, r"^upstar \d")
        self.assertEqual(run("--nonsense").returncode, 2)
        self.assertEqual(run("1", "2").returncode, 2)


if __name__ == "__main__":
    unittest.main()
