#include "app/analyst.h"

#include "engine/chess/infinite/mate/search.h"

enum {
  MOST_RECALLED = 400,
  PLIES_REVISITED = 4,
  LABELLED_MS = 60, /* between two signals */
};

typedef struct {
  UpChessSurvey *survey;
  const UpPaperEntry *entry;
} Overview;

typedef struct {
  UpSide side;
  UpChessVerdict *verdict;
  bool can_fast_forward;
} Answer;

/* What has been found for one position. */
typedef struct {
  UpPosition *position; /* with the window in use */
  Overview *overview;
  Answer *answers[2]; /* the favourite's, and then the other side's */
} Dossier;

typedef struct {
  UpPosition *position;
  UpSide side;
  UpChessMove move;
} Question;

struct _UpAnalyst {
  GObject parent_instance;
  UpJobs *jobs;
  UpWorkbench *workbench;

  UpSum *start;         /* of the game */
  guint reach;          /* in place of the positions' own, or 0 */
  GHashTable *dossiers; /* by the sum on view */
  Dossier *dossier;     /* borrowed from those; or NULL */
  UpTask *overview_task;
  UpTask *answer_task;
  bool was_slow;
  GError *error;

  Dossier *earlier; /* borrowed: one that play left before its value was found */
  UpTask *earlier_task;
  bool earlier_failed;

  GHashTable *labels; /* from an UpChessMove to its verdict */
  GArray *wishes[UP_N_WISHES];
  UpTask *label_task;
  UpChessMove labelling;
  bool labels_stopped;
  guint announcement;
};

static guint changed_signal;
static guint labelled_signal;

G_DEFINE_FINAL_TYPE(UpAnalyst, up_analyst, G_TYPE_OBJECT)

/* The jobs */

static gpointer run_overview(G_GNUC_UNUSED UpWorker *worker, gpointer data,
                             G_GNUC_UNUSED GError **error) {
  const UpPosition *position = ((const Question *)data)->position;

  return g_memdup2(&(Overview){up_chess_survey_new(position), up_paper_entry_of(position)},
                   sizeof(Overview));
}

static gpointer run_answer(UpWorker *worker, gpointer data, G_GNUC_UNUSED GError **error) {
  const Question *asked = data;
  UpChessVerdict *verdict =
      up_chess_appraise(worker, &up_position_chess(asked->position)->study, asked->side);
  g_autoptr(GArray) next = up_chess_fast_forward(worker, asked->position, verdict, asked->side, 1);

  return g_memdup2(&(Answer){asked->side, verdict, next->len > 0}, sizeof(Answer));
}

static gpointer run_label(UpWorker *worker, gpointer data, G_GNUC_UNUSED GError **error) {
  const Question *asked = data;

  return up_chess_appraise_move(worker, &up_position_chess(asked->position)->study, asked->move,
                                asked->side);
}

static void free_overview(gpointer overview) {
  up_chess_survey_free(((Overview *)overview)->survey);
  g_free(overview);
}

static void free_answer(gpointer answer) {
  up_chess_verdict_unref(((Answer *)answer)->verdict);
  g_free(answer);
}

static void free_verdict(gpointer verdict) {
  up_chess_verdict_unref(verdict);
}

static void free_question(gpointer question) {
  up_position_unref(((Question *)question)->position);
  g_free(question);
}

static UpJobSpec job_on(const Dossier *dossier, Question question, UpJobFunc run,
                        GDestroyNotify free_result) {
  question.position = up_position_ref(dossier->position);
  return (UpJobSpec){.run = run,
                     .data = g_memdup2(&question, sizeof question),
                     .free_data = free_question,
                     .free_result = free_result,
                     .priority = UP_PRIORITY_BACKGROUND};
}

/* Values */

static bool has_value(const Answer *answer) {
  return answer != NULL && answer->verdict->value != NULL;
}

static const Answer *winners_answer(const Dossier *dossier) {
  return dossier->answers[has_value(dossier->answers[1])];
}

static void ask_unknowns(UpAnalyst *self);

