#include "widgets/figures/mates/paper.h"
#include "widgets/figures/mates/schematics.h"

#include <glib/gi18n-lib.h>

#define FREE_CHECKS                                                                                \
  N_("The caption leaves out a finite term. Before his first announcement Black can give a few "   \
     "checks, and each costs White a move.")
#define FIRST_LEVELS                                                                               \
  N_("Only the first levels of an infinite tree are drawn, and nothing stands beyond them. A "     \
     "value computed for the drawn part is not the theorem’s.")

#define SHIFTED_ROLLER "Rf11 Rg6+ Kf7 Qe6+ Kf8 Rg8+ Kf9 Qe8+ Kf10 Rg10#"
#define CHECKED_CLIMB                                                                              \
  "i5+ Kxk7 j6+ Kxl8 k7+ Kxm9 l8+ Kxl10 m9+ Kxk11 l10+ Kxj12 k11+ Kxi13 j12+ Kxh14 i13+ Kxg15 h14#"
#define TREE_SQUARES                                                                               \
  "9,4 11,7 12,8 13,9 14,10 15,11 16,12 17,13 18,14 19,15 12,10 11,11 10,12 9,13 8,14 7,15 10,14 " \
  "11,15 12,16 13,17 14,18 15,19 12,18 11,19 10,20 9,21 10,22 11,23"

static const UpPaperFamily rollers = {N_("n"), 1, 8, 40, BUILD_ROLLER};
static const UpPaperFamily towers = {N_("k"), 1, 2, 12, BUILD_TOWERS};

