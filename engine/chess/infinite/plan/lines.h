/* The lines of a plan outside the free region, each played by the rules. Private to this folder.
 *
 * They form a graph. The defender is to move at each *fork*. Between forks lie *quiet* turns, at
 * which he can only harass or make a spare move. Lines that leave the same rest of the plan share a
 * fork, though their boards differ. So every branch is played as part of a whole game, from the
 * position to a checkmate, and no game may disagree with another about where a branch leads.
 *
 * A defender who harasses leaves this side of the board as it is, and one who cannot must make
 * spare moves. So all branches are played in two *rounds*: he passes in one, and spares in the
 * other. */
#pragma once

#include "engine/chess/infinite/plan/region.h"

typedef struct UpPlanFork UpPlanFork;

/* The defender is to move, so many quiet turns before a fork. */
typedef struct {
  guint64 quiet;
  UpPlanFork *fork;
} UpPlanPlace;

typedef enum {
  UP_BRANCH_WAIT, /* he moves elsewhere */
  UP_BRANCH_MOVE,
  UP_BRANCH_SAMPLE, /* of the announcement */
} UpPlanBranchKind;

typedef struct {
  UpPlanBranchKind kind;
  UpChessMove move;
  guint64 steps;    /* of a sample */
  UpPlanPlace then; /* after the winner's answer */
  guint round;      /* the last in which it was played */
} UpPlanBranch;

/* Checkmate is a check with no branch. */
struct UpPlanFork {
  bool is_check;
  GArray *branches; /* of UpPlanBranch: waiting, unless it is check; moves; and samples */
  guint period;     /* of the samples, which are as up_plan_distances() gives them; or 0 */
  UpSlide ray;
  guint round; /* the last in which all branches from here on were played */
};

typedef struct {
  UpPlanPlace start; /* after the plan's move, if the winner was to move */
  GHashTable *forks;
  bool has_idle_piece; /* the winner has one at large that no line moves */
} UpPlanLines;

/* The error says which move fails, and why. If the worker halts, it fails with no error. */
UpPlanLines *up_plan_lines_new(UpWorker *worker, const UpFreeRegion *region, const UpChess *chess,
                               GError **error);
void up_plan_lines_free(UpPlanLines *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPlanLines, up_plan_lines_free)
