#include "tests/figures/fixtures.h"

#include "engine/language/evaluate.h"

UpSum *fixture_sum(UpWorker *worker, const char *text) {
  g_autoptr(GError) error = NULL;
  UpSum *sum = up_read_sum(worker, text, &error);
  g_assert_no_error(error);
  return sum;
}

UpSumFacts *fixture_facts(UpWorker *worker, const char *text) {
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  return up_sum_facts_compute(worker, sum, UP_NEED_TERMS | UP_NEED_REGIONS | UP_NEED_TOTAL);
}

static void see_path(UpCanvas *canvas, const UpPathStep *steps, guint n_steps,
                     const UpStyle *style) {
  for (guint i = 0; i < n_steps; i++)
    g_assert_true(steps[i].kind == UP_STEP_CLOSE ||
                  up_rect_contains((UpRect){-1e6, -1e6, 2e6, 2e6}, steps[i].points[0]));
  ((Seen *)canvas)->fills[style->fill]++;
  ((Seen *)canvas)->strokes[style->stroke]++;
}

static void see_label(UpCanvas *canvas, const UpLabel *label, UpFrame frame,
                      G_GNUC_UNUSED double held, G_GNUC_UNUSED UpRole role) {
  SeenLabel seen = {g_strdup(g_array_index(label->lines, UpLabelLine, 0).latex),
                    up_frame_rect(frame, label->ink)};
  g_array_append_val(((Seen *)canvas)->labels, seen);
}

static void see_piece(UpCanvas *canvas, UpPiece piece, G_GNUC_UNUSED UpRect square) {
  ((Seen *)canvas)->pieces[piece]++;
}

Seen *seen_new(const UpFigure *figure, const UpRect *view) {
  static const UpBackEnd back_end = {see_path, see_label, see_piece, NULL};
  UpRect all = up_rect_grow((UpRect){0, 0, figure->size.width, figure->size.height}, 100);
  Seen *seen = g_new0(Seen, 1);
  seen->labels = g_array_new(FALSE, FALSE, sizeof(SeenLabel));
  up_canvas_render(&seen->canvas, &back_end, figure, (UpFrame){.scale = 1},
                   view != NULL ? *view : all);
  return seen;
}

void seen_free(Seen *seen) {
  for (guint i = 0; i < seen->labels->len; i++)
    g_free(g_array_index(seen->labels, SeenLabel, i).latex);
  g_array_unref(seen->labels);
  g_free(seen);
}

const SeenLabel *seen_label(const Seen *seen, const char *latex) {
  for (guint i = 0; i < seen->labels->len; i++) {
    const SeenLabel *label = &g_array_index(seen->labels, SeenLabel, i);
    if (label->latex != NULL && strstr(label->latex, latex) != NULL)
      return label;
  }
  return NULL;
}
