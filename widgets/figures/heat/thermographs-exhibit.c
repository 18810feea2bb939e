/* Thermographs(G, H, ...). */
#include "engine/explain/heat/imagined.h"
#include "engine/search/solve.h"
#include "widgets/figures/heat/panels.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpExhibit exhibit;
  guint n_games; /* that are drawn; the sum may follow them */
  guint n_panels;
  UpPanel panels[UP_MOST_PANELS];
  UpSum *total;
} Thermographs;

static bool is_on(const Thermographs *self, const char *name) {
  return up_settings_is_on(self->exhibit.settings, name);
}

/* It takes the name. Only a hot game has a switch to imagine. */
static void add_panel(Thermographs *self, UpWorker *worker, const UpSum *game, UpMaths *name) {
  const UpValue g = up_solve_value(worker, game);
  UpPanel *panel = &self->panels[self->n_panels++];

  *panel = (UpPanel){up_value_analyse(worker, g), .name = name, .is_total = game == self->total};
  panel->shows_ghost = is_on(self, "switches") && mpq_sgn(panel->analysis->temperature->number) > 0;
  if (panel->shows_ghost)
    panel->ghost = up_value_analyse(worker, up_value_imagined_switch(worker, g));
}

static UpSum *add_all(const UpResult *figure) {
  g_autoptr(GPtrArray) terms = g_ptr_array_new();

  for (guint i = 0; i < figure->n_items; i++)
    for (guint j = 0; j < figure->items[i]->sum->n_terms; j++)
      g_ptr_array_add(terms, figure->items[i]->sum->terms[j]);
  return up_sum_new((UpPosition *const *)terms->pdata, terms->len);
}

static UpMaths *say_hottest(const Thermographs *self) {
  const UpPanel *hottest = &self->panels[0];
  bool alone = true;

  for (guint i = 1; i < self->n_games; i++) {
    const int order = mpq_cmp(self->panels[i].analysis->temperature->number,
                              hottest->analysis->temperature->number);

    alone = order > 0 || (order < 0 && alone);
    hottest = order > 0 ? &self->panels[i] : hottest;
  }
  return up_sentence(self->n_games == 1 ? _("$1 has temperature $2.")
                     : alone            ? _("The hottest here is $1, at $2.")
                                        : _("The highest temperature here is $2, which is shared."),
                     up_maths_ref(hottest->name), up_say_form(hottest->analysis->temperature),
                     NULL);
}

static UpMaths *say_all(const Thermographs *self) {
  const guint n_given = self->exhibit.figure->n_items;
  UpMaths *words = say_hottest(self);

  if (self->n_games < n_given)
    words = up_sentence(_("These are the first $1 of the $2 games. $3"),
                        up_say_count(self->n_games), up_say_count(n_given), words, NULL);
  if (self->total != NULL) {
    const UpAnalysis *total = self->panels[self->n_games].analysis;

    words = up_sentence(_("$1 Means add up, so the sum of all the games has mean $2. Temperatures "
                          "do not: the sum’s is $3, and no sum is hotter than its hottest part."),
                        words, up_say_form(total->mean), up_say_form(total->temperature), NULL);
  }
  if (is_on(self, "switches"))
    words = up_sentence(_("$1 Fine dots show the switch with each hot game’s mean and temperature, "
                          "where it differs."),
                        words, NULL);
  return words;
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  Thermographs *self = (Thermographs *)exhibit;
  const guint room = is_on(self, "overlaid") ? UP_MOST_OVERLAID : UP_MOST_PANELS;

  self->n_games = MIN(call->figure->n_items, room - 1);
  for (guint i = 0; i < self->n_games; i++)
    add_panel(self, call->worker, call->figure->items[i]->sum, up_heat_say_letter(i));
  if (is_on(self, "sum")) {
    self->total = add_all(call->figure);
    add_panel(self, call->worker, self->total, up_sentence(_("Sum"), NULL));
  }
  exhibit->sentence = say_all(self);
  return true;
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  return up_panel_describe(&((const Thermographs *)exhibit)->panels[part->index]);
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const Thermographs *self = (const Thermographs *)exhibit;
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  if (is_on(self, "overlaid"))
    up_panels_overlaid(sketch, exhibit, self->panels, self->n_panels);
  else
    up_panels_side_by_side(sketch, exhibit, self->panels, self->n_panels, aspect);
  return up_sketch_finish(sketch);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  static const char *const figures[][2] = {
      {"BuildThermograph", N_("Build Its Thermograph")},
      {"Cooling", N_("Cool It")},
      {"ImaginedSwitch", N_("Imagine Its Switch")},
  };
  const Thermographs *self = (const Thermographs *)exhibit;
  const UpSum *game =
      part->index < self->n_games ? exhibit->figure->items[part->index]->sum : self->total;

  for (guint i = 0; i < G_N_ELEMENTS(figures); i++)
    g_ptr_array_add(
        offers, up_heat_offer(exhibit, up_sentence(_(figures[i][1]), NULL), figures[i][0], game));
}

static void clear(UpExhibit *exhibit) {
  Thermographs *self = (Thermographs *)exhibit;

  for (guint i = 0; i < self->n_panels; i++)
    up_panel_clear(&self->panels[i]);
  g_clear_pointer(&self->total, up_sum_unref);
}

const UpExhibitKind up_thermographs_exhibit = {
    .name = "Thermographs",
    .title = N_("Thermographs"),
    .hint = N_("All are drawn to one scale. Click one to build it from its options."),
    .switches =
        (const UpSwitch[]){{"overlaid", N_("Overlay"), N_("Draw them all on one pair of axes")},
                           {"sum", N_("Sum"), N_("Add the thermograph of their sum")},
                           {"switches", N_("Imagined Switches"),
                            N_("Add the switch with each hot game’s mean and temperature")},
                           UP_FLIP_SWITCH,
                           {0}},
    .size = sizeof(Thermographs),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
