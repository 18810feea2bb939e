/* The edits of a whole bar. */
#include "engine/games/chomp/bar.h"

#include <glib/gi18n-lib.h>

static UpExtent extent(const UpPosition *position) {
  return (UpExtent){up_position_bar(position)->rows, up_position_bar(position)->columns};
}

static UpExtent limit(const UpRuleset *ruleset G_GNUC_UNUSED) {
  return (UpExtent){UP_LIMIT_BAR_SIDE, UP_LIMIT_BAR_SIDE};
}

/* Each new row, column or layer is a copy of the nearest old one, and the poison is always kept. */
static UpPosition *stretch(const UpBar *bar, UpBar sides, int row_shift, int column_shift) {
  g_autofree guint16 *lengths = g_new0(guint16, (gsize)sides.rows * sides.layers);

  for (guint layer = 0; layer < sides.layers; layer++)
    for (guint row = 0; row < sides.rows; row++) {
      const gint64 old_row = CLAMP((gint64)row - row_shift, 0, bar->rows - 1);
      const guint old = up_bar_length(bar, MIN(layer, bar->layers - 1), (guint)old_row);
      const gint64 length = old == bar->columns ? sides.columns : (gint64)old + column_shift;

      lengths[layer * sides.rows + row] = old > 0 ? CLAMP(length, 0, sides.columns) : 0;
    }
  lengths[0] = MAX(lengths[0], 1);
  return up_bar_new(sides.rows, sides.layers, lengths);
}

static UpPosition *resize(const UpPosition *position, guint rows, guint columns, int row_shift,
                          int column_shift, GError **error) {
  const UpBar *bar = up_position_bar(position);

  if (!up_bar_check_size(rows, columns, bar->layers, error))
    return NULL;
  return stretch(bar, (UpBar){rows, columns, bar->layers, NULL}, row_shift, column_shift);
}

static char *count_layers(const UpPosition *position) {
  return g_strdup_printf("%u", up_position_bar(position)->layers);
}

static UpPosition *set_layers(const UpPosition *position, const char *answer, GError **error) {
  const UpBar *bar = up_position_bar(position);
  g_autofree char *digits = g_strstrip(g_strdup(answer));
  char *end = NULL;
  const guint64 layers = g_ascii_strtoull(digits, &end, 10);

  if (!g_ascii_isdigit(*digits) || *end != '\0') {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("the number of layers must be a whole number, such as 2"));
    return NULL;
  }
  if (!up_bar_check_size(bar->rows, bar->columns, layers, error))
    return NULL;
  return stretch(bar, (UpBar){bar->rows, bar->columns, (guint)layers, NULL}, 0, 0);
}

static bool is_bitten(const UpPosition *position) {
  return !up_bar_is_whole(up_position_bar(position));
}

static UpPosition *make_whole(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                              GError **error) {
  const UpBar *bar = up_position_bar(position);

  return up_bar_new_box(bar->rows, bar->columns, bar->layers, error);
}

static UpPosition *transpose(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                             GError **error G_GNUC_UNUSED) {
  return up_bar_turn(position, 1);
}

static const UpCommand commands[] = {
    {.title = N_("Layers…"),
     .hint = N_("Make the bar a box of several layers"),
     .question = N_("Number of layers"),
     .answer = count_layers,
     .apply = set_layers},
    {.title = N_("Fill"),
     .hint = N_("Put back every missing piece"),
     .applies = is_bitten,
     .apply = make_whole},
    {.title = N_("Transpose"), .hint = N_("Exchange the rows and the columns"), .apply = transpose},
    {0},
};

const UpEditing up_bar_editing = {
    .commands = commands,
    .extent = extent,
    .limit = limit,
    .resize = resize,
};
