#include "engine/document/orbit.h"

#include "engine/document/camera.h"
#include "engine/document/settings.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *const arrangements[UP_N_ARRANGEMENTS] = {"stack", "flat", "side-by-side"};

UpLocus up_locus_moved(UpLocus locus, double x, double y, double z) {
  up_move_along(&locus.square.x, &locus.x, x);
  up_move_along(&locus.square.y, &locus.y, y);
  up_move_along(&locus.square.z, &locus.z, z);
  return locus;
}

double up_locus_offset(const UpLocus *from, const UpLocus *to, guint axis) {
  const gint64 start = up_coord_on(from->square, axis);
  const gint64 end = up_coord_on(to->square, axis);
  const double whole = (double)up_gap(start, end);
  const double part = axis == 0 ? to->x - from->x : axis == 1 ? to->y - from->y : to->z - from->z;

  return (end < start ? -whole : whole) + part;
}

UpLocus up_locus_between(UpLocus from, UpLocus to, double fraction) {
  const double share = fraction <= 0.5 ? fraction : fraction - 1;

  return up_locus_moved(fraction <= 0.5 ? from : to, share * up_locus_offset(&from, &to, 0),
                        share * up_locus_offset(&from, &to, 1),
                        share * up_locus_offset(&from, &to, 2));
}

bool up_orbit_equal(const UpOrbit *a, const UpOrbit *b) {
  g_autofree char *first = up_orbit_to_text(a);
  g_autofree char *second = up_orbit_to_text(b);

  return g_str_equal(first, second);
}

static void print_reals(GString *text, const char *key, const double *numbers, guint count) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf(text, " %s", key);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(text, "%c%s", i == 0 ? '=' : ',',
                           g_ascii_formatd(digits, sizeof digits, "%.6g", numbers[i]));
}

char *up_orbit_to_text(const UpOrbit *orbit) {
  const UpLocus *centre = &orbit->centre;
  GString *text =
      g_string_new(orbit->arrangement != UP_STACKED ? arrangements[orbit->arrangement] : "");

  if (orbit->has_turn)
    print_reals(text, "turn", &orbit->turn, 1);
  if (orbit->has_tilt)
    print_reals(text, "tilt", &orbit->tilt, 1);
  if (orbit->spread > 0)
    print_reals(text, "spread", &orbit->spread, 1);
  if (orbit->has_active)
    g_string_append_printf(text, " layer=%" G_GINT64_FORMAT, orbit->active);
  if (orbit->is_clipped)
    g_string_append_printf(text, " layers=%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, orbit->lowest,
                           orbit->highest);
  if (orbit->span > 0) {
    print_reals(text, "span", &orbit->span, 1);
    g_string_append(text, " centre=");
    up_coord_print(centre->square, 3, text);
    if (centre->x != 0 || centre->y != 0 || centre->z != 0)
      print_reals(text, "offset", (double[]){centre->x, centre->y, centre->z}, 3);
  }
  return g_strchug(g_string_free(text, false));
}

static bool read_reals(const char *text, double least, double most, double *const *numbers,
                       guint count, GError **error) {
  for (guint i = 0; i < count; i++) {
    char *end = NULL;

    *numbers[i] = g_ascii_strtod(text, &end);
    if (end == text || *end != (i + 1 < count ? ',' : '\0') ||
        !(*numbers[i] >= least && *numbers[i] <= most)) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  count == 1 ? _("this takes a number from %g to %g")
                             : _("this takes three numbers from %g to %g"),
                  least, most);
      return false;
    }
    text = end + 1;
  }
  return true;
}

static bool read_integers(const char *text, const char *between, gint64 *const *numbers,
                          guint count, const char *example, GError **error) {
  g_auto(GStrv) words = g_strsplit(text, between, (int)count);
  bool is_sound = g_strv_length(words) == count;

  for (guint i = 0; is_sound && i < count; i++)
    is_sound = g_ascii_string_to_signed(words[i], 10, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE,
                                        numbers[i], NULL);
  if (!is_sound)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("this takes whole numbers within the limit, as in %s"), example);
  return is_sound;
}

static bool read_range(UpOrbit *orbit, const char *text, GError **error) {
  gint64 first = 0;
  gint64 last = 0;

  if (!read_integers(text, "..", (gint64 *[]){&first, &last}, 2, "layers=0..5", error))
    return false;
  orbit->is_clipped = true;
  orbit->lowest = MIN(first, last);
  orbit->highest = MAX(first, last);
  return true;
}

static bool read_word(UpOrbit *orbit, const char *word, GError **error) {
  const char *value = strchr(word, '=') != NULL ? strchr(word, '=') + 1 : "";
  UpLocus *centre = &orbit->centre;

  for (UpArrangement i = 0; i < UP_N_ARRANGEMENTS; i++)
    if (g_str_equal(word, arrangements[i])) {
      orbit->arrangement = i;
      return true;
    }
  if (g_str_has_prefix(word, "turn="))
    return orbit->has_turn = read_reals(value, -180, 180, (double *[]){&orbit->turn}, 1, error);
  if (g_str_has_prefix(word, "tilt="))
    return orbit->has_tilt = read_reals(value, -90, 90, (double *[]){&orbit->tilt}, 1, error);
  if (g_str_has_prefix(word, "spread="))
    return read_reals(value, UP_LEAST_SPREAD, UP_MOST_SPREAD, (double *[]){&orbit->spread}, 1,
                      error);
  if (g_str_has_prefix(word, "span="))
    return read_reals(value, UP_LEAST_ORBIT_SPAN, UP_MOST_ORBIT_SPAN, (double *[]){&orbit->span}, 1,
                      error);
  if (g_str_has_prefix(word, "offset="))
    return read_reals(value, -0.5, 0.5, (double *[]){&centre->x, &centre->y, &centre->z}, 3, error);
  if (g_str_has_prefix(word, "centre="))
    return read_integers(value, ",",
                         (gint64 *[]){&centre->square.x, &centre->square.y, &centre->square.z}, 3,
                         "centre=5,-3,0", error);
  if (g_str_has_prefix(word, "layer="))
    return orbit->has_active =
               read_integers(value, ",", (gint64 *[]){&orbit->active}, 1, "layer=2", error);
  if (g_str_has_prefix(word, "layers="))
    return read_range(orbit, value, error);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the words of a view are %s"),
              "stack, flat, side-by-side, turn=, tilt=, spread=, layer=, layers=, span=, centre=, "
              "offset=");
  return false;
}

bool up_orbit_parse(UpOrbit *orbit, const char *text, GError **error) {
  g_auto(GStrv) words = up_settings_split(text);
  UpOrbit changed = *orbit;

  for (char **word = words; *word != NULL; word++)
    if (!read_word(&changed, *word, error)) {
      g_autofree char *excerpt = up_excerpt(*word);

      g_prefix_error(error, "“%s”: ", excerpt);
      return false;
    }
  *orbit = changed;
  return true;
}

void up_orbit_write(const UpOrbit *orbit, UpSection *section) {
  g_autofree char *text = up_orbit_to_text(orbit);

  if (*text != '\0')
    up_section_set_text(section, "View", text);
}

UpOrbit up_orbit_read(UpSection *section) {
  g_autofree char *text =
      up_section_has(section, "View") ? up_section_get_text(section, "View") : NULL;
  GError *error = NULL;
  UpOrbit orbit = {0};

  if (text != NULL && !up_orbit_parse(&orbit, text, &error))
    up_section_take_error(section, "View", error);
  return orbit;
}
