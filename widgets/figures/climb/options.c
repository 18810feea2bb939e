#include "widgets/figures/climb/options.h"

#include <glib/gi18n-lib.h>

#define TYPE_SIZE 9.0
#define HEIGHT 15.0
#define PADDING 5.0
#define GAP 3.0
#define GROUP_GAP 11.0

const char *up_option_text(const UpSettings *settings, const char *key, const char *usual) {
  for (char **choice = settings->choices; *choice != NULL; choice++)
    if (g_str_has_prefix(*choice, key) && (*choice)[strlen(key)] == '=')
      return *choice + strlen(key) + 1;
  return usual;
}

guint up_option_number(const UpSettings *settings, const char *key, guint least, guint most,
                       guint usual) {
  guint64 number = 0;

  return g_ascii_string_to_unsigned(up_option_text(settings, key, ""), 10, least, most, &number,
                                    NULL)
             ? (guint)number
             : usual;
}

bool up_option_argument(const UpResult *argument, const char *name, guint most, guint *number,
                        GError **error) {
  mpq_srcptr given = argument->form->number;

  if (mpz_cmp_ui(mpq_denref(given), 1) != 0 || mpq_sgn(given) <= 0 ||
      mpq_cmp_ui(given, most, 1) > 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s is a whole number from 1 to %u"), name,
                most);
    return false;
  }
  *number = (guint)mpz_get_ui(mpq_numref(given));
  return true;
}

UpSettings *up_options_without(const UpSettings *settings, const char *prefix) {
  UpSettings *rest = up_settings_new();

  for (char **name = settings->switches; *name != NULL; name++)
    up_settings_replace(&rest, up_settings_with_switch(rest, *name, true));
  for (char **choice = settings->choices; *choice != NULL; choice++)
    if (!g_str_has_prefix(*choice, prefix))
      up_settings_replace(&rest, up_settings_with_choice(rest, G_MAXUINT, *choice));
  return rest;
}

UpSettings *up_options_with(const UpSettings *settings, const char *key, const char *value) {
  g_autofree char *prefix = g_strconcat(key, "=", NULL);
  g_autofree char *choice = g_strconcat(prefix, value, NULL);
  g_autoptr(UpSettings) rest = up_options_without(settings, prefix);

  return up_settings_with_choice(rest, G_MAXUINT, choice);
}

UpSettings *up_options_with_number(const UpSettings *settings, const char *key, guint value) {
  g_autofree char *text = g_strdup_printf("%u", value);

  return up_options_with(settings, key, text);
}

static void clear_chip(gpointer data) {
  g_free(((UpChip *)data)->title);
  up_settings_unref(((UpChip *)data)->settings);
}

GArray *up_chips_new(void) {
  GArray *chips = g_array_new(FALSE, FALSE, sizeof(UpChip));

  g_array_set_clear_func(chips, clear_chip);
  return chips;
}

void up_chips_add(GArray *chips, const char *group, const char *title, bool is_chosen,
                  UpSettings *settings) {
  g_array_append_vals(chips, &(UpChip){group, g_strdup(title), is_chosen, settings}, 1);
}

/* The group's caption, and then the titles of its chips. Sets the width that they take. */
static GPtrArray *type_group(const GArray *chips, guint first, double *width) {
  const char *group = g_array_index(chips, UpChip, first).group;
  GPtrArray *labels = g_ptr_array_new();

  g_ptr_array_add(labels, up_type_text(group, UP_FACE_ITALIC, TYPE_SIZE));
  for (guint i = first; i < chips->len && g_array_index(chips, UpChip, i).group == group; i++)
    g_ptr_array_add(labels,
                    up_type_text(g_array_index(chips, UpChip, i).title, UP_FACE_TEXT, TYPE_SIZE));
  *width = -2 * PADDING;
  for (guint i = 0; i < labels->len; i++)
    *width += ((const UpLabel *)labels->pdata[i])->box.width + 2 * PADDING + GAP;
  return labels;
}

double up_chips_draw(UpSketch *sketch, const GArray *chips, guint term, double width) {
  UpPoint at = {0, 0};

  for (guint next = 0; next < chips->len; at.x += GROUP_GAP) {
    double needed = 0;
    g_autoptr(GPtrArray) labels = type_group(chips, next, &needed);

    if (at.x > 0 && at.x + needed > width)
      at = (UpPoint){0, at.y + UP_CHIP_ROW};
    at.x += up_sketch_label(sketch, labels->pdata[0], (UpPoint){at.x, at.y + HEIGHT / 2},
                            UP_ANCHOR_LEFT, UP_ROLE_INK)
                .width +
            PADDING;
    for (guint i = 1; i < labels->len; i++, next++) {
      UpLabel *label = labels->pdata[i];
      const UpRect box = {at.x, at.y, label->box.width + 2 * PADDING, HEIGHT};

      up_sketch_box(sketch, box, 3,
                    g_array_index(chips, UpChip, next).is_chosen ? UP_STYLE_CHOSEN
                                                                 : UP_STYLE_PLAIN);
      up_sketch_label_within(sketch, label, box, UP_ANCHOR_CENTRE, UP_ROLE_INK);
      up_sketch_part(sketch, up_item(term, next), box);
      at.x += box.width + GAP;
    }
  }
  return at.y + UP_CHIP_ROW;
}
