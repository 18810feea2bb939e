#include "app/cli/figure-options.h"

#include <glib/gi18n-lib.h>

void up_figure_options_clear(UpFigureOptions *options) {
  g_free(options->step);
  g_free(options->dial);
  g_free(options->view);
  g_strfreev(options->switches);
  g_strfreev(options->choices);
}

bool up_figure_options_given(const UpFigureOptions *options) {
  return options->step != NULL || options->dial != NULL || options->switches != NULL ||
         options->choices != NULL || options->view != NULL;
}

/* False unless the text names one step. */
static bool read_step(const char *text, guint *step) {
  guint64 number = UP_LAST_STEP;
  bool named = g_strcmp0(text, "last") == 0 ||
               (text != NULL && g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &number, NULL));

  *step = (guint)number - 1;
  return named;
}

UpSteps up_figure_options_steps(const UpFigureOptions *options) {
  if (options->step == NULL)
    return UP_STEPS_FITTING;
  return g_str_equal(options->step, "all") ? UP_STEPS_ALL : UP_STEPS_ON_VIEW;
}

const char *up_figure_options_check(const UpFigureOptions *options) {
  guint step;

  if (up_figure_options_steps(options) == UP_STEPS_ON_VIEW && !read_step(options->step, &step))
    return _("--step takes a step's number, counted from 1, or “last”, or “all”");
  return NULL;
}

static bool has_switch(const UpExhibitKind *kind, const char *name) {
  for (const UpSwitch *known = kind->switches; known != NULL && known->name != NULL; known++)
    if (g_str_equal(known->name, name))
      return true;
  return false;
}

static bool set_switch(UpSettings **settings, const UpExhibitKind *kind, const char *name,
                       GError **error) {
  if (has_switch(kind, name)) {
    up_settings_replace(settings, up_settings_with_switch(*settings, name, true));
    return true;
  }

  g_autoptr(GString) names = g_string_new(NULL);
  for (const UpSwitch *known = kind->switches; known != NULL && known->name != NULL; known++)
    g_string_append_printf(names, names->len > 0 ? ", %s" : "%s", known->name);
  if (names->len > 0)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s has no switch “%s”; it has: %s"), kind->name,
                name, names->str);
  else
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s has no switches"), kind->name);
  return false;
}

static bool set_dial(UpSettings **settings, UpCli *cli, const char *text, GError **error) {
  g_autoptr(UpResult) dial = up_cli_evaluate(cli, text, -1, true, error);

  if (dial != NULL && dial->kind == UP_RESULT_VALUE && up_form_is_number(dial->form)) {
    up_settings_replace(settings, up_settings_with_dial(*settings, dial->form->number));
    return true;
  }
  if (dial != NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("this must be a number"));
  g_prefix_error(error, "--dial: ");
  return false;
}

static bool set_view(UpSettings **settings, const UpExhibitKind *kind, const char *text,
                     GError **error) {
  UpOrbit orbit = (*settings)->orbit;

  if (kind->draw_orbited == NULL) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s has no layers to view"), kind->name);
  } else if (up_orbit_parse(&orbit, text, error)) {
    up_settings_replace(settings, up_settings_with_orbit(*settings, &orbit));
    return true;
  }
  g_prefix_error(error, "--view: ");
  return false;
}

UpBlock *up_figure_options_apply(const UpFigureOptions *options, bool flip, UpCli *cli,
                                 const UpFigureBlock *block, GError **error) {
  const UpExhibitKind *kind = up_exhibit_kind_of(block->figure);
  g_autoptr(UpSettings) settings = up_settings_ref(block->settings);
  guint step;

  if (read_step(options->step, &step))
    up_settings_replace(&settings, up_settings_with_step(settings, step));
  if (options->choices != NULL) {
    g_autofree char *text = g_strjoinv(" ", options->choices);
    g_auto(GStrv) words = up_settings_split(text);
    up_settings_replace(&settings, up_settings_with_choices(settings, (const char *const *)words));
  }
  if (flip)
    set_switch(&settings, kind, "flipped", NULL);
  for (char **name = options->switches; name != NULL && *name != NULL; name++)
    if (!set_switch(&settings, kind, *name, error))
      return NULL;
  if (options->dial != NULL && !set_dial(&settings, cli, options->dial, error))
    return NULL;
  if (options->view != NULL && !set_view(&settings, kind, options->view, error))
    return NULL;
  return up_figure_block_new(block->figure, settings);
}
