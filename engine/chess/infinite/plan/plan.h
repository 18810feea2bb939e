/* A plan: White's moves as a function of Black's announcements, and Black's repertoire. It holds no
 * ordinal. Plans are immutable and reference-counted, so any thread may use them. */
#pragma once

#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/value/verdict.h"

enum {
  UP_LIMIT_PLAN_STEPS = 2000,
  UP_LIMIT_PLAN_NESTING = 16,
  UP_LIMIT_PLAN_PERIOD = 24,  /* of an announcement */
  UP_LIMIT_PLAN_ROUNDS = 512, /* of a loop, in a line that is followed for its value */
};

typedef struct UpChessPlan UpChessPlan;

/* It checks the text alone. The moves are checked when a value is derived. */
UpChessPlan *up_chess_plan_read(const char *text, GError **error);

/* Appends a text that reads back, with no double quote or line end in it. */
void up_chess_plan_print(const UpChessPlan *plan, GString *text);

UpChessPlan *up_chess_plan_ref(const UpChessPlan *plan);
void up_chess_plan_unref(UpChessPlan *plan);

/* What is left of it after a legal move in a position, or NULL if a move of the winner's leaves the
 * plan. Any move of the defender's keeps it, to be checked anew. */
UpChessPlan *up_chess_plan_after(const UpChessPlan *plan, const UpChess *before, UpChessMove move);

/* The same plan for a board that up_chess_carry_all() has carried. It fails beyond the limit. */
UpChessPlan *up_chess_plan_carried(const UpChessPlan *plan, const UpCarry *carry, GError **error);

/* Whose win it plans. */
UpSide up_chess_plan_winner(const UpChessPlan *plan);

/* The winner's value for the main line; or unknown, with the move that fails. It may halt. Never
 * NULL. */
UpChessVerdict *up_chess_plan_derive(UpWorker *worker, const UpChessPlan *plan,
                                     const UpChess *chess);

/* Of UpChessMove: the main line from here through the defender's harassing checks, up to his next
 * announcement or the end. It is empty if he is to announce now, and has at most `most` moves. */
GArray *up_chess_plan_skip_checks(UpWorker *worker, const UpChessPlan *plan, const UpChess *chess,
                                  guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessPlan, up_chess_plan_unref)
