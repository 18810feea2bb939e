/* Drawing Sprouts. A curve is drawn in the same way in both modes: by a stroke from spot to spot,
 * or by a click on each of the two. */
#include "engine/games/sprouts/sprouts.h"
#include "widgets/board-view-private.h"
#include "widgets/figures/sprouts/sprouts-board.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  LINE_REACH = 50,
  LEAST_STEP = 12,
};

typedef struct {
  guint term;
  GArray *stroke; /* of UpDot; NULL unless the pointer is down */
  bool has_left;  /* the place where it began */
  UpFault fault;  /* of the stroke so far */
  bool is_holding;
  guint held; /* the spot that was clicked first */
} Pen;

static Pen *pen_of(const UpBoardView *self) {
  return up_board_state(self, UP_SHAPE_SPROUTS);
}

static void drop_pen(UpBoardView *self) {
  g_clear_pointer(&pen_of(self)->stroke, g_array_unref);
  *pen_of(self) = (Pen){0};
}

static const UpDrawing *drawing_of(const UpBoardView *self, guint term) {
  return up_sprouts_drawing(self->sum->terms[term]);
}

static UpDot dot_at(const UpBoardView *self, guint term, UpPoint point) {
  const UpFigure *board = up_board_locate_in(self, term, &point);

  return up_sprouts_board_dot(board, point);
}

static UpToolKind tool_of(const UpBoardView *self, guint term) {
  return up_board_is_playing(self) ? UP_TOOL_PEN : up_board_tool(self, term);
}

static bool is_on_sheet(const UpPart *part) {
  return part->kind == UP_PART_SHEET || part->kind == UP_PART_CURVE || part->kind == UP_PART_SPOT;
}

static UpPart pick(const UpBoardView *self, UpAim aim) {
  if (!is_on_sheet(&aim.part))
    return aim.part;

  const guint term = aim.part.term;
  const UpDot dot = dot_at(self, term, aim.point);
  const int spot = up_drawing_spot_at(drawing_of(self, term), dot, UP_DRAWING_SNAP);
  const int line = tool_of(self, term) == UP_TOOL_ERASE
                       ? up_drawing_line_at(drawing_of(self, term), dot, LINE_REACH)
                       : -1;
  if (spot >= 0 || line >= 0)
    return (UpPart){spot >= 0 ? UP_PART_SPOT : UP_PART_CURVE, term,
                    .index = (guint)(spot >= 0 ? spot : line)};
  return (UpPart){UP_PART_SHEET, term, (guint)dot.x, .counter = (guint)dot.y};
}

/* Takes the drawing. Without one, it says why not. */
static void apply(UpBoardView *self, guint term, UpDrawing *after, const char *why_not) {
  g_autoptr(UpDrawing) taken = after;

  drop_pen(self);
  if (taken == NULL) {
    up_board_refuse(self, why_not);
  } else if (!up_board_is_playing(self)) {
    g_autoptr(UpPosition) position = up_sprouts_position_new(taken);

    up_board_replace_term(self, term, position);
  } else {
    g_autoptr(UpMove) move =
        up_sprouts_drawn_move(self->sum->terms[term], up_board_mover(self), taken);

    if (move != NULL && self->scene.human_to_move) {
      move->term = term;
      self->host->move(move, self->host_data);
    }
  }
}

static bool erase(UpBoardView *self, const UpPart *part) {
  const UpDrawing *drawing = drawing_of(self, part->term);
  const char *limit = up_fault_message(UP_FAULT_LIMIT);

  if (part->kind == UP_PART_SPOT && part->index < drawing->n_spots)
    apply(self, part->term, up_drawing_remove_spot(drawing, part->index), limit);
  else if (part->kind == UP_PART_CURVE && part->index < drawing->n_lines)
    apply(self, part->term, up_drawing_remove_line(drawing, part->index), limit);
  else
    return false;
  return true;
}

