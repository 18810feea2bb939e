/* GrundyPlot(G, last). The dial is the last heap, and a choice is the heap whose mex is shown. */
#include "widgets/figures/heaps/grundy-plot.h"

#include "engine/base/halt.h"
#include "engine/explain/grundy/subject.h"
#include "engine/language/sentence.h"
#include "engine/rules/heaps.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_PLOTTED = 1000000,
  USUAL_LAST = 100,
  LEAST_LAST = 30,
  MOST_FOR_PROOF = 400, /* a plot of its own choosing goes this far to show a period */
  MOST_DIALLED = 1000,
  USUAL_FOCUS = 9,
};

static UpForm *form_of(guint32 count) {
  mpq_t number;

  mpq_init(number);
  mpq_set_ui(number, count, 1);

  UpForm *form = up_form_new_number_up_star(number, 0, 0);
  mpq_clear(number);
  return form;
}

static guint32 choose_last(UpWorker *worker, const UpHeapRule *rule) {
  const UpPeriod period = up_sequence_below(worker, rule, MOST_FOR_PROOF).period;

  return period.length > 0 && period.bound <= MOST_FOR_PROOF
             ? MAX(LEAST_LAST, (period.bound + 9) / 10 * 10)
             : USUAL_LAST;
}

static bool find_last(UpGrundyPlot *self, const UpExhibitCall *call, const UpHeapRule *rule,
                      GError **error) {
  const UpForm *dial = call->settings->dial;

  if (call->figure->n_items < 2)
    self->last = choose_last(call->worker, rule);
  else if (!up_heap_count_read(call->figure->items[1]->form->number, MOST_PLOTTED, &self->last,
                               error))
    return false;

  const guint32 stride = MAX(1, self->last / MOST_DIALLED);
  const guint32 most = MAX(self->last, MOST_DIALLED);
  if (dial != NULL)
    self->last = (guint32)CLAMP(mpq_get_d(dial->number), 0, most);
  self->exhibit.dial =
      (UpDial){N_("Last heap"), form_of(0), form_of(most), form_of(stride), form_of(self->last)};
  return true;
}

static guint32 find_focus(const UpGrundyPlot *self, const UpPosition *game) {
  const char *choice = self->exhibit.settings->choices[0];
  guint64 chosen = USUAL_FOCUS;

  if (choice != NULL && g_ascii_string_to_unsigned(choice, 10, 0, G_MAXUINT32, &chosen, NULL))
    return (guint32)MIN(chosen, self->last);
  if (up_heaps_count(game) > 0 && mpz_cmp_ui(up_heaps_size(game, 0), self->last) <= 0)
    return (guint32)mpz_get_ui(up_heaps_size(game, 0));
  return MIN(USUAL_FOCUS, self->last);
}

static UpMaths *say_period(const UpGrundyPlot *self, const UpHeapRule *rule) {
  const UpPeriod period = self->period;
  guint n_exceptions = 0;

  for (guint32 heap = 0; heap < period.preperiod; heap++)
    n_exceptions += self->exceptions[heap];
  if (period.length == 0)
    return up_sentence(rule->takes == NULL
                           ? _("The Grundy values of the heaps up to $1. They have no period.")
                           : _("The Grundy values of the heaps up to $1. These prove no period."),
                       up_say_count(self->last), NULL);
  if (n_exceptions == 0)
    return up_sentence(
        _("The values have period $1, with no exception. The first $2 heaps prove it."),
        up_say_count(period.length), up_say_count(period.bound), NULL);
  return up_sentence(
      g_dngettext(GETTEXT_PACKAGE,
                  "The values have period $1 from heap $2 on, after $3 exception. The "
                  "first $4 heaps prove it.",
                  "The values have period $1 from heap $2 on, after $3 exceptions. The "
                  "first $4 heaps prove it.",
                  n_exceptions),
      up_say_count(period.length), up_say_count(period.preperiod), up_say_count(n_exceptions),
      up_say_count(period.bound), NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  UpGrundyPlot *self = (UpGrundyPlot *)exhibit;
  const UpPosition *game =
      up_heap_game_need(call->figure->items[0]->sum, exhibit->kind->name, error);
  const UpHeapRule *rule = game != NULL ? up_heaps_rule(game) : NULL;

  if (rule == NULL || !find_last(self, call, rule, error))
    return false;

  const UpSequence sequence = up_sequence_below(call->worker, rule, self->last + 1);
  if (!up_worker_charge(call->worker, (self->last + 1) * (sizeof(guint32) + sizeof(bool))) ||
      up_worker_should_stop(call->worker))
    return true;
  if (sequence.period.bound <= self->last + 1)
    self->period = sequence.period;
  self->values = g_new(guint32, self->last + 1);
  self->exceptions = g_new(bool, self->period.preperiod + 1);
  for (guint32 heap = 0; heap <= self->last; heap++) {
    self->values[heap] = up_sequence_at(&sequence, heap);
    self->greatest = MAX(self->greatest, self->values[heap]);
  }
  for (guint32 heap = 0; heap < self->period.preperiod; heap++)
    self->exceptions[heap] = up_sequence_is_exception(&sequence, heap);
  self->focus = find_focus(self, game);
  self->columns = up_mex_columns(call->worker, rule, &sequence, self->focus);
  exhibit->sentence = say_period(self, rule);
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  g_autofree char *word = g_strdup_printf("%u", part->index);

  g_ptr_array_add(offers, up_offer_choice(exhibit, up_sentence(_("Show Its Mex"), NULL), word));
}

static GString *b_file(const UpExhibit *exhibit) {
  const UpGrundyPlot *self = (const UpGrundyPlot *)exhibit;
  GString *text = g_string_new(NULL);

  for (guint32 heap = 0; heap <= self->last; heap++)
    g_string_append_printf(text, "%u %u\n", heap, self->values[heap]);
  return text;
}

static void clear(UpExhibit *exhibit) {
  UpGrundyPlot *self = (UpGrundyPlot *)exhibit;

  g_free(self->values);
  g_free(self->exceptions);
  g_clear_pointer(&self->columns, g_array_unref);
}

static bool suits(const UpSum *game) {
  return up_heap_game_of(game) != NULL;
}

const UpExhibitKind up_grundy_plot_exhibit = {
    .name = "GrundyPlot",
    .title = N_("Grundy Values"),
    .hint = N_("Click a heap to see how its value is found."),
    .switches =
        (const UpSwitch[]){{"no-mex", N_("Mex"), N_("Show how one heap’s value is found")}, {0}},
    .size = sizeof(UpGrundyPlot),
    .invitation = N_("Plot the Grundy Values"),
    .suits = suits,
    .compute = compute,
    .draw = up_grundy_plot_draw,
    .offer = offer,
    .b_file = b_file,
    .clear = clear,
};
