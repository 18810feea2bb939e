#include "widgets/figures/sprouts/sprouts-board.h"

#include "engine/games/sprouts/sprouts.h"
#include "widgets/figures/numerals.h"
#include "widgets/figures/tool-figure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The board is drawn in the drawing's units, of which a point has so many. */
#define UNITS 14.0
#define LINE_WIDTH 17.0
#define RADIUS ((double)UP_DRAWING_SPOT_RADIUS)
/* From a spot, and clear of the rings that mark it. */
#define NUMBER_DISTANCE (3.0 * RADIUS)
/* A bend is rounded off, and the curve stays this near to it. */
#define MOST_ROUNDING 7.0

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  const UpDrawing *drawing; /* NULL if it cannot be drawn */
  UpRect sheet;
  UpNumerals *numerals;
  GHashTable *previews; /* from a move's text to its UpDrawing, or to NULL */
} SproutsBoard;

static UpPoint point_of(UpDot dot) {
  return (UpPoint){dot.x, dot.y};
}

static double distance(UpPoint a, UpPoint b) {
  return hypot(b.x - a.x, b.y - a.y);
}

static UpPoint towards(UpPoint from, UpPoint to, double length) {
  const double share = length / MAX(distance(from, to), 1e-9);

  return (UpPoint){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static void trace_dots(UpCanvas *canvas, const UpDot *dots, guint n_dots) {
  up_canvas_move_to(canvas, point_of(dots[0]));
  for (guint i = 1; i + 1 < n_dots; i++) {
    const UpPoint before = point_of(dots[i - 1]);
    const UpPoint at = point_of(dots[i]);
    const UpPoint after = point_of(dots[i + 1]);
    const UpPoint back = towards(at, before, 1);
    const UpPoint on = towards(at, after, 1);
    const double sharpness = distance(at, (UpPoint){(back.x + on.x) / 2, (back.y + on.y) / 2});
    const double most = 2 * MOST_ROUNDING / MAX(sharpness, 1e-6);
    const double in = MIN(most, distance(at, before) / 2);
    const double out = MIN(most, distance(at, after) / 2);

    up_canvas_line_to(canvas, towards(at, before, in));
    up_canvas_curve_to(canvas, towards(at, before, in / 3), towards(at, after, out / 3),
                       towards(at, after, out));
  }
  up_canvas_line_to(canvas, point_of(dots[n_dots - 1]));
}

static void draw_lines(UpCanvas *canvas, const UpDrawing *drawing, guint first, guint count,
                       UpStyle style) {
  for (guint i = first; i < MIN(first + count, drawing->n_lines); i++)
    trace_dots(canvas, drawing->lines[i].dots, drawing->lines[i].n_dots);
  up_canvas_paint(canvas, style);
}

static void draw_ring(UpCanvas *canvas, UpDot at, double radii, UpRole role) {
  up_canvas_circle(canvas, point_of(at), radii * RADIUS);
  up_canvas_paint(canvas, (UpStyle){.stroke = role, .width = LINE_WIDTH});
}

static guint count_played(const UpTermView *view) {
  guint count = 0;

  for (guint i = 0; i < view->played->len; i++)
    count += up_board_has_move(view, view->played->pdata[i]);
  return count;
}

/* Each move of the game has its player's colour. Right's are not dashed: that would look like gaps.
 */
static void draw_curves(const SproutsBoard *self, UpCanvas *canvas) {
  const UpTermView *view = self->view;
  const UpDrawing *drawing = self->drawing;
  const UpPart *hover = &view->marks->hover;
  const UpStyle glow = {.stroke = UP_ROLE_HIGHLIGHT, .width = 3.6 * LINE_WIDTH};
  guint line = drawing->n_lines - MIN(drawing->n_lines, 2 * count_played(view));

  if (up_board_last_move(view) != NULL)
    draw_lines(canvas, drawing, drawing->n_lines - 2, 2, glow);
  if (up_board_has_part(view, hover, UP_PART_CURVE) && (view->show & UP_SHOW_HANDLES))
    draw_lines(canvas, drawing, hover->index, 1, glow);
  draw_lines(canvas, drawing, 0, line, (UpStyle){.stroke = UP_ROLE_INK, .width = LINE_WIDTH});
  for (guint i = 0; i < view->played->len; i++) {
    const UpMove *move = view->played->pdata[i];

    if (up_board_has_move(view, move)) {
      draw_lines(canvas, drawing, line, 2,
                 (UpStyle){.stroke = up_side_role(move->side), .width = LINE_WIDTH});
      line += 2;
    }
  }
}

/* The place beside a spot that has the most room. */
static UpPoint place_for_number(const UpDrawing *drawing, guint spot) {
  UpPoint best = {0};
  int most = -1;

  for (guint i = 0; i < 12; i++) {
    const double angle = -G_PI / 3 + i * G_PI / 6;
    const UpDot at = {drawing->spots[spot].x + (int)(NUMBER_DISTANCE * cos(angle)),
                      drawing->spots[spot].y + (int)(NUMBER_DISTANCE * sin(angle))};

    while (most < 5 && up_drawing_line_at(drawing, at, 16 * (most + 1)) < 0) {
      most++;
      best = point_of(at);
    }
    if (i == 0)
      best = point_of(at);
  }
  return best;
}

/* A spot that can take no more lines is small and faint. */
static void draw_spots(const SproutsBoard *self, UpCanvas *canvas) {
  const UpDrawing *drawing = self->drawing;

  for (guint spot = 0; spot < drawing->n_spots; spot++) {
    const bool is_alive = up_sprouts_map_lives(&drawing->map, spot) > 0;

    up_canvas_circle(canvas, point_of(drawing->spots[spot]), is_alive ? RADIUS : 0.6 * RADIUS);
    up_canvas_paint(canvas, is_alive ? (UpStyle){UP_ROLE_COUNTER, UP_ROLE_COUNTER_EDGE, .width = 11}
                                     : (UpStyle){.fill = UP_ROLE_MUTED});
    if (is_alive && (self->view->show & UP_SHOW_COORDINATES))
      up_canvas_label(canvas, up_numeral(self->numerals, spot + 1), place_for_number(drawing, spot),
                      UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
  }
}

static void drop_preview(gpointer drawing) {
  if (drawing != NULL)
    up_drawing_unref(drawing);
}

/* Draws the move's curve too, if it fits among the lines as they lie. */
static void draw_move(const SproutsBoard *self, UpCanvas *canvas, const UpMove *move, UpRole role) {
  gpointer after = NULL;

  if (!g_hash_table_lookup_extended(self->previews, move->text, NULL, &after)) {
    UpSproutsMove read;

    if (up_sprouts_read_move(self->view->position, move->text, &read))
      after = up_drawing_route_in_place(self->drawing, &read);
    g_hash_table_insert(self->previews, g_strdup(move->text), after);
  }
  if (after != NULL)
    draw_lines(canvas, after, self->drawing->n_lines, 2,
               (UpStyle){.stroke = role, .width = 1.2 * LINE_WIDTH, .dash = 60});
  for (guint i = 0; i < move->n_cells && move->cells[i] < self->drawing->n_spots; i++)
    draw_ring(canvas, self->drawing->spots[move->cells[i]], 1.6, role);
}

/* Legal moves are too many to draw, so the spots that they use are ringed. */
static void draw_usable_spots(const SproutsBoard *self, UpCanvas *canvas, UpSide side) {
  const UpMoveList *legal = self->view->marks->legal[side];
  const guint n_spots = self->drawing->n_spots;
  g_autofree bool *is_used = g_new0(bool, n_spots);

  for (guint i = 0; legal != NULL && i < legal->moves->len; i++) {
    const UpMove *move = up_move_list_get(legal, i);

    for (guint end = 0; up_board_has_move(self->view, move) && end < move->n_cells; end++)
      if (move->cells[end] < n_spots)
        is_used[move->cells[end]] = true;
  }
  for (guint spot = 0; spot < n_spots; spot++)
    if (is_used[spot])
      draw_ring(canvas, self->drawing->spots[spot], 1.6, up_side_role(side));
}

/* There may be hundreds of winning moves, so the first alone is drawn. */
static void draw_marked_moves(const SproutsBoard *self, UpCanvas *canvas) {
  const UpSumMarks *marks = self->view->marks;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; marks->winning[side] != NULL && i < marks->winning[side]->moves->len; i++)
      if (up_board_has_move(self->view, up_move_list_get(marks->winning[side], i))) {
        draw_move(self, canvas, up_move_list_get(marks->winning[side], i), UP_ROLE_WIN);
        break;
      }
  if (up_board_has_move(self->view, marks->ghost))
    draw_move(self, canvas, marks->ghost, up_side_role(marks->ghost->side));
}

static void draw_fault(const SproutsBoard *self, UpCanvas *canvas, UpFault fault) {
  for (int slope = -1; slope <= 1; slope += 2)
    up_canvas_line(canvas, (UpPoint){fault.at.x - 55, fault.at.y - 55 * slope},
                   (UpPoint){fault.at.x + 55, fault.at.y + 55 * slope});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_LOSS, .width = 1.6 * LINE_WIDTH});
  up_canvas_text_within(canvas, up_fault_message(fault.kind), UP_FACE_SANS, 115,
                        (UpRect){0, 30, self->sheet.width, 170}, UP_ANCHOR_CENTRE, UP_ROLE_LOSS);
}

