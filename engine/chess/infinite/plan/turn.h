/* What a plan says of the next turn, on a board. Private to this folder.
 *
 * A plan does not remember the defender's moves: it reads them off the board. So it is the same
 * before his move and after it, and only the winner's moves use it up. */
#pragma once

#include "engine/chess/infinite/plan/steps.h"

/* It owns its fields. */
typedef struct {
  GArray *offers;           /* of UpChessMove, or NULL: what the defender may play first */
  UpPlanStep *announcement; /* optional: he may first send this man further */
  guint64 distance;         /* that the man has gone */
  UpChessMove move;         /* the winner's */
  guint64 column;           /* the pawns that are to advance behind this one */
  guint64 rounds;           /* the most that any loop on the way still had to go */
  UpPlanRest rest;          /* after the move */
} UpPlanTurn;

/* It does not check the move. Clear the turn even if this fails. */
bool up_plan_turn_find(const UpChessPlan *plan, const UpPlanRest *rest, const UpChessState *state,
                       UpPlanTurn *turn, GError **error);
void up_plan_turn_clear(UpPlanTurn *turn);

/* The rest after so many more pawns of the turn's column have advanced. */
UpPlanRest up_plan_turn_skip(const UpPlanTurn *turn, guint64 pawns);

/* The defender's spare move, for when it is his turn. It fails unless he has endlessly many. */
bool up_plan_turn_spare(const UpPlanTurn *turn, const UpChessState *state, UpChessMove *move,
                        GError **error);

/* Fails, with the move's name and the reason, unless it is legal. */
bool up_plan_check_move(const UpChessState *state, UpChessMove move, GError **error);

/* Fails unless the man's ray is endless, with the first move along it that is not legal. */
bool up_plan_check_ray(const UpChessState *state, UpCoord from, UpDirection direction, UpSlide *ray,
                       GError **error);

/* In long algebraic notation, which suits an illegal move too: Bf5–g6 or g8×f9. */
char *up_plan_name_move(const UpChessState *state, UpChessMove move);
char *up_plan_name_square(const UpChessState *state, UpCoord square);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpPlanTurn, up_plan_turn_clear)
