#include "app/reading.h"

#include "app/wording.h"
#include "engine/document/format.h"

#include <glib/gi18n-lib.h>

typedef struct {
  char *text;
  UpScope *scope;
} Line;

static void line_free(gpointer data) {
  Line *line = data;

  g_free(line->text);
  g_clear_pointer(&line->scope, up_scope_unref);
  g_free(line);
}

static gpointer run_line(UpWorker *worker, gpointer data, GError **error) {
  const Line *line = data;
  UpRequest request = {
      .text = line->text, .length = -1, .scope = line->scope, .open = up_document_open_sum};

  return up_evaluate(worker, &request, error);
}

UpJobSpec up_reading_job(const char *text, const UpScope *scope) {
  Line *line = g_new(Line, 1);

  *line = (Line){g_strdup(text), scope != NULL ? up_scope_ref(scope) : NULL};
  return (UpJobSpec){
      .run = run_line,
      .data = line,
      .free_data = line_free,
      .free_result = (GDestroyNotify)up_evaluation_free,
      .priority = UP_PRIORITY_NORMAL,
  };
}

const UpSum *up_reading_sum(const UpEvaluation *evaluation, const GError *error, char **why) {
  if (evaluation != NULL && up_result_is_game(evaluation->result))
    return evaluation->result->sum;
  *why = evaluation != NULL ? g_strdup(_("That is not a position or a value."))
                            : up_error_sentence(error);
  return NULL;
}
