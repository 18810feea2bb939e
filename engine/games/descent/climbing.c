#include "engine/games/descent/climbing.h"

#include "engine/games/games.h"
#include "engine/rules/editing.h"
#include "engine/rules/transfinite.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  UpPosition position;
  UpWellTree *tree;
} Climbing;

UpPosition *up_climbing_new(const UpWellTree *tree) {
  Climbing *game = up_position_alloc(&up_climbing, sizeof *game);

  game->tree = up_well_tree_ref(tree);
  return &game->position;
}

const UpWellTree *up_position_well_tree(const UpPosition *position) {
  return position->ruleset == &up_climbing ? ((const Climbing *)position)->tree : NULL;
}

static UpWellTree *read_argument(const UpArgument *argument, GError **error) {
  if (argument->string != NULL)
    return up_well_tree_read(argument->string, error);

  g_autoptr(UpOrdinal) rank = up_argument_ordinal(argument, error);
  return rank != NULL ? up_well_tree_of_ordinal(rank, error) : NULL;
}

static UpPosition *read_tree(const UpRuleset *ruleset, const UpArgument *arguments,
                             guint n_arguments, GError **error) {
  if (n_arguments != 1)
    return up_ruleset_refuse(ruleset, error);

  g_autoptr(UpWellTree) tree = read_argument(&arguments[0], error);
  return tree != NULL ? up_climbing_new(tree) : NULL;
}

static void print_tree(const UpPosition *position, GString *text) {
  up_well_tree_print(up_position_well_tree(position), g_string_append_c(text, '"'));
  g_string_append_c(text, '"');
}

static void clear_tree(UpPosition *position) {
  up_well_tree_unref(((Climbing *)position)->tree);
}

UpMove up_climb_move(const UpWellTree *opened, UpClimb climb) {
  g_autofree char *n = climb.n != NULL ? up_ordinal_to_text(climb.n) : NULL;
  char *text = n == NULL                 ? g_strdup_printf("%u", climb.branch + 1)
               : opened->n_branches == 1 ? g_strdup_printf("n=%s", n)
                                         : g_strdup_printf("%u(n=%s)", climb.branch + 1, n);

  return (UpMove){.side = UP_BLACK, .text = text, .n_cells = 1, .cells = {climb.branch}};
}

static UpOrdinal *read_bracketed_announcement(const char *text) {
  if (*text != '(' || !g_str_has_suffix(text, ")"))
    return NULL;

  g_autofree char *inner = g_strndup(text + 1, strlen(text) - 2);
  return up_announcement_read(inner);
}

bool up_climb_read(const UpWellTree *opened, const char *text, UpClimb *climb) {
  const bool names_branch = g_ascii_isdigit(*text);
  char *end = NULL;
  const guint64 number = names_branch ? g_ascii_strtoull(text, &end, 10) : opened->n_branches == 1;

  if (number < 1 || number > opened->n_branches)
    return false;
  *climb = (UpClimb){(guint)number - 1, NULL};
  if (opened->branches[climb->branch].exponent == NULL)
    return names_branch && *end == '\0';
  climb->n = names_branch ? read_bracketed_announcement(end) : up_announcement_read(text);
  return climb->n != NULL;
}

static void list_family(const UpWellTree *opened, guint branch, UpMoveList *list) {
  for (gulong i = 0; i < UP_LISTED_ANNOUNCEMENTS && !list->truncated; i++) {
    g_autoptr(UpOrdinal) n = up_ordinal_new_ui(i);

    up_move_list_take(list, up_climb_move(opened, (UpClimb){branch, n}));
  }
}

static void list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  if (side == UP_WHITE) {
    up_move_list_take(list, up_assent());
    return;
  }

  g_autoptr(UpWellTree) opened = up_well_tree_open(up_position_well_tree(position));
  bool is_endless = false;
  for (guint branch = 0; branch < opened->n_branches && !list->truncated; branch++) {
    if (opened->branches[branch].exponent == NULL)
      up_move_list_take(list, up_climb_move(opened, (UpClimb){branch, NULL}));
    else
      list_family(opened, branch, list);
    is_endless |= opened->branches[branch].exponent != NULL;
  }
  list->truncated |= is_endless;
}

