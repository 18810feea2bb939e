/* Simple computable strategies for Black in a tree that is given by a rule. He has a choice only at
 * the forks. */
#pragma once

#include "engine/explain/chess/tree-rules.h"

enum {
  UP_LONGEST_TURNS = 24,
  UP_FARTHEST_SIGHT = 12,
};

typedef struct {
  char turns[UP_LONGEST_TURNS + 1]; /* L and R, repeated without end; or empty */
  guint sight; /* otherwise he looks so many levels past each child, and takes the left of equals */
} UpClimber;

/* Reads left, right, alternate, a word such as LLR, or ahead3, in any letter case. */
bool up_climber_read(const char *text, UpClimber *climber, GError **error);

/* The leaf that he reaches in a tree that the rule has built. He looks ahead by the rule, so his
 * way does not depend on how much is built. */
guint up_climber_leaf(const UpClimber *climber, const UpTreeRule *rule, const UpFiniteTree *tree);
