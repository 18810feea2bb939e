/* Small positions for tests, by chance or by hand. */
#pragma once

#include "engine/chess/infinite/chess.h"

/* The men lie in a box of this side, whose lowest corner is the draft's origin. */
enum {
  DRAFT_SIDE = 6
};

/* What a position is made from, so that a test can work out its squares for itself. */
typedef struct {
  guint dimensions;
  UpCoord origin;
  GArray *listed;
  GPtrArray *patterns;
} Draft;

Draft *draft_new(guint dimensions);
void draft_free(Draft *draft);

/* Near 0, near 10¹², or near the limit. */
Draft *draft_new_random(GRand *chance, guint dimensions, guint n_patterns);

/* A letter as in a FEN, or a dot for a gap. */
UpPlaced placed_at(char letter, gint64 x, gint64 y);

void draft_list(Draft *draft, char letter, gint64 x, gint64 y);

/* The second vector is zero for a pattern along one. */
void draft_repeat(Draft *draft, UpPlaced man, UpCoord first, UpCoord second);

UpChess *draft_build(const Draft *draft, UpSide turn);

UpBox draft_box(const Draft *draft, guint margin);
UpCoord random_square_in(GRand *chance, UpBox box);

/* Square number `index` of a box. */
UpCoord box_square(UpBox box, guint64 index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)
