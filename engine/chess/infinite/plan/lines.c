#include "engine/chess/infinite/plan/lines.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/plan/column.h"
#include "engine/chess/infinite/plan/distances.h"
#include "engine/chess/infinite/plan/loose.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_MOVES = 200000, /* in all games of a round */
  MOST_REPLIES = 64,   /* to a check */
  SHORTEST_SKIP = 8,   /* of a column */
  COLUMN_EFFORT = 1 << 18,
  FOCUS = 24, /* round the defender's king */
};

enum {
  PASSING_ROUND = 1,
  SPARING_ROUND,
};

typedef struct {
  UpWorker *worker;
  const UpChessPlan *plan;
  UpPlanLines *lines;
  UpChessState *state;
  UpColumnReader columns;
  guint round;
  guint n_moves;
  GArray *roles;       /* as up_plan_check_loose() takes them */
  UpChess *at_leisure; /* the first position in which he could wait, if any */
  GError **error;
  /* Of the game in progress: */
  UpPlanRest rest;
  guint n_made;
  guint64 quiet;   /* since the last fork */
  char *announced; /* the name of the last announcement */
} Walk;

static UpPlanBranch *branch_at(const UpPlanFork *fork, guint index) {
  return &g_array_index(fork->branches, UpPlanBranch, index);
}

static void free_fork(gpointer data) {
  UpPlanFork *fork = data;

  g_array_unref(fork->branches);
  g_free(fork);
}

static void make(Walk *walk, UpChessMove move) {
  up_chess_state_make(walk->state, move);
  walk->n_made++;
}

static bool check_outside_region(const Walk *walk, UpChessMove move) {
  if (walk->plan->free_side == 0 || (up_free_region_depth(walk->plan, move.from) < 0 &&
                                     up_free_region_depth(walk->plan, move.to) < 0))
    return true;

  g_autofree char *name = up_plan_name_move(walk->state, move);
  g_set_error(walk->error, UP_ERROR, UP_ERROR_INPUT, _("%s touches the free region or its wall"),
              name);
  return false;
}

static void note_roles(const Walk *walk, UpChessMove move) {
  g_array_append_val(walk->roles, move);
  if (up_chess_state_at(walk->state, move.to).kind != UP_NO_MAN)
    g_array_append_vals(walk->roles, &(UpChessMove){move.to, move.to}, 1);
}

static bool play(Walk *walk, UpChessMove move) {
  if (++walk->n_moves > MOST_MOVES) {
    g_set_error(walk->error, UP_ERROR, UP_ERROR_LIMIT,
                _("its lines have more than the limit of 200,000 moves"));
    return false;
  }
  if (up_worker_should_stop_now(walk->worker) || !check_outside_region(walk, move) ||
      !up_plan_check_move(walk->state, move, walk->error))
    return false;
  note_roles(walk, move);
  make(walk, move);
  return true;
}

static bool spend_turn(Walk *walk, const UpPlanTurn *turn) {
  UpChessMove spare;

  if (walk->round == SPARING_ROUND)
    return up_plan_turn_spare(turn, walk->state, &spare, walk->error) && play(walk, spare);
  if (walk->at_leisure == NULL)
    walk->at_leisure = up_chess_state_position(walk->state, walk->error);
  up_chess_state_pass(walk->state);
  return walk->at_leisure != NULL;
}

/* A pawn has just advanced. Where the next ones stand in a row out of both kings' sight, each can
 * step into the gap, and gives no check. All their moves together only move the gap. */
static void skip_column(Walk *walk, const UpPlanTurn *turn) {
  const UpCoord gap = turn->move.from;
  guint64 steps = 0;
  const UpDirection back = up_direction_between(turn->move.to, gap, &steps);
  const guint64 pawns =
      up_column_length(&walk->columns, up_coord_step(gap, back, 1), back, turn->column);
  const guint64 unseen = up_column_unseen_length(walk->state, gap, back, pawns);

  if (unseen <= 1)
    return;
  up_chess_state_pass(walk->state);
  make(walk, (UpChessMove){up_coord_step(gap, back, unseen - 1), gap});
  up_plan_rest_clear(&walk->rest);
  walk->rest = up_plan_turn_skip(turn, unseen - 1);
  walk->quiet += unseen - 1;
}

