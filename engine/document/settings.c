#include "engine/document/settings.h"

UpSettings *up_settings_new(void) {
  UpSettings *self = g_atomic_rc_box_new0(UpSettings);

  self->switches = g_new0(char *, 1);
  self->choices = g_new0(char *, 1);
  return self;
}

UpSettings *up_settings_ref(const UpSettings *settings) {
  return g_atomic_rc_box_acquire((gpointer)settings);
}

static void clear(gpointer data) {
  UpSettings *self = data;

  g_clear_pointer(&self->dial, up_form_unref);
  g_strfreev(self->switches);
  g_strfreev(self->choices);
}

void up_settings_unref(UpSettings *settings) {
  g_atomic_rc_box_release_full(settings, clear);
}

bool up_settings_equal(const UpSettings *a, const UpSettings *b) {
  return a->has_step == b->has_step && a->step == b->step &&
         (a->dial != NULL && b->dial != NULL ? mpq_equal(a->dial->number, b->dial->number)
                                             : a->dial == b->dial) &&
         g_strv_equal((const char *const *)a->switches, (const char *const *)b->switches) &&
         g_strv_equal((const char *const *)a->choices, (const char *const *)b->choices) &&
         up_orbit_equal(&a->orbit, &b->orbit);
}

/* Settings with these fields, which it only borrows. */
static UpSettings *edited(const UpSettings *before, UpSettings after) {
  if (up_settings_equal(before, &after))
    return up_settings_ref(before);

  after.dial = after.dial != NULL ? up_form_ref(after.dial) : NULL;
  after.switches = g_strdupv(after.switches);
  after.choices = g_strdupv(after.choices);
  return g_atomic_rc_box_dup(sizeof after, &after);
}

UpSettings *up_settings_with_step(const UpSettings *settings, guint step) {
  UpSettings after = *settings;

  after.has_step = true;
  after.step = MIN(step, UP_LAST_STEP);
  return edited(settings, after);
}

UpSettings *up_settings_with_dial(const UpSettings *settings, mpq_srcptr number) {
  g_autoptr(UpForm) dial = number != NULL ? up_form_new_number_up_star(number, 0, 0) : NULL;
  UpSettings after = *settings;

  after.dial = dial;
  return edited(settings, after);
}

UpSettings *up_settings_for_step(const UpSettings *settings, guint step) {
  g_autoptr(UpSettings) stepped = up_settings_with_step(settings, step);

  return up_settings_with_dial(stepped, NULL);
}

bool up_settings_is_on(const UpSettings *settings, const char *name) {
  return g_strv_contains((const char *const *)settings->switches, name);
}

UpSettings *up_settings_with_switch(const UpSettings *settings, const char *name, bool on) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  UpSettings after = *settings;

  for (char **other = settings->switches; *other != NULL; other++)
    if (on || !g_str_equal(*other, name))
      g_ptr_array_add(names, *other);
  if (on && !up_settings_is_on(settings, name))
    g_ptr_array_add(names, (gpointer)name);
  g_ptr_array_add(names, NULL);
  after.switches = (GStrv)names->pdata;
  return edited(settings, after);
}

UpSettings *up_settings_with_orbit(const UpSettings *settings, const UpOrbit *orbit) {
  UpSettings after = *settings;

  after.orbit = *orbit;
  return edited(settings, after);
}

UpSettings *up_settings_with_choices(const UpSettings *settings, const char *const *choices) {
  UpSettings after = *settings;

  after.choices = (GStrv)choices;
  return edited(settings, after);
}

UpSettings *up_settings_with_choice(const UpSettings *settings, guint kept, const char *choice) {
  guint count = MIN(kept, g_strv_length(settings->choices));
  g_autofree const char **choices = g_new0(const char *, count + 2);

  for (guint i = 0; i < count; i++)
    choices[i] = settings->choices[i];
  choices[count] = choice;
  return up_settings_with_choices(settings, choices);
}

GStrv up_settings_split(const char *text) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_auto(GStrv) pieces = g_strsplit_set(text, " \t\r\n", -1);

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add(words, *piece);
  return g_strv_builder_end(words);
}
