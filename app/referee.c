#include "app/referee.h"

#include "app/chess/turns.h"
#include "app/wording.h"
#include "engine/search/misere/misere.h"
#include "engine/search/solve.h"

#define THINKING_SECONDS 3.0
#define HINT_SECONDS 20.0

enum {
  PAUSE_MS = 350, /* before the computer moves, so that the eye can follow */
  MOST_HINTS = 10000,
};

struct _UpReferee {
  GObject parent_instance;
  UpJobs *jobs;
  UpWorkbench *workbench;

  UpPlay *play; /* the history that all below is about; NULL outside Play mode */
  UpPlayer player;
  bool is_misere;
  UpTurn turn;
  bool moving; /* the workbench is changing by a move, and not by a step through the list */
  GError *error;
  guint pause;
  UpTask *move_task;

  UpMoveList *legal;
  UpMoveList *winning;
  GError *winning_error;
  UpTask *winning_task;

  UpSum *guessing;        /* the start of the game in which the user has accepted plausible moves */
  GHashTable *guesses;    /* the set of positions that those moves led to */
  GHashTable *strategies; /* from a position of infinite chess to how the computer came to it */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(UpReferee, up_referee, G_TYPE_OBJECT)

static gpointer run_best(UpWorker *worker, gpointer data, GError **error G_GNUC_UNUSED) {
  const UpSumBlock *block = data;
  bool wins;

  return (block->is_misere ? up_misere_best_move : up_solve_best_move)(
      worker, up_play_position(block->play), up_play_to_move(block->play), &wins);
}

static gpointer run_plausible(UpWorker *worker, gpointer data, GError **error G_GNUC_UNUSED) {
  const UpSumBlock *block = data;

  return (block->is_misere ? up_misere_plausible_move : up_sum_plausible_move)(
      worker, up_play_position(block->play), up_play_to_move(block->play));
}

static gpointer run_winning(UpWorker *worker, gpointer data, GError **error G_GNUC_UNUSED) {
  const UpSumBlock *block = data;

  return (block->is_misere ? up_misere_winning_moves : up_solve_winning_moves)(
      worker, up_play_position(block->play), up_play_to_move(block->play), MOST_HINTS);
}

/* For where one winning move is known, and the whole list is not. */
static gpointer run_one_winning(UpWorker *worker, gpointer data, GError **error G_GNUC_UNUSED) {
  const UpPlay *play = ((const UpSumBlock *)data)->play;
  UpMoveList *list = up_move_list_new(1);
  bool wins = false;
  g_autofree UpMove *move =
      up_solve_best_move(worker, up_play_position(play), up_play_to_move(play), &wins);

  if (move != NULL && wins)
    up_move_list_take(list, *move);
  else if (move != NULL)
    g_free(move->text);
  list->truncated = wins;
  return list;
}

static UpJobSpec job_on_play(const UpReferee *self, UpJobFunc run, double seconds) {
  return (UpJobSpec){
      .run = run,
      .data = up_block_ref(&up_workbench_block(self->workbench)->block),
      .free_data = (GDestroyNotify)up_block_unref,
      .free_result = run == run_winning || run == run_one_winning
                         ? (GDestroyNotify)up_move_list_free
                         : (GDestroyNotify)up_move_free,
      .priority = UP_PRIORITY_NORMAL,
      .time_limit = seconds,
  };
}

static void set_turn(UpReferee *self, UpTurn turn) {
  self->turn = turn;
  g_signal_emit(self, changed_signal, 0);
}

static void stop_thinking(UpReferee *self) {
  g_clear_handle_id(&self->pause, g_source_remove);
  up_task_abandon(&self->move_task);
  g_clear_error(&self->error);
}

static void give_up(UpReferee *self, const GError *error) {
  g_clear_error(&self->error);
  self->error = g_error_copy(error);
  set_turn(self, UP_TURN_TOO_LARGE);
}

/* Takes the reference to `after`. */
static void apply_move(UpReferee *self, UpBlock *after, UpChange change) {
  self->moving = true;
  up_workbench_edit(self->workbench, after, change);
  self->moving = false;
}

/* The reply joins the step that called for it, so that one undo takes back both. */
static void play_found(UpReferee *self, UpMove *found, bool guess,
                       const UpChessStrategy *strategy) {
  g_autoptr(UpMove) move = found;
  g_autoptr(GError) error = NULL;
  UpBlock *after = up_sum_block_move(up_workbench_block(self->workbench), move, &error);

  if (after == NULL) {
    give_up(self, error);
    return;
  }

  const UpSum *position = up_play_position(up_block_as_sum(after)->play);
  if (guess)
    g_hash_table_add(self->guesses, up_sum_ref(position));
  else
    g_hash_table_remove(self->guesses, position);
  if (strategy != NULL)
    g_hash_table_insert(self->strategies, up_sum_ref(position), GUINT_TO_POINTER(*strategy));
  apply_move(self, after, UP_CHANGE_MERGE);
}

static void plausible_done(gpointer move, const GError *error, gpointer data) {
  if (move != NULL)
    play_found(data, move, true, NULL);
  else
    give_up(data, error);
}

static void best_done(gpointer move, const GError *error, gpointer data) {
  UpReferee *self = data;

  if (move != NULL)
    play_found(self, move, false, NULL);
  else if (self->guessing == up_workbench_block(self->workbench)->sum)
    up_referee_guess(self);
  else
    give_up(self, error);
}

void up_referee_guess(UpReferee *self) {
  UpJobSpec spec = job_on_play(self, run_plausible, 0);

  stop_thinking(self);
  g_clear_pointer(&self->guessing, up_sum_unref);
  self->guessing = up_sum_ref(up_workbench_block(self->workbench)->sum);
  up_jobs_start(self->jobs, &self->move_task, &spec, plausible_done, self);
  set_turn(self, UP_TURN_THINKING);
}

static void choice_done(gpointer result, const GError *error, gpointer data) {
  g_autofree UpChessChoice *choice = result;
  UpReferee *self = data;

  if (choice == NULL) {
    give_up(self, error);
    return;
  }
  play_found(self,
             up_chess_position_name_move(up_sum_chess(up_play_position(self->play)), choice->move),
             choice->strategy == UP_CHESS_GUESSES, &choice->strategy);
}

/* The searches of infinite chess bound their own effort. */
void up_referee_think(UpReferee *self) {
  bool failed = self->error != NULL;
  const UpPosition *chess = up_sum_chess(up_play_position(self->play));
  UpJobSpec spec = chess != NULL ? up_chess_choice_job(chess)
                                 : job_on_play(self, run_best, failed ? 0 : THINKING_SECONDS);

  up_task_abandon(&self->winning_task);
  g_clear_handle_id(&self->pause, g_source_remove);
  up_jobs_start(self->jobs, &self->move_task, &spec, chess != NULL ? choice_done : best_done, self);
  set_turn(self, UP_TURN_THINKING);
}

static void pause_ended(gpointer data) {
  UpReferee *self = data;

  self->pause = 0;
  up_referee_think(self);
}

static void jobs_stopped(UpReferee *self) {
  if (self->turn != UP_TURN_THINKING)
    return;
  g_clear_handle_id(&self->pause, g_source_remove);
  up_task_abandon(&self->move_task);
  set_turn(self, self->error != NULL ? UP_TURN_TOO_LARGE : UP_TURN_PAUSED);
}

static void winning_done(gpointer moves, const GError *error, gpointer data) {
  UpReferee *self = data;

  self->winning = moves;
  self->winning_error = error != NULL ? g_error_copy(error) : NULL;
  g_signal_emit(self, changed_signal, 0);
}

static void all_winning_done(gpointer moves, const GError *error, gpointer data) {
  UpReferee *self = data;

  if (!up_sum_is_transfinite(up_play_position(self->play)) ||
      !g_error_matches(error, UP_ERROR, UP_ERROR_REACH)) {
    winning_done(moves, error, self);
    return;
  }

  UpJobSpec spec = job_on_play(self, run_one_winning, HINT_SECONDS);
  up_jobs_start(self->jobs, &self->winning_task, &spec, winning_done, self);
}

static void forget_hints(UpReferee *self, guint flags) {
  if (flags & UP_VIEW_LEGAL_MOVES)
    g_clear_pointer(&self->legal, up_move_list_free);
  if (flags & UP_VIEW_WINNING_MOVES) {
    up_task_abandon(&self->winning_task);
    g_clear_pointer(&self->winning, up_move_list_free);
    g_clear_error(&self->winning_error);
  }
}

static void ask_for_hints(UpReferee *self) {
  guint view = up_workbench_block(self->workbench)->view;

  forget_hints(self, ~view);
  if (self->turn != UP_TURN_HUMAN && self->turn != UP_TURN_PAUSED)
    return;

  /* The legal moves of infinite chess are rays, which the analyst has. */
  const UpPosition *chess = up_sum_chess(up_play_position(self->play));
  if ((view & UP_VIEW_LEGAL_MOVES) && self->legal == NULL && chess == NULL)
    self->legal =
        up_sum_list_moves(up_play_position(self->play), up_play_to_move(self->play), MOST_HINTS);
  if ((view & UP_VIEW_WINNING_MOVES) && self->winning == NULL && self->winning_task == NULL &&
      self->winning_error == NULL) {
    UpJobSpec spec =
        chess != NULL ? up_chess_winning_job(chess) : job_on_play(self, run_winning, HINT_SECONDS);
    up_jobs_start(self->jobs, &self->winning_task, &spec,
                  chess != NULL ? winning_done : all_winning_done, self);
  }
}

static UpTurn judge_turn(const UpReferee *self) {
  if (self->play == NULL)
    return UP_TURN_NONE;
  if (!up_sum_can_move(up_play_position(self->play), up_play_to_move(self->play)))
    return UP_TURN_OVER;
  if (self->player == UP_PLAYER_HUMAN)
    return UP_TURN_HUMAN;
  return up_play_next_move(self->play) != NULL ? UP_TURN_PAUSED : UP_TURN_THINKING;
}

static void forget_position(UpReferee *self) {
  stop_thinking(self);
  forget_hints(self, G_MAXUINT);
  g_clear_pointer(&self->play, up_play_unref);
}

static void follow_workbench(UpReferee *self) {
  const UpSumBlock *block = up_workbench_block(self->workbench);
  const UpPlay *play = block->mode == UP_MODE_PLAY ? block->play : NULL;
  UpPlayer player = block->players[up_play_to_move(block->play)];

  if (play != self->play || player != self->player || block->is_misere != self->is_misere) {
    forget_position(self);
    self->play = play != NULL ? up_play_ref(play) : NULL;
    self->player = player;
    self->is_misere = block->is_misere;
    self->turn = judge_turn(self);
    /* A move gets its reply, even if it was tried before. */
    if (self->turn == UP_TURN_PAUSED && self->moving)
      self->turn = UP_TURN_THINKING;
    if (self->turn == UP_TURN_THINKING)
      self->pause = g_timeout_add_once(PAUSE_MS, pause_ended, self);
  }
  ask_for_hints(self);
}

UpReferee *up_referee_new(UpJobs *jobs, UpWorkbench *workbench) {
  UpReferee *self = g_object_new(UP_TYPE_REFEREE, NULL);

  self->jobs = jobs;
  self->workbench = workbench;
  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow_workbench), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(jobs, "stopped", G_CALLBACK(jobs_stopped), self, G_CONNECT_SWAPPED);
  return self;
}

