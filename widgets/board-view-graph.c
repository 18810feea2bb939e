/* The shape of graphs in the board view, and play on them. */
#include "widgets/board-view-private.h"

#include <glib/gi18n-lib.h>

static const UpGraph *graph_at(const UpBoardView *self, const UpPart *part) {
  return up_position_graph(self->sum->terms[part->term]);
}

static char *name(const UpPosition *term) {
  const UpGraph *graph = up_position_graph(term);
  guint count = up_graph_cuts_edges(graph->rules) ? graph->n_edges : graph->n_vertices;

  /* Translators: a game, and the size of its graph. */
  return g_strdup_printf(up_graph_cuts_edges(graph->rules)
                             ? ngettext("%s with %u edge", "%s with %u edges", count)
                             : ngettext("%s with %u vertex", "%s with %u vertices", count),
                         _(term->ruleset->title), count);
}

/* In Edit mode each free point is a part of its own, so that a step to the next one counts. */
static UpPart pick(const UpBoardView *self, UpAim aim) {
  if (aim.part.kind == UP_PART_TERM)
    return aim.part;

  const UpGraph *graph = graph_at(self, &aim.part);
  guint term = aim.part.term;
  UpPoint point = up_board_drawing_point(self, term, aim.point);
  UpGraphSpot spot =
      (up_board_is_playing(self) ? up_graph_move_spot_at : up_graph_spot_at)(graph, point);
  if (spot.kind == UP_SPOT_FREE)
    return (UpPart){UP_PART_SHEET, term, .index = (guint)spot.at.x, .counter = (guint)spot.at.y};
  return (UpPart){spot.kind == UP_SPOT_EDGE ? UP_PART_LINK : UP_PART_VERTEX, term,
                  .index = spot.index};
}

static bool is_move_part(const UpPart *part) {
  return part->kind == UP_PART_LINK || part->kind == UP_PART_VERTEX;
}

/* By edge or by vertex: the moves of a side, if the player to move may make them. */
static bool *usable_moves(const UpBoardView *self, const UpPart *part, UpSide side) {
  return up_graph_legal_moves(
      graph_at(self, part), up_board_may_use(self, part->term, side) ? side : up_board_mover(self));
}

static UpMove *play_preview(const UpBoardView *self, UpAim aim) {
  if (!self->scene.human_to_move || !is_move_part(&aim.part))
    return NULL;

  UpSide side = aim.shifted ? up_opponent(up_board_mover(self)) : up_board_mover(self);
  for (guint i = 0; i < 2; i++, side = up_opponent(side)) {
    g_autofree bool *is_legal = usable_moves(self, &aim.part, side);

    if (is_legal[aim.part.index] && up_board_may_use(self, aim.part.term, side)) {
      const UpMove move = up_graph_move(graph_at(self, &aim.part), side, aim.part.index);
      g_autofree char *text = move.text;

      return up_board_own_move(self, &move, aim.part.term);
    }
  }
  return NULL;
}

/* Arrows may pass over an edge that lies close to others, so these keys go round all the moves. */
static bool play_key(UpBoardView *self, guint key) {
  if (key != GDK_KEY_n && key != GDK_KEY_p)
    return false;

  const UpGraph *graph = graph_at(self, &self->focus);
  bool cuts = up_graph_cuts_edges(graph->rules);
  guint count = cuts ? graph->n_edges : graph->n_vertices;
  g_autofree bool *lefts = usable_moves(self, &self->focus, UP_LEFT);
  g_autofree bool *rights = usable_moves(self, &self->focus, UP_RIGHT);
  guint index = is_move_part(&self->focus) && self->focus.index < count ? self->focus.index : 0;

  for (guint i = 0; i < count; i++) {
    index = (index + (key == GDK_KEY_n ? 1 : count - 1)) % count;
    if (lefts[index] || rights[index]) {
      self->focus =
          (UpPart){cuts ? UP_PART_LINK : UP_PART_VERTEX, self->focus.term, .index = index};
      break;
    }
  }
  up_board_show_focus(self);
  return true;
}

static bool key_pressed(UpBoardView *self, guint key, GdkModifierType state) {
  if (state != 0 && key != GDK_KEY_Escape)
    return false;
  return (up_board_is_playing(self) ? play_key : up_board_sketch_key)(self,
                                                                      gdk_keyval_to_lower(key));
}

const UpBoardShape up_board_graph_shape = {
    .name = name,
    .pick = pick,
    .key = key_pressed,
    .edit_preview = up_board_sketch_preview,
    .edit_focus = up_board_sketch_focus,
    .edit_press = up_board_sketch_press,
    .edit_drag = up_board_sketch_drag,
    .edit_release = up_board_sketch_release,
    .edit_anchor = up_board_sketch_anchor,
    .play_preview = play_preview,
    .play_press = up_board_play_click,
};
