/* The real men of a climb in space, in the layer view. */
#include "widgets/figures/climb/moment.h"
#include "widgets/figures/layers/chess-layers.h"
#include "widgets/figures/layers/figure.h"
#include "widgets/figures/mates/subject.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define CAPTION 13.0
#define USUAL_TURN (-25.0)
#define LAYER_MARGIN 3 /* more squares, when one layer is shown */
#define WHOLE_SPREAD 2.0
#define LEAST_PART 3.0

/* It has Black's room too, while the king is still near that. */
static UpBox box_on_view(const UpClimbMoment *moment, UpCoord king, bool is_flat) {
  const UpEmbedding *embedding = moment->ascent->embedding;
  const UpBox near = up_box_grown(up_chess_box_near(king), is_flat ? LAYER_MARGIN : 0, 2);

  if (moment->is_whole)
    return embedding->frame;
  return king.z <= embedding->room.high.z
             ? up_box_including(up_box_including(near, embedding->room.low), embedding->room.high)
             : near;
}

static void add_mark(GArray *marks, UpLayerItem mark) {
  g_array_append_val(marks, mark);
}

static void mark_room(GArray *marks, UpBox room) {
  UpLayerItem name = {UP_ITEM_TEXT, .at = up_locus((UpCoord){(room.low.x + room.high.x) / 2,
                                                             room.low.y - 2, room.low.z})};

  g_strlcpy(name.text, _("Black mates in 2"), sizeof name.text);
  add_mark(marks, (UpLayerItem){UP_ITEM_FRAME, up_locus(room.low), up_locus(room.high),
                                .role = UP_ROLE_RIGHT, .is_dashed = true});
  add_mark(marks, name);
}

static GArray *marks_in(const UpClimbMoment *moment, UpBox box) {
  const UpEmbedding *embedding = moment->ascent->embedding;
  const UpChessMove move = up_moment_stage(moment)->move;
  GArray *marks = up_layer_items_new();

  for (guint cell = 0; cell < embedding->cells->len; cell++)
    if (up_box_contains(&box, up_moment_square(moment, cell)))
      add_mark(marks, (UpLayerItem){UP_ITEM_LIGHT, up_locus(up_moment_square(moment, cell)),
                                    .role = UP_ROLE_WIN, .opacity = 0.8});
  for (guint i = 0; i < moment->choices->len; i++) {
    const UpCoord square = up_moment_square(moment, g_array_index(moment->choices, guint, i));

    if (up_box_contains(&box, square))
      add_mark(marks, (UpLayerItem){UP_ITEM_RING, up_locus(square), .role = UP_ROLE_ACCENT,
                                    .is_prominent = true});
  }
  if (moment->ply > 0 && up_box_contains(&box, move.from) && up_box_contains(&box, move.to))
    add_mark(marks, (UpLayerItem){UP_ITEM_ARROW, up_locus(move.from), up_locus(move.to),
                                  .role = UP_ROLE_ACCENT});
  if (up_box_contains(&box, embedding->room.low))
    mark_room(marks, embedding->room);
  return marks;
}

static void list_cells(UpSketch *sketch, const UpClimbMoment *moment, const UpFigure *figure,
                       UpBox box, UpFrame frame) {
  const double side = MAX(LEAST_PART, 0.8 * frame.scale * up_layers_figure_pitch(figure));
  UpPoint point;

  for (guint cell = 0; cell < moment->ascent->embedding->cells->len; cell++) {
    const UpCoord square = up_moment_square(moment, cell);

    if (up_box_contains(&box, square) && up_layers_figure_locate(figure, up_locus(square), &point))
      up_sketch_part(sketch, up_item(UP_CLIMB_CELL, cell),
                     up_rect_around(up_frame_point(frame, point), side, side));
  }
}

void up_moment_draw_in_space(UpSketch *sketch, const UpClimbMoment *moment, const UpOrbit *orbit,
                             UpRect room) {
  const UpChess *chess = up_moment_stage(moment)->chess;
  const bool is_flat = orbit->arrangement == UP_FLAT;
  UpOrbit own = *orbit;
  UpCoord king = {0};
  UpBox box;

  up_chess_king(chess, UP_RIGHT, &king);
  own.has_turn = true;
  own.turn = remainder(USUAL_TURN + orbit->turn, 360);
  own.has_active = is_flat || !moment->is_whole;
  own.active = king.z;
  own.spread = moment->is_whole ? WHOLE_SPREAD : 0;

  g_autoptr(UpLayers) layers =
      up_chess_layers_new(chess, NULL, box_on_view(moment, king, is_flat), &box);
  g_autoptr(GArray) marks = marks_in(moment, box);
  const UpRect stage = {room.x, room.y, room.width, room.height - CAPTION};
  UpFigure *figure = up_layers_figure_new(layers, &own, &(UpLayersOptions){.marks = marks});

  list_cells(sketch, moment, figure, box, up_sketch_figure(sketch, figure, stage));
  if (!up_box_contains(&box, moment->ascent->embedding->room.low))
    up_sketch_label(
        sketch,
        up_type_text(_("Out of view below: the room where Black mates in 2"), UP_FACE_ITALIC, 8.5),
        (UpPoint){up_rect_centre(room).x, up_rect_bottom(room)}, (UpAnchor){0.5, 1}, UP_ROLE_INK);
}
