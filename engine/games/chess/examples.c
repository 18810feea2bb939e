/* Where a diagram only hints at how it goes on, the patterns are the plainest reading of it. An
 * example's plan is its second string. */
#include "engine/games/chess/examples.h"

#include "engine/games/chess/completions.h"
#include "engine/games/chess/towers.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
/* Figure 11 is a detail of Figure 10. */
#define TOWERS \
    "Rows:3,29:4PPPPP1PP1PP1PP1PP1PB1P1BPBpP2pP/4PPPPP1PP1PP1PP1PPrP1BPB1PpP2pP/" \
    "4PPPPP1PP1PP1PP1P1BpB1PPBpP2pP/4PPPPP1PP1PP1PP1PB1P1BPBpP2pP/4PPPPP1PP1PP1PPrP1BPB1PpP2pP/" \
    "4PPPPP1PP1PP1P1BpB1PPBpP2pP/4PPPPP1PP1PP1PB1P1BPBpP2pP/4PPPPP1PP1PPrP1BPB1PpP2pP/" \
    "4PPPPP1PP1P1BpB1PPBpP2pP/4PPPPP1PP1PB1P1BPBpP2pP/K3PPPPP1PPrP1BPB1PpP2pP/" \
    "4PPPPP1P1BpB1PPBpP2pP/4PPPPP1PB1P1BPBpP2pP/4PPPPPrP1BPB1PpP2pP/4PPPP1BpB1PPBpP2pP/" \
    "4PPPPB1P1BPBpP2pP/1r2PPPP1BPB1PpP2pP/4PPPkB1PPBpP2pP/4PP1P1BPBpP2pP/4PPBPB1PpP2pP/" \
    "4PPPPPBpP2pP/4PPPPBpP2pP/4PPPP1P2pP/4PPPPBPbpP/4PPPPPP1p/4PPPPPP1P/4PPPPPP/4PPPPPP/" \
    "4PPPPPP " \
    "Repeat:P17,8|p17,9|P17,12|p17,13|B17,14|P17,15|B17,16|B17,18|B17,20|P17,22|P17,23|P18,9|" \
    "p18,10|P18,13|p18,14|B18,15|B18,17|B18,19|B18,21|r18,22|P19,10|p19,11|P19,14|p19,15|" \
    "P19,16|P19,17|P19,18|P19,19|P19,20|p19,21|P19,22|P19,23>3,3 " \
    "Repeat:P17,24|P19,24>3,3>0,1 " \
    "Repeat:P7,29|P8,29|P9,29|P10,29|P11,29|P13,29|P14,29|P16,29>0,1 " \
    "Repeat:P7,1|P8,1|P9,1|P10,1|P11,1|P12,1>0,-1 "

/* The bishop's captor crosses the tunnel to the key of tower k, whose rook is on 3k+9,3k+13. Black's
 * spare moves are those of the next tower's rook. */
#define ENDLESS_TOWERS_PLAN \
    "harass x < 7; " \
    "announce 13,6 by 1,1 as 3k-r { " \
      "spare 3k+12,3k+16 by 0,1; " \
      "if k = 0 { 12,5>13,6 } else { 3k-r+14,3k-r+5>3k-r+13,3k-r+6 }; " \
      "3k-r+13,3k-r+6>3k-r+13,3k-r+7; 3k-r+13,3k-r+7>3k-r+12,3k-r+8; " \
      "for i from r down to 0 { 3k-i+12,3k-i+8>3k-i+13,3k-i+9 }; " \
      "3k+12,3k+7>3k+12,3k+8; 3k+11,3k+8>3k+12,3k+7; " \
      "3k+12,3k+9>3k+11,3k+8; 3k+11,3k+10>3k+12,3k+9; " \
      "for t from k down to 1 { " \
        "3t+11,3t+9>3t+11,3t+10; 3t+11,3t+10>3t+11,3t+11; 3t+11,3t+11>3t+10,3t+12; " \
        "announce 3t+9,3t+13 by 0,1 as n { " \
          "if n = 0 { " \
            "3t+10,3t+12>3t+9,3t+13; 3t+10,3t+11>3t+10,3t+12; 3t+9,3t+10>3t+10,3t+11 " \
          "} else { " \
            "3t+8,3t+n+12>3t+9,3t+n+13; advance 3t+8,3t+n+11 to 3t+8,3t+13; " \
            "3t+9,3t+12>3t+8,3t+13; 3t+8,3t+11>3t+9,3t+12; 3t+9,3t+10>3t+8,3t+11 " \
          "}; " \
          "3t+8,3t+9>3t+9,3t+10; 3t+9,3t+8>3t+8,3t+9; 3t+8,3t+7>3t+9,3t+8 " \
        "} " \
      "}; " \
      "11,9>11,10; 11,10>11,11; 10,11>10,12 " \
    "}"

