"""The inspector, play and the gallery for infinite chess, in the window."""

import unittest

from driver import WindowTest

MATE_BY_BLACK = 'Chess("b K5,5|q4,7|q9,8")'


def figure(name):
    return f'Example("evans-hamkins-{name}")'


def announce(upstar):
    upstar.press(upstar.find("Announce *", ("push button",)).name)


class Inspector(WindowTest):
    def test_a_value_has_its_basis_moves_and_plot(self):
        upstar = self.start(figure(3))
        upstar.value("ω")
        upstar.find("Basis: derived for the main line.")
        upstar.find("Evans and Hamkins, Figure 3: ω. The computed value agrees.")
        details = upstar.find("A search found*").name
        self.assertIn("holds at all distances", details)
        self.assertIn("4 leaves 5;", upstar.find("Plot of value against distance*").name)
        upstar.press("Search a Larger Window")
        upstar.wait(lambda: upstar.find("A search found*").name != details, "a larger window")
        upstar.press("Moves")
        upstar.find("Ref6 leaves 2")
        upstar.press("The ray Re7, Re8, …: sup ω")
        upstar.press("Re8 leaves 3")
        upstar.value("2")
        upstar.press("Browse the Mating Tree")
        upstar.find("Explanation: Black has only one legal move.*")
        upstar.quit()

    def test_black_has_a_value_too(self):
        upstar = self.start(MATE_BY_BLACK)
        upstar.find("Black mates in*")
        upstar.find("White’s value: none*")
        upstar.quit()


class Playing(WindowTest):
    def test_far_moves_and_variations(self):
        upstar = self.start(figure(3))
        upstar.press("Play")
        upstar.type_move("Re10")
        upstar.find("2.Rf5+")
        upstar.find("White played the value-reducing strategy.")
        upstar.press("Start of the Game")
        upstar.type_move("Re4")
        upstar.find("“Re4” cannot be played: the black rook on 5,6 is blocked*")
        upstar.press("Left Is Human")
        upstar.type_move("R(5,1000000)")
        upstar.find("1…R(5,1000000)")
        upstar.value("at most 999995")
        upstar.press("Variation 1…Re10 2.Rf5+")
        upstar.find("Variation 1…R(5,1000000)")
        upstar.press("Last Move")
        upstar.press_until("Fast-Forward", "Checkmate. White wins.")
        upstar.quit()

    def test_the_computer_defends_and_says_how(self):
        upstar = self.start('Chess("w Q3,3|Q3,2|k7,8")')
        upstar.press("Play")
        upstar.find("White played the value-reducing strategy.")
        upstar.press("Left Is Human")
        upstar.press("Right Is the Computer")
        upstar.find("Black played the longest defence.")
        upstar.value("3")
        upstar.press("Winning Moves")
        upstar.find("One winning move is shown. There may be others.")
        upstar.enter('Chess("b R1,1|K3,3|k7,8")')
        upstar.find("White cannot force mate")
        upstar.press("Play")
        upstar.find("There is no winning move.")
        upstar.press("Winning Moves")
        upstar.press("Right Is the Computer")
        upstar.find("Black played the value-maintaining strategy.")
        upstar.quit()

    def test_the_ordinal_counts_down_to_mate(self):
        upstar = self.start(figure("6b"))
        upstar.press("Play")
        upstar.value("ω²")
        announce(upstar)
        for value in ["ω·4", "ω·3", "ω·2", "ω"]:
            upstar.find("White played the value-reducing strategy.")
            upstar.press_until("Fast-Forward", f"Value: {value}")
            announce(upstar)
        upstar.find("White mates in*")
        upstar.press_until("Fast-Forward", "Checkmate. White wins.")
        upstar.quit()


class Gallery(WindowTest):
    def test_the_start_page_leads_to_a_playable_figure(self):
        upstar = self.start()
        upstar.press("Transfinite Chess")
        upstar.find("Explanation: From Evans and Hamkins*")
        upstar.enter('ChessFigures("2")')
        upstar.press("Play It")
        upstar.value("4")
        note = upstar.find("Evans and Hamkins, Figure 2: mate in 5*")
        self.assertIn("not the quickest", note.name)
        upstar.find("Variation 2.Qc8+*")
        upstar.press("Last Move")
        upstar.find("Checkmate. White wins.")
        upstar.quit()

    def test_a_slide_has_room_for_the_board_and_the_countdown(self):
        upstar = self.start(figure(9))
        upstar.press("Play")
        upstar.keys("F5")
        upstar.find("Value hidden")
        upstar.gone("Evans and Hamkins, Figure 9. *")
        upstar.keys("Next")
        upstar.press("Fast-Forward")
        upstar.value("ω²·4")
        upstar.press("Announce Rf9")
        upstar.value("ω²·3+ω·7+1")
        for value in ["ω²·4+2", "ω²·4", "ω²·3+ω·7+2"]:
            upstar.find(f"{value} →")
        self.assertGreater(upstar.box(upstar.find("Board*"))[3], 0.7 * upstar.size()[1])
        upstar.quit()


if __name__ == "__main__":
    unittest.main()
