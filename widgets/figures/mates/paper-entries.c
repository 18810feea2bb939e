#include "engine/games/chess/roller.h"
#include "engine/games/chess/towers.h"
#include "widgets/figures/mates/paper.h"
#include "widgets/figures/mates/schematics.h"

#include <glib/gi18n-lib.h>

#define FREE_CHECKS                                                                                \
  N_("The caption leaves out a finite term. Before his first announcement Black can give a few "   \
     "checks, and each costs White a move.")
#define FIRST_LEVELS                                                                               \
  N_("Only the first levels of an infinite tree are drawn, and nothing stands beyond them. A "     \
     "value computed for the drawn part is not the theorem’s.")

#define CHECKED_CLIMB                                                                              \
  "i5+ Kxk7 j6+ Kxl8 k7+ Kxm9 l8+ Kxl10 m9+ Kxk11 l10+ Kxj12 k11+ Kxi13 j12+ Kxh14 i13+ Kxg15 "    \
  "h14#"

static UpPosition *roller(guint n) {
  return up_chess_roller(n, NULL);
}

static UpPosition *towers(guint k) {
  return up_chess_towers(k, NULL);
}

static const UpPaperFamily rollers = {N_("n"), 1, 8, 40, roller};
static const UpPaperFamily chains = {N_("k"), 1, 2, 12, towers};