static void press(UpBoardView *self, UpAim aim) {
  const guint term = aim.part.term;
  Pen *pen = pen_of(self);

  up_board_play_cancel(self);
  if (!is_on_sheet(&aim.part) || term != pen->term || pen->stroke != NULL)
    drop_pen(self);
  if (!is_on_sheet(&aim.part) || (up_board_is_playing(self) && !self->scene.human_to_move))
    return;
  if (tool_of(self, term) == UP_TOOL_ERASE) {
    erase(self, &aim.part);
    return;
  }

  const UpDot dot = dot_at(self, term, aim.point);
  pen->term = term;
  pen->stroke = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(UpDot)), dot);
}

static UpDot dot_of(const Pen *pen, guint index) {
  return g_array_index(pen->stroke, UpDot, index);
}

static UpDot last_dot(const Pen *pen) {
  return dot_of(pen, pen->stroke->len - 1);
}

static int first_spot(const UpBoardView *self) {
  const Pen *pen = pen_of(self);

  return up_drawing_spot_at(drawing_of(self, pen->term), dot_of(pen, 0), UP_DRAWING_SNAP);
}

/* What the drag makes of the drawing if it ends now. */
static UpDrawing *dragged(const UpBoardView *self, UpFault *fault) {
  const Pen *pen = pen_of(self);
  const UpDrawing *drawing = drawing_of(self, pen->term);

  if (tool_of(self, pen->term) == UP_TOOL_MOVE)
    return up_drawing_move_spot(drawing, (guint)first_spot(self), last_dot(pen), fault);
  return up_drawing_add_stroke(drawing, &g_array_index(pen->stroke, UpDot, 0), pen->stroke->len,
                               fault);
}

static void drag(UpBoardView *self, UpPoint pixel, UpPoint offset G_GNUC_UNUSED) {
  Pen *pen = pen_of(self);

  if (pen->stroke == NULL)
    return;

  const UpDot dot =
      dot_at(self, pen->term, up_placement_to_figure(self->placement, pixel.x, pixel.y));
  if (hypot(dot.x - last_dot(pen).x, dot.y - last_dot(pen).y) < LEAST_STEP)
    return;
  g_array_append_val(pen->stroke, dot);
  pen->has_left |= hypot(dot.x - dot_of(pen, 0).x, dot.y - dot_of(pen, 0).y) > UP_DRAWING_SNAP;
  if (pen->has_left && tool_of(self, pen->term) == UP_TOOL_MOVE &&
      (first_spot(self) < 0 || drawing_of(self, pen->term)->map.degree[first_spot(self)] > 0)) {
    apply(self, pen->term, NULL, _("Only a spot without lines can be moved."));
  } else if (pen->has_left) {
    g_autoptr(UpDrawing) after = dragged(self, &pen->fault);
  }
  up_board_update_marks(self);
}

static const char *why_not_joined(const UpSproutsMap *map, guint from, guint to) {
  const guint needed = from == to ? 2 : 1;

  return up_fault_message(MIN(up_sprouts_map_lives(map, from), up_sprouts_map_lives(map, to)) <
                                  needed
                              ? UP_FAULT_FULL_SPOT
                              : UP_FAULT_CROSSING);
}

static void click(UpBoardView *self) {
  const Pen pen = *pen_of(self);
  const UpDrawing *drawing = drawing_of(self, pen.term);
  const UpDot dot = dot_of(&pen, 0);
  const int spot = first_spot(self);
  UpFault fault = {0};

  drop_pen(self);
  if (tool_of(self, pen.term) != UP_TOOL_PEN)
    return;
  if (spot >= 0 && pen.is_holding) {
    apply(self, pen.term, up_drawing_join(drawing, pen.held, (guint)spot),
          why_not_joined(&drawing->map, pen.held, (guint)spot));
  } else if (spot >= 0 && up_sprouts_map_lives(&drawing->map, (guint)spot) == 0) {
    up_board_refuse(self, up_fault_message(UP_FAULT_FULL_SPOT));
  } else if (spot >= 0) {
    *pen_of(self) = (Pen){pen.term, .is_holding = true, .held = (guint)spot};
  } else if (!pen.is_holding && !up_board_is_playing(self)) {
    UpDrawing *after = up_drawing_add_spot(drawing, dot, &fault);

    apply(self, pen.term, after, up_fault_message(fault.kind));
  }
}