static const UpPaperEntry entries[] = {
    {"1", N_("Figure 1"),
     N_("Queen and rook check in turn, and roll the black king along the rank. With no edge to "
        "mate him on, they must roll him all the way to the white king. So four men are enough "
        "for every finite value."),
     .claim = "17",
     .lines = {{N_("The paper’s line"),
                "Re3+ Kf4 Qe5+ Kg4 Rg3+ Kh4 Qg5+ Ki4 Ri3+ Kj4 Qi5+ Kk4 Rk3+ Kl4 Qk5+ Km4 Rm3+ Kn4 "
                "Qm5+ Ko4 Ro3+ Kp4 Qo5+ Kq4 Rq3+ Kr4 Qq5+ Ks4 Rs3+ Kt4 Qs5+ Ku4 Ru3#"}}},
    {"1-final", N_("Figure 1, the mate"),
     N_("The roller has arrived. The white king guards the three squares that Black would step "
        "to next, so the rook’s check is mate."),
     .claim = "0", .arrows = "19,3>21,3"},
    {"2", N_("Figure 2"),
     N_("Two queens need no help from their king. They shut the black king between two files, "
        "narrow the gap, and mate. How far away they start makes no difference."),
     .claim = "5",
     .erratum = N_("The paper’s line takes five moves, but it is not the quickest: 2.Qc8+ saves "
                   "one."),
     .lines = {{N_("The paper’s line"), "Qg3+ Kf8 Qe2 Kf7 Qe9 Kf6 Qg4 Kf7 Qge6#"},
               {N_("A quicker mate"), "Qg3+ Kf8 Qc8+ Kf9 Qgg8+ Ke9 Qgf8#"}}},
    {"2-final", N_("Figure 2, the mate"),
     N_("The end of the paper’s line. One queen checks from beside the king, the other guards "
        "her, and between them they cover all his squares."),
     .claim = "0", .arrows = "7,4>5,6"},
    {"3", N_("Figure 3"),
     N_("Black slides his middle rook up the file, as far as he likes. White then rolls the king "
        "up to that rook with checks, and mates him against it. Black must lose, but he chooses "
        "how long it takes."),
     .claim = "w", .arrows = "5,6>5,10",
     .lines = {{N_("The main line"), "Re10 Rf5+ Ke6 Qd5+ Ke7 Rf7+ Ke8 Qd7+ Ke9 Rf9#"},
               {N_("The rook steps right"), "Ref6 Re4+ Kf5 Qd5#"},
               {N_("The rook steps left"), "Red6 Qf5#"},
               {N_("A skewer lets the king out"), "Re10 Re4+ Kf6 Rxe10"},
               {N_("So does a wrong check"), "Re10 Qe3+ Kd6"}}},
    {"4a", N_("Figure 4a"),
     N_("The idea of Figure 3, with a crowd of black rooks. They stand on the ranks that the "
        "roller never checks from, so the main line still works, and White cannot afford a "
        "quiet move."),
     .claim = "w", .arrows = "6,7>6,13", .lines = {{N_("The line of Figure 3"), SHIFTED_ROLLER}}},
    {"4b", N_("Figure 4b"),
     N_("Figure 3 again, with more black rooks, and a white king for them to attack. White has "
        "no time for anything but the roller’s checks."),
     .claim = "w", .arrows = "6,7>6,13", .lines = {{N_("The line of Figure 3"), SHIFTED_ROLLER}}},
    {"5a", N_("Figure 5a"),
     N_("A door. The black rook flees up its shaft, and a pawn of the wall takes it. That leaves "
        "a hole, which the pawns below pass down one move at a time, until the two rooks get "
        "out. The higher Black went, the longer it takes."),
     .claim = "w", .arrows = "5,6>5,10"},
    {"5b", N_("Figure 5b"),
     N_("Another door. When the hole has come down the wall of pawns, a bishop can step aside, "
        "and the queen enters the black king’s room."),
     .claim = "w", .arrows = "5,6>5,10"},
    {"5c", N_("Figure 5c"),
     N_("The narrowest door: the hole comes down to a white rook, which mates. Black’s pawn on "
        "the left gives him moves once his rook is gone, so that he is not stalemated."),
     .claim = "w", .arrows = "6,6>6,10"},
    {"6a", N_("Figure 6a"),
     N_("The door of Figure 5c, with a free black rook and the white king outside it. Black’s "
        "first slide says how many pawn moves White needs. Before each of them Black retreats "
        "the free rook as far as he likes, and checks until the king has walked up to it."),
     .claim = "w^2", .erratum = FREE_CHECKS},
    {"6b", N_("Figure 6b"),
     N_("A door that ends in a pawn’s mate. The rook in the shaft makes one large announcement: "
        "how many pawn moves White needs. The free rook makes a small one for each of them: how "
        "many checks the white king must sit through first."),
     .claim = "w^2", .erratum = FREE_CHECKS},
    {"6c", N_("Figure 6c"),
     N_("Here the door is held by knights. As in the other two, each step that White makes in "
        "the wall is paid for with a round of checks, whose length Black chooses afresh."),
     .claim = "w^2", .erratum = FREE_CHECKS},
    {"7", N_("Figure 7"),
     N_("A horde of queens waits behind a portcullis, the marked pawn. White must raise a column "
        "of pawns to lift it, as high as Black’s rook has gone, and suffers a round of checks "
        "for each step. Then the queens pour through."),
     .claim = "w^2",
     .caveat = N_("This value is the authors’ claim. The paper gives no line for the queens’ "
                  "mate, so there is no plan to derive it from."),
     .emphasis = "6,6", .arrows = "6,9>6,13"},
    {"8a", N_("Figure 8a"),
     N_("A part of a larger machine, with no kings. Nothing attacks the rook, so it need not "
        "move, and the bishops below stay shut in. The black pawn beside them is the lock."),
     .gist = N_("a locked door")},
    {"8b", N_("Figure 8b"),
     N_("The same door with its key, the marked pawn. The key walks up and takes the lock, which "
        "attacks the rook. The rook flees up the shaft, and the door starts to open."),
     .gist = N_("a door and its key"), .emphasis = "2,2"},
    {"9", N_("Figure 9"),
     N_("Four locked doors in a row. Opening one sets free the marked key of the next, and the "
        "last key mates. Each tower gives Black a large announcement, and the free rook on the "
        "right gives him a small one for each of White’s moves in the wall."),
     .claim = "w^2*4", .erratum = FREE_CHECKS, .emphasis = "5,5 7,3 10,4 13,5 17,7"},
    {"10", N_("Figure 10"),
     N_("A staircase of towers without end. Black’s bishop slides up the diagonal and is taken, "
        "which frees a key beside the tower that it reached. White must then open every tower "
        "from there down to the king. So Black chooses how many towers there are."),
     .claim = "w^3", .erratum = FREE_CHECKS,
     .emphasis = "13,6 14,12 17,15 20,18 23,21 26,24 11,9 29,27", .arrows = "13,6>16,9",
     .lines = {{N_("The paper’s start, with checks filled in"),
                "Bu14 vxu14 Rc13+ Kd18 Rd13+ Kc17 Rc13+ Kd16 Rd13+ Kc15 Rc13+ Kd14 Rc16 u15"}}},
    {"11", N_("Figure 11"),
     N_("A detail of Figure 10. Black may stir a rook in a far tower, and White cannot answer "
        "every such move, or the game would never end. The authors argue that an ignored rook "
        "is safe only on the marked squares, and can be trapped there."),
     .gist = N_("a detail of Figure 10"),
     .caveat = N_("The value is that of the whole of Figure 10. Its main line leaves such moves "
                  "of far rooks out."),
     .emphasis = "19,25 23,25 22,26 21,25 22,28"},
    {"12", N_("Figure 12"),
     N_("The channels form a tree. Only the kings can move, and White’s follows Black’s, so that "
        "he must climb. A dead end means mate. The authors take a tree with an infinite branch, "
        "but no computable one: Black can draw, yet every program loses for him."),
     .gist = N_("a tree, by zugzwang"), .caveat = FIRST_LEVELS, .arrows = "11,8>12,9",
     .lines = {{N_("Into a dead end"),
                "Kl9 Kj7 Kk10 Kk8 Kj11 Kl9 Ki12 Kk10 Kh13 Kj11 Kg14 Ki12 Kxf15 Kh13 Ke16 f15#"}}},
    {"13a", N_("Figure 13a"),
     N_("The tree again, with pawns in its channels. White checks by pushing a pawn onto the "
        "square that the king has just left, so Black climbs the marked squares by force, and "
        "chooses only at the forks."),
     .gist = N_("a tree, by checks"), .caveat = FIRST_LEVELS, .emphasis = TREE_SQUARES,
     .lines = {{N_("Into a dead end"), CHECKED_CLIMB}}},
    {"13b", N_("Figure 13b"),
     N_("The same tree in a field of pawns, with just enough rooks to keep the king on the "
        "marked squares. Each of White’s moves is a check, and a leaf is a mate."),
     .gist = N_("a tree, by checks"), .caveat = FIRST_LEVELS, .emphasis = TREE_SQUARES,
     .lines = {{N_("Into a dead end"), CHECKED_CLIMB}}},
    {"14", N_("Figure 14"),
     N_("Two copies of the tree, one for each king. Whoever starts can check for ever, or until "
        "mate. With any strategies it is a draw, but among computable ones the first player "
        "wins."),
     .gist = N_("a tree for each king"), .caveat = FIRST_LEVELS,
     .emphasis = "6,16 5,15 4,14 3,13 2,12 1,11 5,13 6,12 7,11 8,10 9,9 10,8 11,7 7,9 6,8 5,7 4,6 "
                 "3,5 2,4 5,5 6,4 7,3 8,2 7,1 24,8 25,9 26,10 27,11 28,12 29,13 25,11 24,12 23,13 "
                 "22,14 21,15 20,16 23,15 24,16 25,17 26,18 27,19 28,20 25,19 24,20 23,21 22,22 "
                 "23,23"},
    {"roller", N_("Figure 1, for any n"),
     N_("The white king stands n squares beyond the black one. The authors prove that mate takes "
        "at most n moves and at least half as many, and believe that it takes exactly n."),
     .gist = N_("mate in n"), .family = &rollers},
    {"towers", N_("Figure 9, for any k"),
     N_("A row of k locked doors, each of which frees the key of the next. Black makes one large "
        "announcement for each of them."),
     .gist = N_("k towers"), .family = &towers},
    {"two-staircases", N_("Two staircases"),
     N_("Put a lock on the bishop of Figure 10, and let a second staircase of towers end by "
        "freeing its key, where it would have mated. Black then chooses a number of towers "
        "twice over."),
     .claim = "w^3*2",
     .caveat = N_("This is the authors’ claim. The paper describes the position and does not draw "
                  "it, so nothing here is computed."),
     .schematic = up_two_staircases_new},
    {"two-colours", N_("Two colours"),
     N_("Join Figure 10 to a copy that is turned half round, with the colours swapped. Each last "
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
