#include "app/inspector/query.h"

#include "engine/language/evaluate.h"

typedef struct {
  char *expression;
  UpScope *scope;
  GStrv parameters;
} Query;

static void query_free(gpointer data) {
  Query *query = data;

  g_free(query->expression);
  up_scope_unref(query->scope);
  g_strfreev(query->parameters);
  g_free(query);
}

static UpResult *evaluate(UpWorker *worker, const char *text, const UpScope *scope,
                          GError **error) {
  const UpRequest request = {.text = text, .length = -1, .scope = scope};
  g_autoptr(UpEvaluation) evaluation = up_evaluate(worker, &request, error);

  return evaluation != NULL ? up_result_ref(evaluation->result) : NULL;
}

static gpointer run_query(UpWorker *worker, gpointer data, GError **error) {
  const Query *query = data;
  g_autoptr(UpScope) scope = up_scope_ref(query->scope);

  for (guint i = 0; query->parameters != NULL && query->parameters[i] != NULL; i++) {
    g_autoptr(UpResult) parameter = evaluate(worker, query->parameters[i], query->scope, error);
    if (parameter == NULL)
      return NULL;

    g_autoptr(UpScope) before = scope;
    scope = up_scope_bind(before, i == 0 ? "A" : "B", parameter);
  }
  return evaluate(worker, query->expression, scope, error);
}

UpJobSpec up_query_job(const char *expression, UpForm *value, const char *const *parameters) {
  g_autoptr(UpResult) game = up_result_new_value(value);
  Query *query = g_new(Query, 1);

  *query =
      (Query){g_strdup(expression), up_scope_bind(NULL, "G", game), g_strdupv((GStrv)parameters)};
  return (UpJobSpec){
      .run = run_query,
      .data = query,
      .free_data = query_free,
      .free_result = (GDestroyNotify)up_result_unref,
      .priority = UP_PRIORITY_BACKGROUND,
  };
}
