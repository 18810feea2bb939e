#include "tests/tree/exhibiting.h"

#include "engine/language/evaluate.h"

static gpointer evaluate(UpWorker *worker, gpointer text, GError **error) {
  g_autoptr(UpEvaluation) evaluation = up_evaluate(worker, &(UpRequest){text, .length = -1}, error);

  return evaluation != NULL ? up_result_ref(evaluation->result) : NULL;
}

static gpointer run(UpEngine *engine, UpJobSpec spec) {
  g_autoptr(GError) error = NULL;
  gpointer result = up_engine_run(engine, &spec, &error);

  g_assert_no_error(error);
  return result;
}

UpResult *figure_of(UpEngine *engine, const char *text) {
  return run(engine, (UpJobSpec){.run = evaluate, .data = (gpointer)text});
}

UpExhibit *exhibit_of(UpEngine *engine, const UpResult *figure, const UpSettings *settings,
                      const UpExhibit *earlier) {
  return run(engine, up_exhibit_job(figure, settings, earlier));
}

static void collect(const UpPart *part, UpRect rect, gpointer places) {
  g_array_append_vals(places, &(Place){*part, rect}, 1);
}

GArray *places_of(const UpFigure *figure) {
  GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));

  up_figure_list_parts(figure, (UpRect){0, 0, figure->size.width, figure->size.height}, collect,
                       places);
  return places;
}
