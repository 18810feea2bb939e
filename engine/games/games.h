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
  GAME(up_partizan_subtraction) \
  GAME(up_hackenbush)           \
  GAME(up_col)                  \
  GAME(up_col_graph)            \
  GAME(up_snort)                \
  GAME(up_snort_graph)          \
  GAME(up_pawns)                \
  GAME(up_chess)                \
  GAME(up_count_down)           \
  GAME(up_climbing)             \
  GAME(up_nim)                  \
  GAME(up_subtraction)          \
  GAME(up_subtract_square)      \
  GAME(up_kayles)               \
  GAME(up_dawsons_kayles)       \
  GAME(up_dawsons_chess)        \
  GAME(up_octal)                \
  GAME(up_wythoff)              \
  GAME(up_cram)                 \
  GAME(up_sprouts)              \
  GAME(up_chomp)                \
  GAME(up_divisors)             \
  GAME(up_poset_game)           \
  GAME(up_ordinal_nim)          \
  GAME(up_ordinal_chomp)        \
  GAME(up_monoid)
/* clang-format on */

#define UP_DECLARE_GAME(ruleset) extern const UpRuleset ruleset;
UP_GAMES(UP_DECLARE_GAME)
