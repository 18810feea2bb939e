"""Edit mode: painting, resizing, the terms of a sum, heaps, pages, the clipboard, and undo."""

import unittest

from driver import WindowTest, xdotool
from pixels import grids, heaps

HUGE = "1" + "0" * 29


class Editing(WindowTest):
    def test_pointer_and_undo(self):
        upstar = self.start("Domineering(2,3)")
        upstar.value("{2 | −½}")
        [board] = grids(upstar, (2, 3))

        upstar.click(board.cell("a1"))
        upstar.line_is('Domineering("...|#..")')
        upstar.click(board.cell("a1"))
        upstar.line_is("Domineering(2,3)")
        upstar.drag(board.cell("a2"), board.cell("c2"),
                    lambda: upstar.line_is('Domineering("###|...")'), board.cell("c1"))
        upstar.line_is('Domineering("###|..#")')
        upstar.value("−1")
        upstar.keys("ctrl+z")
        upstar.line_is("Domineering(2,3)")
        upstar.keys("ctrl+shift+z")
        upstar.line_is('Domineering("###|..#")')

        upstar.drag(board.cell("a1", dx=-0.7), board.cell("a1", dx=0.3),
                    lambda: upstar.line_is('Domineering("##|.#")'), board.cell("a1", dx=-1.7))
        upstar.line_is('Domineering(".###|...#")')
        upstar.keys("ctrl+z")
        upstar.line_is('Domineering("###|..#")')

        upstar.keys("ctrl+z", "ctrl+z", "ctrl+z")
        upstar.value("{2 | −½}")
        self.assertEqual(upstar.title(), "Untitled – Upstar")
        upstar.quit()

    def test_keyboard_and_terms(self):
        upstar = self.start('Clobber("xo")')
        upstar.value("∗")
        upstar.keys("shift+Right", "Right", "Right", "Right")
        upstar.find("Board: Clobber 1 by 3; c1*")
        upstar.press("Right’s stone")
        upstar.keys("space")
        upstar.line_is('Clobber("xoo")')
        upstar.value("↓")

        upstar.keys("ctrl+d")
        upstar.value("⇓")
        upstar.press("Negate")
        upstar.line_is('Clobber("xoo") + Clobber("oxx")')
        upstar.value("0")
        upstar.press("Rotate")
        upstar.line_is('Clobber("xoo") + Clobber("o|x|x")')
        upstar.keys("ctrl+x")
        upstar.value("↓")
        upstar.keys("ctrl+v", "ctrl+v")
        upstar.find("Board: Clobber 1 by 3 + Clobber 3 by 1*")

        upstar.enter("Outcome(1)")
        upstar.keys("ctrl+c", "ctrl+b", "ctrl+v")
        upstar.find("Nothing was pasted. That is not a position or a value.")

        upstar.keys("ctrl+k")
        upstar.press("Typed Value")
        upstar.answer("Value or position", "{5|1}")
        upstar.find("Mean: 3")
        upstar.quit()

    def test_heaps(self):
        upstar = self.start("Nim(5)")
        upstar.value("∗5")
        [(left, top, right, bottom)] = heaps(upstar, "Edit")
        upstar.click(((left + right) / 2, (top + bottom) / 2))
        upstar.value("∗2")

        upstar.press("Add Heap")
        upstar.value("∗3")
        upstar.keys("Down", "Return")
        upstar.answer("Counters in the heap", "many")
        upstar.find("Type a whole number, in digits.")
        upstar.keys("ctrl+a")
        upstar.answer("Counters in the heap", HUGE)
        upstar.line_is(f"Nim({HUGE},1)")
        upstar.value(f"∗{int(HUGE) + 1}")
        upstar.quit()

    def test_a_click_on_a_heap_that_is_not_selected(self):
        upstar = self.start("1/2 + Nim(50)")
        upstar.value("½∗50")
        left, top, right, bottom = heaps(upstar, "Edit")[0]
        upstar.click(((left + right) / 2, (top + bottom) / 2))
        upstar.answer("Counters in the heap", "7")
        upstar.value("½∗7")
        upstar.quit()

    def test_retyping_a_value(self):
        upstar = self.start("{2|1}")
        upstar.value("{2 | 1}")
        upstar.click_on(upstar.find("Board*"))
        upstar.answer("Value or position", "Nim(2) + {3|1}")
        upstar.line_is("Nim(2) + {3|1}")
        upstar.keys("ctrl+z")
        upstar.value("{2 | 1}")
        upstar.quit()

    def test_each_long_value_starts_folded(self):
        upstar = self.start('Clobber("' + "xo" * 12 + '")')
        upstar.press("Show More")
        upstar.find("Show Less")
        upstar.enter("Domineering(2,2)")
        upstar.value("±1")
        upstar.gone("Show *")
        upstar.quit()

    def test_pages(self):
        upstar = self.start("1/2")
        upstar.value("½")
        upstar.press("Add Page")
        upstar.enter("Nim(2)")
        upstar.value("∗2")
        upstar.keys("F2")
        upstar.answer("Page title", "<b>Heaps & more")
        upstar.find("<b>Heaps & more", ["list item"])

        upstar.keys("ctrl+shift+Prior", "Next")
        upstar.value("½")
        upstar.find("Page 2", ["list item"])
        upstar.keys("ctrl+shift+t")
        upstar.find("Page 3", ["list item"])
        upstar.click_on(upstar.find("<b>Heaps & more", ["list item"]))
        upstar.value("∗2")
        upstar.keys("ctrl+shift+w")
        upstar.value("½")
        upstar.gone("<b>Heaps & more")

        upstar.keys("ctrl+z")
        upstar.value("∗2")
        upstar.keys(*["ctrl+z"] * 5)
        upstar.gone("Page 2")
        self.assertEqual(upstar.title(), "Untitled – Upstar")
        upstar.quit()

    def test_a_drag_dismisses_a_menu(self):
        """The pointer goes on to where the menu was, before the window has seen the press."""
        upstar = self.start("Nim(1)")
        upstar.value("∗")
        x, y, width, height = upstar.box(upstar.find("Board*"))
        menu = (x + width // 2, y + height // 2 + 70)
        for _ in range(5):
            upstar.keys("Menu")
            upstar.find("Paste")
            xdotool("mousemove", x + width - 9, y + 9, "mousedown", 1, "mousemove", *menu)
            upstar.gone("Paste")
            xdotool("mouseup", 1)
        upstar.value("∗")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
