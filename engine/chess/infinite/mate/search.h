/* White's game value by search from the position, with no plan. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

enum {
  UP_USUAL_REACH = 4,
  UP_MOST_SEARCH_REACH = 64, /* a greater one searches as this does */
};

/* A mate in n, or ω + n where the mates grow longer along a ray of Black's; or else unknown, with
 * how far it looked. Black must have a king, and the side that is not to move must not be in check.
 *
 * The window reaches so many squares beyond the men, and 0 stands for the usual reach. The effort
 * is bounded, grows with the reach, and is counted in positions: so the verdict depends neither on
 * the machine nor on the threads. A brief search, for labelling every move of a position, has a
 * thirtieth of it. If the `winner` is Black, the position is the user's reversed, and the words
 * alone are turned back.
 *
 * It runs on a job's first worker, and may halt. Never NULL. */
UpChessVerdict *up_chess_search(UpWorker *worker, const UpChess *chess, guint reach, bool is_brief,
                                UpSide winner);
