/* The distances at which an announcement is sampled. Private to this folder. */
#pragma once

#include "engine/chess/infinite/plan/turn.h"

/* Of guint64, rising: steps from where the turn's announcing man stands. First come all up to the
 * plan's last special case, and those round each listed square that bears on the ray. The last
 * UP_LEAST_SAMPLES · period lie past these, and take the residues in turn; the very last of each
 * residue is much further. It fails beyond a limit. */
GArray *up_plan_distances(const UpPlanTurn *turn, const UpChessState *state, const GArray *listed,
                          guint *period, GError **error);
