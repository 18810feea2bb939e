"""Every control has an accessible name, in each state of the window."""

import re
import unittest

from driver import BUTTONS, WindowTest

CONTROLS = (*BUTTONS, "check box", "combo box", "entry", "text", "image", "list item",
            "spin button")

# Where a widget has no name, GTK gives its class.
NO_NAME = re.compile(r"^$|^(Gtk|Adw|Up)[A-Z]|^_")


class Access(WindowTest):
    def check(self, upstar, landmark):
        upstar.find(landmark)
        controls = upstar.wait(lambda: [(node.getRoleName(), node.name) for node in upstar.nodes()
                                        if node.getRoleName() in CONTROLS], "the controls")
        self.assertEqual([pair for pair in controls if NO_NAME.search(pair[1])], [], landmark)

    def check_popover(self, upstar, button, landmark):
        upstar.press(button)
        self.check(upstar, landmark)
        upstar.keys("Escape")
        upstar.gone(landmark)

    def test_names(self):
        upstar = self.start()
        self.check(upstar, "Choose a Game")
        upstar.press("Amazons")
        self.check(upstar, "Value: *")
        self.check_popover(upstar, "Main Menu", "About Upstar")
        self.check_popover(upstar, "Page Menu", "Move Down")
        self.check_popover(upstar, "Copy Value", "Copy as LaTeX")
        self.check_popover(upstar, "3 × 4", "Columns")
        self.check_popover(upstar, "Add…", "Typed Value")

        upstar.press("Play")
        upstar.press("Right Starts")
        self.check(upstar, "Move 1*")
        upstar.enter("Mean(1)")
        self.check(upstar, "Copy Result")
        upstar.press("Export")
        self.check(upstar, "Preview")
        upstar.press("Cancel")
        upstar.gone("Preview")

        for item, title in (("Keyboard Shortcuts", "Shortcuts"), ("About Upstar", "About")):
            upstar.press("Main Menu")
            upstar.press(item)
            upstar.wait(lambda: upstar.root.childCount == 2, item)
            upstar.take_keys(title)
            upstar.keys("Escape")
            upstar.wait(lambda: upstar.root.childCount == 1, "the main window alone")
        upstar.quit()

    def test_asking_for_a_dialog_that_has_closed(self):
        upstar = self.start("Nim(1)")
        upstar.value("∗")
        upstar.keys("ctrl+question")
        upstar.take_keys("Shortcuts")
        upstar.keys("Escape")
        upstar.wait(lambda: upstar.root.childCount == 1, "the main window alone")
        upstar.root.getChildAtIndex(1)
        upstar.value("∗")
        upstar.quit()

    def test_the_thermograph_reads_out(self):
        upstar = self.start("{5|1}")
        upstar.value("{5 | 1}")
        x, y, width, height = upstar.box(upstar.find("Thermograph plot"))
        upstar.point((x + width / 2, y + height / 2))
        upstar.find("Thermograph plot: at temperature *")
        upstar.point((x + width / 2, y + height + 100))
        upstar.find("Thermograph plot")

        upstar.press("Flip the Axis")
        upstar.wait(lambda: upstar.is_pressed("Flip the Axis"), "the flip")
        upstar.keys("ctrl+z")
        upstar.wait(lambda: not upstar.is_pressed("Flip the Axis"), "the flip to be undone")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