static void draw_gesture(const SproutsBoard *self, UpCanvas *canvas, const UpSproutsGesture *hand) {
  const bool is_wrong = hand->fault.kind != UP_FAULT_NONE && hand->fault.kind != UP_FAULT_LOOSE_END;
  const double opacity = canvas->opacity;

  if (hand->n_dots > 1) {
    trace_dots(canvas, hand->dots, hand->n_dots);
    up_canvas_paint(canvas, (UpStyle){.stroke = is_wrong ? UP_ROLE_MUTED : UP_ROLE_ACCENT,
                                      .width = LINE_WIDTH});
  }
  if (hand->held >= 0 && (guint)hand->held < self->drawing->n_spots)
    draw_ring(canvas, self->drawing->spots[hand->held], 1.6, UP_ROLE_ACCENT);
  if (hand->has_spot) {
    canvas->opacity *= UP_GHOST_OPACITY;
    up_canvas_circle(canvas, point_of(hand->spot), RADIUS);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_COUNTER, UP_ROLE_COUNTER_EDGE, .width = 11});
    canvas->opacity = opacity;
  }
  if (is_wrong)
    draw_fault(self, canvas, hand->fault);
}

static UpFrame frame_of(const SproutsBoard *self) {
  return (UpFrame){{-self->sheet.x / UNITS, -self->sheet.y / UNITS}, 1 / UNITS};
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const SproutsBoard *self = (const SproutsBoard *)figure;
  const UpRect whole = {0, 0, figure->size.width, figure->size.height};
  const UpSproutsGesture *hand = up_board_gesture(self->view);
  const UpPart *hover = &self->view->marks->hover;

  if (self->view->show & UP_SHOW_STEADY || self->drawing == NULL || self->drawing->n_spots == 0)
    up_board_draw_sheet(canvas, whole);
  if (self->drawing == NULL) {
    up_canvas_text_within(canvas, _("This position is too crowded to draw"), UP_FACE_SANS, 9, whole,
                          UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
    return;
  }

  const UpFrame outer = up_canvas_enter(canvas, frame_of(self).origin, frame_of(self).scale);
  draw_curves(self, canvas);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    draw_usable_spots(self, canvas, side);
  draw_marked_moves(self, canvas);
  if (up_board_has_part(self->view, hover, UP_PART_SPOT) && hover->index < self->drawing->n_spots)
    draw_ring(canvas, self->drawing->spots[hover->index], 1.5, UP_ROLE_RULE);
  draw_spots(self, canvas);
  if (hand != NULL)
    draw_gesture(self, canvas, hand);
  up_canvas_leave(canvas, outer);
}

static void list_parts(const UpFigure *figure, UpRect area G_GNUC_UNUSED, UpPartFunc visit,
                       gpointer data) {
  const SproutsBoard *self = (const SproutsBoard *)figure;
  const UpDrawing *drawing = self->drawing;
  const guint term = self->view->term;
  const double side = 2.0 * UP_DRAWING_SNAP;

  if (drawing == NULL)
    return;
  visit(&(UpPart){UP_PART_SHEET, .term = term}, up_frame_rect(frame_of(self), self->sheet), data);
  for (guint i = 0; i < drawing->n_lines; i++) {
    const UpPoint middle = point_of(drawing->lines[i].dots[drawing->lines[i].n_dots / 2]);

    visit(&(UpPart){UP_PART_CURVE, term, .index = i},
          up_frame_rect(frame_of(self), up_rect_around(middle, side, side)), data);
  }
  for (guint i = 0; i < drawing->n_spots; i++)
    visit(&(UpPart){UP_PART_SPOT, term, .index = i},
          up_frame_rect(frame_of(self), up_rect_around(point_of(drawing->spots[i]), side, side)),
          data);
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpDrawing *drawing = ((const SproutsBoard *)figure)->drawing;

  if (drawing != NULL && part->kind == UP_PART_SPOT && part->index < drawing->n_spots)
    return g_strdup_printf(_("Spot %u, with %u of its 3 lines"), part->index + 1,
                           drawing->map.degree[part->index]);
  if (drawing != NULL && part->kind == UP_PART_CURVE && part->index < drawing->n_lines)
    return g_strdup_printf(_("Line from spot %u to spot %u"), drawing->lines[part->index].from + 1,
                           drawing->lines[part->index].to + 1);
  return g_strdup(_("Sheet"));
}

static void clear(UpFigure *figure) {
  SproutsBoard *self = (SproutsBoard *)figure;

  up_numerals_free(self->numerals);
  g_hash_table_unref(self->previews);
}

UpDot up_sprouts_board_dot(const UpFigure *board, UpPoint point) {
  const UpRect sheet = ((const SproutsBoard *)board)->sheet;
  const double most = 2.0 * UP_DRAWING_MAX_SIDE;

  return (UpDot){(int)lround(CLAMP(sheet.x + point.x * UNITS, -most, most)),
                 (int)lround(CLAMP(sheet.y + point.y * UNITS, -most, most))};
}

/* Outside the window, the empty part of the sheet is left off. */
static UpRect choose_sheet(const UpTermView *view, const UpDrawing *drawing) {
  if (drawing == NULL)
    return (UpRect){0, 0, 200 * UNITS, 150 * UNITS};
  if (view->show & UP_SHOW_STEADY || drawing->n_spots == 0)
    return (UpRect){0, 0, drawing->size.x, drawing->size.y};

  UpRect ink = up_rect_around(point_of(drawing->spots[0]), 0, 0);
  for (guint i = 0; i < drawing->n_spots; i++)
    ink = up_rect_union(ink, up_rect_around(point_of(drawing->spots[i]), 0, 0));
  for (guint i = 0; i < drawing->n_lines; i++)
    for (guint step = 0; step < drawing->lines[i].n_dots; step++)
      ink = up_rect_union(ink, up_rect_around(point_of(drawing->lines[i].dots[step]), 0, 0));
  return up_rect_grow(ink, 4 * RADIUS);
}

static UpFigure *new_board(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  SproutsBoard *self = up_figure_alloc(&kind, sizeof *self);

  self->view = view;
  self->drawing = up_sprouts_drawing(view->position);
  self->sheet = choose_sheet(view, self->drawing);
  self->numerals = up_numerals_new(UP_FACE_SANS, 85);
  self->previews = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_preview);
  self->figure.size = (UpSize){self->sheet.width / UNITS, self->sheet.height / UNITS};
  return &self->figure;
}

static const char *tool_help(const UpRuleset *ruleset G_GNUC_UNUSED, guint tool) {
  return tool == UP_TOOL_PEN ? _("Click to add a spot. Drag from a spot to a spot to draw a curve.")
         : tool == UP_TOOL_MOVE ? _("Drag a spot that has no lines.")
                                : _("Click a spot or a line to erase it.");
}

static const char *help(const UpRuleset *ruleset G_GNUC_UNUSED, UpMode mode) {
  return mode == UP_MODE_PLAY
             ? _("Draw a curve from a spot to a spot, or click the two for the shortest one.")
             : NULL;
}

const UpBoardKind up_sprouts_board_kind = {
    .new_board = new_board,
    .n_tools = up_drawing_n_tools,
    .tool_title = up_drawing_tool_title,
    .tool_help = tool_help,
    .tool_figure = up_drawing_tool_figure,
    .help = help,
};
