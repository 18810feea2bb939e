/* Layers(P) for chess in three dimensions. */
#include "engine/games/chess/position.h"
#include "widgets/figures/layers/chess-layers.h"
#include "widgets/figures/layers/subject.h"

#include <glib/gi18n-lib.h>

static bool suits(const UpPosition *position) {
  const UpChessGame *game = up_position_chess(position);

  return game != NULL && up_chess_dimensions(game->study.chess) == 3;
}

/* The frame, without the empty files and ranks that would make the men small. */
static UpBox trimmed_frame(const UpPosition *position) {
  const UpBox frame = up_chess_position_frame(position);
  g_autoptr(GArray) men =
      up_chess_men_in(up_position_chess(position)->study.chess, frame, UP_MOST_LAYERED_MEN, NULL);
  UpBox hull = UP_EMPTY_BOX;

  for (guint i = 0; men != NULL && i < men->len; i++)
    hull = up_box_including(hull, g_array_index(men, UpPlaced, i).square);
  if (up_box_is_empty(hull))
    return frame;
  hull = up_box_grown(hull, 1, 3);
  hull.low.z = frame.low.z;
  hull.high.z = frame.high.z;
  return up_box_meet(frame, hull);
}

/* Its data is the box on view. */
static UpLayers *model(UpWorker *worker G_GNUC_UNUSED, const UpPosition *start G_GNUC_UNUSED,
                       const UpPosition *position, bool shows_wins G_GNUC_UNUSED) {
  const UpChessGame *game = up_position_chess(position);
  UpBox *shown = g_new(UpBox, 1);
  UpLayers *layers =
      up_chess_layers_new(game->study.chess, game->layers, trimmed_frame(position), shown);

  layers->data = shown;
  layers->free_data = g_free;
  return layers;
}

static bool has_dots(const UpLayers *layers) {
  for (guint i = 0; i < layers->items->len; i++)
    if (g_array_index(layers->items, UpLayerItem, i).kind == UP_ITEM_DOTS)
      return true;
  return false;
}

static UpMaths *say(const UpPosition *position, const UpLayers *layers,
                    guint n_moves G_GNUC_UNUSED) {
  const UpChess *chess = up_position_chess(position)->study.chess;
  g_autoptr(GString) text =
      g_string_new(up_chess_turn(chess) == UP_LEFT ? _("White to move.") : _("Black to move."));
  const guint unseen = up_chess_count_outside(chess, *(const UpBox *)layers->data);

  if (up_chess_patterns(chess)->len > 0)
    g_string_append_printf(text, " %s",
                           has_dots(layers)
                               ? _("Where there are dots, the pattern goes on for ever.")
                               : _("Endless patterns lie outside the picture."));
  if (unseen > 0) {
    g_string_append_c(text, ' ');
    g_string_append_printf(text,
                           ngettext("%u more piece lies outside the picture.",
                                    "%u more pieces lie outside the picture.", unseen),
                           unseen);
  }
  return up_sentence(text->str, NULL);
}

const UpLayersSubject up_chess_layers_subject = {.suits = suits, .model = model, .say = say};