UpRuling up_referee_get(const UpReferee *self) {
  return (UpRuling){self->turn, self->error, self->legal, self->winning, self->winning_error};
}

bool up_referee_play(UpReferee *self, const UpMove *move, GError **error) {
  UpBlock *after = up_sum_block_move(up_workbench_block(self->workbench), move, error);

  if (after != NULL)
    apply_move(self, after, UP_CHANGE_STEP);
  return after != NULL;
}

/* The view may have changed since the job began. */
static void fast_forward_done(gpointer result, const GError *error, gpointer data) {
  g_autoptr(UpBlock) played = result;
  UpReferee *self = data;
  UpSumBlock state = *up_workbench_block(self->workbench);

  if (played == NULL) {
    g_autofree char *why = up_error_sentence(error);

    up_workbench_notice(self->workbench, why);
    return;
  }
  state.play = up_block_as_sum(played)->play;
  state.annotations = up_block_as_sum(played)->annotations;
  apply_move(self, up_sum_block_from_state(&state), UP_CHANGE_STEP);
}

void up_referee_fast_forward(UpReferee *self, const UpPosition *position,
                             const UpChessVerdict *verdict, UpSide winner) {
  const UpJobSpec spec =
      up_chess_fast_forward_job(up_workbench_block(self->workbench), position, verdict, winner);

  stop_thinking(self);
  up_jobs_start(self->jobs, &self->move_task, &spec, fast_forward_done, self);
  if (self->turn != UP_TURN_HUMAN)
    set_turn(self, UP_TURN_PAUSED);
}

bool up_referee_strategy(const UpReferee *self, const UpPlay *play, UpChessStrategy *strategy) {
  gpointer found = NULL;
  const bool was_chosen =
      g_hash_table_lookup_extended(self->strategies, up_play_position(play), NULL, &found);

  *strategy = GPOINTER_TO_UINT(found);
  return was_chosen;
}

bool up_referee_was_guess(const UpReferee *self, const UpPlay *play) {
  return g_hash_table_contains(self->guesses, up_play_position(play));
}

static void up_referee_finalize(GObject *object) {
  UpReferee *self = UP_REFEREE(object);

  forget_position(self);
  g_clear_pointer(&self->guessing, up_sum_unref);
  g_hash_table_unref(self->guesses);
  g_hash_table_unref(self->strategies);
  G_OBJECT_CLASS(up_referee_parent_class)->finalize(object);
}

static void up_referee_class_init(UpRefereeClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_referee_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void up_referee_init(UpReferee *self) {
  self->guesses = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)up_sum_unref, NULL);
  self->strategies = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)up_sum_unref, NULL);
}