static void overview_done(gpointer overview, G_GNUC_UNUSED const GError *error, gpointer data) {
  UpAnalyst *self = data;

  self->dossier->overview = overview;
  g_signal_emit(self, changed_signal, 0);
}

static void answer_done(gpointer answer, const GError *error, gpointer data) {
  UpAnalyst *self = data;

  self->dossier->answers[self->dossier->answers[0] != NULL] = answer;
  self->error = error != NULL ? g_error_copy(error) : NULL;
  self->was_slow = false;
  ask_unknowns(self);
  g_signal_emit(self, changed_signal, 0);
}

static bool is_settled(const Dossier *dossier) {
  return has_value(dossier->answers[0]) || dossier->answers[1] != NULL;
}

static void ask_for_answer(UpAnalyst *self, const Dossier *dossier, UpTask **task,
                           UpJobDoneFunc done) {
  const UpSide favourite = up_chess_favourite(dossier->position);
  const UpSide side = dossier->answers[0] == NULL ? favourite : up_opponent(favourite);
  const UpJobSpec spec = job_on(dossier, (Question){.side = side}, run_answer, free_answer);

  up_jobs_start(self->jobs, task, &spec, done, self);
}

static void earlier_done(gpointer answer, const GError *error, gpointer data) {
  UpAnalyst *self = data;

  self->earlier->answers[self->earlier->answers[0] != NULL] = answer;
  self->earlier_failed = error != NULL;
  self->labels_stopped |= g_error_matches(error, UP_ERROR, UP_ERROR_STOPPED);
  ask_unknowns(self);
  g_signal_emit(self, changed_signal, 0);
}

/* A quick reply leaves a gap in the countdown. False if there is none to fill. */
static bool ask_for_earlier(UpAnalyst *self) {
  const UpSumBlock *block = up_workbench_block(self->workbench);
  const guint ply = block->mode == UP_MODE_PLAY ? up_play_ply(block->play) : 0;

  for (guint back = 1; back <= MIN(ply, PLIES_REVISITED) && !self->earlier_failed; back++) {
    g_autoptr(UpPlay) before = up_play_go_to(block->play, ply - back);

    self->earlier = g_hash_table_lookup(self->dossiers, up_play_position(before));
    if (self->earlier != NULL && !is_settled(self->earlier)) {
      ask_for_answer(self, self->earlier, &self->earlier_task, earlier_done);
      return true;
    }
  }
  return false;
}

/* Labels */

static guint hash_move(gconstpointer data) {
  const UpChessMove *move = data;

  return (
      guint)((((guint64)move->from.x * 31U + (guint64)move->from.y) * 31U + (guint64)move->to.x) *
                 31U +
             (guint64)move->to.y);
}

static gboolean moves_equal(gconstpointer a, gconstpointer b) {
  return up_chess_move_equal(*(const UpChessMove *)a, *(const UpChessMove *)b);
}

static void emit_labelled(gpointer data) {
  UP_ANALYST(data)->announcement = 0;
  g_signal_emit(data, labelled_signal, 0);
}

static void label_done(gpointer verdict, const GError *error, gpointer data) {
  UpAnalyst *self = data;

  self->labels_stopped = g_error_matches(error, UP_ERROR, UP_ERROR_STOPPED);
  if (self->labels_stopped) {
    g_signal_emit(self, changed_signal, 0);
    return;
  }
  g_hash_table_insert(self->labels, g_memdup2(&self->labelling, sizeof self->labelling),
                      verdict != NULL
                          ? verdict
                          : up_chess_verdict_new(UP_CHESS_UNKNOWN, NULL, g_strdup(error->message)));
  if (self->announcement == 0)
    self->announcement = g_timeout_add_once(LABELLED_MS, emit_labelled, self);
  ask_unknowns(self);
}

static bool find_unlabelled(const UpAnalyst *self, UpChessMove *move) {
  for (UpWish wish = 0; wish < UP_N_WISHES; wish++)
    for (guint i = 0; self->wishes[wish] != NULL && i < self->wishes[wish]->len; i++) {
      *move = g_array_index(self->wishes[wish], UpChessMove, i);
      if (up_analyst_label(self, *move) == NULL)
        return true;
    }
  return false;
}