#define STAIRWAY \
    "Rows:4,5,0:P1P/P1P/pPp/PpP/1P " \
    "Rows:4,6,1:P1P/PkP/pPp/PpP/1P " \
    "Rows:4,7,2:P1P/P1P/pPp/PpP/1P " \
    "Rows:4,8,3:P1P/P1P/pPp/PpP/1P " \
    "Rows:4,9,4:P1P/P1P/pPp/PpP/1P " \
    "Repeat:P4,2,0|p4,3,0|P4,4,0|P4,5,0|P5,1,0|p5,2,0|P5,3,0|P6,2,0|p6,3,0|P6,4,0|P6,5,0>0,1,1 " \
    "Repeat:P4,1,-1|p4,2,-1|P4,3,-1|P4,4,-1|P5,0,-1|p5,1,-1|P5,3,-1|P6,1,-1|p6,2,-1|P6,3,-1|" \
    "P6,4,-1>0,-1,-1 "

static const UpNamedExample examples[] = {
    {"evans-hamkins-1", &up_chess,
     "w Rows:3,5:Q/2k17K/R "
     "Frame:1,1:25,7",
     N_("The roller"),
     N_("Figure 1: mate in 17"),
     {NULL}},
    {"evans-hamkins-1-final", &up_chess,
     "b Rows:19,5:Q/2k1K/2R "
     "Frame:18,2:24,6",
     N_("The end of the roller"),
     N_("Figure 1: checkmate"),
     {NULL}},
    {"evans-hamkins-2", &up_chess,
     "w Rows:3,8:4k/////Q/Q "
     "Frame:1,1:9,11",
     N_("Two queens"),
     N_("Figure 2: mate in 5"),
     {NULL}},
    {"evans-hamkins-2-final", &up_chess,
     "b Rows:5,9:Q//1k/Q "
     "Frame:4,4:8,10",
     N_("The two queens’ mate"),
     N_("Figure 2: checkmate"),
     {NULL}},
    {"evans-hamkins-3", &up_chess,
     "b Rows:3,6:r1r1r/2k/3R/1Q2P "
     "Frame:1,1:9,11",
     N_("A finite position of value ω"),
     N_("Figure 3: value ω"),
     {NULL}},
    {"evans-hamkins-4a", &up_chess,
     "b Rows:2,9:r1r3r1r//r1r1r1r1r/4k/5R/3Q2P "
     "Frame:1,1:11,13",
     N_("Value ω, with ten rooks"),
     N_("Figure 4a: value ω"),
     {NULL}},
    {"evans-hamkins-4b", &up_chess,
     "b Rows:4,11:r3r//r3r//r1r1r/2k/3R/PQ2P/2K "
     "Frame:1,1:11,13",
     N_("Value ω, with both kings"),
     N_("Figure 4b: value ω"),
     {NULL}},
    {"evans-hamkins-5a", &up_chess,
     "b Rows:1,11:PP3PPPP/PP3PPPP/PP3PPPP/PP3PPPP/PP3PBPP/PP1krPPPP/PPp1pPRRP/P1P1P1PPP/"
     "PBPBPBPPP/PPPPPPPPP/PPPPPPPPP "
     "Repeat:P1,11|P2,11|P6,11|P7,11|P8,11|P9,11>0,1 "
     "Repeat:P1,1|P2,1|P3,1|P4,1|P5,1|P6,1|P7,1|P8,1|P9,1>0,-1 "
     "Repeat:P0,0>-1,0>0,1 "
     "Repeat:P0,0>-1,0>0,-1 "
     "Repeat:P10,0>1,0>0,1 "
     "Repeat:P10,0>1,0>0,-1 "
     "Frame:1,1:9,11",
     N_("A door in a wide channel"),
     N_("Figure 5a: value ω"),
     {NULL}},
    {"evans-hamkins-5b", &up_chess,
     "b Rows:1,11:PP3PPP/PP3PPP/PP3PPP/PP3PPP/PP3PBP/PP1krPPP/PP1p1PPP/PP1P1PPP/PPBPBPPP/"
     "PPPPPQPP/PPPPPPPP "
     "Repeat:P1,11|P2,11|P6,11|P7,11|P8,11>0,1 "
     "Repeat:P1,1|P2,1|P3,1|P4,1|P5,1|P6,1|P7,1|P8,1>0,-1 "
     "Repeat:P0,0>-1,0>0,1 "
     "Repeat:P0,0>-1,0>0,-1 "
     "Repeat:P9,0>1,0>0,1 "
     "Repeat:P9,0>1,0>0,-1 "
     "Frame:1,1:8,11",
     N_("A door with a queen behind it"),
     N_("Figure 5b: value ω"),
     {NULL}},
    {"evans-hamkins-5c", &up_chess,
     "b Rows:2,11:2PP1PPP/2PP1PPP/2PP1PPP/2PP1PPP/p1PP1PPP/2PPrPPP/2PPBPPP/2PPkPPP/2PRPRPP/"
     "2PPPPPP/2PPPPPP "
     "Repeat:P4,11|P5,11|P7,11|P8,11|P9,11>0,1 "
     "Repeat:P4,1|P5,1|P6,1|P7,1|P8,1|P9,1>0,-1 "
     "Repeat:P10,0>1,0>0,1 "
     "Repeat:P10,0>1,0>0,-1 "
     "Frame:1,1:9,11",
     N_("A door in a narrow channel"),
     N_("Figure 5c: value ω"),
     {NULL}},
    {"evans-hamkins-6a", &up_chess,
     "b Rows:2,11:2PP1PPP/2PP1PPP/2PP1PPP/p1PP1PPP2K/2PP1PPP/2PPrPPP/2PPBPPP/2PPkPPP/2PRPRPP1r/"
     "2PPPPPP/2PPPPPP "
     "Repeat:P4,11|P5,11|P7,11|P8,11|P9,11>0,1 "
     "Repeat:P4,1|P5,1|P6,1|P7,1|P8,1|P9,1>0,-1 "
     "Frame:1,1:13,11",
     N_("A door and a harassing rook"),
     N_("Figure 6a: value ω²"),
     {"harass x > 9; spare 2,8 by 0,-1; "
      "announce 6,6 by 0,1 as n { 5,n+5>6,n+6; advance 5,n+4 to 5,4; 5,3>5,4 }"}},
    {"evans-hamkins-6b", &up_chess,
     "b Rows:2,11:2PP1PPPP/2PP1PPPP/p1PP1PPPP/2PP1PPPP/2PP1kPPPK/2PPrP1PP/2PPBPBPP1r/2PPPPPPP/"
     "2PPPPPPP/2PPPPPPP/2PPPPPPP "
     "Repeat:P4,11|P5,11|P7,11|P8,11|P9,11|P10,11>0,1 "
     "Repeat:P4,1|P5,1|P6,1|P7,1|P8,1|P9,1|P10,1>0,-1 "
     "Frame:1,1:13,11",
     N_("A harassing rook, with the king beside the door"),
     N_("Figure 6b: value ω²"),
     {"harass x > 10; spare 2,9 by 0,-1; "
      "announce 6,6 by 0,1 as n { "
        "5,n+5>6,n+6; "
        "if 0 < n { advance 5,n+4 to 5,6; 6,5>5,6; 6,4>6,5; 6,5>6,6 } "
      "}"}},
    {"evans-hamkins-6c", &up_chess,
     "b Rows:2,11:2PP1PPPPPP/2PP1PPPPPP/2PP1PPPPPP/2PPrPPPPPP/p1PP1PPPPPP2K/2PP1PPPPPP/"
     "2PPNPPkPPP/2PPPPNPNPP1r/2PPPPPPPPP/2PPPPPPPPP/2PPPPPPPPP "
     "Repeat:P4,11|P5,11|P7,11|P8,11|P9,11|P10,11|P11,11|P12,11>0,1 "
     "Repeat:P4,1|P5,1|P6,1|P7,1|P8,1|P9,1|P10,1|P11,1|P12,1>0,-1 "
     "Frame:1,1:17,11",
     N_("A harassing rook, and knights"),
     N_("Figure 6c: value ω²"),
     {"harass x > 12; spare 2,7 by 0,-1; "
      "announce 6,8 by 0,1 as n { 7,n+7>6,n+8; advance 7,n+6 to 7,6; 8,4>7,6 }"}},
    {"evans-hamkins-7", &up_chess,
     "b Rows:1,13:4P1P/4P1P/4P1P4r/4P1P/4PrP/Q3PBP3K/QQ2PPP/QQQ2P/QQ3P1k/Q4P/5P/5P/5P "
     "Repeat:P5,13|P7,13>0,1 "
     "Repeat:P6,1>0,-1 "
     "Repeat:Q3,6|Q2,6>-1,1>-1,-1 "
     "Frame:1,1:15,13",
     N_("A horde of queens"),
     N_("Figure 7: value ω²"),
     {NULL}},
    {"evans-hamkins-8a", &up_chess,
     "w Rows:3,11:P1PP/P1PP/P1PP/P1PP/PrPP/pB1P/P1BP/PBPP/P1P/2P/2P "
     "Repeat:P3,11|P5,11|P6,11>0,1 "
     "Repeat:P5,1>0,-1 "
     "Frame:1,1:9,11",
     N_("A locked door"),
     N_("Figure 8a: a part of Figure 9, with no kings"),
     {NULL}},
    {"evans-hamkins-8b", &up_chess,
     "w Rows:2,11:1P1PP/1P1PP/1P1PP/1P1PP/1PrPP/1pB1P/1P1BP/1PBPP/1P1P/P2P/3P "
     "Repeat:P3,11|P5,11|P6,11>0,1 "
     "Repeat:P5,1>0,-1 "
     "Frame:1,1:9,11",
     N_("A locked door and its key"),
     N_("Figure 8b: a part of Figure 9, with no kings"),
     {NULL}},
    {"evans-hamkins-9", &up_chess,
     "b Rows:2,15:2PP1PP1PP1PP1PPPP/2PP1PP1PP1PP1PPPP/2PP1PP1PP1PP1PPPP/2PP1PP1PP1PP1PPPP/"
     "2PP1PP1PP1PP1PPPP/2PP1PP1PP1PP1kPPP/p1PP1PP1PP1PPrP1PP3r/2PP1PP1PPrPpB1BPP/"
     "2PP1PPrPpB1P1BPPP/2PPrPpB1P1BPBPPPP/2PPB1P1BPBPPPPPPP2K/2PPPBPBPPPPPPPPPP/"
     "2PPPPPPPPPPPPPPPP/2PPPPPPPPPPPPPPPP/2PPPPPPPPPPPPPPPP "
     "Repeat:P4,15|P5,15|P7,15|P8,15|P10,15|P11,15|P13,15|P14,15|P16,15|P17,15|P18,15|"
     "P19,15>0,1 "
     "Repeat:P4,1|P5,1|P6,1|P7,1|P8,1|P9,1|P10,1|P11,1|P12,1|P13,1|P14,1|P15,1|P16,1|P17,1|"
     "P18,1|P19,1>0,-1 "
     "Frame:1,1:25,15",
     N_("Four locked towers"),
     N_("Figure 9: value ω²·4"),
     {UP_TOWERS_PLAN("19", "3")}},
    {"evans-hamkins-10", &up_chess,
     "b " TOWERS "Frame:1,1:39,29",
     N_("Endlessly many towers"),
     N_("Figure 10: value ω³"),
     {ENDLESS_TOWERS_PLAN}},
    {"evans-hamkins-11", &up_chess,
     "w " TOWERS "Frame:17,21:25,29",
     N_("One tower of the ω³ position"),
     N_("Figure 11: a detail of Figure 10"),
     {NULL}},
    {"evans-hamkins-12", &up_chess,
     "b Rows:2,23:PRRRRRRB1BRRRRRR/PRRRRRB1BRRRRRRR/PRRRRB1BRRRRRBRR/PRRRRRB1BRRRB1BR/"
     "PRRRRRRB1BRBPBRR/PRRRRRRRB1B1PRRR/PRRBRRRRRB1BRRRR/PRB1BRRRB1BRRRRR/PRRBPBRB1BRRRRRB/"
     "PRRRP1B1BRRRRRB/PRRRRB1BRRRRRB1B/PRRRRRB1BRRRB1BR/PRRRRRRB1BRB1BRR/PRRRRRRRB1B1BRRR/"
     "PRRRRRRRRB1BRRRR/PRRRRRRRBkBRRRRR/PRRRRRRB1BRRRRRR/PRRRRRBKBRRRRRRR/PRRRRB1BRRRRRRRR/"
     "PRRRRRBRRRRRRRRR/PRRRRRRRRRRRRRRR/PPPPPPPPPPPPPPPP "
     "Frame:1,1:17,23",
     N_("A tree climbed by zugzwang"),
     N_("Figure 12: a draw, but a win for White if both play computably"),
     {NULL}},
    {"evans-hamkins-13a", &up_chess,
     "w Rows:2,23:2PRRRRRPPPRRRRRRR/2PRRRRPPPRRRRRRRR/2PRRRPPPRRRRRRRRR/2PRRRRPPPRRRPRRRR/"
     "2PRRRRRPPPRPPPRRR/2PRRRRRRPPPPPRRRR/2PRRRRRRRPPPRRRRR/2PRRPRRRPPPRRRRRP/2PRPPPRPPPRRRRRPP/"
     "2PRRPPPPPRRRRRPPP/2PRRRPPPRRRRRPPPR/2PRRRRPPPRRRPPPRR/2PRRRRRPPPRPPPRRR/2PRRRRRRPPPPPRRRR/"
     "2PRRRRRRRPPPRRRRR/2PRRRRRRPPPRRRRRR/2PRRRRRPPPRRRRRRR/2PRRRRPkPRRRRRRRR/2PRRRP1PRRRRRRRRR/"
     "2PPPPPPPPPPPPPPPP//K "
     "Frame:1,1:19,23",
     N_("A tree climbed by checks, among rooks"),
     N_("Figure 13a: the black king is driven up a tree"),
     {NULL}},
    {"evans-hamkins-13b", &up_chess,
     "w Rows:2,23:2PPPPPPPPPRPPPPPP/2PPPPPPPPRPPPPPPP/2PPPPPPPRPPPPPPPP/2PPPPRPRPPPPPPPPP/"
     "2PPPPPRPPPPPPPPPP/2PPPPPPRPPPPPRPPP/2PPPPPPPRPPPRPPPP/2PPPPPPPPRPRPPPPP/2PPPPPPPPPRPPPPPP/"
     "2PPRPPPPPRPPPPPPP/2PPPRPPPRPPPPPPPR/2PPPPRPRPPPPPPPRP/2PPPPPRPPPPPPPRPP/2PPPPPPRPPPPPRPPP/"
     "2PPPPPPPRPPPRPPPP/2PPPPPPPPRPRPPPPP/2PPPPPPPPPRPPPPPP/2PPPPPPkPRPPPPPPP/2PPPPP1PRPPPPPPPP/"
     "2PPPPPPPPPPPPPPPP//K "
     "Frame:1,1:19,23",
     N_("A tree climbed by checks, among pawns"),
     N_("Figure 13b: the black king is driven up a tree"),
     {NULL}},
    {"evans-hamkins-14", &up_chess,
     "w Rows:1,23:16PPPPPPPPRPPPPP/16PPPPPPPRPPPPPP/16PPPPRPRPPPPPPP/16PPPPPRPPPPPPPP/"
     "ppppppppppppp3PPPPPPRPPPPPRP/ppppprp1ppppp3PPPPPPPRPPPRPP/pppprpKpppppp3PPPPPPPPRPRPPP/"
     "ppprppppppppp3PPPPPPPPPRPPPP/pprprpppppppp3PPRPPPPPRPPPPP/prppprppppppp3PPPRPPPRPPPPPP/"
     "rppppprpppppp3PPPPRPRPPPPPPP/ppppppprppppp3PPPPPRPPPPPPPP/pppppprprpppp3PPPPPPRPPPPPRP/"
     "ppppprppprppp3PPPPPPPRPPPRPP/pppprppppprpp3PPPPPPPPRPRPPP/ppprppppppprp3PPPPPPPPPRPPPP/"
     "pprprpppppppp3PPPPPPkPRPPPPP/prppprppppppp3PPPPP1PRPPPPPP/rppppprpppppp3PPPPPPPPPPPPPP/"
     "ppppppprppppp/pppppprprpppp/ppppprppppppp/pppprpppppppp "
     "Frame:1,1:29,23",
     N_("Two opposing trees"),
     N_("Figure 14: the first player wins if both play computably"),
     {NULL}},
    {"evans-hamkins-17", &up_chess,
     "w " STAIRWAY
     "Frame:1,1,0:9,9,4 Layers:α=0|β=1|γ=2|δ=3|ε=4",
     N_("A stairway"),
     N_("Figure 17: every move of Black’s is forced"),
     {NULL}},
    {"evans-hamkins-18", &up_chess,
     "b Rows:4,4,-1:P1P/P1P/pPp/PpP/1P "
     "Rows:4,5,0:P/P/pPp/PpP/1P "
     "Rows:3,9,1:4PPpP/3PPpP/2PPpP/1PPpP/PP1Pp/P2pP/P1pP/2P "
     "Rows:3,25,2:19PP1PpP/18PP1PpP/17PP1PpP/16PP1PpP/15PP1PpP/4P1P7PP1PpP/4P1PP5PP1PpP/"
     "4pP1PP3PP1PpP/4PpP1PP1PP1PpP/5PpP1PPP1PpP/6PpP1P1PpP/7P1P1PpP/7PP1PpP/6PP1PpP/2P2PP1PpP/"
     "2P1PP1PpP/1BPPP1PpP/2PP1PpP/1PPbPpP/PP1PpP/P1PpP/P2P/1P "
     "Repeat:P21,24,2|P22,24,2|P24,24,2|p25,24,2|P26,24,2>1,1,0 "
     "Repeat:P7,9,1|P8,9,1|p9,9,1|P10,9,1>1,1,0 "
     "Repeat:P4,0,-2|p4,1,-2|P4,2,-2|P4,3,-2|P5,-1,-2|p5,0,-2|P5,2,-2|P6,0,-2|p6,1,-2|P6,2,-2|"
     "P6,3,-2>0,-1,-1 "
     "Frame:1,0,-1:25,25,2 Layers:ω=-1|α=0|β=1|γ=2|δ=3",
     N_("A branching layer"),
     N_("Figure 18: Black’s bishop chooses a side channel"),
     {NULL}},
    {"evans-hamkins-19", &up_chess,
     "w Rows:7,20,2:P1P/P1PP/pP1PP/PpPkPP/1PpP1PP "
     "Rows:7,21,3:P1P/P1P/pP/Pp1P/1PpPP/2PpPP "
     "Rows:7,22,4:P1P/P1P/pPp/PpP/1P "
     "Rows:7,23,5:P1P/P1P/pPp/PpP/1P "
     "Rows:7,24,6:P1P/P1P/pPp/PpP/1P "
     "Repeat:P7,22,7|p7,23,7|P7,24,7|P7,25,7|P8,21,7|p8,22,7|P8,23,7|P9,22,7|p9,23,7|P9,24,7|"
     "P9,25,7>0,1,1 "
     "Frame:4,16,2:12,24,6 Layers:β=1|γ=2|δ=3|ε=4|ζ=5|η=6|θ=7",
     N_("From a side channel to a stairway"),
     N_("Figure 19: the black king is driven upwards again"),
     {NULL}},
    {"evans-hamkins-17-completed", &up_chess,
     "w Rows:10,5,0:1p/p3p/1p Rows:11,6,1:p/2p/1pP/1Kp Rows:10,5,2:1p/p3p/3p " STAIRWAY
     "Frame:3,1,0:15,9,4 Layers:α=0|β=1|γ=2|δ=3|ε=4",
     N_("A stairway, completed"),
     N_("Figure 17, with our room for White’s king, where Black mates in 2"),
     {NULL}},
    {"evans-hamkins-18-completed", &up_chess,
     "b k5,3,-1|b6,7,2|P12,14,2 " UP_COMPLETED_LAYER "Frame:2,0,-2:21,21,5",
     N_("A branching layer, completed"),
     N_("Figures 18 and 19, with our floor, roof, guards, cages and mating room"),
     {NULL}},
    {"evans-hamkins-19-completed", &up_chess,
     "w k10,17,2|b17,18,2|P12,15,2 " UP_COMPLETED_LAYER "Frame:4,14,0:14,25,7",
     N_("The foot of a stairway, completed"),
     N_("The completed Figure 18, with the black king at the end of the side channel"),
     {NULL}},
    {0},
};

