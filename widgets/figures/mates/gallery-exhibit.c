/* ChessFigures(id). The first choice is an entry's id, or "all", and outranks the argument. The
 * second is the number of a line, whose plies are the steps. */
#include "widgets/figures/chess/showcase.h"
#include "widgets/figures/mates/plate.h"
#include "widgets/figures/mates/subject.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

#define ALL "all"
#define PICTURE ((UpSize){84, 58})

typedef struct {
  UpExhibit exhibit;
  GArray *pieces; /* one for each entry; or NULL while a plate is on view */
  UpPlate *plate;
} Gallery;

static UpMaths *say_credit(void) {
  return up_sentence(_("From Evans and Hamkins, “Transfinite game values in infinite chess”."),
                     NULL);
}

static void compute_overview(Gallery *self) {
  self->pieces = up_showpieces_new();
  for (const UpPaperEntry *entry = up_paper_entries(); entry->id != NULL; entry++) {
    UpMaths *claim = up_paper_say_claim(entry, 0);
    const UpShowpiece piece = {
        up_paper_position(entry),
        {up_maths_new_word(_(entry->title)),
         up_paper_is_bare_claim(entry) ? up_sentence(_("$1, claimed"), claim, NULL) : claim}};

    g_array_append_val(self->pieces, piece);
  }
  self->exhibit.sentence = up_sentence(
      _("$1 These values are the paper’s: choose a figure to see the computed one beside it."),
      say_credit(), NULL);
}

static UpForm *form_of(guint natural) {
  mpq_t number;

  mpq_init(number);
  mpq_set_ui(number, natural, 1);
  UpForm *form = up_form_new_number_up_star(number, 0, 0);
  mpq_clear(number);
  return form;
}

static guint set_dial(UpExhibit *exhibit, const UpPaperFamily *family) {
  const UpForm *dial = exhibit->settings->dial;
  const guint number = dial != NULL
                           ? (guint)CLAMP(mpq_get_d(dial->number), family->least, family->most)
                           : family->usual;

  exhibit->dial = (UpDial){family->dial, form_of(family->least), form_of(family->most), form_of(1),
                           form_of(number)};
  return number;
}

/* It starts the entry or the line from its first step. `line` may be NULL. */
static UpOffer *offer_entry(const UpExhibit *exhibit, const char *title, const char *id,
                            const char *line) {
  g_autoptr(UpSettings) rewound = up_settings_for_step(exhibit->settings, 0);

  return up_offer_settings(up_maths_new_word(title),
                           up_settings_with_choices(rewound, (const char *[]){id, line, NULL}));
}

static UpOffer *offer_page(const UpPaperEntry *entry, const UpPosition *position, bool to_play) {
  UpOffer *offer = up_offer_position(to_play ? _("Play It") : _("Open It"), position);

  offer->page = up_paper_page_new(entry, position, to_play);
  return offer;
}

static void add_offers(Gallery *self) {
  UpExhibit *exhibit = &self->exhibit;
  const UpPaperEntry *entry = self->plate->entry;

  g_ptr_array_add(exhibit->offers, offer_entry(exhibit, _("All"), ALL, NULL));
  g_ptr_array_add(exhibit->offers, offer_entry(exhibit, _("Next Figure"),
                                               entry[1].id != NULL ? entry[1].id : ALL, NULL));
  for (guint to_play = 0; to_play < 2 && self->plate->start != NULL; to_play++)
    g_ptr_array_add(exhibit->offers, offer_page(entry, self->plate->start, to_play));
  if (entry->sequel != NULL)
    g_ptr_array_add(exhibit->offers,
                    up_offer_open(up_maths_new_word(_("Climb It")), entry->sequel()));
}

static guint chosen_line(const UpSettings *settings, guint count) {
  guint64 line = 0;

  if (count > 0 && settings->choices[0] != NULL && settings->choices[1] != NULL)
    g_ascii_string_to_unsigned(settings->choices[1], 10, 0, count - 1, &line, NULL);
  return (guint)line;
}