static bool find_turn(const Walk *walk, UpPlanTurn *turn) {
  if (!up_plan_turn_find(walk->plan, &walk->rest, walk->state, turn, walk->error))
    return false;
  if (turn->rounds > UP_LIMIT_PLAN_ROUNDS)
    g_set_error(walk->error, UP_ERROR, UP_ERROR_LIMIT,
                _("a loop has more than the limit of %d rounds to go"), UP_LIMIT_PLAN_ROUNDS);
  return turn->rounds <= UP_LIMIT_PLAN_ROUNDS;
}

static bool play_turn(Walk *walk, const UpPlanTurn *turn) {
  if (!play(walk, turn->move))
    return false;
  up_plan_rest_clear(&walk->rest);
  walk->rest = up_plan_rest_copy(&turn->rest);
  if (turn->column >= SHORTEST_SKIP && walk->quiet <= (guint64)UP_LIMIT_COORDINATE &&
      !up_chess_is_in_check(walk->state, up_chess_state_turn(walk->state)))
    skip_column(walk, turn);
  return true;
}

static bool answer(Walk *walk) {
  g_auto(UpPlanTurn) turn = {0};

  return find_turn(walk, &turn) && play_turn(walk, &turn);
}

static void add_branch(GArray *branches, UpPlanBranchKind kind, UpChessMove move, guint64 steps) {
  g_array_append_vals(branches, &(UpPlanBranch){.kind = kind, .move = move, .steps = steps}, 1);
}

static bool add_replies(const Walk *walk, GArray *branches) {
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));

  if (!up_chess_add_slides(walk->state, slides) || slides->len > MOST_REPLIES) {
    g_set_error(walk->error, UP_ERROR, UP_ERROR_LIMIT,
                _("the answers to a check pass the limit of what can be listed"));
    return false;
  }
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    add_branch(branches, UP_BRANCH_MOVE, up_slide_move(slide, slide->first), 0);
  }
  return true;
}

static void add_offers(const Walk *walk, const UpPlanTurn *turn, GArray *branches) {
  add_branch(branches, UP_BRANCH_WAIT, (UpChessMove){0}, 0);
  for (guint i = 0; turn->offers != NULL && i < turn->offers->len; i++) {
    const UpChessMove move = g_array_index(turn->offers, UpChessMove, i);

    if (up_chess_is_legal(walk->state, move))
      add_branch(branches, UP_BRANCH_MOVE, move, 0);
  }
}

static UpCoord announcer(const UpPlanTurn *turn) {
  return up_coord_step(up_plan_square_value(&turn->announcement->from),
                       turn->announcement->direction, turn->distance);
}

static bool add_samples(const Walk *walk, const UpPlanTurn *turn, UpPlanFork *fork) {
  g_autoptr(GArray) distances =
      up_plan_distances(turn, walk->state, walk->columns.listed, &fork->period, walk->error);

  for (guint i = 0; distances != NULL && i < distances->len; i++) {
    const guint64 steps = g_array_index(distances, guint64, i);

    add_branch(fork->branches, UP_BRANCH_SAMPLE, up_slide_move(&fork->ray, steps), steps);
  }
  return distances != NULL;
}

/* The rest of the plan, what the board makes of it if the defender waits, and his moves. */
static char *key_of(const Walk *walk, const UpPlanTurn *turn, const UpPlanFork *fork) {
  GString *key = g_string_new(fork->is_check ? "+" : " ");

  up_plan_steps_print(walk->rest.steps, walk->plan->dimensions, key);
  g_string_append_c(key, '|');
  up_plan_steps_print(turn->rest.steps, walk->plan->dimensions, key);
  g_string_append_c(key, '|');
  up_coord_print(fork->ray.from, 3, key);
  for (guint i = 0; i < fork->branches->len; i++) {
    g_string_append_c(key, '|');
    up_coord_print(branch_at(fork, i)->move.from, 3, key);
    g_string_append_c(key, '>');
    up_coord_print(branch_at(fork, i)->move.to, 3, key);
  }
  return g_string_free(key, FALSE);
}