static void release(UpBoardView *self) {
  const Pen *pen = pen_of(self);
  UpFault fault = {0};

  if (pen->stroke != NULL && pen->has_left) {
    UpDrawing *after = dragged(self, &fault);

    apply(self, pen->term, after, up_fault_message(fault.kind));
  } else if (pen->stroke != NULL) {
    click(self);
  }
}

static bool key(UpBoardView *self, guint keyval, GdkModifierType state) {
  if (keyval == GDK_KEY_Escape && (pen_of(self)->is_holding || pen_of(self)->stroke != NULL)) {
    drop_pen(self);
    up_board_update_marks(self);
    return true;
  }
  return state == 0 && keyval == GDK_KEY_Delete && self->keyboard && !up_board_is_playing(self) &&
         is_on_sheet(&self->focus) && erase(self, &self->focus);
}

static void add_marks(UpBoardView *self, UpAim aim, UpSumMarks *marks) {
  const Pen *pen = pen_of(self);
  UpSproutsGesture head = {.held = pen->is_holding ? (int)pen->held : -1, .fault = pen->fault};

  if (pen->stroke != NULL && tool_of(self, pen->term) == UP_TOOL_MOVE) {
    head.has_spot = pen->has_left;
    head.spot = last_dot(pen);
  } else if (pen->stroke != NULL) {
    head.n_dots = pen->stroke->len;
  } else if (!pen->is_holding) {
    if (aim.part.kind != UP_PART_SHEET || up_board_is_playing(self) ||
        up_board_shape_at(self, &aim.part) != &up_board_sprouts_shape ||
        tool_of(self, aim.part.term) != UP_TOOL_PEN)
      return;
    head.has_spot = true;
    head.spot = dot_at(self, aim.part.term, aim.point);
  }

  GByteArray *bytes = g_byte_array_append(g_byte_array_new(), (const guint8 *)&head, sizeof head);
  if (head.n_dots > 0)
    g_byte_array_append(bytes, (const guint8 *)pen->stroke->data, head.n_dots * sizeof(UpDot));
  marks->gesture_term = pen->stroke != NULL || pen->is_holding ? pen->term : aim.part.term;
  marks->gesture = g_byte_array_free_to_bytes(bytes);
}

static bool takes_focus(const UpBoardView *self, const UpPart *part) {
  return part->kind == UP_PART_SPOT ||
         (part->kind == UP_PART_CURVE && tool_of(self, part->term) == UP_TOOL_ERASE);
}

/* A move is a whole curve, so no one place stands for it. */
static UpMove *play_preview(const UpBoardView *self G_GNUC_UNUSED, UpAim aim G_GNUC_UNUSED) {
  return NULL;
}

static char *name(const UpPosition *term) {
  const guint count = up_sprouts_map(term)->n_spots;

  return g_strdup_printf(
      g_dngettext(GETTEXT_PACKAGE, "Sprouts with %u spot", "Sprouts with %u spots", count), count);
}

const UpBoardShape up_board_sprouts_shape = {
    .name = name,
    .pick = pick,
    .key = key,
    .takes_focus = takes_focus,
    .state_size = sizeof(Pen),
    .clear_state = drop_pen,
    .reset = drop_pen,
    .add_marks = add_marks,
    .edit_preview = up_board_edit_preview,
    .edit_press = press,
    .edit_drag = drag,
    .edit_release = release,
    .play_preview = play_preview,
    .play_press = press,
    .play_drag = drag,
    .play_release = release,
};
