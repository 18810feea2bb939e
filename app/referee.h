/* Runs the game in Play mode: says whose turn it is, moves for the computer, and finds the hints.
 *
 * Make it before any view listens to the workbench. It emits "changed" when its state changes for
 * a reason of its own. It belongs to the main thread. */
#pragma once

#include "app/jobs.h"
#include "app/workbench.h"
#include "engine/explain/chess/countdown.h"

#define UP_TYPE_REFEREE (up_referee_get_type())
G_DECLARE_FINAL_TYPE(UpReferee, up_referee, UP, REFEREE, GObject)

typedef enum {
  UP_TURN_NONE, /* not in Play mode */
  UP_TURN_OVER, /* the side to move cannot */
  UP_TURN_HUMAN,
  UP_TURN_THINKING,
  UP_TURN_PAUSED,    /* the computer waits: it was stopped, or the user has stepped back */
  UP_TURN_TOO_LARGE, /* the computer found no perfect move within its budget */
} UpTurn;

/* Borrowed until the workbench or the referee next changes. */
typedef struct {
  UpTurn turn;
  const GError *error;       /* with UP_TURN_TOO_LARGE */
  const UpMoveList *legal;   /* NULL unless the block asks for them */
  const UpMoveList *winning; /* likewise, and until they are known */
  const GError *winning_error;
} UpRuling;

UpReferee *up_referee_new(UpJobs *jobs, UpWorkbench *workbench);

UpRuling up_referee_get(const UpReferee *self);

/* Plays a human's move, as an undo step. */
bool up_referee_play(UpReferee *self, const UpMove *move, GError **error);

/* The computer looks for a perfect move; with no limit on time if it has failed once. */
void up_referee_think(UpReferee *self);

/* The computer plays a plausible move. For the rest of this game it does so without asking,
 * whenever its budget ends. */
void up_referee_guess(UpReferee *self);

/* In infinite chess: plays what up_chess_fast_forward() finds, as one undo step. The position is
 * the one on view, perhaps with a larger window. */
void up_referee_fast_forward(UpReferee *self, const UpPosition *position,
                             const UpChessVerdict *verdict, UpSide winner);

/* False unless the computer chose the last move of this game of infinite chess. */
bool up_referee_strategy(const UpReferee *self, const UpPlay *play, UpChessStrategy *strategy);

/* True if the last move of this history was only a plausible one. */
bool up_referee_was_guess(const UpReferee *self, const UpPlay *play);
