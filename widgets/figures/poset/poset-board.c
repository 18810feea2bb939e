#include "widgets/figures/poset/poset-board.h"

#include "widgets/figures/tool-figure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  const UpOrder *order;
  const UpElements *shown; /* those that were there before any move */
  UpRect sheet;
  GPtrArray *labels;
} PosetBoard;

static bool is_drawn_by_hand(const UpRuleset *ruleset) {
  return ruleset == &up_poset_game;
}

static bool has_sheet(const UpTermView *view) {
  return (view->show & UP_SHOW_HANDLES) && is_drawn_by_hand(view->position->ruleset);
}

static UpPoint centre_of(const PosetBoard *self, guint element) {
  return up_rect_centre(up_element_rect(self->order->diagram, element));
}

static void mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const PosetBoard *self = (const PosetBoard *)figure;

  if (!up_elements_has(&self->order->left, move->cells[0]))
    return;
  up_canvas_rounded(canvas, up_rect_grow(up_element_rect(self->order->diagram, move->cells[0]), 2),
                    UP_ELEMENT_HEIGHT / 2 + 2);
  up_canvas_paint(canvas, wins ? (UpStyle){.stroke = UP_ROLE_WIN, .width = 2.2}
                               : (UpStyle){.stroke = up_side_role(move->side), .width = 0.5});
}

static UpDiagramLook look_of(const PosetBoard *self) {
  const UpTermView *view = self->view;
  const UpMove *ghost = view->marks->ghost;
  const UpMove *last = up_board_last_move(view);
  const UpPosetGesture *hand = up_board_gesture(view);
  UpDiagramLook look = {.left = self->order->left};

  if (up_board_has_move(view, ghost) && up_elements_has(&look.left, ghost->cells[0])) {
    look.going[ghost->side] = up_diagram_bite(self->order->diagram, &look.left, ghost->cells[0]);
    up_elements_put(&look.chosen, ghost->cells[0]);
  }
  if (last != NULL)
    up_elements_put(&look.chosen, last->cells[0]);
  if (hand != NULL && up_elements_has(&look.left, hand->held))
    up_elements_put(&look.chosen, hand->held);
  if (has_sheet(view) && up_board_has_part(view, &view->marks->hover, UP_PART_ELEMENT) &&
      up_elements_has(&look.left, view->marks->hover.index))
    up_elements_put(&look.chosen, view->marks->hover.index);
  return look;
}

static void draw_gesture(const PosetBoard *self, UpCanvas *canvas, const UpPosetGesture *hand) {
  const UpPoint at = up_diagram_point(hand->at);

  if (hand->has_line && up_elements_has(&self->order->left, hand->held)) {
    up_canvas_line(canvas, centre_of(self, hand->held), at);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.2});
  }
  if (hand->has_ghost) {
    up_canvas_circle(canvas, at, UP_ELEMENT_HEIGHT / 2);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_CELL, UP_ROLE_ACCENT, .width = 0.8, .dash = 2});
  }
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const PosetBoard *self = (const PosetBoard *)figure;
  const UpDiagram *diagram = self->order->diagram;
  const UpPart *hover = &self->view->marks->hover;
  const UpDiagramLook look = look_of(self);
  const UpFrame outer = up_canvas_enter(canvas, (UpPoint){-self->sheet.x, -self->sheet.y}, 1);

  if (has_sheet(self->view) || up_elements_are_none(self->shown))
    up_board_draw_sheet(canvas, self->sheet);
  if (has_sheet(self->view) && up_board_has_part(self->view, hover, UP_PART_COVER) &&
      hover->index < diagram->covers->len) {
    const UpCover cover = up_diagram_cover(diagram, hover->index);

    up_canvas_line(canvas, centre_of(self, cover.lower), centre_of(self, cover.upper));
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_HIGHLIGHT, .width = 4.5});
  }
  if (up_board_gesture(self->view) != NULL)
    draw_gesture(self, canvas, up_board_gesture(self->view));
  up_diagram_draw(canvas, diagram, self->shown, &look, self->labels);
  up_board_mark_moves(self->view, figure, canvas, mark_move);
  up_canvas_leave(canvas, outer);
}

