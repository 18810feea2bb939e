"""Chess in three dimensions in the window: the views, editing layers, and play."""

import re
import unittest
from pathlib import Path

from driver import WindowTest
from pixels import Picture

FRAME = "Frame:1,1,0:6,6,2"
NAMES = "Layers:low=0|mid=1|top=2"


def chess(men, frame=FRAME, names=NAMES):
    return f'Chess("{men} {frame} {names}")'


def game(text, view=""):
    """A document in which two people play."""
    path = Path.home() / "game.upstar"
    path.write_text("[Upstar]\nVersion=5\nPages=2\nCurrentPage=1\n[Page 1]\nBlocks=1\n"
                    f"[Page 1 Block 1]\nKind=sum\nTerms=1\nTerm1={text}\nMode=play\n{view}"
                    "Left=human\nRight=human\n[Page 2]\nBlocks=1\n[Page 2 Block 1]\nKind=sum\n"
                    "Terms=1\nTerm1=Nim(3)\n[End]\n")
    return path


def is_black(red, green, blue):
    return max(red, green, blue) < 70


def is_purple(red, green, blue):
    return min(red, blue) > green + 40


def is_red(red, green, blue):
    return red > max(green, blue) + 80


def spots(upstar, wanted, least=4):
    """The middles of the shapes of a colour among the layers, from the top."""
    x, y, width, height = upstar.box(upstar.find("Board*"))
    top = 50 if upstar.is_pressed("Edit") else 0
    box = (x, y + top, width, height - top - 34)

    def look():
        blobs = Picture().blobs(box, wanted, least)
        return sorted((((left + right) / 2, (high + low) / 2) for left, high, right, low in blobs),
                      key=lambda spot: spot[1])

    return upstar.wait(look, wanted.__name__)


def black_man(upstar):
    return spots(upstar, is_black, 20)[0]


def focus_is(upstar, place):
    node = upstar.find("Board*")
    upstar.wait(lambda: node.name.partition("; ")[2].startswith(place), f"the focus on {place}")


def go_to(upstar, square):
    upstar.keys("g")
    upstar.answer("Square, such as*", square)


def fill_form(upstar, keys, field, text):
    upstar.keys(keys)
    upstar.entry(field)
    upstar.take_keys(" Layer ")
    upstar.keys("ctrl+a")
    upstar.answer(field, text)
    upstar.gone("Cancel")
    upstar.take_keys()


