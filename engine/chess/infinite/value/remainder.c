#include "engine/chess/infinite/value/remainder.h"

#include <glib/gi18n-lib.h>

/* The longest line below a node. */
typedef struct {
  guint n_plies;
  const UpMatingBranch *first; /* NULL at a mate */
} Height;

static void add_longest_line(const UpMatingTree *tree, GArray *line) {
  g_autofree Height *heights = g_new0(Height, up_mating_tree_size(tree));

  for (guint node = 0; node < up_mating_tree_size(tree); node++) {
    guint count = 0;
    const UpMatingBranch *branches = up_mating_tree_branches(tree, node, &count);

    for (guint i = 0; i < count; i++)
      if (heights[branches[i].node].n_plies >= heights[node].n_plies)
        heights[node] = (Height){heights[branches[i].node].n_plies + 1, &branches[i]};
  }
  for (const UpMatingBranch *branch = heights[up_mating_tree_root(tree)].first; branch != NULL;
       branch = heights[branch->node].first)
    g_array_append_vals(line, &branch->move, 1);
}

UpChessVerdict *up_chess_verdict_below(const UpMatingTree *tree, guint node) {
  UpChessVerdict *verdict = up_chess_verdict_new(UP_CHESS_PROVED, NULL, g_strdup(_("proved")));

  verdict->tree = up_mating_tree_below(tree, node);
  add_longest_line(verdict->tree, verdict->line);

  /* The last ply is the winner's. */
  const guint length = (verdict->line->len + 1) / 2;
  verdict->value = up_ordinal_new_ui(length);
  verdict->is_bound = length > 1;
  return verdict;
}

UpChessVerdict *up_chess_verdict_after(const UpChessVerdict *verdict, UpChessMove move) {
  const UpMatingTree *tree = verdict->tree;
  guint count = 0;
  const UpMatingBranch *branches =
      tree != NULL ? up_mating_tree_branches(tree, up_mating_tree_root(tree), &count) : NULL;

  for (guint i = 0; i < count; i++)
    if (up_chess_move_equal(branches[i].move, move))
      return up_chess_verdict_below(tree, branches[i].node);
  return NULL;
}
