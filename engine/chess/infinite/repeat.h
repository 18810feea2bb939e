/* Patterns as a composer makes them: a box that repeats along one line or two, one way or both.
 * That is up to four patterns with the same first copy, which are shown and ended as one. */
#pragma once

#include "engine/chess/infinite/edits.h"

enum {
  UP_MOST_STEPS = 2 * UP_MOST_VECTORS
};

typedef struct {
  guint count;
  UpCoord steps[UP_MOST_STEPS];
} UpStepSet;

/* From a text such as "0,2 0,-2 3,0". A step in space may leave out its third coordinate. */
bool up_steps_read(const char *text, guint dimensions, UpStepSet *steps, GError **error);
char *up_steps_to_text(const UpStepSet *steps, guint dimensions);

/* Whether some step has the signs of `way`, whose coordinates are −1, 0 or 1. */
bool up_steps_go(const UpStepSet *steps, UpCoord way);

/* Takes away the step that goes that way, or else adds one of the box's size. Where that would make
 * a third line, the oldest line goes. */
UpStepSet up_steps_toggle(const UpStepSet *steps, UpCoord way, UpBox box);

/* As up_chess_repeat_box(). Two steps on one line must be opposed. */
UpChess *up_chess_repeat_along(const UpChess *chess, UpBox box, const UpStepSet *steps,
                               GError **error);

/* Patterns that follow each other in a position, and have the same first copy. */
typedef struct {
  guint first; /* an index of up_chess_patterns() */
  guint n_patterns;
  UpBox box; /* round the first copy */
  guint n_men;
  UpStepSet steps;
} UpMotif;

/* Of UpMotif. */
GArray *up_chess_motifs(const UpChess *chess);

/* These end patterns as up_chess_end_pattern() does. The second ends each motif that has a copy in
 * the box, and fails if none has. */
UpChess *up_chess_end_motif(const UpChess *chess, const UpMotif *motif, GError **error);
UpChess *up_chess_end_motifs_in(const UpChess *chess, UpBox box, GError **error);
