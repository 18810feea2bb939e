/* Budgets, cancellation, priorities and the sharing of a search. */

#include "engine/base/memory.h"
#include "engine/search/solve.h"
#include "engine/values/form.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

#include <sys/resource.h>

#define ENDLESS_BOARD "8x8"

static gpointer solve(UpWorker *worker, gpointer position, G_GNUC_UNUSED GError **error) {
  return up_value_to_form(worker, up_solve_position(worker, position));
}

static UpJobSpec solving(const char *ruleset, const char *argument) {
  return (UpJobSpec){
      .run = solve,
      .data = sample_named(ruleset, argument),
      .free_data = (GDestroyNotify)up_position_unref,
      .free_result = (GDestroyNotify)up_form_unref,
      .priority = UP_PRIORITY_NORMAL,
  };
}

/* Domineering on 3 by 4 is worth -3/2. */
static void assert_still_answers(UpEngine *engine, UpPriority priority) {
  UpJobSpec spec = solving("Domineering", "3x4");
  g_autoptr(GError) error = NULL;

  spec.priority = priority;
  g_autoptr(UpForm) form = up_engine_run(engine, &spec, &error);
  g_assert_no_error(error);
  g_assert_true(up_form_is_number(form));
  g_assert_cmpint(mpq_cmp_si(form->number, -3, 2), ==, 0);
}

static UpJob *start_endless(UpEngine *engine) {
  const UpJobSpec spec = solving("Domineering", ENDLESS_BOARD);
  UpJob *job = up_engine_start(engine, &spec, NULL, NULL);

  while (up_job_progress(job).nodes == 0)
    g_assert_false(up_job_wait(job, 0.001));
  return job;
}

static void assert_ends_unknown(UpJob *job, UpError code, const char *reason) {
  g_autoptr(GError) error = NULL;

  g_assert_null(up_job_finish(job, &error));
  g_assert_error(error, UP_ERROR, (gint)code);
  g_assert_true(up_error_is_unknown(error));
  g_assert_nonnull(strstr(error->message, reason));
}

static void test_time_budget(void) {
  g_autoptr(UpEngine) engine = test_engine_new(2);
  UpJobSpec spec = solving("Domineering", ENDLESS_BOARD);

  spec.time_limit = 0.05;
  g_autoptr(UpJob) job = up_engine_start(engine, &spec, NULL, NULL);
  assert_ends_unknown(job, UP_ERROR_TIME, "time");
  assert_still_answers(engine, UP_PRIORITY_NORMAL);
}

static void test_memory_budget(void) {
  g_autoptr(UpEngine) engine = up_engine_new(2, UP_LEAST_MEMORY, NULL);
  const UpJobSpec spec = solving("Domineering", ENDLESS_BOARD);
  g_autoptr(UpJob) job = up_engine_start(engine, &spec, NULL, NULL);

  assert_ends_unknown(job, UP_ERROR_MEMORY, "memory");
  g_assert_cmpuint(up_job_progress(job).memory, <=, UP_LEAST_MEMORY);
  assert_still_answers(engine, UP_PRIORITY_NORMAL);
}

static gpointer list_winning_moves(UpWorker *worker, gpointer sum, G_GNUC_UNUSED GError **error) {
  return up_solve_winning_moves(worker, sum, UP_LEFT, G_MAXUINT);
}

/* Left has a move in hand, so she wins by every move in the heap. */
static void test_endless_moves_are_budgeted(void) {
  g_autoptr(UpEngine) engine = up_engine_new(1, UP_LEAST_MEMORY, NULL);
  g_autoptr(UpPosition) heap = sample_named("Nim", "1000000000000");
  g_autoptr(UpPosition) spare = sample_named("Domineering", "2x1");
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *[]){heap, spare}, 2);
  const UpJobSpec spec = {
      .run = list_winning_moves, .data = sum, .free_result = (GDestroyNotify)up_move_list_free};
  g_autoptr(UpJob) job = up_engine_start(engine, &spec, NULL, NULL);

  assert_ends_unknown(job, UP_ERROR_MEMORY, "memory");
}

static void intern_integers(UpWorker *worker, gpointer first) {
  for (gint64 i = 0; i < 30000; i++)
    up_value_integer(worker, *(const gint64 *)first + i);
}

/* Each job fits in the budget, and no two do. */
static void test_full_tables_are_dropped(void) {
  g_autoptr(UpEngine) engine = up_engine_new(1, UP_LEAST_MEMORY, NULL);

  for (gint64 first = 0; first < 400000; first += 100000)
    test_run(engine, intern_integers, &first);
}

static guint recurse(UpWorker *worker, guint depth) {
  volatile guint frame[64] = {depth};

  return up_worker_should_stop(worker) ? 0 : recurse(worker, depth + 1) + frame[0];
}