#define STAIR_LINES {{N_("Main line"), "αe4+ Kγe6 βe5+ Kδe7 γe6+ Kεe8 δe7+"}}

#define TO_THE_FORK \
    "Kαe4 ωe3+ Kβe5 αe4+ Kγe6 γd4 Bγq18 γd5+ Kγf7 γe6+ Kγg8 γf7+ Kγh9 γg8+ Kγi10 γh9+ Kγj11 " \
    "γi10+ Kγk12 γj11+ Kγl13 γk12+ Kγm14 γl13+ "

/* The paper prints m15+ for l15+. With no roof, the check before the bishop is no mate. */
#define LAYER_LINES(mark) { \
    {N_("The king stays on the diagonal"), TO_THE_FORK "Kγn15 γm14+ Kγo16 γn15+ Kγp17 γo16" mark}, \
    {N_("The king takes the side channel"), TO_THE_FORK "Kγl15 γk14+ Kγk16 γl15+ Kγj17 γk16+"}, \
    {N_("Black captures in the side channel"), \
     TO_THE_FORK "Kγl15 γk14+ γk14 γk14+@γj13 Kγk16 γl15+ Kγj17"}}

#define FOOT_LINES {{N_("Main line"), \
    "γk16+ Kγi18 γj17+ Kγh19 γi18+ Kδh20 γh19+ Kεh21 δh20+ Kζh22 εh21+ Kηh23 ζh22+"}}

