/* Open games: White, who is Left, must win in finitely many moves, and Black only delays. Such a
 * game has an ordinal *game value*, which says how long Black can hold out. It has no value in
 * Conway's sense, no negative, and no sum with other games.
 *
 * Its plain moves may be only a window on the legal ones. The functions that take a worker run on
 * a job's first, and may halt: with UP_ERROR_NO_VALUE where White cannot force a win, and with
 * UP_ERROR_REACH where that is unknown. */
#pragma once

#include "engine/ordinals/ordinal.h"
#include "engine/rules/sum.h"

#define UP_WHITE UP_LEFT
#define UP_BLACK UP_RIGHT

enum {
  UP_LIMIT_REACH = 64,
};

typedef struct {
  UpSide winner; /* whose value is asked for */
  guint reach;   /* of the window that is searched, or 0 for the usual one */
} UpValueQuestion;

#define UP_WHITES_VALUE ((UpValueQuestion){UP_WHITE, 0})

/* What must be said with a game value. */
typedef struct {
  char *basis;   /* optional, owned: a few translated words on what it rests on */
  bool is_bound; /* "at most": a shorter win is not ruled out */
} UpValueNote;

/* A *contest*, such as chess, is an open game for each side: either may win it, or neither. Its
 * position says whose turn it is, and a side with no move need not have lost. */
typedef struct {
  /* NULL after a halt. */
  UpOrdinal *(*value)(UpWorker *worker, const UpPosition *position, UpValueQuestion question,
                      UpValueNote *note);
  /* It halts for a draw. */
  UpSide (*winner)(UpWorker *worker, const UpPosition *position, char **basis);
  /* The text of a move for the side to move, even where the value is unknown; or NULL. It sets
   * `wins` if that side has a value. */
  char *(*best_move)(UpWorker *worker, const UpPosition *position, bool *wins);
} UpContestRules;

struct UpOpenRules {
  /* NULL after a halt. It may set `basis` to a few translated words on what the value rests on. */
  UpOrdinal *(*value)(UpWorker *worker, const UpPosition *position, char **basis);
  /* White's moves that keep the win, or in a contest the mover's, until the list is full. */
  void (*winning_moves)(UpWorker *worker, const UpPosition *position, UpMoveList *list);
  /* The text of White's quickest way to win, or of Black's longest defence; at a limit, where none
   * is longest, of a long one. NULL if there is no move. */
  char *(*best_move)(UpWorker *worker, const UpPosition *position, UpSide side);
  UpSide (*starter)(const UpPosition *position);
  /* Optional: what is said with a move, translated; or NULL. */
  const char *(*remark)(const UpMove *move);
  /* Optional: it takes the place of `value` and `best_move`. */
  const UpContestRules *contest;
};

/* The rules of the sum's first term that has any, or NULL. */
const UpOpenRules *up_sum_open_rules(const UpSum *sum);

/* Whether the sum is one open game and nothing else. */
bool up_sum_is_open_game(const UpSum *sum);

/* Whether it is one contest and nothing else. */
bool up_sum_is_contest(const UpSum *sum);

/* For a sum with such a term: why it has no short value. Translated. */
const char *up_open_lack(const UpSum *sum);
