/* Figures 18 and 19 of Evans and Hamkins as one whole position.
 *
 * They draw the branching layer γ, the stairs, and parts of the layers beside γ. The rest is ours,
 * and is that of trees/tiles.c: the floor in β, the roof in δ, the guards, the cages round White's
 * bishops, and the room in which White's king waits for Black's mate in two. The drawn floor must
 * have a gap at βl13 and βl14, or else 13…Kl15 is illegal. */
#pragma once

/* clang-format off */
/* All but Black's king and bishop, and the pawn that starts on γl14. */
#define UP_COMPLETED_LAYER \
    "Rows:10,3,-2:1p/p3p/1p " \
    "Rows:3,11,-1:3P/2PPP/1PPPP/PPPP/PPP/1P/4P/1P1P4p/1P1P6p/1pPp5pP/1PpP5Kp/2P " \
    "Rows:3,18,0:4P1P////10P///2P1P/2P1P/P1PBP/P1P1P/PBP/P1P/1P/1P/1pPp4p/1PpP3p3p/2P7p " \
    "Rows:3,19,1:4P/5p/5PpPP/6PpPP1PPpP/7P2PPpP/10PpP/8P1pP/7PPpP/1P1P2PPpP/PPPPPPPpP/" \
    "PPPPPPpP/PPPPPpP/PPPPpP/1PPpP/PP1Pp/P2pP/P1pP/2P " \
    "Rows:3,20,2:4P1P/4P1PP/4pP1PP/4PpP1PP/5PpP1PPP1PpP/6PpP1P1PpP/7P3PpP/7PP1PpP/6PP1PpP/" \
    "P1P2PP1PpP/P1P1PP1PpP/PBPPP1PpP/P1PP1PpP/1PP1PpP/PP1PpP/P1PpP/P2P/1P1P " \
    "Rows:3,21,3:4P1P/4P1P/4pP/4Pp1P/5PpPP/6PpPP1PPpP/7P2PPpP/10PpP/8P1pP/7PPpP/1P1P2PPpP/" \
    "PPPPPPPpP/PPPPPPpP/PPPPPpP/PPPPpP/1PPpP/3P " \
    "Rows:2,14,4:11P///3P1P/3P1P/1P1PBP/1P1P1P/1PBP/1P1P/P/3P/2P " \
    "Rows:3,11,5:3P/2PPP/1PPPP/PPPP/PPP/1P/4P " \
    "Repeat:P14,17,2|P15,17,1|P15,17,2|P15,17,3|P16,17,1|P16,17,3|p17,17,1|P17,17,2|p17,17,3|" \
    "P18,17,1|p18,17,2|P18,17,3|P19,17,2>1,1,0 " \
    "Repeat:P7,19,4|p7,20,4|P7,21,4|P7,22,4|P8,18,4|p8,19,4|P8,20,4|P9,19,4|p9,20,4|P9,21,4|" \
    "P9,22,4>0,1,1 " \
    "Repeat:P4,0,-2|p4,1,-2|P4,2,-2|P4,3,-2|P5,-1,-2|p5,0,-2|P5,2,-2|P6,0,-2|p6,1,-2|P6,2,-2|" \
    "P6,3,-2>0,-1,-1 " \
    "Layers:ψ=-2|ω=-1|α=0|β=1|γ=2|δ=3|ε=4|ζ=5|η=6|θ=7 "
/* clang-format on */
