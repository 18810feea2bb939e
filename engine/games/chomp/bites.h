/* What Chomp's bars and their bites are worth: by theorems where there are any, and else by tables.
 *
 * Those with a worker are for a job's first one, and may halt. */
#pragma once

#include "engine/games/chomp/table.h"

/* False unless a closed form gives the Grundy value. */
bool up_bar_closed_grundy(const UpPosition *position, guint *value);

guint up_bar_solve(UpWorker *worker, const UpPosition *position, UpBarQuestion question);

/* Of UpPlace, in the order of the plain moves: the bites that leave a bar with this answer. */
GArray *up_bar_bites_to(UpWorker *worker, const UpPosition *position, UpBarQuestion question,
                        guint answer);

/* Of guint, in that order: the Grundy value that each bite leaves. */
GArray *up_bar_values_left(UpWorker *worker, const UpPosition *position);

/* False unless a theorem gives a winning bite. There may be others. */
bool up_bar_known_bite(const UpPosition *position, UpPlace *place);

/* The winning bites of each rectangle up to a size, row by row, from one sieve. Each is an array of
 * UpPlace. There are fewer if the worker halts. */
GPtrArray *up_bar_openings(UpWorker *worker, const UpPosition *largest);