static const UpChessFigure figures[] = {
    {.name = "evans-hamkins-1",
     .claim = "17",
     .areas = "18,2:24,6",
     .lines = {{N_("Main line"),
                "Re3+ Kf4 Qe5+ Kg4 Rg3+ Kh4 Qg5+ Ki4 Ri3+ Kj4 Qi5+ "
                "Kk4 Rk3+ Kl4 Qk5+ Km4 Rm3+ Kn4 Qm5+ Ko4 Ro3+ Kp4 "
                "Qo5+ Kq4 Rq3+ Kr4 Qq5+ Ks4 Rs3+ Kt4 Qs5+ Ku4 Ru3#"}}},
    {.name = "evans-hamkins-1-final",
     .claim = "0",
     .arrow = "19,3|21,3"},
    {.name = "evans-hamkins-2",
     .claim = "5",
     .lines = {{N_("Main line"),
                "Qg3+ Kf8 Qe2 Kf7 Qe9 Kf6 Qg4 Kf7 Qe6#@g4"}}},
    {.name = "evans-hamkins-2-final",
     .claim = "0",
     .arrow = "7,4|5,6"},
    {.name = "evans-hamkins-3",
     .claim = "w",
     .arrow = "5,6|5,10",
     .lines = {{N_("Main line"),
                "Re10 Rf5+ Ke6 Qd5+ Ke7 Rf7+ Ke8 Qd7+ Ke9 Rf9#"},
               {N_("The rook steps right"), "Rf6@e6 Re4+ Kf5 Qd5#"},
               {N_("The rook steps left"), "Rd6@e6 Qf5#"},
               {N_("A skewer wins the rook, but lets the king out"), "Re10 Re4+ Kf6 Re10"},
               {N_("A queen’s check lets the king out"), "Re10 Qe3+ Kd6"}}},
    {.name = "evans-hamkins-4a",
     .claim = "w",
     .arrow = "6,7|6,13",
     .lines = {{N_("Main line"),
                "Rf11@f7 Rg6+ Kf7 Qe6+ Kf8 Rg8+ Kf9 Qe8+ Kf10 Rg10#"}}},
    {.name = "evans-hamkins-4b",
     .claim = "w",
     .arrow = "6,7|6,13",
     .lines = {{N_("Main line"),
                "Rf11@f7 Rg6+ Kf7 Qe6+ Kf8 Rg8+ Kf9 Qe8+ Kf10 Rg10#"}}},
    {.name = "evans-hamkins-5a",
     .claim = "w",
     .arrow = "5,6|5,10"},
    {.name = "evans-hamkins-5b",
     .claim = "w",
     .arrow = "5,6|5,10"},
    {.name = "evans-hamkins-5c",
     .claim = "w",
     .arrow = "6,6|6,10"},
    {.name = "evans-hamkins-6a",
     .claim = "w^2"},
    {.name = "evans-hamkins-6b",
     .claim = "w^2"},
    {.name = "evans-hamkins-6c",
     .claim = "w^2"},
    {.name = "evans-hamkins-7",
     .claim = "w^2",
     .emphasised = "6,6",
     .arrow = "6,9|6,13"},
    {.name = "evans-hamkins-8a"},
    {.name = "evans-hamkins-8b",
     .emphasised = "2,2"},
    {.name = "evans-hamkins-9",
     .claim = "w^2*4",
     .emphasised = "5,5|7,3|10,4|13,5|17,7"},
    {.name = "evans-hamkins-10",
     .claim = "w^3",
     .emphasised = "13,6|14,12|17,15|20,18|23,21|26,24|11,9|29,27",
     .arrow = "13,6|16,9",
     .lines = {{N_("The first moves"), "Bu14 u14 Rd14 u15"}}},
    {.name = "evans-hamkins-11",
     .emphasised = "19,25|23,25|22,26|21,25|22,28"},
    {.name = "evans-hamkins-12",
     .arrow = "11,8|12,9"},
    {.name = "evans-hamkins-13a",
     .emphasised =
       "11,7|12,8|13,9|14,10|15,11|16,12|17,13|18,14|19,15|12,10|11,11|10,12|9,13|8,14|7,15|10,14|"
       "11,15|12,16|13,17|14,18|15,19|12,18|11,19|10,20|9,21|10,22|11,23|9,4"},
    {.name = "evans-hamkins-13b",
     .emphasised =
       "11,7|12,8|13,9|14,10|15,11|16,12|17,13|18,14|19,15|12,10|11,11|10,12|9,13|8,14|7,15|10,14|"
       "11,15|12,16|13,17|14,18|15,19|12,18|11,19|10,20|9,21|10,22|11,23|9,4"},
    {.name = "evans-hamkins-14",
     .emphasised =
       "6,16|5,15|4,14|3,13|2,12|1,11|5,13|6,12|7,11|8,10|9,9|10,8|11,7|7,9|6,8|5,7|4,6|3,5|2,4|"
       "5,5|6,4|7,3|8,2|7,1|24,8|25,9|26,10|27,11|28,12|29,13|30,14|31,15|32,16|25,11|24,12|23,13|"
       "22,14|21,15|20,16|23,15|24,16|25,17|26,18|27,19|28,20|25,19|24,20|23,21|22,22|23,23|24,24"},
    {.name = "evans-hamkins-17",
     .arrow = "5,3,0|5,4,0",
     .lines = STAIR_LINES},
    {.name = "evans-hamkins-18",
     .areas = "1,1,1:9,9,1|3,1,1:7,6,1|2,1,2:9,9,2|4,16,2:12,24,2",
     .arrow = "6,7,2|9,10,2",
     .missing = "k5,3,-1|_12,13,1|_12,14,1",
     .lines = LAYER_LINES("+")},
    {.name = "evans-hamkins-19",
     .areas = "4,16,2:12,25,2",
     .arrow = "5,3,2|5,4,2",
     .missing = "P11,15,2",
     .lines = FOOT_LINES},
    {.name = "evans-hamkins-17-completed", .lines = STAIR_LINES},
    {.name = "evans-hamkins-18-completed", .lines = LAYER_LINES("#")},
    {.name = "evans-hamkins-19-completed", .lines = FOOT_LINES},
    {0},
};
/* clang-format on */

const UpNamedExample *up_chess_examples(void) {
  return examples;
}

const UpChessFigure *up_chess_figures(void) {
  return figures;
}

const UpChessFigure *up_chess_figure_find(const char *name) {
  for (const UpChessFigure *figure = figures; figure->name != NULL; figure++)
    if (g_ascii_strcasecmp(figure->name, name) == 0)
      return figure;
  return NULL;
}