/* The fork that is like this one, which has no samples yet. */
static UpPlanFork *intern(const Walk *walk, const UpPlanTurn *turn, const UpPlanFork *like) {
  g_autofree char *key = key_of(walk, turn, like);
  UpPlanFork *fork = g_hash_table_lookup(walk->lines->forks, key);

  if (fork != NULL)
    return fork;

  const gsize key_bytes = strlen(key);
  fork = g_memdup2(like, sizeof *like);
  g_array_ref(fork->branches);
  g_hash_table_insert(walk->lines->forks, g_steal_pointer(&key), fork);
  if (turn->announcement != NULL && !add_samples(walk, turn, fork))
    return NULL;
  return up_worker_charge(walk->worker,
                          key_bytes + sizeof *fork + fork->branches->len * sizeof(UpPlanBranch))
             ? fork
             : NULL;
}

/* Fills in the defender's choices but for the samples, and the turn unless he is in check. */
static bool find_choices(const Walk *walk, UpPlanTurn *turn, UpPlanFork *fork) {
  UpChessMove spare;

  fork->is_check = up_chess_is_in_check(walk->state, up_chess_state_turn(walk->state));
  if (fork->is_check)
    return add_replies(walk, fork->branches);
  if (!find_turn(walk, turn) || !up_plan_turn_spare(turn, walk->state, &spare, walk->error))
    return false;
  add_offers(walk, turn, fork->branches);
  return turn->announcement == NULL ||
         up_plan_check_ray(walk->state, announcer(turn), turn->announcement->direction, &fork->ray,
                           walk->error);
}

/* Plays the quiet turns. */
static UpPlanFork *play_to_fork(Walk *walk) {
  for (;;) {
    g_auto(UpPlanTurn) turn = {0};
    g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(UpPlanBranch));
    UpPlanFork fork = {.branches = branches};

    if (!find_choices(walk, &turn, &fork))
      return NULL;
    if (fork.is_check || branches->len > 1 || turn.announcement != NULL)
      return intern(walk, &turn, &fork);
    walk->quiet++;
    if (!spend_turn(walk, &turn) || !play_turn(walk, &turn))
      return NULL;
  }
}

static bool play_on_to(Walk *walk, UpPlanPlace *place) {
  UpPlanFork *fork = play_to_fork(walk);

  if (fork == NULL)
    return false;
  if (place->fork != NULL && (place->fork != fork || place->quiet != walk->quiet)) {
    g_set_error(walk->error, UP_ERROR, UP_ERROR_REACH,
                _("the same steps lead to different play, after different earlier moves"));
    return false;
  }
  *place = (UpPlanPlace){walk->quiet, fork};
  walk->quiet = 0;
  return true;
}

/* A branch that is unplayed, or else one that leads to such; or NULL. */
static UpPlanBranch *open_branch(UpPlanFork *fork, guint round) {
  if (fork->round == round)
    return NULL;
  for (guint i = 0; i < fork->branches->len; i++)
    if (branch_at(fork, i)->round < round)
      return branch_at(fork, i);
  for (guint i = 0; i < fork->branches->len; i++)
    if (open_branch(branch_at(fork, i)->then.fork, round) != NULL)
      return branch_at(fork, i);
  fork->round = round;
  return NULL;
}

static bool play_branch(Walk *walk, UpPlanBranch *branch) {
  g_auto(UpPlanTurn) turn = {0};

  branch->round = walk->round;
  if (branch->kind == UP_BRANCH_SAMPLE) {
    g_free(walk->announced);
    walk->announced = up_plan_name_move(walk->state, branch->move);
  }
  if (branch->kind == UP_BRANCH_WAIT)
    return find_turn(walk, &turn) && spend_turn(walk, &turn) && answer(walk);
  return play(walk, branch->move) && answer(walk);
}

