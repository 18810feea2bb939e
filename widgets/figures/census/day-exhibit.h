/* The head of an exhibit that steps through the censuses of the first days, with its examples. */
#pragma once

#include "engine/explain/census/tallies.h"
#include "widgets/figures/census/common.h"
#include "widgets/figures/sketch.h"

/* The `term` of a part that is an example. Its `index` is the value or the form. */
#define UP_EXAMPLE_TERM 1

typedef struct {
  UpExhibit exhibit;
  UpCensus *days[UP_LAST_DAY + 1]; /* up to the figure's day */
  const UpCensus *census;          /* of the day on view */

  GArray *examples; /* of guint, or NULL */
  bool examples_are_forms;
  guint first_example; /* on view */
} UpDayExhibit;

/* Reads the day, which is `usual` if none is given, and makes each day up to it a step. False if it
 * sets the error, or if the worker halts. */
bool up_day_exhibit_start(UpDayExhibit *self, const UpExhibitCall *call, guint usual,
                          GError **error);
void up_day_exhibit_clear(UpExhibit *exhibit);

/* Takes a list of the census's values or forms. They are shown a page at a time: the second choice
 * is the page, from 1, and an offer turns it. */
void up_day_exhibit_set_examples(UpDayExhibit *self, GArray *examples, bool are_forms);

/* From the top left corner of a column. On a screen its room is kept while there are none, so
 * that a click moves nothing. */
void up_examples_sketch(const UpDayExhibit *self, UpSketch *sketch, UpPoint corner, double width,
                        double aspect);
UpMaths *up_example_describe(const UpDayExhibit *self, const UpPart *part);
void up_example_offer(const UpDayExhibit *self, const UpPart *part, GPtrArray *offers);

/* False if the word names none of the census's values. */
bool up_census_find_value(const UpCensus *census, const char *word, guint *value);

UpMaths *up_say_census_value(const UpCensus *census, guint value);

/* "form = value", or the form alone if the value is written in the same way. */
UpMaths *up_say_census_form(const UpCensus *census, guint form);
