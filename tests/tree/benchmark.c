/* Measures the game tree explorer at ten thousand nodes and more: opening it, a click, a frame at
 * several zooms, and a hit test. Times are the process's CPU time, in milliseconds. */

#include "tests/support/support.h"
#include "tests/tree/exhibiting.h"
#include "widgets/figures/screen.h"

#include <time.h>

enum {
  WIDTH = 1024,
  HEIGHT = 640,
  N_CLICKS = 9,
  N_FRAMES = 30,
  N_HITS = 200,
};

typedef struct {
  const char *text;
  const char *with; /* a switch, or NULL */
} Workload;

static double now(void) {
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static const Place *pick(const GArray *places, guint i, guint count) {
  return &g_array_index(places, Place, (gsize)places->len * i / count);
}

static void measure_clicks(UpEngine *engine, const UpExhibit *exhibit, const GArray *places) {
  double job = 0;
  double freeing = 0;
  guint count = 0;

  for (guint i = 1; i <= N_CLICKS; i++) {
    g_autoptr(GPtrArray) offers =
        up_exhibit_offers_at(exhibit, &pick(places, i, N_CLICKS + 1)->part);
    const UpOffer *offer = offers->pdata[0];
    if (offer->opened != NULL)
      continue;

    const double start = now();
    UpExhibit *next = exhibit_of(engine, exhibit->figure, offer->settings, exhibit);
    const double computed = now();
    up_exhibit_unref(next);
    job += computed - start;
    freeing += now() - computed;
    count++;
  }
  g_print("  click: %.1f in the job, and %.1f to free the old tree\n", job / count,
          freeing / count);
}

/* Each frame is somewhere new, so its boards and labels are made too. */
static void measure_frames(const UpExhibit *exhibit, const GArray *places, double scale) {
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 0);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create(surface);
  double total = 0;
  double worst = 0;

  for (guint i = 0; i < N_FRAMES; i++) {
    const UpPoint at = up_rect_centre(pick(places, i, N_FRAMES)->rect);
    const double start = now();

    up_figure_show(figure, cr, UP_PALETTE_LIGHT,
                   (UpPlacement){{WIDTH / 2.0 - scale * at.x, HEIGHT / 2.0 - scale * at.y}, scale});
    total += now() - start;
    worst = MAX(worst, now() - start);
  }
  g_print("  frame at %6.4f: %.1f, and at worst %.1f\n", scale, total / N_FRAMES, worst);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void measure_hits(const UpFigure *figure, const GArray *places) {
  const double start = now();

  for (guint i = 0; i < N_HITS; i++) {
    const Place *place = pick(places, i, N_HITS);
    const UpPart part = up_figure_part_at(figure, up_rect_centre(place->rect));

    g_assert_true(up_part_equal(&part, &place->part));
  }
  g_print("  hit test: %.3f\n", (now() - start) / N_HITS);
}

static void measure(const Workload *workload) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(UpResult) result = figure_of(engine, workload->text);
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) settings = workload->with != NULL
                                       ? up_settings_with_switch(plain, workload->with, true)
                                       : up_settings_ref(plain);
  const double start = now();
  g_autoptr(UpExhibit) exhibit = exhibit_of(engine, result, settings, NULL);
  const double opening = now() - start;
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 0);
  g_autoptr(GArray) places = places_of(figure);
  const double scales[] = {2, 0.9, 0.5, 0.26, 0.1, 0.02, WIDTH / figure->size.width};

  g_print("%s, %s: %u nodes\n  opening: %.0f\n", workload->text,
          workload->with != NULL ? workload->with : "shared", places->len, opening);
  measure_clicks(engine, exhibit, places);
  for (guint i = 0; i < G_N_ELEMENTS(scales); i++)
    measure_frames(exhibit, places, scales[i]);
  measure_hits(figure, places);
}

int main(void) {
  static const Workload workloads[] = {
      {"GameTree(Domineering(4,5), 3)", "no-sharing"},
      {"GameTree(Domineering(4,5), 4)", NULL},
      {"GameTree(Nim(4,4,4,4,4,3), 6)", NULL},
      {"GameTree(Domineering(8,8), 6)", NULL},
  };

  for (guint i = 0; i < G_N_ELEMENTS(workloads); i++)
    measure(&workloads[i]);
  return 0;
}
