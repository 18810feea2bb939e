/* The list of games, in the gallery's order. A game's rules file defines its ruleset, and the
 * build finds that file by the ruleset's name, unless the game is in a folder. */
#pragma once

#include "engine/rules/ruleset.h"

/* clang-format off */
#define UP_GAMES(GAME)          \
  GAME(up_domineering)          \
  GAME(up_clobber)              \
  GAME(up_toads_and_frogs)      \
  GAME(up_amazons)              \
  GAME(up_konane)               \
  GAME(up_nogo)                 \
  GAME(up_fission)              \
  GAME(up_toppling_dominoes)    \
  GAME(up_ski_jumps)            \
  GAME(up_cutcake)              \
  GAME(up_nim)                  \
  GAME(up_partizan_subtraction) \
  GAME(up_hackenbush)           \
  GAME(up_col)                  \
  GAME(up_col_graph)            \
  GAME(up_snort)                \
  GAME(up_snort_graph)
/* clang-format on */

#define UP_DECLARE_GAME(ruleset) extern const UpRuleset ruleset;
UP_GAMES(UP_DECLARE_GAME)