static bool play_game(Walk *walk) {
  if (up_chess_state_turn(walk->state) == walk->plan->winner && !answer(walk))
    return false;
  for (UpPlanPlace *place = &walk->lines->start; play_on_to(walk, place);) {
    if (place->fork->branches->len == 0)
      return true;

    UpPlanBranch *open = open_branch(place->fork, walk->round);
    UpPlanBranch *branch = open != NULL ? open : branch_at(place->fork, 0);
    if (!play_branch(walk, branch))
      return false;
    place = &branch->then;
  }
  return false;
}

static void take_game_back(Walk *walk) {
  for (; walk->n_made > 0; walk->n_made--)
    up_chess_state_unmake(walk->state);
  if (up_chess_state_turn(walk->state) != up_chess_turn(up_chess_state_start(walk->state)))
    up_chess_state_pass(walk->state);
  up_plan_rest_clear(&walk->rest);
  g_clear_pointer(&walk->announced, g_free);
}

static bool play_round(Walk *walk, guint round) {
  bool is_sound = true;

  walk->round = round;
  walk->n_moves = 0;
  do {
    walk->rest = up_plan_rest_copy(&walk->plan->rest);
    is_sound = play_game(walk);
    if (!is_sound && walk->announced != NULL)
      g_prefix_error(walk->error, _("in a line with %s, "), walk->announced);
    take_game_back(walk);
  } while (is_sound && open_branch(walk->lines->start.fork, round) != NULL);
  return is_sound;
}

static bool play_rounds(Walk *walk) {
  const bool is_sound = play_round(walk, PASSING_ROUND);
  g_autoptr(UpChess) at_leisure = walk->at_leisure;

  if (!is_sound || at_leisure == NULL)
    return is_sound;
  if (play_round(walk, SPARING_ROUND)) {
    walk->lines->has_idle_piece = up_plan_has_idle_piece(at_leisure, walk->roles);
    return up_plan_check_loose(walk->worker, at_leisure, walk->roles, walk->error);
  }
  g_prefix_error(walk->error, _("after spare moves, "));
  return false;
}

/* Without the two men of the free region, who are played apart. */
static UpChessState *board_to_walk(const UpFreeRegion *region, const UpChess *chess,
                                   GError **error) {
  const UpPlaced gaps[] = {{.square = region->king}, {.square = region->rook}};
  g_autoptr(UpChess) board =
      up_chess_change(chess, gaps, region->wall != NULL ? 2 : 0, up_chess_turn(chess), error);
  UpCoord king = {0};

  if (board == NULL)
    return NULL;
  up_chess_king(board, up_opponent(region->plan->winner), &king);
  return up_chess_state_new(
      board, up_box_grown(up_box_between(king, king), FOCUS, up_chess_dimensions(board)), error);
}

UpPlanLines *up_plan_lines_new(UpWorker *worker, const UpFreeRegion *region, const UpChess *chess,
                               GError **error) {
  g_autoptr(UpChessState) state = board_to_walk(region, chess, error);

  if (state == NULL || !up_worker_charge(worker, up_chess_state_bytes(state)))
    return NULL;

  g_autoptr(GArray) listed = up_chess_listed(up_chess_state_start(state));
  g_autoptr(GArray) roles = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  g_autoptr(UpPlanLines) lines = g_new0(UpPlanLines, 1);
  lines->forks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_fork);

  Walk walk = {.worker = worker,
               .plan = region->plan,
               .lines = lines,
               .state = state,
               .columns = {state, listed, region->plan->winner, COLUMN_EFFORT},
               .roles = roles,
               .error = error};
  return play_rounds(&walk) ? g_steal_pointer(&lines) : NULL;
}

void up_plan_lines_free(UpPlanLines *lines) {
  g_hash_table_unref(lines->forks);
  g_free(lines);
}
