/* The checker of mating trees. It trusts nothing but the rules. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/value/key.h"
#include "engine/chess/infinite/value/mating-tree.h"

#include <glib/gi18n-lib.h>

enum {
  FOCUS_MARGIN = 12,
};

/* A node on the line that is being replayed. */
typedef struct {
  guint node;
  guint n_played; /* of its branches */
  guint length;   /* the most moves of White's below those */
} Visit;

typedef struct {
  UpWorker *worker;
  const UpMatingTree *tree;
  UpChessState *state;
  guint8 *n_parents;   /* of each node, counted as far as 2 */
  GHashTable *lengths; /* of the shared nodes, in each position where they have passed */
  GArray *line;        /* of Visit */
  GArray *slides;
  GArray *sorted; /* of UpMatingBranch */
} Replay;

/* False unless every branch leads to an earlier node, so that no line goes on for ever. */
static bool count_parents(const UpMatingTree *tree, guint8 *n_parents) {
  for (guint node = 0; node < up_mating_tree_size(tree); node++) {
    guint count = 0;
    const UpMatingBranch *branches = up_mating_tree_branches(tree, node, &count);

    for (guint i = 0; i < count; i++) {
      if (branches[i].node >= node)
        return false;
      n_parents[branches[i].node] += n_parents[branches[i].node] < 2;
    }
  }
  return up_mating_tree_size(tree) > 0;
}

static int compare_branches(gconstpointer a, gconstpointer b) {
  const UpChessMove first = ((const UpMatingBranch *)a)->move;
  const UpChessMove second = ((const UpMatingBranch *)b)->move;
  const int order = up_coord_compare(first.from, second.from);

  return order != 0 ? order : up_coord_compare(first.to, second.to);
}

static bool repeats_a_move(Replay *replay, const UpMatingBranch *branches, guint count) {
  GArray *sorted = g_array_append_vals(g_array_set_size(replay->sorted, 0), branches, count);

  g_array_sort(sorted, compare_branches);
  for (guint i = 1; i < count; i++)
    if (compare_branches(&g_array_index(sorted, UpMatingBranch, i - 1),
                         &g_array_index(sorted, UpMatingBranch, i)) == 0)
      return true;
  return false;
}

/* Legal moves that differ, and are as many as Black has, are all that he has. */
static const char *fault_of_black(Replay *replay, const UpMatingBranch *branches, guint count) {
  UpWide n_legal = 0;

  if (!up_chess_add_slides(replay->state, g_array_set_size(replay->slides, 0)))
    return _("Black’s moves cannot all be listed");
  for (guint i = 0; i < replay->slides->len; i++) {
    const UpSlide *slide = &g_array_index(replay->slides, UpSlide, i);

    if (slide->last == UP_ENDLESS)
      return _("Black has endlessly many moves");
    n_legal += slide->last - slide->first + 1;
  }
  if (n_legal != count || repeats_a_move(replay, branches, count))
    return _("a move of Black’s is not answered");
  if (count == 0 && !up_chess_is_in_check(replay->state, UP_RIGHT))
    return _("Black is stalemated");
  return NULL;
}

/* What is wrong with a node's own branches in the present position, or NULL. */
static const char *fault_of(Replay *replay, guint node) {
  guint count = 0;
  const UpMatingBranch *branches = up_mating_tree_branches(replay->tree, node, &count);

  for (guint i = 0; i < count; i++)
    if (!up_coord_check(branches[i].move.from, NULL) ||
        !up_coord_check(branches[i].move.to, NULL) ||
        !up_chess_is_legal(replay->state, branches[i].move))
      return _("a move is not legal");
  if (up_chess_state_turn(replay->state) == UP_RIGHT)
    return fault_of_black(replay, branches, count);
  return count == 1 ? NULL : _("White is not given exactly one move");
}

static bool recall(const Replay *replay, guint node, guint *length) {
  if (replay->n_parents[node] < 2)
    return false;

  g_autoptr(GBytes) key = up_chess_key_new(replay->state, node);
  gpointer found = NULL;
  const bool is_known = g_hash_table_lookup_extended(replay->lengths, key, NULL, &found);
  *length = GPOINTER_TO_UINT(found);
  return is_known;
}

static void remember(Replay *replay, Visit visit) {
  if (replay->n_parents[visit.node] < 2)
    return;

  GBytes *key = up_chess_key_new(replay->state, visit.node);
  up_worker_charge(replay->worker, up_chess_key_bytes(key));
  g_hash_table_insert(replay->lengths, key, GUINT_TO_POINTER(visit.length));
}

static Visit *last_visit(const Replay *replay) {
  return &g_array_index(replay->line, Visit, replay->line->len - 1);
}

static const char *enter(Replay *replay, guint node) {
  const Visit visit = {.node = node};

  g_array_append_val(replay->line, visit);
  return fault_of(replay, node);
}

/* Takes back a move, below which White needs so many. */
static void take_back(Replay *replay, guint length) {
  Visit *visit = last_visit(replay);

  up_chess_state_unmake(replay->state);
  length += up_chess_state_turn(replay->state) == UP_LEFT;
  visit->length = MAX(visit->length, length);
}

/* The first fault, or NULL. */
static const char *walk(Replay *replay, guint *length) {
  const char *fault = enter(replay, up_mating_tree_root(replay->tree));

  while (fault == NULL) {
    Visit *visit = last_visit(replay);
    guint count = 0;
    const UpMatingBranch *branches = up_mating_tree_branches(replay->tree, visit->node, &count);

    if (up_worker_should_stop(replay->worker))
      return _("the replay was stopped");
    if (visit->n_played < count) {
      const UpMatingBranch *branch = &branches[visit->n_played++];
      guint known = 0;

      up_chess_state_make(replay->state, branch->move);
      if (recall(replay, branch->node, &known))
        take_back(replay, known);
      else
        fault = enter(replay, branch->node);
    } else if (replay->line->len > 1) {
      const Visit done = *visit;

      remember(replay, done);
      g_array_set_size(replay->line, replay->line->len - 1);
      take_back(replay, done.length);
    } else {
      *length = visit->length;
      break;
    }
  }
  return fault;
}

static bool fail(const char *fault, guint n_plies, GError **error) {
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the mating tree fails at ply %u: %s"), n_plies,
              fault);
  return false;
}

bool up_mating_tree_check(UpWorker *worker, const UpMatingTree *tree, const UpChess *chess,
                          guint *length, GError **error) {
  g_autofree guint8 *n_parents = g_new0(guint8, up_mating_tree_size(tree));
  UpCoord king = {0};

  if (!count_parents(tree, n_parents))
    return fail(_("it is empty, or a branch does not lead to an earlier node"), 0, error);
  if (!up_chess_king(chess, UP_RIGHT, &king))
    return fail(_("Black has no king"), 0, error);
  if (up_chess_king_is_exposed(chess))
    return fail(_("the side that is not to move is in check"), 0, error);

  const UpBox focus = up_box_grown((UpBox){king, king}, FOCUS_MARGIN, up_chess_dimensions(chess));
  g_autoptr(UpChessState) state = up_chess_state_new(chess, focus, error);
  if (state == NULL)
    return false;

  g_autoptr(GHashTable) lengths = up_chess_keys_new();
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Visit));
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(UpMatingBranch));
  Replay replay = {worker, tree, state, n_parents, lengths, line, slides, sorted};
  const char *fault = walk(&replay, length);
  return fault == NULL || fail(fault, line->len - 1, error);
}
