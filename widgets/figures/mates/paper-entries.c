#include "engine/games/chess/roller.h"
#include "engine/games/chess/towers.h"
#include "widgets/figures/climb/samples.h"
#include "widgets/figures/mates/paper.h"
#include "widgets/figures/mates/schematics.h"

#include <glib/gi18n-lib.h>

#define FREE_CHECKS                                                                                \
  N_("The caption leaves out a finite term. Before his first announcement Black can give a few "   \
     "checks, and each costs White a move.")
#define FIRST_LEVELS                                                                               \
  N_("Only the first levels of an infinite tree are drawn, and nothing stands beyond them. A "     \
     "value computed for the drawn part is not the theorem’s.")

#define A_PART N_("This is one part of a larger position, and has no value of its own.")
#define OUR_COMPLETION                                                                             \
  N_("Ours, and not the paper’s: the floor, the roof, the guards, the cages round White’s "    \
     "bishops, "                                                                                   \
     "and the room where Black mates in 2. The last stair goes on for ever.")
#define ONLY_A_SCHEMATIC                                                                           \
  N_("This is a schematic. The paper describes the position and does not draw it, and Upstar "     \
     "does "                                                                                       \
     "not build it or check it.")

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
    {.id = "15",
     .title = N_("Figure 15"),
     .explanation = N_("Two well-founded trees. A leaf has rank 0, and any other node the least "
                       "ordinal above its children’s ranks. Black climbs until he reaches a leaf, "
                       "and the value of that game is the rank of the root."),
     .gist = N_("ranks of trees"),
     .caveat = N_("These trees are reconstructed from the ranks in the caption."),
     .schematic = up_ranked_trees_new,
     .sequel = up_climb_of_ranked_tree},
    {.id = "16",
     .title = N_("Figure 16"),
     .explanation = N_("In space each branching node gets a layer of its own. Its side channels "
                       "end in mate, or lead by stairs to higher layers. So the position lasts at "
                       "least as long as the tree, and every countable ordinal is a value."),
     .gist = N_("value ≥ rank"),
     .caveat =
         N_("This is a schematic, of a position that Upstar builds. The claim is the authors’ "
            "Theorem 10."),
     .schematic = up_tubes_sample_new,
     .sequel = up_climb_of_tubes},
    {.id = "17",
     .focus = {5, 5, 1},
     .title = N_("Figure 17"),
     .explanation =
         N_("A stair. White checks with a pawn from the layer below, and the king’s only "
            "move is one rank on and one layer up. Every layer is the same."),
     .gist = N_("a stair"),
     .caveat = A_PART},
    {.id = "18",
     .focus = {13, 14, 2},
     .title = N_("Figure 18"),
     .explanation = N_("The stair ends in a branching layer. White needs one quiet move, and Black "
                       "must use his own to slide the bishop up the diagonal. The king is checked "
                       "after it, and must turn off before he meets it."),
     .gist = N_("a branching layer"),
     .caveat = N_("As drawn, with no roof, the king could escape. For the lines he is put on ωe3, "
                  "and the floor has a gap at βl13 and βl14. The paper’s m15+ should be l15+.")},
    {.id = "18-completed",
     .focus = {13, 14, 2},
     .title = N_("Figure 18, completed"),
     .explanation = N_("The same, joined to Figure 19. Black now has only the choices that the "
                       "paper names: how far the bishop goes, whether to turn off, and whether to "
                       "capture on k14."),
     .gist = N_("a branching layer"),
     .caveat = OUR_COMPLETION},
    {.id = "19",
     .focus = {8, 19, 3},
     .title = N_("Figure 19"),
     .explanation = N_("The end of a side channel. White’s checks take the king from the branching "
                       "layer onto a new stair, which leads to the layer of the next node."),
     .gist = N_("the foot of a stair"),
     .caveat = N_("As drawn, with no floor, the king could escape. The first move needs the pawn "
                  "on γk15 of Figure 18, which is added. The caption’s layer α is γ.")},
    {.id = "19-completed",
     .focus = {8, 19, 3},
     .title = N_("Figure 19, completed"),
     .explanation =
         N_("The same, within the completed Figure 18. Each of Black’s moves is forced."),
     .gist = N_("the foot of a stair"),
     .caveat = OUR_COMPLETION},
    {.id = "kleene",
     .title = N_("Theorems 6 to 8"),
     .explanation = N_("Kleene’s tree is infinite and computable, but has no computable branch. "
                       "Built into Figure 12, 13 or 14, it gives a drawn position that is lost by "
                       "every program that must climb it."),
     .gist = N_("programs lose"),
     .caveat = N_("Only the first levels are drawn. Upstar can defeat one given strategy in them, "
                  "which does not prove the theorems."),
     .schematic = up_kleene_sample_new,
     .sequel = up_climb_of_kleene},
    {.id = "theorem-9",
     .title = N_("Theorem 9"),
     .explanation = N_("Each king has a tree, and no branch of one computes a branch of the other. "
                       "Now and then the attacker needs a quiet move, and the other side takes "
                       "over. So every program loses to some other program, yet it is a draw."),
     .gist = N_("no program is safe"),
     .caveat = ONLY_A_SCHEMATIC,
     .schematic = up_taking_turns_new},
    {.id = "opposing-trees",
     .title = N_("Two opposing trees"),
     .explanation = N_("In space, give Black a tree of his own in place of his mate in 2, with the "
                       "colours swapped and going the other way. The checks change hands at each "
                       "branching layer, so the two ranks compete."),
     .gist = N_("a closing remark"),
     .caveat = ONLY_A_SCHEMATIC,
     .schematic = up_opposing_trees_new},
    {.id = "bridges",
     .title = N_("Bridges"),
     .explanation = N_("The authors expect that finitely many layers are enough for Theorem 10. "
                       "All the branching diagonals lie side by side in one layer, and a side "
                       "channel crosses the others by a bridge, where it would have had a stair."),
     .gist = N_("on ℤ×ℤ×m"),
     .caveat = ONLY_A_SCHEMATIC,
     .schematic = up_bridges_new},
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
