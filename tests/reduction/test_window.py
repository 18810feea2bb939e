"""Simplification and Comparison in the window: stepping, choosing, and losing a difference game."""

import unittest

from driver import WindowTest


def explanation_has(upstar, words):
    upstar.wait(lambda: words in upstar.find("Explanation: *").name, f"{words!r} to be said")


def walk_to(upstar, key, part):
    """Presses a key in the figure, until the part with this description is reached."""
    figure = upstar.find("Figure: *", ("image",))
    for _ in range(8):
        before = figure.name
        if part in before:
            return
        upstar.keys(key)
        upstar.wait(lambda before=before: figure.name != before, f"the way to {part!r}")
    raise AssertionError(f"{part!r} was not reached")


class Reduction(WindowTest):
    def test_step_choose_and_doubt(self):
        upstar = self.start("Simplification({^,*|^,0})")
        upstar.find("Step 1 of 4")
        upstar.press("Next Step")
        explanation_has(upstar, "Right’s option ↑ is dominated")
        upstar.press("First Step")
        upstar.find("Step 1 of 4")

        upstar.keys("ctrl+b")
        walk_to(upstar, "Down", "option")
        walk_to(upstar, "Left", "Left option ↑, can be bypassed")
        upstar.keys("Return")
        explanation_has(upstar, "Left’s option ↑ is reversible")
        upstar.press("Last Step")
        explanation_has(upstar, "Every order ends in this form: yours")
        upstar.press("Usual Order")
        upstar.find("Step 1 of 4")

        upstar.press("Next Step")
        upstar.press("Doubt It as Left")
        upstar.line_is("0 + v")
        upstar.type_move("2:L1")
        upstar.find("Left has no move. Right wins.")
        upstar.quit()

    def test_compare_and_go_second(self):
        upstar = self.start("Simplification({1,2|})")
        upstar.press("Next Step")
        upstar.press("Compare")
        explanation_has(upstar, "G > H")
        upstar.press("Last Step")
        explanation_has(upstar, "Left wins G − H whoever starts")

        upstar.press("Go Second as Right")
        upstar.find("Move 1, by Left*")
        upstar.type_move("2:R1")
        upstar.find("Right has no move. Left wins.")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
