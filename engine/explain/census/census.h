/* The census of a day: the values born by then, and the forms that give them.
 *
 * Up to day 2 it has every form whose options were born by the day before. Day 3 has 2^44 of those,
 * so its census has only the forms with no dominated option, which give all the same values.
 *
 * Values and forms are known by their indices, which depend on nothing but the day. A value keeps
 * its index on later days. A census is immutable, reference-counted and independent of the store.
 */
#pragma once

#include "engine/values/days.h"
#include "engine/values/form.h"

enum {
  UP_CENSUS_MOST_OPTIONS = 32 /* the bits of a set */
};

typedef enum {
  UP_CLASS_ANY,
  UP_CLASS_NEW, /* born on the census's own day */
  UP_CLASS_NUMBER,
  UP_CLASS_NIMBER,
  UP_CLASS_INFINITESIMAL,
  UP_CLASS_ALL_SMALL,
  UP_CLASS_HOT,
  UP_CLASS_OUTCOME, /* the first of four, by UpOutcome */
} UpValueClass;

typedef struct {
  UpForm *form;
  guint birthday;
  UpOutcome outcome;
  guint classes;   /* a bit for each UpValueClass */
  guint stop[2];   /* values, by UpSide */
  guint negative;  /* a value */
  guint canonical; /* a form */
  guint n_forms;
} UpCensusValue;

typedef struct {
  guint32 members; /* a bit for each value */
  guint depth;     /* of a form with these options alone */
  bool is_antichain;
} UpOptionSet;

/* Read the fields freely, and change none. */
typedef struct {
  guint day;
  guint n_values;
  guint n_older; /* the first values, which were born by the day before */
  UpCensusValue *values;
  guint listing[UP_CENSUS_MOST_OPTIONS]; /* the older values, in the order of a form's options */
  guint n_sets;
  guint n_antichains;
  UpOptionSet *sets;
  guint n_forms;
  guint *value_of; /* by form */
} UpCensus;

/* The day is at most UP_LAST_DAY. NULL if the worker halts. */
UpCensus *up_census_new(UpWorker *worker, guint day);
UpCensus *up_census_ref(const UpCensus *census);
void up_census_unref(UpCensus *census);

static inline guint up_census_form_of(const UpCensus *census, guint left_set, guint right_set) {
  return left_set * census->n_sets + right_set;
}

static inline const UpOptionSet *up_census_options(const UpCensus *census, guint form,
                                                   UpSide side) {
  return &census->sets[side == UP_LEFT ? form / census->n_sets : form % census->n_sets];
}

static inline guint up_census_depth(const UpCensus *census, guint form) {
  return MAX(up_census_options(census, form, UP_LEFT)->depth,
             up_census_options(census, form, UP_RIGHT)->depth);
}

/* Lends the members of a set to `options`, and returns how many they are. */
guint up_census_list(const UpCensus *census, const UpOptionSet *set, UpForm **options);

/* The form in braces, with nothing simplified but its options. */
UpForm *up_census_literal(const UpCensus *census, guint form);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpCensus, up_census_unref)