static void compute_plate(Gallery *self, const UpExhibitCall *call, const UpPaperEntry *entry) {
  UpExhibit *exhibit = &self->exhibit;
  const Gallery *earlier = (const Gallery *)call->earlier;
  UpPlate *plate = up_plate_new(
      call->worker, entry, entry->family != NULL ? set_dial(exhibit, entry->family) : 0,
      !up_settings_is_on(call->settings, "no-value"), earlier != NULL ? earlier->plate : NULL);

  self->plate = plate;
  plate->line = chosen_line(call->settings, plate->lines->len);
  if (up_plate_moves(plate) != NULL)
    exhibit->n_steps = up_plate_moves(plate)->len + 1;
  up_plate_go_to(plate, up_exhibit_step(exhibit));
  exhibit->sentence = plate->ply > 0 ? up_sentence(plate->score, NULL) : say_credit();
  if (plate->verdict != NULL)
    exhibit->assumption = up_verdict_assumption(plate->verdict);
  add_offers(self);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  const char *given = call->figure->n_items > 0 ? call->figure->items[0]->text : NULL;
  const char *id = call->settings->choices[0] != NULL ? call->settings->choices[0] : given;
  const UpPaperEntry *entry = id != NULL ? up_paper_entry_find(id) : NULL;

  if (given != NULL && up_paper_entry_find(given) == NULL) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("there is no such figure; they have names such as \"3\" and \"6a\""));
    return false;
  }
  if (entry != NULL)
    compute_plate((Gallery *)exhibit, call, entry);
  else
    compute_overview((Gallery *)exhibit);
  return true;
}

static const char *line_title(const Gallery *self, const UpPart *part) {
  return _(g_array_index(self->plate->lines, UpPaperLine, part->index).title);
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const Gallery *self = (const Gallery *)exhibit;

  return self->plate != NULL
             ? up_maths_new_word(line_title(self, part))
             : up_showpiece_describe(&g_array_index(self->pieces, UpShowpiece, part->index));
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const Gallery *self = (const Gallery *)exhibit;

  if (self->plate != NULL) {
    UpSketch *sketch = up_sketch_new(exhibit, describe);

    up_plate_draw(sketch, self->plate);
    return up_sketch_finish(sketch);
  }

  g_autofree UpFigure **pictures = g_new(UpFigure *, self->pieces->len);
  for (guint i = 0; i < self->pieces->len; i++)
    pictures[i] = up_paper_picture_new(&up_paper_entries()[i],
                                       g_array_index(self->pieces, UpShowpiece, i).position);
  return up_showcase_new_of_pictures(exhibit, self->pieces, pictures, PICTURE, aspect, describe);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Gallery *self = (const Gallery *)exhibit;

  if (self->plate != NULL) {
    g_autofree char *line = g_strdup_printf("%u", part->index);

    g_ptr_array_add(offers,
                    offer_entry(exhibit, _("Follow This Line"), self->plate->entry->id, line));
    return;
  }

  const UpPaperEntry *entry = &up_paper_entries()[part->index];
  const UpPosition *position = g_array_index(self->pieces, UpShowpiece, part->index).position;
  g_ptr_array_add(offers, offer_entry(exhibit, _("Show It"), entry->id, NULL));
  for (guint to_play = 0; to_play < 2 && position != NULL; to_play++)
    g_ptr_array_add(offers, offer_page(entry, position, to_play));
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((Gallery *)exhibit)->pieces, g_array_unref);
  g_clear_pointer(&((Gallery *)exhibit)->plate, up_plate_free);
}

static const UpSwitch switches[] = {
    {"no-value", N_("Value"), N_("Compute the value of the figure on view")},
    {0},
};

const UpExhibitKind up_chess_figures_exhibit = {
    .name = "ChessFigures",
    .title = N_("Transfinite Values in Chess"),
    .hint = N_("Click a figure to study it, and one of its lines to step through that."),
    .switches = switches,
    .size = sizeof(Gallery),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