static bool read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  if (side == UP_WHITE) {
    if (up_text_is_assent(text))
      *move = up_assent();
    return up_text_is_assent(text);
  }

  g_autoptr(UpWellTree) opened = up_well_tree_open(up_position_well_tree(position));
  UpClimb climb;
  if (!up_climb_read(opened, text, &climb))
    return false;
  *move = up_climb_move(opened, climb);
  g_clear_pointer(&climb.n, up_ordinal_unref);
  return true;
}

static UpPosition *play(const UpPosition *position, UpSide side, const char *text) {
  if (side == UP_WHITE)
    return up_text_is_assent(text) ? up_position_ref(position) : NULL;

  g_autoptr(UpWellTree) opened = up_well_tree_open(up_position_well_tree(position));
  UpClimb climb;
  if (!up_climb_read(opened, text, &climb))
    return NULL;

  g_autoptr(UpOrdinal) n = climb.n;
  g_autoptr(UpWellTree) child = up_branch_child(&opened->branches[climb.branch], n);
  return up_climbing_new(child);
}

/* Game values and ranks obey the same recursion (Evans and Hamkins, Lemma 11). */
static UpOrdinal *value(G_GNUC_UNUSED UpWorker *worker, const UpPosition *position,
                        G_GNUC_UNUSED char **basis) {
  return up_ordinal_ref(up_position_well_tree(position)->rank);
}

/* Black takes the first branch that gives the node its rank. */
static char *best_move(G_GNUC_UNUSED UpWorker *worker, const UpPosition *position, UpSide side) {
  if (side == UP_WHITE)
    return up_assent().text;

  g_autoptr(UpWellTree) opened = up_well_tree_open(up_position_well_tree(position));
  g_autoptr(UpOrdinal) n = up_ordinal_new_ui(UP_COMPUTER_ANNOUNCEMENT);
  for (guint i = 0; i < opened->n_branches; i++) {
    const UpBranch *branch = &opened->branches[i];
    g_autoptr(UpOrdinal) rank = up_branch_rank(branch);

    if (up_ordinal_compare(rank, opened->rank) == 0)
      return up_climb_move(opened, (UpClimb){i, branch->exponent != NULL ? n : NULL}).text;
  }
  return NULL;
}

static char *rank_text(const UpPosition *position) {
  return up_ordinal_to_text(up_position_well_tree(position)->rank);
}

static UpPosition *set_tree(const UpPosition *position, const char *answer, GError **error) {
  return read_tree(position->ruleset, &(UpArgument){.string = answer}, 1, error);
}

static const UpCommand commands[] = {
    {N_("From Ordinal…"), N_("Replace the tree by that of an ordinal"), N_("Rank of the new tree"),
     rank_text, .apply = set_tree},
    {0},
};

const UpRuleset up_climbing = {
    .name = "Tree",
    .usage = "Tree(\"(()(()))\"), Tree(\"(n+()...)\") or Tree(w*2+3)",
    .title = N_("Climbing a Tree"),
    .rules = N_("Black (Right) climbs from a node to any of its children, and White (Left) says "
                "“OK, fine”. White wins when Black is stuck at a leaf."),
    .example = "2+(n+()...)",
    .shape = UP_SHAPE_TREE,
    .editing = &(const UpEditing){.commands = commands},
    .is_structure = true,
    .read = read_tree,
    .print = print_tree,
    .clear = clear_tree,
    .list_moves = list_moves,
    .read_move = read_move,
    .play = play,
    .open = &(const UpOpenRules){value, up_descent_winning_moves, best_move, up_descent_starter,
                                 up_descent_remark, NULL},
};
