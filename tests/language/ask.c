#include "tests/language/ask.h"

static gpointer evaluate(UpWorker *worker, gpointer request, GError **error) {
  return up_evaluate(worker, request, error);
}

UpEvaluation *ask(UpEngine *engine, const UpRequest *request, GError **error) {
  UpJobSpec spec = {.run = evaluate,
                    .data = (gpointer)request,
                    .free_result = (GDestroyNotify)up_evaluation_free};

  return up_engine_run(engine, &spec, error);
}

UpResult *ask_result(UpEngine *engine, const char *text, bool resolve) {
  g_autoptr(GError) error = NULL;
  UpRequest request = {.text = text, .length = -1, .resolve = resolve};
  g_autoptr(UpEvaluation) evaluation = ask(engine, &request, &error);

  if (evaluation == NULL)
    g_error("%.200s: %s", text, error->message);
  return up_result_ref(evaluation->result);
}

char *ask_text(UpEngine *engine, const char *text) {
  g_autoptr(UpResult) result = ask_result(engine, text, true);
  g_autoptr(GError) error = NULL;
  char *printed = up_result_to_text(result, UP_NOTATION_ASCII, &error);

  g_assert_no_error(error);
  return printed;
}

void assert_refused(UpEngine *engine, const char *text, gssize length, UpError code, guint column) {
  g_autoptr(GError) error = NULL;
  UpRequest request = {.text = text, .length = length, .resolve = true};
  g_autoptr(UpEvaluation) evaluation = ask(engine, &request, &error);

  g_assert_null(evaluation);
  g_assert_error(error, UP_ERROR, (int)code);
  g_assert_cmpuint(up_error_column(error), ==, column);
}