static void list_parts(const UpFigure *figure, UpRect area G_GNUC_UNUSED, UpPartFunc visit,
                       gpointer data) {
  const PosetBoard *self = (const PosetBoard *)figure;
  const UpDiagram *diagram = self->order->diagram;
  const UpPoint shift = {-self->sheet.x, -self->sheet.y};
  const guint term = self->view->term;

  visit(&(UpPart){UP_PART_SHEET, .term = term}, up_rect_move(self->sheet, shift), data);
  for (guint i = 0; has_sheet(self->view) && i < diagram->covers->len; i++) {
    const UpCover cover = up_diagram_cover(diagram, i);
    const UpPoint a = centre_of(self, cover.lower);
    const UpPoint b = centre_of(self, cover.upper);

    if (up_elements_has(&self->order->left, cover.upper))
      visit(&(UpPart){UP_PART_COVER, term, .index = i},
            up_rect_move(up_rect_around((UpPoint){(a.x + b.x) / 2, (a.y + b.y) / 2}, 9, 9), shift),
            data);
  }
  UP_EACH_ELEMENT (i, &self->order->left)
    visit(&(UpPart){UP_PART_ELEMENT, term, .index = i},
          up_rect_move(up_rect_grow(up_element_rect(diagram, i), 1.5), shift), data);
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpDiagram *diagram = ((const PosetBoard *)figure)->order->diagram;

  if (part->kind == UP_PART_ELEMENT && part->index < diagram->size)
    return g_strdup_printf(up_diagram_is_poison(diagram, part->index) ? _("%s, the poison")
                                                                      : _("Element %s"),
                           diagram->elements[part->index].name);
  if (part->kind == UP_PART_COVER && part->index < diagram->covers->len)
    return g_strdup_printf(_("%s lies below %s"),
                           diagram->elements[up_diagram_cover(diagram, part->index).lower].name,
                           diagram->elements[up_diagram_cover(diagram, part->index).upper].name);
  return g_strdup(_("Sheet"));
}

static void clear(UpFigure *figure) {
  g_ptr_array_unref(((PosetBoard *)figure)->labels);
}

UpPoint up_poset_board_point(const UpFigure *board, UpPoint point) {
  const UpRect sheet = ((const PosetBoard *)board)->sheet;

  return (UpPoint){CLAMP(point.x, 0, sheet.width) + sheet.x,
                   CLAMP(point.y, 0, sheet.height) + sheet.y};
}

/* It has a least size about the origin, and grows in whole steps, so that most edits move nothing.
 */
static UpRect editing_sheet(const UpTermView *view, UpRect bounds) {
  const double unit = UP_DIAGRAM_UNIT;
  const UpRect least = view->is_alone ? (UpRect){-3.5 * unit, -4 * unit, 7 * unit, 5 * unit}
                                      : (UpRect){-1.5 * unit, -2 * unit, 3 * unit, 3 * unit};
  const UpRect needed = up_rect_grow(bounds, 0.7 * unit);
  const double left = unit * ceil(MAX(0, least.x - needed.x) / unit);
  const double top = unit * ceil(MAX(0, least.y - needed.y) / unit);
  const double right = unit * ceil(MAX(0, up_rect_right(needed) - up_rect_right(least)) / unit);
  const double foot = unit * ceil(MAX(0, up_rect_bottom(needed) - up_rect_bottom(least)) / unit);

  return (UpRect){least.x - left, least.y - top, least.width + left + right,
                  least.height + top + foot};
}

static UpFigure *new_board(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  PosetBoard *self = up_figure_alloc(&kind, sizeof *self);

  self->view = view;
  self->order = up_position_order(view->position);
  self->shown = &up_position_order(view->start)->left;
  self->labels = up_diagram_labels_new(self->order->diagram);

  const UpRect bounds = up_diagram_bounds(self->order->diagram, self->shown);
  self->sheet = has_sheet(view) ? editing_sheet(view, bounds) : up_rect_grow(bounds, 4);
  self->figure.size = (UpSize){self->sheet.width, self->sheet.height};
  return &self->figure;
}

static guint n_tools(const UpRuleset *ruleset) {
  return is_drawn_by_hand(ruleset) ? up_drawing_n_tools(ruleset) : 0;
}

static const char *tool_help(const UpRuleset *ruleset G_GNUC_UNUSED, guint tool) {
  return tool == UP_TOOL_PEN ? _("Click to add an element. Drag from one element to another to put "
                                 "the first below the second.")
         : tool == UP_TOOL_MOVE ? _("Drag an element to another place.")
                                : _("Click an element or a line to erase it.");
}

const UpBoardKind up_poset_board_kind = {
    .new_board = new_board,
    .has_lettering = true,
    .n_tools = n_tools,
    .tool_title = up_drawing_tool_title,
    .tool_help = tool_help,
    .tool_figure = up_drawing_tool_figure,
};
