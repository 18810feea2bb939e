#include "widgets/figures/exhibit.h"

#include "engine/document/file.h"

#include "engine/rules/sudden.h"
#include "widgets/figures/facts.h"

#include <glib/gi18n-lib.h>

UpOffer *up_offer_settings(UpMaths *title, UpSettings *settings) {
  return g_memdup2(&(UpOffer){.title = title, .settings = settings}, sizeof(UpOffer));
}

UpOffer *up_offer_open(UpMaths *title, UpResult *opened) {
  return g_memdup2(&(UpOffer){.title = title, .opened = opened}, sizeof(UpOffer));
}

UpOffer *up_offer_play(UpMaths *title, UpSum *sum, UpSide user, UpSide first) {
  UpOffer *offer = up_offer_open(title, up_result_new_position(sum));

  up_sum_unref(sum);
  offer->play = true;
  offer->user = user;
  offer->first = first;
  return offer;
}

UpOffer *up_offer_figure(UpMaths *title, const char *name, const UpSum *first,
                         const UpSum *second) {
  g_autoptr(UpResult) g = up_result_new_position(first);
  g_autoptr(UpResult) h = second != NULL ? up_result_new_position(second) : NULL;

  return up_offer_open(title, up_result_new_figure(name, (UpResult *[]){g, h}, h != NULL ? 2 : 1));
}

UpOffer *up_offer_difference(UpMaths *title, UpMaths *challenge, const UpSum *difference,
                             UpSide user, UpSide first) {
  UpOffer *offer = up_offer_play(title, up_sum_ref(difference), user, first);

  offer->heading = N_("Difference Game");
  offer->challenge = challenge;
  return offer;
}

UpOffer *up_offer_choice(const UpExhibit *exhibit, UpMaths *title, const char *word) {
  return up_offer_settings(
      title, up_settings_with_choices(exhibit->settings, (const char *const[]){word, NULL}));
}

void up_offer_free(UpOffer *offer) {
  up_maths_unref(offer->title);
  g_clear_pointer(&offer->settings, up_settings_unref);
  g_clear_pointer(&offer->challenge, up_maths_unref);
  g_clear_pointer(&offer->opened, up_result_unref);
  g_clear_pointer(&offer->page, up_page_unref);
  g_free(offer);
}

static GPtrArray *offers_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)up_offer_free);
}

GPtrArray *up_exhibit_offers_at(const UpExhibit *exhibit, const UpPart *part) {
  GPtrArray *offers = offers_new();

  if (exhibit->kind->offer != NULL && part->kind != UP_PART_NONE)
    exhibit->kind->offer(exhibit, part, offers);
  return offers;
}

UpExhibit *up_exhibit_ref(const UpExhibit *exhibit) {
  return g_atomic_rc_box_acquire((gpointer)exhibit);
}

static void clear(gpointer data) {
  UpExhibit *self = data;

  if (self->kind->clear != NULL)
    self->kind->clear(self);
  up_result_unref(self->figure);
  up_settings_unref(self->settings);
  g_clear_pointer(&self->sentence, up_maths_unref);
  g_clear_pointer(&self->dial.least, up_form_unref);
  g_clear_pointer(&self->dial.most, up_form_unref);
  g_clear_pointer(&self->dial.stride, up_form_unref);
  g_clear_pointer(&self->dial.value, up_form_unref);
  g_ptr_array_unref(self->offers);
}

void up_exhibit_unref(UpExhibit *exhibit) {
  g_atomic_rc_box_release_full(exhibit, clear);
}

static const char *assumption_of(const UpResult *figure) {
  const char *assumption = NULL;

  for (guint i = 0; i < figure->n_items && assumption == NULL; i++)
    if (figure->items[i]->sum != NULL)
      assumption = up_sum_assumption(figure->items[i]->sum);
  return assumption;
}

UpMaths *up_exhibit_words(const UpExhibit *exhibit) {
  UpMaths *sentence = exhibit->sentence != NULL ? up_maths_ref(exhibit->sentence) : NULL;
  if (exhibit->assumption == NULL)
    return sentence;

  g_autofree char *words = up_clause_sentence(exhibit->assumption);
  UpMaths *footnote = up_sentence(words, NULL);
  return sentence != NULL ? up_sentence("$1 $2", sentence, footnote, NULL) : footnote;
}

UpExhibit *up_exhibit_compute(const UpExhibitCall *call, GError **error) {
  const UpExhibitKind *kind = up_exhibit_kind_of(call->figure);
  g_autoptr(UpExhibit) self = g_atomic_rc_box_alloc0(kind->size);

  *self = (UpExhibit){.kind = kind,
                      .figure = up_result_ref(call->figure),
                      .settings = up_settings_ref(call->settings),
                      .assumption = assumption_of(call->figure),
                      .n_steps = 1,
                      .offers = offers_new()};
  if (kind->compute(self, call, error) && up_worker_error(call->worker) == NULL)
    return g_steal_pointer(&self);
  if (error != NULL && *error == NULL)
    *error = g_error_copy(up_worker_error(call->worker));
  return NULL;
}

static gpointer run_job(UpWorker *worker, gpointer data, GError **error) {
  UpExhibitCall call = *(const UpExhibitCall *)data;

  call.worker = worker;
  return up_exhibit_compute(&call, error);
}

static void free_call(gpointer data) {
  UpExhibitCall *call = data;

  up_result_unref((UpResult *)call->figure);
  up_settings_unref((UpSettings *)call->settings);
  if (call->earlier != NULL)
    up_exhibit_unref((UpExhibit *)call->earlier);
  g_free(call);
}

UpJobSpec up_exhibit_job(const UpResult *figure, const UpSettings *settings,
                         const UpExhibit *earlier) {
  UpExhibitCall call = {.figure = up_result_ref(figure),
                        .settings = up_settings_ref(settings),
                        .earlier = earlier != NULL ? up_exhibit_ref(earlier) : NULL};

  return (UpJobSpec){.run = run_job,
                     .data = g_memdup2(&call, sizeof call),
                     .free_data = free_call,
                     .free_result = (GDestroyNotify)up_exhibit_unref,
                     .priority = UP_PRIORITY_NORMAL};
}

UpMaths *up_say_found_value(const UpFoundValue *value, guint limit) {
  return up_worth_maths(&(UpWorth){value->form, value->nimber, .why = value->why}, limit);
}

bool up_exhibit_save_b_file(const UpExhibit *exhibit, const char *path, GError **error) {
  g_autoptr(GString) text = exhibit->kind->b_file(exhibit);

  return up_file_replace(path, text->str, text->len, error);
}
