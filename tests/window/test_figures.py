"""A figure's page: steps, zoom, Present, saving, export, and figures that cannot be shown."""

import unittest
from pathlib import Path

from driver import WindowTest
from pixels import Picture

FORM = "Simplification({0,*,-1|1,^})"


class Figures(WindowTest):
    def test_steps_are_presented_and_saved(self):
        upstar = self.start("Nim(2)")
        upstar.value("∗2")
        upstar.enter(FORM)
        upstar.find("Step 1 of*")
        upstar.gone("Value: ∗2")
        upstar.keys("alt+Right", "alt+Right", "alt+Left")
        upstar.find("Step 2 of*")
        upstar.find("Explanation: Left’s option −1 is dominated*")

        upstar.keys("F5", "Next")
        upstar.find("Step 3 of*")
        upstar.keys("Prior", "Prior")
        upstar.find("Step 1 of*")
        upstar.keys("Prior")
        upstar.value("∗2")
        upstar.keys("Next")
        upstar.find("Step 1 of*")
        upstar.keys("Next")
        upstar.find("Step 2 of*")
        upstar.keys("Escape")
        upstar.line_is(FORM)

        path = Path.home() / "steps.upstar"
        upstar.keys("ctrl+s")
        upstar.choose_file("Save Document", path)
        upstar.wait(lambda: upstar.title().startswith("steps.upstar"), "the document to be saved")
        upstar.quit()

        upstar = self.start(path)
        upstar.find("Step 2 of*")
        upstar.press("Start Again")
        upstar.find("Step 1 of*")
        upstar.press("Close Figure")
        upstar.value("∗2")
        upstar.keys("ctrl+z")
        upstar.find("Figure: Simplification")
        upstar.quit()

    def test_animation_runs_to_the_last_step(self):
        upstar = self.start("Simplification(Domineering(2,3))")
        upstar.find("Step 1 of 5")
        upstar.keys("alt+Return")
        upstar.find("Pause")
        upstar.find("Step 5 of 5")
        upstar.find("Animate")
        upstar.quit()

    def test_zoom_and_export(self):
        upstar = self.start(FORM)
        x, y, width, height = upstar.box(upstar.find("Figure: Simplification"))

        def ink():
            picture = Picture()
            return sum(max(picture.at(x + i, y + j)) < 128
                       for i in range(8, width - 8, 2) for j in range(8, height - 8, 2))

        fitted = upstar.wait(ink, "the drawing")
        upstar.keys("ctrl+minus", "ctrl+minus", "ctrl+minus")
        upstar.wait(lambda: 0 < ink() < fitted / 2, "a smaller drawing")
        upstar.keys("ctrl+0")
        upstar.wait(lambda: ink() > 0.9 * fitted, "the drawing to fit again")

        path = Path.home() / "steps.tex"
        upstar.press("Export")
        upstar.press("All Steps")
        upstar.press("Export…")
        upstar.choose_file("Export to a File", path)
        upstar.wait(path.exists, "the exported file")
        self.assertGreaterEqual(path.read_text("utf-8").count("Strike"), 2)
        upstar.quit()

    def test_a_dark_theme_from_the_environment(self):
        upstar = self.start(FORM, GTK_THEME="Adwaita:dark")
        x, y, width, height = upstar.box(upstar.find("Explanation: *"))

        def has_light_ink():
            picture = Picture()
            return any(min(picture.at(x + i, y + j)) > 200
                       for i in range(width) for j in range(0, height, 3))

        upstar.wait(has_light_ink, "light type")
        upstar.quit()

    def test_back_from_a_difference_game(self):
        """The zoomed figure needs scroll bars, which come and go with the page."""
        upstar = self.start("Simplification(Domineering(2,3))")
        upstar.find("Step 1 of*")
        upstar.keys("alt+Right", *["ctrl+plus"] * 3)
        for _ in range(2):
            upstar.press("Doubt It as Right")
            upstar.find("Right to move")
            upstar.press("Back to the Figure")
            upstar.find("Step 2 of*")
            upstar.gone("Difference Game")
            upstar.keys(*["ctrl+plus"] * 3)
        upstar.quit()

    def test_figures_that_cannot_be_shown(self):
        upstar = self.start("BuildThermograph({1|0})")
        upstar.find("Explanation: *")
        upstar.enter("BuildThermograph(Domineering(8,8))")
        upstar.find("Working it out…")
        self.assertIsNone(upstar.look("Explanation: *"))
        upstar.press("Stop")
        upstar.find("Unknown. *")
        upstar.press("Try Again")
        upstar.find("Working it out…")
        upstar.keys("ctrl+z")
        upstar.find("Explanation: *")
        upstar.gone("Working it out…")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
