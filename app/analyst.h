/* Keeps what is known of the position of infinite chess on view: its status, each side's value, and
 * the values that its moves leave. It stands in for the appraiser there.
 *
 * Make it before any view listens to the workbench. It emits "changed" when an answer arrives, and
 * "labelled" when moves have got their values. It belongs to the main thread. */
#pragma once

#include "app/jobs.h"
#include "app/workbench.h"
#include "widgets/figures/mates/paper.h"

#define UP_TYPE_ANALYST (up_analyst_get_type())
G_DECLARE_FINAL_TYPE(UpAnalyst, up_analyst, UP, ANALYST, GObject)

/* Borrowed until the workbench or the analyst next changes. Each pointer may be NULL. */
typedef struct {
  const UpPosition *position; /* with the window in use; NULL unless chess is on view */
  const UpChessSurvey *survey;
  const UpPaperEntry *entry;
  UpSide winner; /* the side that has a value, or else the one that was asked first */
  const UpChessVerdict *verdict; /* the winner's */
  const UpChessVerdict *other;   /* sought only if the winner has no value */
  bool can_fast_forward;
  const GError *error; /* why a verdict is missing */
  bool labels_stopped;
  bool pending;
  bool slow;
} UpChessFindings;

/* Those who want moves labelled, in the order in which they are served. */
typedef enum {
  UP_WISH_BOARD,
  UP_WISH_LIST,
  UP_N_WISHES,
} UpWish;

UpAnalyst *up_analyst_new(UpJobs *jobs, UpWorkbench *workbench);

UpChessFindings up_analyst_get(const UpAnalyst *self);

/* The winner's verdict on another position of this game, if that was on view lately; or NULL. */
const UpChessVerdict *up_analyst_recall(const UpAnalyst *self, const UpSum *sum);

/* Replaces one wish, until the position changes. It takes the array of legal UpChessMove, which may
 * be NULL. Nothing is labelled while the computer is to move. */
void up_analyst_wish(UpAnalyst *self, UpWish wish, GArray *moves);

/* The winner's value after a move, borrowed; or NULL until it is found. */
const UpChessVerdict *up_analyst_label(const UpAnalyst *self, UpChessMove move);

/* The reach of the next larger window, or 0 if that could say no more. */
guint up_analyst_wider_reach(const UpAnalyst *self);

/* Searches that window, in this and the other positions of the game. */
void up_analyst_widen(UpAnalyst *self);

/* Asks again for whatever a stop or a budget has left unknown. */
void up_analyst_retry(UpAnalyst *self);
