#include "engine/chess/infinite/tables/bare-king.h"

#include "engine/chess/infinite/tables/strategy.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_NODES = 100000,
};

static char *describe(const UpTableWindow *window) {
  if (!up_force_has_king(&window->force))
    return g_strdup_printf(_("the men within %u squares of the bare king"), window->reach);
  return g_strdup_printf(_("the men within %u squares of the bare king, their own king within %u"),
                         window->reach, window->king_reach);
}

/* The window's reach, if there is room for a larger one. */
static guint reach_to_offer(UpWorker *worker, const UpTableWindow *window) {
  UpTableWindow largest;

  return up_window_within(&window->force, UP_MOST_TABLE_REACH, up_chess_table_allowance(worker),
                          &largest) &&
                 largest.reach > window->reach
             ? window->reach
             : 0;
}

static UpChessVerdict *verdict_of(UpWorker *worker, const UpTableWindow *window, guint length) {
  g_autofree char *where = describe(window);
  UpChessVerdict *verdict =
      length == UP_TABLE_NO_MATE
          ? up_chess_verdict_new(
                UP_CHESS_UNKNOWN, NULL,
                g_strdup_printf(_("there is no forced mate within a window: %s"), where))
          : up_chess_verdict_new(UP_CHESS_IN_WINDOW, up_ordinal_new_ui(length),
                                 g_strdup_printf(_("exact within a window: %s"), where));

  verdict->details = g_strdup_printf(
      _("A retrograde table covers every defence, and every attack whose moves leave %s. A move "
        "beyond that window might do better."),
      where);
  verdict->reach = reach_to_offer(worker, window);
  return verdict;
}

/* False if the checker rejects the tree, as it does where the mate runs beyond the last square. */
static bool add_tree(UpWorker *worker, const UpTableGame *game, guint length,
                     UpChessVerdict *verdict) {
  guint replayed = 0;

  verdict->tree = up_table_mating_tree(worker, game, MOST_NODES);
  return verdict->tree == NULL ||
         (up_mating_tree_check(worker, verdict->tree, up_chess_state_start(game->state), &replayed,
                               NULL) &&
          replayed == length);
}

static UpChessVerdict *consult(UpWorker *worker, const UpTableWindow *window, UpChessState *state,
                               bool wants_tree) {
  UpFormation formation;
  UpChessTable *table =
      up_window_formation(window, state, &formation) ? up_chess_table_open(worker, window) : NULL;

  if (table == NULL)
    return NULL;

  const guint length = up_chess_table_solve(worker, table, &formation, up_chess_state_turn(state));
  const UpTableGame game = {table, window, state};
  g_autoptr(UpChessVerdict) verdict = verdict_of(worker, window, length);
  if (length == UP_TABLE_NO_MATE)
    return g_steal_pointer(&verdict);
  up_table_add_line(&game, verdict->line);
  return !wants_tree || add_tree(worker, &game, length, verdict) ? g_steal_pointer(&verdict) : NULL;
}

UpChessVerdict *up_chess_consult_tables(UpWorker *worker, const UpChess *chess, guint reach,
                                        bool wants_tree) {
  UpTableWindow windows[UP_MOST_WINDOWS];
  UpForce force;

  if (!up_force_of(chess, &force))
    return NULL;

  const guint n_windows = up_windows_for(&force, reach, up_chess_table_allowance(worker), windows);
  g_autoptr(UpChessState) state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
  g_autoptr(UpChessVerdict) first_failure = NULL;
  for (guint i = 0; i < n_windows; i++) {
    g_autoptr(UpChessVerdict) verdict = consult(worker, &windows[i], state, wants_tree);

    if (verdict != NULL && verdict->value != NULL)
      return g_steal_pointer(&verdict);
    if (first_failure == NULL)
      first_failure = g_steal_pointer(&verdict);
  }
  return g_steal_pointer(&first_failure);
}
