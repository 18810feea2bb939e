/* The ordinal values of a plan's lines, with the harassment woven in. Private to this folder.
 *
 * Mate is 0, the winner's turn is its child + 1, and the defender's is the supremum. */
#pragma once

#include "engine/chess/infinite/plan/chase.h"
#include "engine/chess/infinite/plan/lines.h"

/* A table of values. After a failure or a halt they are all meaningless. */
typedef struct UpPlanWorth UpPlanWorth;

UpPlanWorth *up_plan_worth_new(UpWorker *worker, const UpFreeRegion *region);
void up_plan_worth_free(UpPlanWorth *worth);

/* Fails if some value that was asked for is unknown. */
bool up_plan_worth_check(const UpPlanWorth *worth, GError **error);

/* A position with the defender to move. */
typedef struct {
  UpPlanPlace place;
  UpChase chase;
} UpPlanNode;

/* Borrowed. */
const UpOrdinal *up_plan_worth_at(UpPlanWorth *worth, UpPlanNode node);

typedef enum {
  UP_OPTION_BRANCH,
  UP_OPTION_CHECK,
  UP_OPTION_ANNOUNCE, /* for these two the value is a supremum */
  UP_OPTION_RETREAT,
  UP_OPTION_NONE, /* he is mated */
} UpPlanOptionKind;

typedef struct {
  UpPlanOptionKind kind;
  UpPlanBranch branch; /* for a retreat, that of waiting; for an announcement, a short sample */
} UpPlanOption;

/* The defender's longest defence. */
UpPlanOption up_plan_worth_defence(UpPlanWorth *worth, UpPlanNode node);

/* The node after a check and its answer. */
UpPlanNode up_plan_node_after_check(UpPlanNode node);

/* The node after a branch and the winner's best answer: the plan's move, or else taking the rook.
 */
UpPlanNode up_plan_worth_after(UpPlanWorth *worth, UpPlanNode node, const UpPlanBranch *branch);

/* Appends, as UpChessAnnouncement, the rays on which the value grows. The free region must stand as
 * it did when the table was made. */
void up_plan_worth_add_announcements(UpPlanWorth *worth, UpPlanNode node, GArray *announcements);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPlanWorth, up_plan_worth_free)
