/* How a figure is being looked at: its step, its dial, its switches, and what was chosen in it.
 *
 * Settings are immutable and reference-counted, so any thread may read them. Each edit returns a
 * new reference, which is to the same settings if nothing changes. They are saved in documents, so
 * a figure never changes what one of its words means, and passes over any that it does not know. */
#pragma once

#include "engine/document/orbit.h"
#include "engine/values/form.h"

/* A step beyond the last stands for the last. */
#define UP_LAST_STEP G_MAXINT

/* Read the fields freely, and change none. Words are ASCII, with no spaces. */
typedef struct {
  bool has_step;  /* or else the figure chooses one */
  guint step;     /* from 0 */
  UpForm *dial;   /* a number, or NULL for the figure's own choice */
  GStrv switches; /* those that are on */
  GStrv choices;  /* in the order in which they were made */
  UpOrbit orbit;  /* of a figure with layers */
} UpSettings;

UpSettings *up_settings_new(void);
UpSettings *up_settings_ref(const UpSettings *settings);
void up_settings_unref(UpSettings *settings);

UpSettings *up_settings_with_step(const UpSettings *settings, guint step);

/* The same, and the dial goes back to the figure's own choice, which may follow the step. */
UpSettings *up_settings_for_step(const UpSettings *settings, guint step);

/* `number` is dyadic and in lowest terms, or NULL. */
UpSettings *up_settings_with_dial(const UpSettings *settings, mpq_srcptr number);

UpSettings *up_settings_with_switch(const UpSettings *settings, const char *name, bool on);

UpSettings *up_settings_with_orbit(const UpSettings *settings, const UpOrbit *orbit);

/* Replaces them all. */
UpSettings *up_settings_with_choices(const UpSettings *settings, const char *const *choices);

/* Keeps at most the first `kept` choices, and appends one. */
UpSettings *up_settings_with_choice(const UpSettings *settings, guint kept, const char *choice);

bool up_settings_is_on(const UpSettings *settings, const char *name);
bool up_settings_equal(const UpSettings *a, const UpSettings *b);

/* The words of a text. */
GStrv up_settings_split(const char *text);

/* For a run of edits: drops the reference that the variable holds, and takes `after`. */
static inline void up_settings_replace(UpSettings **settings, UpSettings *after) {
  up_settings_unref(*settings);
  *settings = after;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpSettings, up_settings_unref)
