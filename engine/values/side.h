/* The two players, and the answers to "who wins?" and "which is greater?". */
#pragma once

#include <stdbool.h>

typedef enum {
  UP_LEFT,
  UP_RIGHT,
} UpSide;

/* Bit `side` is set if that player wins when moving first. */
typedef enum {
  UP_OUTCOME_P,
  UP_OUTCOME_L,
  UP_OUTCOME_R,
  UP_OUTCOME_N,
} UpOutcome;

/* G stands to H as G - H stands to 0, so these are numbered as the outcomes are. */
typedef enum {
  UP_EQUAL = UP_OUTCOME_P,
  UP_GREATER = UP_OUTCOME_L,
  UP_LESS = UP_OUTCOME_R,
  UP_CONFUSED = UP_OUTCOME_N,
} UpRelation;

static inline UpSide up_opponent(UpSide side) {
  return side == UP_LEFT ? UP_RIGHT : UP_LEFT;
}

static inline UpOutcome up_outcome_of(bool left_wins_first, bool right_wins_first) {
  return (UpOutcome)((left_wins_first ? UP_OUTCOME_L : 0) | (right_wins_first ? UP_OUTCOME_R : 0));
}

static inline bool up_outcome_wins_first(UpOutcome outcome, UpSide side) {
  return (outcome >> side & 1) != 0;
}