static const UpPaperEntry entries[] = {
    {.id = "1",
     .title = N_("Figure 1"),
     .explanation =
         N_("Queen and rook check in turn, and roll the black king along the rank. With no edge to "
            "mate him on, they must roll him all the way to the white king. So four men are enough "
            "for every finite value.")},
    {.id = "1-final",
     .title = N_("Figure 1, the mate"),
     .explanation =
         N_("The roller has arrived. The white king guards the three squares that Black would step "
            "to next, so the rook’s check is mate.")},
    {.id = "2",
     .title = N_("Figure 2"),
     .explanation =
         N_("Two queens need no help from their king. They shut the black king between two files, "
            "narrow the gap, and mate. How far away they start makes no difference."),
     .erratum = N_("The paper’s line takes five moves, but it is not the quickest: 2.Qc8+ saves "
                   "one."),
     .own_line = {N_("A quicker mate"), "Qg3+ Kf8 Qc8+ Kf9 Qgg8+ Ke9 Qgf8#"}},
    {.id = "2-final",
     .title = N_("Figure 2, the mate"),
     .explanation =
         N_("The end of the paper’s line. One queen checks from beside the king, the other guards "
            "her, and between them they cover all his squares.")},
    {.id = "3",
     .title = N_("Figure 3"),
     .explanation = N_(
         "Black slides his middle rook up the file, as far as he likes. White then rolls the king "
         "up to that rook with checks, and mates him against it. Black must lose, but he chooses "
         "how long it takes.")},
    {.id = "4a",
     .title = N_("Figure 4a"),
     .explanation =
         N_("The idea of Figure 3, with a crowd of black rooks. They stand on the ranks that the "
            "roller never checks from, so the main line still works, and White cannot afford a "
            "quiet move.")},
    {.id = "4b",
     .title = N_("Figure 4b"),
     .explanation =
         N_("Figure 3 again, with more black rooks, and a white king for them to attack. White has "
            "no time for anything but the roller’s checks.")},
    {.id = "5a",
     .title = N_("Figure 5a"),
     .explanation = N_(
         "A door. The black rook flees up its shaft, and a pawn of the wall takes it. That leaves "
         "a hole, which the pawns below pass down one move at a time, until the two rooks get "
         "out. The higher Black went, the longer it takes.")},
    {.id = "5b",
     .title = N_("Figure 5b"),
     .explanation =
         N_("Another door. When the hole has come down the wall of pawns, a bishop can step aside, "
            "and the queen enters the black king’s room.")},
    {.id = "5c",
     .title = N_("Figure 5c"),
     .explanation =
         N_("The narrowest door: the hole comes down to a white rook, which mates. Black’s pawn on "
            "the left gives him moves once his rook is gone, so that he is not stalemated.")},
    {.id = "6a",
     .title = N_("Figure 6a"),
     .explanation =
         N_("The door of Figure 5c, with a free black rook and the white king outside it. Black’s "
            "first slide says how many pawn moves White needs. Before each of them Black retreats "
            "the free rook as far as he likes, and checks until the king has walked up to it."),
     .erratum = FREE_CHECKS},
    {.id = "6b",
     .title = N_("Figure 6b"),
     .explanation = N_(
         "A door that ends in a pawn’s mate. The rook in the shaft makes one large announcement: "
         "how many pawn moves White needs. The free rook makes a small one for each of them: how "
         "many checks the white king must sit through first."),
     .erratum = FREE_CHECKS},
    {.id = "6c",
     .title = N_("Figure 6c"),
     .explanation =
         N_("Here the door is held by knights. As in the other two, each step that White makes in "
            "the wall is paid for with a round of checks, whose length Black chooses afresh."),
     .erratum = FREE_CHECKS},
    {.id = "7",
     .title = N_("Figure 7"),
     .explanation = N_(
         "A horde of queens waits behind a portcullis, the marked pawn. White must raise a column "
         "of pawns to lift it, as high as Black’s rook has gone, and suffers a round of checks "
         "for each step. Then the queens pour through."),
     .caveat = N_("This value is the authors’ claim. The paper gives no line for the queens’ "
                  "mate, so there is no plan to derive it from.")},
    {.id = "8a",
     .title = N_("Figure 8a"),
     .explanation =
         N_("A part of a larger machine, with no kings. Nothing attacks the rook, so it need not "
            "move, and the bishops below stay shut in. The black pawn beside them is the lock."),
     .gist = N_("a locked door")},
    {.id = "8b",
     .title = N_("Figure 8b"),
     .explanation = N_(
         "The same door with its key, the marked pawn. The key walks up and takes the lock, which "
         "attacks the rook. The rook flees up the shaft, and the door starts to open."),
     .gist = N_("a door and its key")},
    {.id = "9",
     .title = N_("Figure 9"),
     .explanation =
         N_("Four locked doors in a row. Opening one sets free the marked key of the next, and the "
            "last key mates. Each tower gives Black a large announcement, and the free rook on the "
            "right gives him a small one for each of White’s moves in the wall."),
     .erratum = FREE_CHECKS},
    {.id = "10",
     .title = N_("Figure 10"),
     .explanation = N_(
         "A staircase of towers without end. Black’s bishop slides up the diagonal and is taken, "
         "which frees a key beside the tower that it reached. White must then open every tower "
         "from there down to the king. So Black chooses how many towers there are."),
     .erratum = FREE_CHECKS},
    {.id = "11",
     .title = N_("Figure 11"),
     .explanation =
         N_("A detail of Figure 10. Black may stir a rook in a far tower, and White cannot answer "
            "every such move, or the game would never end. The authors argue that an ignored rook "
            "is safe only on the marked squares, and can be trapped there."),
     .gist = N_("a detail of Figure 10"),
     .caveat = N_("The value is that of the whole of Figure 10. Its main line leaves such moves "
                  "of far rooks out.")},
    {.id = "12",
     .title = N_("Figure 12"),
     .explanation = N_(
         "The channels form a tree. Only the kings can move, and White’s follows Black’s, so that "
         "he must climb. A dead end means mate. The authors take a tree with an infinite branch, "
         "but no computable one: Black can draw, yet every program loses for him."),
     .gist = N_("a tree, by zugzwang"),
     .caveat = FIRST_LEVELS,
     .own_line = {N_("Into a dead end"),
                  "Kl9 Kj7 Kk10 Kk8 Kj11 Kl9 Ki12 Kk10 Kh13 Kj11 Kg14 Ki12 Kxf15 Kh13 Ke16 f15#"}},
    {.id = "13a",
     .title = N_("Figure 13a"),
     .explanation =
         N_("The tree again, with pawns in its channels. White checks by pushing a pawn onto the "
            "square that the king has just left, so Black climbs the marked squares by force, and "
            "chooses only at the forks."),
     .gist = N_("a tree, by checks"),
     .caveat = FIRST_LEVELS,
     .own_line = {N_("Into a dead end"), CHECKED_CLIMB}},
    {.id = "13b",
     .title = N_("Figure 13b"),
     .explanation =
         N_("The same tree in a field of pawns, with just enough rooks to keep the king on the "
            "marked squares. Each of White’s moves is a check, and a leaf is a mate."),
     .gist = N_("a tree, by checks"),
     .caveat = FIRST_LEVELS,
     .own_line = {N_("Into a dead end"), CHECKED_CLIMB}},
    {.id = "14",
     .title = N_("Figure 14"),
     .explanation = N_(
         "Two copies of the tree, one for each king. Whoever starts can check for ever, or until "
         "mate. With best play it is a draw, but among computable strategies the first "
         "player wins."),
     .gist = N_("a tree for each king"),
     .caveat = FIRST_LEVELS},
    {.id = "roller",
     .title = N_("Figure 1, for any n"),
     .explanation =
         N_("There are n squares between the kings. The authors prove that mate takes "
            "at most n moves and at least half as many, and believe that it takes exactly n."),
     .claim = "1",
     .gist = N_("mate in n"),
     .family = &rollers},
    {.id = "towers",
     .title = N_("Figure 9, for any k"),
     .explanation = N_(
         "A row of k locked doors, each of which frees the key of the next. Black makes one large "
         "announcement for each of them."),
     .claim = "w^2",
     .gist = N_("k towers"),
     .family = &chains},
    {.id = "two-staircases",
     .title = N_("Two staircases"),
     .explanation =
         N_("Put a lock on the bishop of Figure 10, and let a second staircase of towers end by "
            "freeing its key, where it would have mated. Black then chooses a number of towers "
            "twice over."),
     .claim = "w^3*2",
     .caveat = N_("This is the authors’ claim. The paper describes the position and does not draw "
                  "it, so nothing here is computed."),
     .schematic = up_two_staircases_new},
    {.id = "two-colours",
     .title = N_("Two colours"),
     .explanation = N_(
         "Join Figure 10 to a copy that is turned half round, with the colours swapped. Each last "
         "tower opens a door that lets mating men into the room where the other king is. The "
         "value is the second player’s, whoever that is."),
     .claim = "w^3",
     .caveat = N_("This is the authors’ claim. The paper describes the position and does not draw "
                  "it, so nothing here is computed."),
     .schematic = up_two_colours_new},
    {0},
};

const UpPaperEntry *up_paper_entries(void) {
  return entries;
}
