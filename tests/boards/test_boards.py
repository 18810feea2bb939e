"""Editing and playing the textbook games, by pointer and by keyboard."""

import unittest

from driver import WindowTest
from pixels import grids


class Boards(WindowTest):
    def play(self, expression, shape):
        """Both sides are human, and Left starts."""
        upstar = self.start(expression)
        upstar.press("Play")
        upstar.press("Right Is Human")
        [board] = grids(upstar, shape, mode="Play")
        return upstar, board

    def test_dominoes_fall_either_way(self):
        upstar, board = self.play('TopplingDominoes("oxo#xo")', (1, 6))
        upstar.click(board.cell("e1", dx=0.3))
        upstar.find("Move 1, by Left: e1-east")
        upstar.click(board.cell("a1", dx=-0.3))
        upstar.line_is('TopplingDominoes(".xo#..")')

        upstar.keys("Right", "Right", "space", "Left", "space")
        upstar.find("Move 3, by Left: b1-west")
        upstar.line_is('TopplingDominoes("..o#..")')
        upstar.quit()

    def test_a_stone_splits(self):
        upstar, board = self.play('Fission(".....|..x..|.....")', (3, 5))
        upstar.click(board.cell("c2"))
        upstar.line_is('Fission("..x..|.....|..x..")')
        upstar.keys("Up", "Up", "space")
        upstar.line_is('Fission(".x.x.|.....|..x..")')
        upstar.quit()

    def test_jumps_capture(self):
        upstar, board = self.play('Konane("xo.o.|....o|.....")', (3, 5))
        upstar.click(board.cell("a3"))
        upstar.click(board.cell("e3"))
        upstar.find("Move 1, by Left: a3-e3")
        upstar.line_is('Konane("....x|....o|.....")')
        upstar.quit()

    def test_skiers_jump_and_leave(self):
        upstar, board = self.play('SkiJumps(".L..|.R..|....")', (3, 4))
        upstar.drag(board.cell("b3"), board.cell("b1"))
        upstar.line_is('SkiJumps("....|.r..|.L..")')
        upstar.click(board.cell("b2"))
        upstar.click(board.cell("a2", dx=-0.75))
        upstar.find("Move 2, by Right: b2-west")

        upstar.click(board.cell("b1"))
        upstar.keys("Right", "Right", "Right", "Right")
        upstar.find("Board: Ski Jumps 3 by 4; Off the board, east of row 1")
        upstar.keys("space")
        upstar.line_is('SkiJumps("....|....|....")')
        upstar.quit()

    def test_a_group_keeps_its_liberty(self):
        upstar = self.start('NoGo("o..|x..")')
        [board] = grids(upstar, (2, 3))
        upstar.click(board.cell("b2"))
        upstar.find("The group at a2 would have no liberty*")
        upstar.click(board.cell("c1"))
        upstar.line_is('NoGo("o..|x.x")')

        upstar.press("Play")
        upstar.press("Right Is Human")
        [board] = grids(upstar, (2, 3), mode="Play")
        upstar.click(board.cell("b2"))
        upstar.click(board.cell("b1"))
        upstar.find("Move 1, by Left: b1")
        upstar.quit()

    def test_a_cake_is_resized_cut_and_mended(self):
        upstar = self.start("Cutcake(3,5)")
        [board] = grids(upstar, (3, 5))
        upstar.click(board.cell("b2", dx=0.4))
        upstar.line_is('Cutcake("3x5: 3x2 3x3")')
        upstar.click(board.cell("c2", dx=-0.4))
        upstar.line_is("Cutcake(3,5)")
        upstar.drag(board.cell("e2", dx=0.75), board.cell("e2", dx=-0.25))
        upstar.line_is("Cutcake(3,4)")
        upstar.quit()

    def test_a_cake_is_played(self):
        upstar, board = self.play("Cutcake(3,5)", (3, 5))
        upstar.click(board.cell("b3", dx=0.2, dy=0.45))
        upstar.find("Move 1, by Left: p1v2")
        upstar.keys("Down", "space")
        upstar.find("Move 2, by Right: p1h1")
        upstar.line_is('Cutcake("3x5: 1x2 3x3 2x2")')
        upstar.quit()

    def test_amounts_are_edited_and_taken(self):
        upstar = self.start('PartizanSubtraction("1","2",1000)')
        upstar.keys("Down", "Down")
        upstar.find("Board: Partizan Subtraction; Right takes 2")
        upstar.keys("Return")
        upstar.answer("Amounts that Right may take", "3, 1")
        upstar.line_is('PartizanSubtraction("1","1,3",1000)')

        upstar.press("Play")
        upstar.press("Right Is Human")
        upstar.keys("ctrl+b", "Up", "Return")
        upstar.answer("Counters to take", "3")
        upstar.find("No move takes that many*")
        upstar.keys("ctrl+a")
        upstar.answer("Counters to take", "1")
        upstar.find("Move 1, by Left: h1=999")
        upstar.quit()

    def test_the_gallery_opens_an_explanation(self):
        upstar = self.start()
        upstar.press("Number Tree")
        upstar.line_is("NumberTree(3)")
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