/* Each label's sprint would make the computer's search start again. */
static bool computer_is_to_move(const UpAnalyst *self) {
  const UpSumBlock *block = up_workbench_block(self->workbench);

  return block->mode == UP_MODE_PLAY && up_play_next_move(block->play) == NULL &&
         block->players[up_play_to_move(block->play)] == UP_PLAYER_COMPUTER;
}

static void ask_for_label(UpAnalyst *self) {
  if (self->labels_stopped || !find_unlabelled(self, &self->labelling))
    return;

  const Question question = {.side = winners_answer(self->dossier)->side, .move = self->labelling};
  const UpJobSpec spec = job_on(self->dossier, question, run_label, free_verdict);
  up_jobs_start(self->jobs, &self->label_task, &spec, label_done, self);
}

static void ask_unknowns(UpAnalyst *self) {
  if (self->dossier == NULL || self->error != NULL)
    return;
  if (self->dossier->overview == NULL && self->overview_task == NULL) {
    const UpJobSpec spec = job_on(self->dossier, (Question){0}, run_overview, free_overview);

    up_jobs_start(self->jobs, &self->overview_task, &spec, overview_done, self);
  }
  if (!is_settled(self->dossier) && self->answer_task == NULL)
    ask_for_answer(self, self->dossier, &self->answer_task, answer_done);
  if (is_settled(self->dossier) && self->label_task == NULL && self->earlier_task == NULL &&
      !computer_is_to_move(self) && !ask_for_earlier(self))
    ask_for_label(self);
}

/* Following the workbench */

static void free_dossier(gpointer data) {
  Dossier *dossier = data;

  up_position_unref(dossier->position);
  g_clear_pointer(&dossier->overview, free_overview);
  g_clear_pointer(&dossier->answers[0], free_answer);
  g_clear_pointer(&dossier->answers[1], free_answer);
  g_free(dossier);
}

static void leave_position(UpAnalyst *self) {
  up_task_abandon(&self->overview_task);
  up_task_abandon(&self->answer_task);
  up_task_abandon(&self->label_task);
  up_task_abandon(&self->earlier_task);
  g_clear_handle_id(&self->announcement, g_source_remove);
  g_clear_error(&self->error);
  g_hash_table_remove_all(self->labels);
  for (UpWish wish = 0; wish < UP_N_WISHES; wish++)
    g_clear_pointer(&self->wishes[wish], g_array_unref);
  self->dossier = NULL;
  self->was_slow = false;
  self->earlier_failed = false;
  self->labels_stopped = false;
}

static void open_dossier(UpAnalyst *self, const UpSum *sum) {
  self->dossier = g_hash_table_lookup(self->dossiers, sum);
  if (self->dossier != NULL || up_sum_chess(sum) == NULL)
    return;

  UpChessGame game = *up_position_chess(up_sum_chess(sum));
  game.study.reach = MAX(game.study.reach, self->reach);
  if (g_hash_table_size(self->dossiers) >= MOST_RECALLED)
    g_hash_table_remove_all(self->dossiers);
  self->dossier = g_new0(Dossier, 1);
  self->dossier->position = up_chess_position_new(&game);
  g_hash_table_insert(self->dossiers, up_sum_ref(sum), self->dossier);
}

static void start_game(UpAnalyst *self, guint reach) {
  g_autoptr(UpSum) old = self->start;

  leave_position(self);
  g_hash_table_remove_all(self->dossiers);
  self->start = up_sum_ref(up_workbench_block(self->workbench)->sum);
  self->reach = reach;
}

static void follow_workbench(UpAnalyst *self) {
  const UpSumBlock *block = up_workbench_block(self->workbench);
  const UpSum *sum = up_sum_block_shown(block);

  if (block->sum != self->start)
    start_game(self, 0);
  if (self->dossier == NULL || self->dossier != g_hash_table_lookup(self->dossiers, sum)) {
    leave_position(self);
    open_dossier(self, sum);
  }
  ask_unknowns(self);
}

