/* Bars, and the bites and turns that make new ones. */
#include "engine/games/chomp/bar.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition head;
  UpBar bar;
  guint16 lengths[];
} BarPosition;

UpPosition *up_bar_new(guint rows, guint layers, const guint16 *lengths) {
  UpBar bar = {rows, lengths[0], layers, NULL};

  while (bar.rows > 1 && lengths[bar.rows - 1] == 0)
    bar.rows--;
  while (bar.layers > 1 && lengths[(gsize)(bar.layers - 1) * rows] == 0)
    bar.layers--;

  const gsize layer_bytes = bar.rows * sizeof *lengths;
  BarPosition *position = up_position_alloc(&up_chomp, sizeof *position + bar.layers * layer_bytes);
  for (gsize layer = 0; layer < bar.layers; layer++)
    memcpy(position->lengths + layer * bar.rows, lengths + layer * rows, layer_bytes);
  position->bar = bar;
  position->bar.lengths = position->lengths;
  return &position->head;
}

bool up_bar_check_size(guint64 rows, guint64 columns, guint64 layers, GError **error) {
  if (MIN(MIN(rows, columns), layers) == 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("each side of a bar must be at least 1, to hold the poison"));
  else if (MAX(MAX(rows, columns), layers) > UP_LIMIT_BAR_SIDE)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the bar is beyond the limit of %d pieces on a side"), UP_LIMIT_BAR_SIDE);
  else if (layers > 1 && rows * columns * layers > UP_LIMIT_BOX_PLACES)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the box is beyond the limit of %d for rows × columns × layers"),
                UP_LIMIT_BOX_PLACES);
  else
    return true;
  return false;
}

UpPosition *up_bar_new_box(guint64 rows, guint64 columns, guint64 layers, GError **error) {
  if (!up_bar_check_size(rows, columns, layers, error))
    return NULL;

  g_autofree guint16 *lengths = g_new0(guint16, rows * layers);
  for (guint i = 0; i < rows * layers; i++)
    lengths[i] = (guint16)columns;
  return up_bar_new((guint)rows, (guint)layers, lengths);
}

const UpBar *up_position_bar(const UpPosition *position) {
  g_assert(position->ruleset->shape == UP_SHAPE_BAR);
  return &((const BarPosition *)position)->bar;
}

guint up_bar_n_pieces(const UpBar *bar) {
  guint count = 0;

  for (guint i = 0; i < bar->rows * bar->layers; i++)
    count += bar->lengths[i];
  return count;
}

bool up_bar_is_whole(const UpBar *bar) {
  return up_bar_length(bar, bar->layers - 1, bar->rows - 1) == bar->columns;
}

bool up_bar_next_piece(const UpBar *bar, UpPlace *place) {
  place->column++;
  if (!up_bar_has(bar, *place))
    *place = (UpPlace){place->row + 1, 0, place->layer};
  if (!up_bar_has(bar, *place))
    *place = (UpPlace){0, 0, place->layer + 1};
  return up_bar_has(bar, *place);
}

UpPosition *up_bar_bite(const UpPosition *position, UpPlace place) {
  const UpBar *bar = up_position_bar(position);

  if (up_place_is_poison(place) || !up_bar_has(bar, place))
    return NULL;

  g_autofree guint16 *lengths = g_memdup2(bar->lengths, sizeof *lengths * bar->rows * bar->layers);
  for (guint layer = place.layer; layer < bar->layers; layer++)
    for (guint i = layer * bar->rows + place.row; i < (layer + 1) * bar->rows; i++)
      lengths[i] = MIN(lengths[i], place.column);
  return up_bar_new(bar->rows, bar->layers, lengths);
}

UpPosition *up_bar_restore(const UpPosition *position, UpPlace place) {
  const UpBar *bar = up_position_bar(position);
  const guint rows = MAX(bar->rows, place.row + 1);
  const guint layers = MAX(bar->layers, place.layer + 1);
  g_autofree guint16 *lengths = g_new0(guint16, (gsize)rows * layers);

  for (guint layer = 0; layer < layers; layer++)
    for (guint row = 0; row < rows; row++) {
      const guint least = layer <= place.layer && row <= place.row ? place.column + 1 : 0;

      lengths[layer * rows + row] = MAX(up_bar_length(bar, layer, row), least);
    }
  return up_bar_new(rows, layers, lengths);
}

static UpPosition *exchange_rows_and_columns(const UpPosition *position) {
  const UpBar *bar = up_position_bar(position);
  g_autofree guint16 *lengths = g_new0(guint16, (gsize)bar->columns * bar->layers);

  for (guint layer = 0; layer < bar->layers; layer++)
    for (guint column = 0, height = bar->rows; column < bar->columns; column++) {
      while (height > 0 && up_bar_length(bar, layer, height - 1) <= column)
        height--;
      lengths[layer * bar->columns + column] = (guint16)height;
    }
  return up_bar_new(bar->columns, bar->layers, lengths);
}

static UpPosition *exchange_rows_and_layers(const UpPosition *position) {
  const UpBar *bar = up_position_bar(position);
  g_autofree guint16 *lengths = g_new0(guint16, (gsize)bar->rows * bar->layers);

  for (guint layer = 0; layer < bar->layers; layer++)
    for (guint row = 0; row < bar->rows; row++)
      lengths[row * bar->layers + layer] = (guint16)up_bar_length(bar, layer, row);
  return up_bar_new(bar->layers, bar->rows, lengths);
}

/* The two exchanges, taken alternately, pass through all six orders. */
UpPosition *up_bar_turn(const UpPosition *position, guint turn) {
  UpPosition *turned = up_position_ref(position);

  for (guint i = 0; i < turn; i++) {
    g_autoptr(UpPosition) old = turned;

    turned = i % 2 == 0 ? exchange_rows_and_columns(old) : exchange_rows_and_layers(old);
  }
  return turned;
}

guint up_bar_best_turn(const UpBar *bar) {
  UpBar sides = *bar;
  guint turn = 0;

  while (sides.rows > sides.columns ||
         (up_bar_is_flat(bar) ? sides.layers > 1 : sides.layers < sides.columns))
    sides = turn++ % 2 == 0 ? (UpBar){sides.columns, sides.rows, sides.layers, NULL}
                            : (UpBar){sides.layers, sides.columns, sides.rows, NULL};
  return turn;
}
