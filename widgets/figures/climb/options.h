/* Choices of the form key=value, and the chips that set them. */
#pragma once

#include "widgets/figures/sketch.h"

#define UP_CHIP_ROW 19.0

/* Borrowed; or `usual`. */
const char *up_option_text(const UpSettings *settings, const char *key, const char *usual);

/* `usual`, unless it is a number in the range. */
guint up_option_number(const UpSettings *settings, const char *key, guint least, guint most,
                       guint usual);

/* A figure's argument, if it is a whole number from 1 to `most`. `name` is translated. */
bool up_option_argument(const UpResult *argument, const char *name, guint most, guint *number,
                        GError **error);

/* These leave the step to the figure. The first drops every choice that starts with `prefix`, and
 * the second replaces a choice. */
UpSettings *up_options_without(const UpSettings *settings, const char *prefix);
UpSettings *up_options_with(const UpSettings *settings, const char *key, const char *value);
UpSettings *up_options_with_number(const UpSettings *settings, const char *key, guint value);

typedef struct {
  const char *group; /* translated, and static. Neighbours of one group share it as a caption. */
  char *title;
  bool is_chosen;
  UpSettings *settings;
} UpChip;

/* Of UpChip. */
GArray *up_chips_new(void);

/* It takes the settings. */
void up_chips_add(GArray *chips, const char *group, const char *title, bool is_chosen,
                  UpSettings *settings);

/* Sets them in rows from (0, 0), as the items of `term`. Returns the height. */
double up_chips_draw(UpSketch *sketch, const GArray *chips, guint term, double width);
