/* The text forms of bars and of their moves. */
#include "engine/games/chomp/bar.h"

#include <glib/gi18n-lib.h>

/* Passes a sign, and any spaces before it. */
static bool pass(const char **text, char sign) {
  *text += strspn(*text, " \t\r\n");
  if (**text != sign)
    return false;
  *text += sign != '\0';
  return true;
}

/* A number beyond the limit on sides is read as just beyond it. */
static bool read_number(const char **text, guint *number) {
  char *end = NULL;

  if (pass(text, '\0') || !g_ascii_isdigit(**text))
    return false;

  const guint64 value = g_ascii_strtoull(*text, &end, 10);
  *number = MIN(value, UP_LIMIT_BAR_SIDE + 1);
  *text = end;
  return true;
}

/* `bar` is what has been read so far. */
static bool check_row(const UpBar *bar, guint layer, guint row, guint length, GError **error) {
  if (row > 0 && length > up_bar_length(bar, layer, row - 1)) {
    if (layer == 0)
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("row %u is longer than row %u, but the lengths must never increase"), row + 1,
                  row);
    else
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("in layer %u, row %u is longer than row %u, but the lengths must never "
                    "increase"),
                  layer + 1, row + 1, row);
    return false;
  }
  if (layer > 0 && length > up_bar_length(bar, layer - 1, row)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("row %u is longer in layer %u than in layer %u, but each layer must fit on the "
                  "one before"),
                row + 1, layer + 1, layer);
    return false;
  }
  return true;
}

static UpPosition *read_lengths(const UpRuleset *ruleset, const char *text, GError **error) {
  guint16 lengths[UP_LIMIT_BOX_PLACES] = {0};
  UpBar bar = {.lengths = lengths};
  guint layer = 0;

  for (guint row = 0, length = 0;;) {
    if (!read_number(&text, &length))
      return up_ruleset_refuse(ruleset, error);
    if (!check_row(&bar, layer, row, length, error))
      return NULL;
    if (length > 0 || bar.layers == 0) {
      bar = (UpBar){MAX(bar.rows, row + 1), MAX(bar.columns, length), layer + 1, lengths};
      if (!up_bar_check_size(bar.rows, bar.columns, bar.layers, error))
        return NULL;
      lengths[layer * bar.rows + row] = (guint16)length;
    }
    if (pass(&text, '\0'))
      return up_bar_new(bar.rows, bar.layers, lengths);
    if (pass(&text, '|')) {
      layer++;
      row = 0;
    } else if (pass(&text, ',')) {
      row++;
    } else {
      return up_ruleset_refuse(ruleset, error);
    }
  }
}

UpPosition *up_bar_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                        GError **error) {
  guint64 sides[] = {1, 1, 1};

  if (n_arguments == 1 && arguments[0].string != NULL)
    return read_lengths(ruleset, *arguments[0].string != '\0' ? arguments[0].string : "1", error);
  if (n_arguments < 2 || n_arguments > G_N_ELEMENTS(sides))
    return up_ruleset_refuse(ruleset, error);
  for (guint i = 0; i < n_arguments; i++) {
    mpz_srcptr side = arguments[i].integer;

    if (side == NULL)
      return up_ruleset_refuse(ruleset, error);
    sides[i] = mpz_sgn(side) < 0 ? 0 : mpz_fits_uint_p(side) ? mpz_get_ui(side) : G_MAXUINT;
  }
  return up_bar_new_box(sides[0], sides[1], sides[2], error);
}

void up_bar_print(const UpPosition *position, GString *text) {
  const UpBar *bar = up_position_bar(position);

  if (up_bar_is_whole(bar)) {
    g_string_append_printf(text, "%u,%u", bar->rows, bar->columns);
    if (bar->layers > 1)
      g_string_append_printf(text, ",%u", bar->layers);
    return;
  }
  for (guint layer = 0; layer < bar->layers; layer++)
    for (guint row = 0; up_bar_length(bar, layer, row) > 0; row++)
      g_string_append_printf(text, "%c%u",
                             row > 0     ? ','
                             : layer > 0 ? '|'
                                         : '"',
                             up_bar_length(bar, layer, row));
  g_string_append_c(text, '"');
}

UpMove up_bar_move(const UpBar *bar, UpSide side, UpPlace place) {
  const guint row = place.row + 1;
  const guint column = place.column + 1;

  return (UpMove){.side = side,
                  .text = bar->layers > 1
                              ? g_strdup_printf("(%u,%u,%u)", row, column, place.layer + 1)
                              : g_strdup_printf("(%u,%u)", row, column),
                  .n_cells = 1,
                  .cells = {up_place_index(place)}};
}

/* A box may have been bitten down to one layer, so there the layer may be given or left out. */
bool up_bar_read_place(const UpBar *bar, const char *text, UpPlace *place) {
  guint row = 0;
  guint column = 0;
  guint layer = 1;

  if (!pass(&text, '(') || !read_number(&text, &row) || !pass(&text, ',') ||
      !read_number(&text, &column) ||
      (pass(&text, ',') ? !read_number(&text, &layer) : bar->layers > 1) || !pass(&text, ')') ||
      !pass(&text, '\0') || row == 0 || column == 0 || layer == 0)
    return false;
  *place = (UpPlace){row - 1, column - 1, layer - 1};
  return up_bar_has(bar, *place) && !up_place_is_poison(*place);
}