static gpointer recurse_without_end(UpWorker *worker, gpointer data, G_GNUC_UNUSED GError **error) {
  *(guint *)data = recurse(worker, 0);
  return data;
}

static void test_stack_is_budgeted(void) {
  g_autoptr(UpEngine) engine = up_engine_new(1, UP_LEAST_MEMORY, NULL);
  guint total = 0;
  g_autoptr(UpJob) job =
      up_engine_start(engine, &(UpJobSpec){.run = recurse_without_end, .data = &total}, NULL, NULL);

  assert_ends_unknown(job, UP_ERROR_MEMORY, "memory");
  assert_still_answers(engine, UP_PRIORITY_NORMAL);
}

static void test_cancel(void) {
  g_autoptr(UpEngine) engine = test_engine_new(2);
  g_autoptr(UpJob) running = start_endless(engine);
  UpJobSpec spec = solving("Domineering", ENDLESS_BOARD);

  spec.priority = UP_PRIORITY_BACKGROUND;
  g_autoptr(UpJob) waiting = up_engine_start(engine, &spec, NULL, NULL);
  up_job_cancel(waiting);
  assert_ends_unknown(waiting, UP_ERROR_STOPPED, "stopped");
  g_assert_cmpuint(up_job_progress(waiting).nodes, ==, 0);

  up_job_cancel(running);
  assert_ends_unknown(running, UP_ERROR_STOPPED, "stopped");
  assert_still_answers(engine, UP_PRIORITY_BACKGROUND);
}

static void test_quick_jobs_pass_an_endless_one(void) {
  UpEngine *engine = test_engine_new(2);
  g_autoptr(UpJob) endless = start_endless(engine);

  assert_still_answers(engine, UP_PRIORITY_URGENT);
  assert_still_answers(engine, UP_PRIORITY_NORMAL);

  const guint64 nodes = up_job_progress(endless).nodes;
  while (up_job_progress(endless).nodes == nodes)
    g_assert_false(up_job_wait(endless, 0.001));
  up_engine_free(engine);
  assert_ends_unknown(endless, UP_ERROR_STOPPED, "stopped");
}

static void count_answer(gpointer form, const GError *error, gpointer count) {
  g_assert_no_error(error);
  up_form_unref(form);
  ++*(guint *)count;
}

static void test_abandoned_answer_never_arrives(void) {
  g_autoptr(UpEngine) engine = test_engine_new(2);
  const UpJobSpec old_spec = solving("Clobber", "xo");
  const UpJobSpec new_spec = solving("Clobber", "xxo");
  guint n_old = 0;
  guint n_new = 0;
  UpJob *old = up_engine_start(engine, &old_spec, count_answer, &n_old);

  while (!up_job_wait(old, 1))
    continue;
  up_job_abandon(old);

  g_autoptr(UpJob) new = up_engine_start(engine, &new_spec, count_answer, &n_new);
  while (!up_job_wait(new, 1))
    continue;
  while (n_new == 0)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(n_old, ==, 0);
}

static gpointer overflow_ups(UpWorker *worker, gpointer data, G_GNUC_UNUSED GError **error) {
  const UpValue most = up_value_number_up_star(worker, UP_VALUE_ZERO, UP_LIMIT_MULTIPLE, 0);

  up_value_add(worker, most, most);
  return data;
}

static void test_limit_is_an_error(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GError) error = NULL;

  g_assert_null(up_engine_run(engine, &(UpJobSpec){.run = overflow_ups, .data = engine}, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  g_assert_false(up_error_is_unknown(error));
}

/* The whole graph, with its order and its names. */
static char *describe(UpForm *form) {
  g_autoptr(GPtrArray) followers = up_form_followers(form);
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < followers->len; i++) {
    const UpForm *next = followers->pdata[i];

    g_hash_table_insert(numbers, followers->pdata[i], GUINT_TO_POINTER(i));
    g_string_append_printf(text, "\n%d %a %d %u", next->kind, mpq_get_d(next->number), next->ups,
                           next->nimber);
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      for (guint32 j = 0; j < next->n_listed[side]; j++)
        g_string_append_printf(
            text, " %d:%u", side,
            GPOINTER_TO_UINT(g_hash_table_lookup(numbers, next->listed[side][j])));
  }
  return g_string_free(text, FALSE);
}

static char *describe_solution(UpEngine *engine, const char *const board[2]) {
  const UpJobSpec spec = solving(board[0], board[1]);
  g_autoptr(UpForm) form = up_engine_run(engine, &spec, NULL);

  return describe(form);
}

