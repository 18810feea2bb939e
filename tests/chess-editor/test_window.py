"""Editing an unbounded chess board: pieces, boxes, patterns, plans, and text in and out."""

import unittest
from pathlib import Path

import pixels
from driver import WindowTest, text_of, xdotool

FAR = 10**12
TOOLS = "dPNBRQKpnbrqkes"


def chess(text):
    return f'Chess("{text} Frame:1,1:8,8")'


def palette(upstar, tool):
    """The place of the tool that has this key."""
    x, y, width, _ = upstar.box(upstar.find("Board:*"))
    side = min(38, width / (len(TOOLS) + 1))
    return x + width / 2 + (TOOLS.index(tool) - len(TOOLS) // 2) * side, y + 4 + side / 2


def select(upstar, grid, corner, opposite):
    xdotool("keydown", "shift")
    upstar.drag(grid.cell(corner), grid.cell(corner, dx=0.2), grid.cell(opposite))
    xdotool("keyup", "shift")


def says(upstar, words):
    upstar.wait(lambda: any(words in name for name in upstar.names()), repr(words))


def assert_copied(upstar, text):
    upstar.keys("ctrl+l", "ctrl+a", "ctrl+v")
    upstar.line_is(text)
    upstar.keys("ctrl+z", "ctrl+b")


def paste(upstar, text):
    upstar.keys("ctrl+l", "ctrl+a")
    upstar.type(text)
    upstar.line_is(text)
    upstar.keys("ctrl+a", "ctrl+x", "ctrl+b", "ctrl+v")


class Editor(WindowTest):
    def open(self, text):
        upstar = self.start(chess(text))
        grid = pixels.endless(upstar)
        upstar.keys("ctrl+b")
        return upstar, grid

    def assert_steps(self, upstar, start, *steps):
        """Each step is an edit and the position after it. Each is then undone and redone."""
        for edit, text in steps:
            edit()
            upstar.line_is(chess(text))
        for text in reversed([start, *(text for _, text in steps[:-1])]):
            upstar.keys("ctrl+z")
            upstar.line_is(chess(text))
        upstar.keys(*["ctrl+shift+z"] * len(steps))
        upstar.line_is(chess(steps[-1][1]))

    def test_pieces_by_pointer(self):
        upstar, grid = self.open("w K1,1")

        def drag(*points):
            return lambda: upstar.drag(*(grid.cell(p) if len(p) == 2 else palette(upstar, p)
                                         for p in points))

        def using(tool, edit):
            return lambda: (upstar.click(palette(upstar, tool)), edit())

        self.assert_steps(
            upstar, "w K1,1",
            (drag("a1", "a2", "b2"), "w K2,2"),
            (drag("r", "d7", "e5"), "w K2,2|r5,5"),
            (drag("g7"), "w K2,2|r5,5|r7,7"),
            (drag("g7"), "w K2,2|r5,5"),
            (using("K", drag("c1")), "w K3,1|r5,5"),
            (using("P", drag("a3", "b3", "d3")), "w K3,1|P1,3|P2,3|P3,3|P4,3|r5,5"),
            (using("e", drag("a3", "b3", "c3")), "w K3,1|P4,3|r5,5"),
            (using("d", drag("e5", "e7", "e")), "w K3,1|P4,3"),
            (lambda: upstar.press("White Moves"), "b K3,1|P4,3"),
        )
        upstar.quit()

    def test_boxes_by_pointer(self):
        start = "w R2,2|n3,3|k8,8"
        upstar, grid = self.open(start)
        select(upstar, grid, "b2", "c3")

        def copy_and_paste():
            upstar.hold_notices()
            upstar.keys("ctrl+c")
            upstar.notice("Copied the selection")
            upstar.keys("ctrl+v")
            upstar.notice("Click, or press Return")
            upstar.click(grid.cell("a5"))

        self.assert_steps(
            upstar, start,
            (lambda: upstar.drag(grid.cell("c2"), grid.cell("d2"), grid.cell("f3")),
             "w R5,3|n6,4|k8,8"),
            (lambda: upstar.press("Flip Left to Right"), "w R6,3|n5,4|k8,8"),
            (lambda: upstar.press("Flip Top to Bottom"), "w n5,3|R6,4|k8,8"),
            (lambda: upstar.press("Swap Colours"), "w N5,3|r6,4|k8,8"),
            (copy_and_paste, "w N5,3|r6,4|N1,5|r2,6|k8,8"),
            (lambda: upstar.press("Fill"), "w N5,3|r6,4|P1,5|P2,5|P1,6|P2,6|k8,8"),
            (lambda: upstar.press("Delete the Selection"), "w N5,3|r6,4|k8,8"),
        )
        upstar.quit()

    def test_by_keys(self):
        start = "w K2,2|p4,2"
        upstar, _ = self.open(start)

        def keys(*names):
            return lambda: upstar.keys(*names)

        self.assert_steps(
            upstar, start,
            (keys("Home", "Up", "Q", "space"), "w K2,2|p4,2|Q2,3"),
            # The box passes over the pawn, and leaves it there.
            (keys("shift+Down", "Right", "Right", "Right", "Return"), "w p4,2|K5,2|Q5,3"),
            (keys("Left", "Escape", "v"), "w p4,2|Q5,2|K5,3"),
            (keys("x"), "w p4,2|q5,2|k5,3"),
            (keys("ctrl+x"), "w p4,2"),
            (keys("ctrl+v", "Right", "Up", "Up", "Return"), "w p4,2|q5,4|k5,5"),
            (keys("Escape", "Delete"), "w p4,2|k5,5"),
            (keys("t"), "b p4,2|k5,5"),
            (keys("ctrl+a", "Delete"), "b"),
        )
        upstar.quit()

    def test_a_pattern_blocks_a_far_rook(self):
        upstar, grid = self.open(f"b K1,1|k8,8|r2,{FAR}")
        upstar.click(palette(upstar, "P"))
        upstar.click(grid.cell("d2"))
        select(upstar, grid, "d2", "d3")
        upstar.press("Repeat Without End")
        upstar.press("Repeat")
        upstar.line_is(chess(f"b K1,1|k8,8|r2,{FAR} Repeat:P4,2>0,2"))
        upstar.click(grid.cell("d6"))
        upstar.line_is(chess(f"b K1,1|_4,6|k8,8|r2,{FAR} Repeat:P4,2>0,2"))

        upstar.press("Play")
        upstar.type_move(f"R(5,{FAR})")
        says(upstar, f"is blocked by the white pawn on 4,{FAR}")
        upstar.type_move(f"Rx(4,{FAR})")
        upstar.wait(lambda: f"r4,{FAR}" in upstar.line(), "the capture")

        path = Path.home() / "wall.upstar"
        upstar.keys("ctrl+s")
        upstar.choose_file("Save Document", path)
        upstar.find(path.name)
        self.assertLess(path.stat().st_size, 1000)
        self.assertIn("Repeat:P4,2>0,2", path.read_text())
        upstar.quit()

    def test_two_directions_and_an_end(self):
        start = "w K1,1|P3,3"
        upstar, grid = self.open(start)

        def repeat():
            select(upstar, grid, "c3", "d4")
            upstar.keys("ctrl+r")
            upstar.answer("Steps", "1,0 2,0")
            upstar.notice("Two steps on one line must go opposite ways.")
            upstar.keys("Escape", "ctrl+r")
            upstar.press("Right")
            upstar.press("Repeat")

        def end():
            select(upstar, grid, "g7", "h7")
            upstar.keys("ctrl+shift+r")

        self.assert_steps(
            upstar, start,
            (repeat, "w K1,1 Repeat:P3,3>0,2>2,0"),
            (lambda: upstar.drag(grid.cell("e5"), grid.cell("f5"), grid.cell("f6")),
             "w K1,1|_5,5|P6,6 Repeat:P3,3>0,2>2,0"),
            (end, "w K1,1|P3,3|P6,6"),
        )
        upstar.quit()

    def test_an_example_keeps_its_plan(self):
        upstar = self.start('Example("evans-hamkins-9")')
        upstar.value("ω²·4+2")
        upstar.keys("ctrl+b", "Home", "Up", "Up", "K", "space")
        upstar.value("ω²·4")
        upstar.keys("alt+5")
        upstar.wait(lambda: "K4,7" in upstar.line(), "the mirror image")
        upstar.value("ω²·4")
        upstar.quit()

    def test_a_generator_and_its_plan(self):
        upstar = self.start('Example("evans-hamkins-9")')
        upstar.keys("ctrl+b", "alt+8")
        upstar.answer("Rook towers", "1")
        upstar.value("ω²")
        path = Path.home() / "tower.upstar"
        upstar.keys("ctrl+s")
        upstar.choose_file("Save Document", path)
        upstar.find(path.name)
        self.assertNotIn("Mark1", path.read_text())

        upstar.keys("ctrl+b", "alt+3")
        plan = upstar.entry("White’s plan*")
        self.assertIn(";\nspare 2,9 by 0,-1;\n", text_of(plan))
        plan.queryEditableText().setTextContents(text_of(plan).replace(" {\n", " {\n1,1>1,2;", 1))
        upstar.press("Set")
        upstar.value("unknown")
        says(upstar, "White’s a1–a2 is not legal")
        upstar.quit()

    def test_text_out(self):
        upstar, grid = self.open("b K1,1|q3,2")
        upstar.hold_notices()
        for keys, name, text in [("ctrl+alt+i", "ICN", "b 1 K1,1|q3,2"),
                                 ("ctrl+alt+c", "FEN", "8/8/8/8/8/8/2q5/K7 b - - 0 1")]:
            upstar.keys(keys)
            upstar.notice(f"Copied the {name}")
            assert_copied(upstar, text)

        select(upstar, grid, "c2", "c4")
        upstar.keys("ctrl+r")
        upstar.answer("Steps", "0,4")
        upstar.gone("Steps")
        upstar.hold_notices()
        upstar.keys("ctrl+alt+x")
        upstar.find("Where to Cut Off?")
        upstar.press("Copy")
        upstar.take_keys()
        upstar.notice("Copied the LaTeX: cut off at the box 1,1:8,8")
        assert_copied(upstar, "\\chessboard[maxfield=h8, border=false, "
                              "setfen=8/8/2q5/8/8/8/2q5/K7 b - - 0 1]")

        path = Path.home() / "queens.icn"
        upstar.keys("ctrl+alt+s")
        upstar.take_keys("Where to Cut Off")
        upstar.keys("Down", "Tab", "ctrl+a")
        upstar.answer("Corners", "1,1:3,10")
        upstar.choose_file("Save as ICN", path)
        upstar.notice("Saved the ICN: cut off at the box 1,1:3,10")
        self.assertEqual(path.read_text(), "b 1 K1,1|q3,2|q3,6|q3,10\n")
        upstar.quit()

    def test_text_in(self):
        upstar, _ = self.open("w K1,1")
        paste(upstar, "w K1,1|AM2,2")
        says(upstar, "fairy pieces (AM)")
        upstar.press("Close")
        upstar.take_keys()
        paste(upstar, "b (8|1) K1,1|P2,2+|k5,5")
        upstar.line_is('Chess("b K1,1|P2,2|k5,5")')
        says(upstar, "left out: promotion (8|1); the pawns’ rights")
        paste(upstar, "k2/3/K1R b")
        upstar.line_is('Chess("b K1,1|R3,1|k1,3 Frame:1,1:3,3")')
        paste(upstar, "\\chessboard[maxfield=b2, setfen=q/1K]")
        upstar.line_is('Chess("w K2,1|q1,2 Frame:1,1:2,2")')
        paste(upstar, chess("b k2,2"))
        upstar.line_is(chess("b k2,2"))
        upstar.find("Page 5")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