class Space(WindowTest):
    def open(self, text):
        upstar = self.start(text)
        upstar.find("Stack")
        upstar.keys("ctrl+b")
        return upstar

    def test_layers_are_edited(self):
        upstar = self.open(chess("w K1,1,0"))
        upstar.keys("Prior", "Prior")
        upstar.find("Layer mid")
        go_to(upstar, "3,3,1")
        upstar.keys("n", "Return")
        upstar.wait(lambda: any("knight" in name for name in upstar.names()
                                if not name.startswith(("Board", "Infinite"))), "a refusal")
        upstar.keys("shift+p", "Return", "Prior")
        focus_is(upstar, "(3,3,2)")
        upstar.keys("r", "Return")
        steps = [chess("w K1,1,0|P3,3,1|r3,3,2")]
        upstar.line_is(steps[-1])

        fill_form(upstar, "ctrl+alt+n", "Name", "roof")
        names = NAMES.replace("top", "roof")
        steps.append(chess("w K1,1,0|P3,3,1|r3,3,2", names=names))
        upstar.line_is(steps[-1])

        fill_form(upstar, "ctrl+alt+d", "Offset", "0,1,1")
        stair = "r3,3,2|r3,4,3|r3,5,4|r3,6,5"
        steps.append(chess(f"w K1,1,0|P3,3,1|{stair}", "Frame:1,1,0:6,9,5", names))
        upstar.line_is(steps[-1])

        upstar.keys("ctrl+l", "ctrl+a")
        upstar.type("w B5,1|b6,2")
        upstar.line_is("w B5,1|b6,2")
        upstar.keys("ctrl+a", "ctrl+x", "ctrl+b", "Next", "Next", "ctrl+v")
        upstar.line_is(chess(f"w K1,1,0|B5,1,0|b6,2,0|P3,3,1|{stair}", "Frame:1,1,0:6,9,5", names))
        for text in reversed(steps):
            upstar.keys("ctrl+z")
            upstar.line_is(text)
        upstar.quit()

    def test_pointer_edits_the_stack(self):
        upstar = self.open(chess("w r2,3,1"))
        x, y = black_man(upstar)
        upstar.drag((x, y), (x + 10, y), (x + 60, y + 10))
        upstar.wait(lambda: re.search(r"w r[3-6],\d,1 ", upstar.line()), "the rook to move")
        upstar.click(black_man(upstar))
        upstar.press("Repeat Without End")
        upstar.press("Up")
        upstar.press("To Higher Layers")
        upstar.press("Repeat")
        upstar.wait(lambda: re.search(r"w Repeat:r\d,\d,1>0,0,1 ", upstar.line()), "a column")
        upstar.quit()

    def test_man_is_carried_to_another_layer(self):
        upstar = self.open(chess("w r2,3,1"))
        upstar.keys("Prior")
        upstar.find("Layer mid")
        x, y = black_man(upstar)

        def go_up():
            upstar.keys("Prior")
            upstar.find("Layer top")

        upstar.drag((x, y), (x + 10, y), go_up, (x + 20, y - 100), (x + 20, y - 110))
        upstar.wait(lambda: re.search(r"w r-?\d,-?\d,2 ", upstar.line()), "the rook to rise")
        upstar.quit()

    def test_start_card_is_a_short_mate(self):
        upstar = self.start()
        upstar.press("Chess in Space")
        upstar.value("2")
        upstar.find("Stack")
        upstar.quit()

    def test_flat_board_is_lifted(self):
        upstar = self.start('Chess("w K1,1|r5,5 Frame:1,1:8,8")')
        upstar.find("Board*")
        upstar.keys("ctrl+b", "alt+9")
        upstar.line_is(chess("w K1,1,0|r5,5,0", "Frame:1,1,0:8,8,2", "Layers:α=0|β=1|γ=2"))
        upstar.find("Stack")
        upstar.keys("ctrl+z")
        upstar.gone("Stack")
        upstar.quit()

    def test_king_moves_between_layers(self):
        upstar = self.start(game(chess("b R3,6,0|k3,3,1")))
        upstar.click(black_man(upstar))
        crosses = spots(upstar, is_red, 2)
        upstar.point(crosses[0])
        upstar.wait(lambda: spots(upstar, is_red, 60), "an arrow from the attacker")
        upstar.click(spots(upstar, is_purple)[0])
        upstar.find("1…K(3,4,2)")
        upstar.type_move("R(3,6,2)")
        upstar.find("2.R(3,6,2)+")
        upstar.quit()

    def test_stair_is_climbed_by_a_greek_move(self):
        upstar = self.open('Example("evans-hamkins-17")')
        upstar.press("Play")
        upstar.find("White’s move was only a guess.")
        upstar.click_on(upstar.entry("Move"))
        upstar.entry("Move").queryEditableText().setTextContents("Kγe6")
        upstar.keys("Return")
        upstar.find("1…Kγe6")
        upstar.quit()

    def test_view_is_saved(self):
        path = game(chess("b R3,6,0|k3,3,1"), "View=turn=40 spread=6\n")
        upstar = self.start(path)
        x, y, _, height = upstar.box(upstar.find("Board*"))
        upstar.drag((x + 20, y + height / 2), (x + 40, y + height / 2), (x + 70, y + height / 2))
        upstar.press("Flat")
        upstar.press("Layer Above")
        upstar.find("Layer top")
        upstar.keys("ctrl+s")
        upstar.wait(lambda: re.search(r"View=flat turn=60 .*spread=6 layer=2", path.read_text()),
                    "the view in the file")
        upstar.keys("F5")
        upstar.gone("Stack")
        upstar.keys("Next", "Next")
        upstar.find("Board: Nim*")
        upstar.keys("Escape")
        upstar.quit()

    def test_tree_is_climbed_to_the_mate(self):
        upstar = self.open('ChessFromTree(Tree("(())"), 3)')
        upstar.press("Play")
        upstar.press("Follow the King")
        upstar.find("Black to move, in check")
        upstar.find("Layer 2")
        self.assertTrue(upstar.is_pressed("Follow the King"))
        upstar.press_until("Fast-Forward", "*heckmate*")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