static void test_threads_agree(void) {
  static const char *const boards[][2] = {
      {"Domineering", "4x6"},        {"Domineering", "2x13"},
      {"Clobber", "xoxo|oxox|xox."}, {"Clobber", "xoxoxoxoxoxoxoxo"},
      {"Amazons", "x...|....|..#o"}, {"ToadsAndFrogs", "tttt.....fff"},
  };
  g_autoptr(UpEngine) two = test_engine_new(2);
  g_autoptr(UpEngine) five = test_engine_new(5);

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(UpEngine) one = test_engine_new(1);
    g_autofree char *alone = describe_solution(one, boards[i]);
    g_autofree char *by_two = describe_solution(two, boards[i]);
    g_autofree char *by_five = describe_solution(five, boards[i]);

    g_assert_cmpstr(by_two, ==, alone);
    g_assert_cmpstr(by_five, ==, alone);
  }
}

/* A halt in mid-search must leave nothing wrong in the tables. */
static void test_interrupted_search_resumes(void) {
  static const char *const board[2] = {"Domineering", "4x6"};
  g_autoptr(UpEngine) calm = test_engine_new(1);
  g_autoptr(UpEngine) harried = test_engine_new(2);
  g_autofree char *expected = describe_solution(calm, board);

  for (guint i = 1; i <= 100; i++) {
    UpJobSpec spec = solving(board[0], board[1]);

    spec.time_limit = i * 1e-5;
    g_autoptr(UpForm) form = up_engine_run(harried, &spec, NULL);
  }
  g_autofree char *resumed = describe_solution(harried, board);
  g_assert_cmpstr(resumed, ==, expected);
}

static void test_memory_sizes(void) {
  static const char *const refused[] = {"", "M", "-5M", "12X", "1e9", "0", "3M", "4MM", "99999T"};
  guint64 bytes = 0;

  g_assert_true(up_memory_parse("512M", &bytes, NULL));
  g_assert_cmpuint(bytes, ==, 512 << 20);
  g_assert_true(up_memory_parse("4096m", &bytes, NULL));
  g_assert_cmpuint(bytes, ==, G_GUINT64_CONSTANT(4) << 30);
  g_assert_true(up_memory_parse("1.5 GiB", &bytes, NULL));
  g_assert_cmpuint(bytes, ==, 3 << 29);
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_false(up_memory_parse(refused[i], &bytes, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  }
}

static void test_cgroups(void) {
  g_autofree char *root = g_test_build_filename(G_TEST_DIST, "engine", "cgroups", NULL);

  g_assert_cmpuint(up_cgroup_memory(root, "0::/a/b\n"), ==, 3000);
  g_assert_cmpuint(up_cgroup_memory(root, "5:cpu:/a\n4:memory:/c/d\n0::/a\n"), ==, 2000);
  g_assert_cmpuint(up_cgroup_memory(root, "0::/\nnonsense"), ==, G_MAXUINT64);
}

static void test_rlimit(void) {
  struct rlimit before;

  g_assert_cmpint(getrlimit(RLIMIT_DATA, &before), ==, 0);
  if (before.rlim_cur != RLIM_INFINITY) {
    g_assert_cmpuint(up_default_memory(), <=, before.rlim_cur / 2);
    return;
  }

  /* A sanitizer maps terabytes, so the limit is set from what is mapped already. */
  const guint64 far = G_GUINT64_CONSTANT(1) << 60;
  const guint64 room = 200 << 20;
  g_assert_cmpint(setrlimit(RLIMIT_DATA, &(struct rlimit){far, before.rlim_max}), ==, 0);
  const rlim_t limit = far - up_address_space_left() + room;
  g_assert_cmpint(setrlimit(RLIMIT_DATA, &(struct rlimit){limit, before.rlim_max}), ==, 0);
  const guint64 budget = up_default_memory();
  g_assert_cmpint(setrlimit(RLIMIT_DATA, &before), ==, 0);

  g_assert_cmpuint(budget, >, room / 4);
  g_assert_cmpuint(budget, <=, room / 2 + (1 << 20));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/budget/time", test_time_budget);
  g_test_add_func("/budget/memory", test_memory_budget);
  g_test_add_func("/budget/moves", test_endless_moves_are_budgeted);
  g_test_add_func("/budget/full-tables", test_full_tables_are_dropped);
  g_test_add_func("/budget/stack", test_stack_is_budgeted);
  g_test_add_func("/budget/sizes", test_memory_sizes);
  g_test_add_func("/budget/cgroups", test_cgroups);
  g_test_add_func("/budget/rlimit", test_rlimit);
  g_test_add_func("/jobs/cancel", test_cancel);
  g_test_add_func("/jobs/turns", test_quick_jobs_pass_an_endless_one);
  g_test_add_func("/jobs/abandon", test_abandoned_answer_never_arrives);
  g_test_add_func("/jobs/limit", test_limit_is_an_error);
  g_test_add_func("/threads/agree", test_threads_agree);
  g_test_add_func("/threads/interrupted", test_interrupted_search_resumes);
  return g_test_run();
}
