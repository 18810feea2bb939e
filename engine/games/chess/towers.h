/* The family of Evans and Hamkins's Figure 9: a chain of rook towers, each of which releases the
 * key to the next. */
#pragma once

#include "engine/games/chess/position.h"

enum {
  UP_LIMIT_TOWERS = 500
};

/* The plan, given the texts of two numbers: the wall's file, and the towers' count less 1. Tower t
 * has its rook on 3t+6,t+6. If the last rook stays at home its capture is a check, and the king
 * takes back; a pawn then comes up, where there is none yet, to guard the check that sends him
 * home. */
/* clang-format off */
#define UP_TOWERS_PLAN(wall, last) \
    "harass x > " wall "; spare 2,9 by 0,-1; " \
    "for t from 0 to " last " { " \
      "announce 3t+6,t+6 by 0,1 as n { " \
        "if t < " last " { " \
          "if n = 0 { " \
            "3t+5,t+5>3t+6,t+6; 3t+5,t+4>3t+5,t+5; 3t+6,t+5>3t+5,t+4 " \
          "} else { " \
            "3t+7,t+n+5>3t+6,t+n+6; advance 3t+7,t+n+4 to 3t+7,t+6; 3t+6,t+5>3t+7,t+6 " \
          "}; " \
          "3t+7,t+4>3t+6,t+5; 3t+7,t+3>3t+7,t+4; 3t+7,t+4>3t+7,t+5; 3t+7,t+5>3t+8,t+6 " \
        "} else { " \
          "if n = 0 { " \
            "3t+5,t+5>3t+6,t+6; " \
            "if 0 < t { for y from t+1 to t+3 { 3t+4,y>3t+4,y+1 } }; " \
            "3t+5,t+4>3t+5,t+5; 3t+6,t+5>3t+5,t+4 " \
          "} else { " \
            "3t+5,t+n+5>3t+6,t+n+6; advance 3t+5,t+n+4 to 3t+5,t+6; 3t+6,t+5>3t+5,t+6 " \
          "}; " \
          "3t+7,t+4>3t+6,t+5; 3t+8,t+5>3t+7,t+4; 3t+8,t+4>3t+8,t+5; 3t+8,t+5>3t+8,t+6 " \
        "} " \
      "} " \
    "}"
/* clang-format on */

/* With k towers, for k from 1, and with its plan. The free rook has no check to give at first. It
 * fails beyond the limit. */
UpPosition *up_chess_towers(guint64 k, GError **error);