static void follow_jobs(UpAnalyst *self) {
  if (self->was_slow == up_task_is_slow(self->answer_task))
    return;
  self->was_slow = !self->was_slow;
  g_signal_emit(self, changed_signal, 0);
}

UpAnalyst *up_analyst_new(UpJobs *jobs, UpWorkbench *workbench) {
  UpAnalyst *self = g_object_new(UP_TYPE_ANALYST, NULL);

  self->jobs = jobs;
  self->workbench = workbench;
  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow_workbench), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(jobs, "progress", G_CALLBACK(follow_jobs), self, G_CONNECT_SWAPPED);
  return self;
}

/* What the views ask */

UpChessFindings up_analyst_get(const UpAnalyst *self) {
  const Dossier *dossier = self->dossier;
  if (dossier == NULL)
    return (UpChessFindings){0};

  const Answer *answer = winners_answer(dossier);
  const Answer *other = dossier->answers[!has_value(dossier->answers[1])];
  return (UpChessFindings){
      .position = dossier->position,
      .survey = dossier->overview != NULL ? dossier->overview->survey : NULL,
      .entry = dossier->overview != NULL ? dossier->overview->entry : NULL,
      .winner = answer != NULL ? answer->side : up_chess_favourite(dossier->position),
      .verdict = answer != NULL ? answer->verdict : NULL,
      .other = other != NULL ? other->verdict : NULL,
      .can_fast_forward = answer != NULL && answer->can_fast_forward,
      .error = self->error,
      .labels_stopped = self->labels_stopped,
      .pending = self->answer_task != NULL,
      .slow = up_task_is_slow(self->answer_task),
  };
}

const UpChessVerdict *up_analyst_recall(const UpAnalyst *self, const UpSum *sum) {
  const Dossier *dossier = g_hash_table_lookup(self->dossiers, sum);
  const Answer *answer = dossier != NULL ? winners_answer(dossier) : NULL;

  return answer != NULL && answer->side == up_analyst_get(self).winner ? answer->verdict : NULL;
}

void up_analyst_wish(UpAnalyst *self, UpWish wish, GArray *moves) {
  g_clear_pointer(&self->wishes[wish], g_array_unref);
  self->wishes[wish] = moves;
  ask_unknowns(self);
}

const UpChessVerdict *up_analyst_label(const UpAnalyst *self, UpChessMove move) {
  return g_hash_table_lookup(self->labels, &move);
}

guint up_analyst_wider_reach(const UpAnalyst *self) {
  const UpChessVerdict *verdict = up_analyst_get(self).verdict;
  if (verdict == NULL || verdict->reach == 0)
    return 0;

  const guint used = MAX(verdict->reach, up_position_chess(self->dossier->position)->study.reach);
  return used < UP_MOST_SEARCH_REACH ? MIN(2 * used, UP_MOST_SEARCH_REACH) : 0;
}

void up_analyst_widen(UpAnalyst *self) {
  start_game(self, up_analyst_wider_reach(self));
  follow_workbench(self);
  g_signal_emit(self, changed_signal, 0);
}

void up_analyst_retry(UpAnalyst *self) {
  g_clear_error(&self->error);
  self->labels_stopped = false;
  ask_unknowns(self);
  g_signal_emit(self, changed_signal, 0);
}

static void up_analyst_finalize(GObject *object) {
  UpAnalyst *self = UP_ANALYST(object);

  leave_position(self);
  g_clear_pointer(&self->start, up_sum_unref);
  g_hash_table_unref(self->dossiers);
  g_hash_table_unref(self->labels);
  G_OBJECT_CLASS(up_analyst_parent_class)->finalize(object);
}

static void up_analyst_class_init(UpAnalystClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_analyst_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  labelled_signal = g_signal_new("labelled", UP_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void up_analyst_init(UpAnalyst *self) {
  self->dossiers = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)up_sum_unref, free_dossier);
  self->labels = g_hash_table_new_full(hash_move, moves_equal, g_free, free_verdict);
}
