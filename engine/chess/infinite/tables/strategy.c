#include "engine/chess/infinite/tables/strategy.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/moves.h"
#include "engine/chess/infinite/value/key.h"

static guint length_here(const UpTableGame *game) {
  UpFormation formation;

  return up_window_formation(game->window, game->state, &formation)
             ? up_chess_table_peek(game->table, &formation, up_chess_state_turn(game->state))
             : UP_TABLE_NO_MATE;
}

static guint list_replies(const UpChessState *state, UpChessMove replies[UP_MOST_SLIDES]) {
  UpSlide slides[UP_MOST_SLIDES];
  UpCoord king = {0};

  up_chess_state_king(state, UP_RIGHT, &king);

  const guint count = up_chess_slides_from(state, king, slides);
  for (guint i = 0; i < count; i++)
    replies[i] = up_slide_move(&slides[i], 1);
  return count;
}

static guint count_replies(const UpTableGame *game, UpChessMove move) {
  UpChessMove replies[UP_MOST_SLIDES];

  up_chess_state_make(game->state, move);

  const guint count = list_replies(game->state, replies);
  up_chess_state_unmake(game->state);
  return count;
}

static UpSpot spot_of(UpCoord square, UpCoord king) {
  const UpCoord step = up_coord_subtract(square, king);

  return (UpSpot){(int)step.x, (int)step.y};
}

/* The choice among White's quickest moves: the one with the fewest replies keeps the tree small. */
typedef struct {
  UpFormation formation;
  UpCoord king;
  guint length; /* that the move must leave */
  UpChessMove move;
  guint n_replies;
} Choice;

static bool fits(const UpTableWindow *window, const UpFormation *formation) {
  for (guint man = 0; man < window->force.n_men; man++)
    if (up_spot_distance(formation->spots[man]) > up_window_reach_of(window, man))
      return false;
  return true;
}

static void weigh_slide(const UpTableGame *game, guint man, const UpSlide *slide, Choice *choice) {
  const guint64 last = MIN(slide->last, 2 * game->window->reach + 1);
  UpFormation after = choice->formation;

  for (guint64 steps = slide->first; steps <= last; steps++) {
    const UpChessMove move = up_slide_move(slide, steps);

    after.spots[man] = spot_of(move.to, choice->king);
    if (!fits(game->window, &after) ||
        up_chess_table_peek(game->table, &after, UP_RIGHT) != choice->length)
      continue;

    const guint n_replies = count_replies(game, move);
    if (n_replies < choice->n_replies) {
      choice->move = move;
      choice->n_replies = n_replies;
    }
  }
}

/* False only if the table and the rules disagree. */
static bool find_quickest(const UpTableGame *game, UpChessMove *move) {
  const guint length = length_here(game);
  Choice choice = {.length = length - 1, .n_replies = G_MAXUINT};

  if (length == UP_TABLE_NO_MATE)
    return false;
  up_window_formation(game->window, game->state, &choice.formation);
  up_chess_state_king(game->state, UP_RIGHT, &choice.king);
  for (guint man = 0; man < game->window->force.n_men; man++) {
    const UpSpot spot = choice.formation.spots[man];
    UpSlide slides[UP_MOST_SLIDES];
    const guint count = up_chess_slides_from(
        game->state, up_coord_add(choice.king, (UpCoord){spot.x, spot.y, 0}), slides);

    for (guint i = 0; i < count; i++)
      weigh_slide(game, man, &slides[i], &choice);
  }
  *move = choice.move;
  return choice.n_replies != G_MAXUINT;
}

/* False at mate. */
static bool find_longest(const UpTableGame *game, UpChessMove *move) {
  UpChessMove replies[UP_MOST_SLIDES];
  const guint count = list_replies(game->state, replies);
  guint longest = 0;

  for (guint i = 0; i < count; i++) {
    up_chess_state_make(game->state, replies[i]);

    const guint length = length_here(game);
    up_chess_state_unmake(game->state);
    if (length > longest) {
      longest = length;
      *move = replies[i];
    }
  }
  return longest > 0;
}

void up_table_add_line(const UpTableGame *game, GArray *line) {
  UpChessMove move = {0};
  guint n_made = 0;

  while (
      (up_chess_state_turn(game->state) == UP_LEFT ? find_quickest : find_longest)(game, &move)) {
    g_array_append_val(line, move);
    up_chess_state_make(game->state, move);
    n_made++;
  }
  while (n_made-- > 0)
    up_chess_state_unmake(game->state);
}

typedef struct {
  UpWorker *worker;
  const UpTableGame *game;
  UpMatingTree *tree;
  GHashTable *nodes; /* by position */
  guint most;
} Grower;

static bool grow(Grower *grower, guint *node);

static bool grow_branches(Grower *grower, guint *node) {
  UpChessState *state = grower->game->state;
  UpChessMove moves[UP_MOST_SLIDES];
  UpMatingBranch branches[UP_MOST_SLIDES];
  const bool is_whites = up_chess_state_turn(state) == UP_LEFT;
  const guint count = is_whites ? find_quickest(grower->game, moves) : list_replies(state, moves);

  for (guint i = 0; i < count; i++) {
    branches[i].move = moves[i];
    up_chess_state_make(state, moves[i]);

    const bool is_grown = grow(grower, &branches[i].node);
    up_chess_state_unmake(state);
    if (!is_grown)
      return false;
  }
  *node = up_mating_tree_add(grower->tree, branches, count);
  return *node < grower->most && up_worker_charge(grower->worker, count * sizeof(UpMatingBranch));
}

/* Each of White's moves shortens the mate, so this goes no deeper than a table can count. */
static bool grow(Grower *grower, guint *node) {
  g_autoptr(GBytes) key = up_chess_key_new(grower->game->state, 0);
  gpointer known = NULL;

  if (g_hash_table_lookup_extended(grower->nodes, key, NULL, &known)) {
    *node = GPOINTER_TO_UINT(known);
    return true;
  }
  if (up_worker_should_stop(grower->worker) || !grow_branches(grower, node))
    return false;
  g_hash_table_insert(grower->nodes, g_bytes_ref(key), GUINT_TO_POINTER(*node));
  return up_worker_charge(grower->worker, up_chess_key_bytes(key));
}

UpMatingTree *up_table_mating_tree(UpWorker *worker, const UpTableGame *game, guint most) {
  g_autoptr(UpMatingTree) tree = up_mating_tree_new();
  g_autoptr(GHashTable) nodes = up_chess_keys_new();
  Grower grower = {worker, game, tree, nodes, most};
  guint root = 0;

  return grow(&grower, &root) ? g_steal_pointer(&tree) : NULL;
}
