/* What the window and the exports need to know of Chomp's board. */
#include "engine/games/chomp/bites.h"
#include "widgets/figures/chomp/bar-board.h"

#include <glib/gi18n-lib.h>

static const char *help(const UpRuleset *ruleset G_GNUC_UNUSED, UpMode mode) {
  return mode == UP_MODE_EDIT ? _("Click or drag over pieces to carve them away, and over empty "
                                  "places to fill them. Drag an edge to resize the bar.")
                              : NULL;
}

static guint overlays(const UpPosition *position G_GNUC_UNUSED) {
  return UP_VIEW_COLOURING | UP_VIEW_GRUNDY;
}

static void chart_values(UpWorker *worker, const UpPosition *position, guint16 *entries) {
  const UpBar *bar = up_position_bar(position);
  g_autoptr(GArray) values = up_bar_values_left(worker, position);
  UpPlace place = {0};

  for (guint i = 0; i < values->len && up_bar_next_piece(bar, &place); i++)
    entries[up_bar_chart_index(bar, place)] = (guint16)g_array_index(values, guint, i);
}

static void chart_wins(UpWorker *worker, const UpPosition *position, guint16 *entries) {
  const UpBar *bar = up_position_bar(position);
  g_autoptr(GArray) places = up_bar_bites_to(worker, position, UP_BAR_WINS, 0);

  for (UpPlace place = {0}; up_bar_next_piece(bar, &place);)
    entries[up_bar_chart_index(bar, place)] = 1;
  for (guint i = 0; i < places->len; i++)
    entries[up_bar_chart_index(bar, g_array_index(places, UpPlace, i))] = 0;
}

static GBytes *chart(UpWorker *worker, const UpChartCall *call) {
  const gsize bytes = up_bar_chart_bytes(up_position_bar(call->position));

  if (!up_worker_charge(worker, bytes))
    return g_bytes_new(NULL, 0);

  guint16 *entries = g_malloc0(bytes);
  if (call->look.overlays & UP_VIEW_GRUNDY)
    chart_values(worker, call->position, entries);
  else
    chart_wins(worker, call->position, entries);
  return g_bytes_new_take(entries, bytes);
}

const UpBoardKind up_bar_board_kind = {
    .new_board = up_bar_board_new,
    .help = help,
    .overlays = overlays,
    .charted = UP_VIEW_COLOURING | UP_VIEW_GRUNDY,
    .chart = chart,
};
