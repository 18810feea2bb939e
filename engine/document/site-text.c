/* The text form of a site. */
#include "engine/document/section.h"
#include "engine/document/site.h"

#include <glib/gi18n-lib.h>

/* A queen's squares count from 0, as they do in positions and moves. */
static const struct {
  const char *word;
  guint n_numbers;
  guint first;
} kinds[UP_N_SITE_KINDS] = {
    [UP_SITE_VALUE] = {"value", 0, 1},
    [UP_SITE_LEFT_OPTION] = {"left-option", 1, 1},
    [UP_SITE_RIGHT_OPTION] = {"right-option", 1, 1},
    [UP_SITE_CELL] = {"cell", 1, 1},
    [UP_SITE_HEAP] = {"heap", 1, 1},
    [UP_SITE_COUNTER] = {"counter", 2, 1},
    [UP_SITE_SLICE] = {"slice", 1, 1},
    [UP_SITE_VERTEX] = {"vertex", 1, 1},
    [UP_SITE_EDGE] = {"edge", 1, 1},
    [UP_SITE_SQUARE] = {"square", 2, 0},
    [UP_SITE_PIECE] = {"piece", 3, 1},
    [UP_SITE_ELEMENT] = {"element", 1, 1},
    [UP_SITE_SPOT] = {"spot", 1, 1},
    [UP_SITE_NODE] = {"node", 1, 1},
    [UP_SITE_STICK] = {"stick", 1, 1},
    [UP_SITE_POINT] = {"point", 3, 0},
    [UP_SITE_COORD] = {"at", 3, 0},
};

/* A square of the layer 0 is written without it. */
static guint n_printed(const UpSite *site) {
  return site->kind == UP_SITE_COORD && site->numbers[2] == 0 ? 2 : kinds[site->kind].n_numbers;
}

void up_site_print(const UpSite *site, GString *text) {
  g_string_append_printf(text, "%u:%s", site->term + 1, kinds[site->kind].word);
  for (guint i = 0; i < n_printed(site); i++)
    g_string_append_printf(text, "%c%" G_GINT64_FORMAT, i == 0 ? '(' : ',',
                           site->numbers[i] + kinds[site->kind].first);
  if (kinds[site->kind].n_numbers > 0)
    g_string_append_c(text, ')');
}

static UpSiteKind kind_named(const char *word) {
  for (UpSiteKind kind = UP_SITE_NONE + 1; kind < UP_N_SITE_KINDS; kind++)
    if (g_str_equal(kinds[kind].word, word))
      return kind;
  return UP_SITE_NONE;
}

static bool read_number(const char *word, UpSiteKind kind, gint64 *number) {
  const bool is_coord = kind == UP_SITE_COORD;
  const gint64 first = kinds[kind].first;

  if (!g_ascii_string_to_signed(word, 10, is_coord ? -UP_LIMIT_COORDINATE : first,
                                is_coord ? UP_LIMIT_COORDINATE : G_MAXINT, number, NULL))
    return false;
  *number -= first;
  return true;
}

/* Printing the result again checks the punctuation, and that nothing is missing or left over. */
static bool parse(const char *text, UpSite *site) {
  g_auto(GStrv) words = g_strsplit_set(text, ":(,)", UP_SITE_MAX_NUMBERS + 3);
  const guint n_words = g_strv_length(words);
  guint64 term = 0;

  *site = (UpSite){.kind = n_words >= 2 ? kind_named(words[1]) : UP_SITE_NONE};
  if (site->kind == UP_SITE_NONE ||
      !g_ascii_string_to_unsigned(words[0], 10, 1, G_MAXINT, &term, NULL))
    return false;
  site->term = (guint)term - 1;
  for (guint i = 0; i < MIN(kinds[site->kind].n_numbers, n_words - 2); i++)
    if (*words[i + 2] != '\0' && !read_number(words[i + 2], site->kind, &site->numbers[i]))
      return false;

  g_autoptr(GString) printed = g_string_new(NULL);
  up_site_print(site, printed);
  return g_str_equal(printed->str, text);
}

bool up_site_read(const char *text, guint n_terms, UpSite *site, GError **error) {
  g_autofree char *excerpt = up_excerpt(text);

  if (!parse(text, site)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("“%s” is not a place, such as 1:cell(3)"),
                excerpt);
    return false;
  }
  if (site->term >= n_terms) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("“%s” is in a term that the sum does not have"),
                excerpt);
    return false;
  }
  return true;
}
