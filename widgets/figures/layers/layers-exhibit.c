/* Layers(P). Its choices are the moves that were made in it, and then perhaps SHOW_WINS. */
#include "widgets/figures/layers/steering.h"
#include "widgets/figures/layers/subject.h"
#include "widgets/figures/mates/subject.h"

#include <glib/gi18n-lib.h>

#define SHOW_WINS "wins"

typedef struct {
  UpExhibit exhibit;
  const UpLayersSubject *subject;
  UpPosition *position;
  UpLayers *model;
  guint n_moves;
  bool shows_wins;
} Layers;

static const UpLayersSubject *subject_of(const UpSum *game) {
  static const UpLayersSubject *const subjects[] = {
      &up_chess_layers_subject, &up_box_layers_subject, &up_monoid_layers_subject};

  for (guint i = 0; i < G_N_ELEMENTS(subjects) && game != NULL && game->n_terms == 1; i++)
    if (subjects[i]->suits(game->terms[0]))
      return subjects[i];
  return NULL;
}

static bool suits(const UpSum *game) {
  return subject_of(game) != NULL;
}

static bool has_same_choices(const UpExhibit *a, const UpExhibit *b) {
  return g_strv_equal((const char *const *)a->settings->choices,
                      (const char *const *)b->settings->choices);
}

static void replay(Layers *self, UpWorker *worker) {
  char *const *words = self->exhibit.settings->choices;
  const UpPosition *start = self->exhibit.figure->items[0]->sum->terms[0];

  self->position = up_position_ref(start);
  for (; self->subject->play != NULL && words[self->n_moves] != NULL; self->n_moves++) {
    UpPosition *next = self->subject->play(worker, self->position, words[self->n_moves]);

    if (next == NULL)
      break;
    up_position_unref(self->position);
    self->position = next;
  }
  self->shows_wins = self->subject->has_solver && g_strcmp0(words[self->n_moves], SHOW_WINS) == 0;
  self->model = self->subject->model(worker, start, self->position, self->shows_wins);
}

/* It keeps so many moves, and then makes one unless `word` is NULL. */
static UpOffer *offer_moves(const Layers *self, UpMaths *title, guint kept, const char *word,
                            bool shows_wins) {
  g_autofree const char **words = g_new0(const char *, kept + 3);

  memcpy(words, self->exhibit.settings->choices, kept * sizeof *words);
  if (word != NULL)
    words[kept++] = word;
  if (shows_wins)
    words[kept] = SHOW_WINS;
  return up_offer_settings(title, up_settings_with_choices(self->exhibit.settings, words));
}

static bool has_move(const Layers *self) {
  for (guint i = 0; i < self->model->items->len && self->subject->word != NULL; i++) {
    const UpLayerItem *item = &g_array_index(self->model->items, UpLayerItem, i);
    g_autofree char *word =
        up_item_is_thing(item) ? self->subject->word(self->model, item->id) : NULL;

    if (word != NULL)
      return true;
  }
  return false;
}

static void add_offers(Layers *self) {
  GPtrArray *offers = self->exhibit.offers;
  const guint n_moves = self->n_moves;

  if (self->subject->has_solver && has_move(self)) {
    g_ptr_array_add(offers, offer_moves(self, up_sentence(_("Computer Moves"), NULL), n_moves,
                                        UP_BEST_MOVE, self->shows_wins));
    g_ptr_array_add(offers, offer_moves(self,
                                        up_sentence(self->shows_wins ? _("Hide Winning Moves")
                                                                     : _("Show Winning Moves"),
                                                    NULL),
                                        n_moves, NULL, !self->shows_wins));
  }
  if (n_moves > 0)
    g_ptr_array_add(offers, offer_moves(self, up_sentence(_("Take Back"), NULL), n_moves - 1, NULL,
                                        self->shows_wins));
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Layers *self = (Layers *)exhibit;
  const Layers *earlier = (const Layers *)call->earlier;

  self->subject = subject_of(call->figure->items[0]->sum);
  if (self->subject == NULL) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("%s needs one position: of chess in three dimensions, a box of Chomp, or a "
                  "monoid with σ at most 2 and natural generators, the least at most 24 times "
                  "their common factor"),
                exhibit->kind->name);
    return false;
  }
  if (earlier != NULL && has_same_choices(exhibit, &earlier->exhibit)) {
    self->position = up_position_ref(earlier->position);
    self->model = up_layers_ref(earlier->model);
    self->n_moves = earlier->n_moves;
    self->shows_wins = earlier->shows_wins;
  } else {
    replay(self, call->worker);
  }
  exhibit->sentence = self->subject->say(self->position, self->model, self->n_moves);
  add_offers(self);
  return true;
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect G_GNUC_UNUSED) {
  return up_layers_figure_new(((const Layers *)exhibit)->model, &exhibit->settings->orbit, NULL);
}

static UpOrbited draw_orbited(const UpExhibit *exhibit, const UpOrbit *orbit, UpSize room) {
  UpFigure *figure = up_layers_figure_new(((const Layers *)exhibit)->model, orbit,
                                          &(UpLayersOptions){.room = room});

  return (UpOrbited){figure, .layers = figure};
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Layers *self = (const Layers *)exhibit;
  const UpLayerItem *thing =
      part->kind == UP_PART_ITEM ? up_layers_thing(self->model, part->index) : NULL;

  if (thing == NULL)
    return;

  g_autofree char *word =
      self->subject->word != NULL ? self->subject->word(self->model, thing->id) : NULL;
  const UpOrbit orbit = up_orbit_with_active(exhibit->settings->orbit, thing->at.square.z);
  if (word != NULL)
    g_ptr_array_add(offers, offer_moves(self, up_sentence(_("Take It"), NULL), self->n_moves, word,
                                        self->shows_wins));
  g_ptr_array_add(offers, up_offer_settings(up_sentence(_("Single Out Its Layer"), NULL),
                                            up_settings_with_orbit(exhibit->settings, &orbit)));
  g_ptr_array_add(offers, up_offer_position(_("Open the Board"), self->position));
}

static void clear(UpExhibit *exhibit) {
  Layers *self = (Layers *)exhibit;

  g_clear_pointer(&self->position, up_position_unref);
  g_clear_pointer(&self->model, up_layers_unref);
}

const UpExhibitKind up_layers_exhibit = {
    .name = "Layers",
    .title = N_("Layers"),
    .hint = N_("Drag to turn, scroll to zoom, and drag with Shift to pan."),
    .size = sizeof(Layers),
    .invitation = N_("Show Its Layers"),
    .suits = suits,
    .compute = compute,
    .draw = draw,
    .draw_orbited = draw_orbited,
    .offer = offer,
    .clear = clear,
};
