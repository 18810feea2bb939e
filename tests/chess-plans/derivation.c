#include "tests/chess-plans/derivation.h"

UpPosition *position_of(UpEngine *engine, const char *expression) {
  g_autoptr(UpResult) result = ask_result(engine, expression, false);

  return up_position_ref(result->sum->terms[0]);
}

typedef struct {
  const UpChessStudy *study;
  UpChessVerdict *verdict;
} Derivation;

static void derive(UpWorker *worker, gpointer data) {
  Derivation *derivation = data;

  derivation->verdict =
      up_chess_plan_derive(worker, derivation->study->plan, derivation->study->chess);
}

UpChessVerdict *derived(UpEngine *engine, const UpPosition *position) {
  Derivation derivation = {&up_position_chess(position)->study, NULL};

  g_assert_nonnull(derivation.study->plan);
  test_run(engine, derive, &derivation);
  return derivation.verdict;
}

char *verdict_to_text(const UpChessVerdict *verdict) {
  g_assert_cmpint(verdict->basis, ==,
                  verdict->value != NULL ? UP_CHESS_MAIN_LINE : UP_CHESS_UNKNOWN);
  return verdict->value != NULL ? up_ordinal_to_text(verdict->value) : g_strdup(verdict->words);
}
