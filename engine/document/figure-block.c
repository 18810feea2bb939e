#include "engine/document/figure-block.h"

#include "engine/document/section.h"
#include "engine/language/evaluate.h"
#include "engine/language/print.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_SWITCHES = 64
};

UpBlock *up_figure_block_new(const UpResult *figure, const UpSettings *settings) {
  UpFigureBlock *self = up_block_alloc(&up_figure_block_kind, sizeof *self);

  g_assert(figure->kind == UP_RESULT_FIGURE);
  self->figure = up_result_ref(figure);
  self->settings = settings != NULL ? up_settings_ref(settings) : up_settings_new();
  return &self->block;
}

const UpFigureBlock *up_block_as_figure(const UpBlock *block) {
  return block->kind == &up_figure_block_kind ? (const UpFigureBlock *)block : NULL;
}

UpBlock *up_block_new_for_result(const UpResult *result) {
  if (up_result_is_game(result))
    return up_sum_block_new(result->sum);
  if (g_str_equal(result->text, "Thermograph"))
    return up_sum_block_new(up_figure_subject(result));
  return up_figure_block_new(result, NULL);
}

const UpFigureBlock *up_page_find_figure(const UpPage *page) {
  const UpFigureBlock *found = NULL;

  for (guint i = 0; found == NULL && i < page->n_blocks; i++)
    found = up_block_as_figure(page->blocks[i]);
  return found;
}

const UpSum *up_page_subject(const UpPage *page) {
  const UpSumBlock *sum = up_page_find_sum(page, NULL);
  const UpFigureBlock *figure = up_page_find_figure(page);

  if (sum != NULL)
    return up_sum_block_shown(sum);
  return figure != NULL ? up_figure_subject(figure->figure) : NULL;
}

/* NULL after a fault. */
static UpResult *read_expression(UpWorker *worker, UpSection *section, const char *key,
                                 bool resolve) {
  g_autofree char *text = up_section_get_text(section, key);
  if (up_section_failed(section))
    return NULL;

  g_autoptr(GError) error = NULL;
  UpRequest request = {.text = text, .length = -1, .resolve = resolve};
  g_autoptr(UpEvaluation) evaluation = up_evaluate(worker, &request, &error);
  if (up_section_should_stop(section, key, worker))
    return NULL;
  if (evaluation == NULL)
    up_section_take_error(section, key, g_steal_pointer(&error));
  else if (evaluation->name != NULL)
    up_section_fail(section, key, _("a name cannot be given here"));
  else
    return g_steal_pointer(&evaluation->result);
  return NULL;
}

static GStrv read_words(UpSection *section, const char *key) {
  g_autofree char *text = up_section_has(section, key) ? up_section_get_text(section, key) : NULL;

  return up_settings_split(text != NULL ? text : "");
}

static void read_dial(UpWorker *worker, UpSection *section, UpSettings **settings) {
  g_autoptr(UpResult) dial = read_expression(worker, section, "Dial", true);

  if (dial != NULL && dial->kind == UP_RESULT_VALUE && up_form_is_number(dial->form))
    up_settings_replace(settings, up_settings_with_dial(*settings, dial->form->number));
  else
    up_section_fail(section, "Dial", _("this must be a number"));
}

static UpSettings *read_settings(UpWorker *worker, UpSection *section) {
  g_auto(GStrv) switches = read_words(section, "Switches");
  g_auto(GStrv) choices = read_words(section, "Choices");
  const UpOrbit orbit = up_orbit_read(section);
  UpSettings *settings = up_settings_new();

  up_settings_replace(&settings, up_settings_with_orbit(settings, &orbit));
  if (g_strv_length(switches) > MOST_SWITCHES)
    up_section_fail(section, "Switches", _("there are more than the limit of %d"), MOST_SWITCHES);
  for (char **name = switches; *name != NULL && !up_section_failed(section); name++)
    up_settings_replace(&settings, up_settings_with_switch(settings, *name, true));
  up_settings_replace(&settings, up_settings_with_choices(settings, (const char *const *)choices));
  if (up_section_has(section, "Step")) {
    guint step = up_section_get_number(section, "Step", 1, UP_LAST_STEP + 1U) - 1;
    up_settings_replace(&settings, up_settings_with_step(settings, step));
  }
  if (up_section_has(section, "Dial"))
    read_dial(worker, section, &settings);
  return settings;
}

static UpBlock *figure_block_read(UpWorker *worker, UpSection *section) {
  g_autoptr(UpResult) figure = read_expression(worker, section, "Figure", false);
  g_autoptr(UpSettings) settings = read_settings(worker, section);

  if (figure != NULL && figure->kind == UP_RESULT_FIGURE)
    return up_figure_block_new(figure, settings);
  up_section_fail(section, "Figure", _("this must be a figure, such as GameTree(G)"));
  return NULL;
}

/* Takes the text and the error, of which exactly one is set. */
static void write_printed(UpSection *section, const char *key, char *text, GError *error) {
  if (text != NULL)
    up_section_set_text(section, key, text);
  else
    up_section_take_error(section, key, error);
  g_free(text);
}

static void write_words(UpSection *section, const char *key, GStrv words) {
  if (words[0] != NULL)
    write_printed(section, key, g_strjoinv(" ", words), NULL);
}

static void figure_block_write(const UpBlock *block, UpSection *section) {
  const UpFigureBlock *self = up_block_as_figure(block);
  const UpSettings *settings = self->settings;
  GError *error = NULL;
  char *text = up_result_to_text(self->figure, UP_NOTATION_ASCII, &error);

  write_printed(section, "Figure", text, g_steal_pointer(&error));
  if (settings->has_step)
    up_section_set_number(section, "Step", settings->step + 1);
  if (settings->dial != NULL) {
    text = up_form_to_text(settings->dial, UP_NOTATION_ASCII, &error);
    write_printed(section, "Dial", text, error);
  }
  write_words(section, "Switches", settings->switches);
  write_words(section, "Choices", settings->choices);
  up_orbit_write(&settings->orbit, section);
}

static void figure_block_clear(UpBlock *block) {
  UpFigureBlock *self = (UpFigureBlock *)block;

  up_result_unref(self->figure);
  up_settings_unref(self->settings);
}

const UpBlockKind up_figure_block_kind = {
    .name = "figure",
    .read = figure_block_read,
    .write = figure_block_write,
    .clear = figure_block_clear,
};
