/* Drawing a Hasse diagram, and playing on it. Two elements are linked by a drag, or by a click on
 * each. The picture may shift with an edit, so a drag only shows its result until it ends. */
#include "widgets/board-view-private.h"
#include "widgets/figures/poset/poset-board.h"

#include <math.h>

#define LINE_REACH 3.5

typedef struct {
  bool is_active;
  bool is_pressed;
  guint term;
  UpOrderEnd from;
  UpOrderEnd to;
} Hand;

static Hand *hand_of(const UpBoardView *self) {
  return up_board_state(self, UP_SHAPE_POSET);
}

static const UpOrder *order_of(const UpBoardView *self, guint term) {
  return up_position_order(self->sum->terms[term]);
}

static bool is_editable(const UpBoardView *self, guint term) {
  return !up_board_is_playing(self) && up_term_n_tools(self->sum->terms[term]) > 0;
}

static UpPoint diagram_point(const UpBoardView *self, guint term, UpPoint point) {
  const UpFigure *board = up_board_locate_in(self, term, &point);

  return up_poset_board_point(board, point);
}

static double gap_to_cover(const UpDiagram *diagram, guint index, UpPoint point) {
  const UpCover cover = up_diagram_cover(diagram, index);
  const UpPoint a = up_rect_centre(up_element_rect(diagram, cover.lower));
  const UpPoint b = up_rect_centre(up_element_rect(diagram, cover.upper));
  const UpPoint along = {b.x - a.x, b.y - a.y};
  const double share = ((point.x - a.x) * along.x + (point.y - a.y) * along.y) /
                       MAX(along.x * along.x + along.y * along.y, 1e-9);

  return hypot(a.x + CLAMP(share, 0, 1) * along.x - point.x,
               a.y + CLAMP(share, 0, 1) * along.y - point.y);
}

/* Lines are there for the eraser alone. Each free place is a part of its own. */
static UpPart pick(const UpBoardView *self, UpAim aim) {
  const guint term = aim.part.term;

  if ((aim.part.kind != UP_PART_SHEET && aim.part.kind != UP_PART_COVER) ||
      !is_editable(self, term))
    return aim.part;

  const UpOrder *order = order_of(self, term);
  const UpPoint point = diagram_point(self, term, aim.point);
  const UpGraphPoint at = up_diagram_snap(point);
  UpPart part = {UP_PART_SHEET, term, (guint)at.x, .counter = (guint)at.y};
  double least = up_board_tool(self, term) == UP_TOOL_ERASE ? LINE_REACH : 0;

  for (guint i = 0; i < order->diagram->covers->len; i++)
    if (up_elements_has(&order->left, up_diagram_cover(order->diagram, i).upper) &&
        gap_to_cover(order->diagram, i, point) < least) {
      least = gap_to_cover(order->diagram, i, point);
      part = (UpPart){UP_PART_COVER, term, .index = i};
    }
  return part;
}

/* An element that is too near for another to fit stands for the place. */
static UpOrderEnd end_at(const UpBoardView *self, guint term, UpAim aim, guint ignored) {
  const UpOrder *order = order_of(self, term);
  const UpGraphPoint *places = up_diagram_places(order->diagram);
  const UpGraphPoint at = up_diagram_snap(diagram_point(self, term, aim.point));

  if (aim.part.kind == UP_PART_ELEMENT && aim.part.term == term && aim.part.index != ignored)
    return (UpOrderEnd){aim.part.index, places[aim.part.index]};
  UP_EACH_ELEMENT (i, &order->left)
    if (i != ignored && hypot(places[i].x - at.x, places[i].y - at.y) < 0.6 * UP_GRAPH_UNIT)
      return (UpOrderEnd){i, places[i]};
  return (UpOrderEnd){UP_NO_ELEMENT, at};
}

static bool are_same(UpOrderEnd a, UpOrderEnd b) {
  return a.element == b.element && a.at.x == b.at.x && a.at.y == b.at.y;
}

/* Takes the position, or else the error. */
static void apply(UpBoardView *self, guint term, UpPosition *edited, GError **error) {
  g_autoptr(UpPosition) taken = edited;

  *hand_of(self) = (Hand){0};
  if (taken != NULL)
    up_board_replace_term(self, term, taken);
  else if (*error != NULL)
    self->host->refuse(*error, self->host_data);
}

static bool erase(UpBoardView *self, const UpPart *part) {
  const UpPosition *term = self->sum->terms[part->term];
  const UpOrder *order = order_of(self, part->term);
  g_autoptr(GError) error = NULL;

  if (part->kind == UP_PART_ELEMENT && up_elements_has(&order->left, part->index))
    apply(self, part->term, up_order_remove(term, part->index, &error), &error);
  else if (part->kind == UP_PART_COVER && part->index < order->diagram->covers->len)
    apply(self, part->term,
          up_order_unlink(term, up_diagram_cover(order->diagram, part->index), &error), &error);
  else
    return false;
  return true;
}

static void edit_press(UpBoardView *self, UpAim aim) {
  const guint term = aim.part.term;
  Hand *hand = hand_of(self);

  if (aim.part.kind == UP_PART_TERM) {
    *hand = (Hand){0};
  } else if (!is_editable(self, term)) {
    self->host->command(0, &aim.part, self->host_data);
  } else if (up_board_tool(self, term) == UP_TOOL_ERASE) {
    erase(self, &aim.part);
  } else {
    const UpOrderEnd end = end_at(self, term, aim, UP_NO_ELEMENT);
    const bool goes_on = hand->is_active && hand->term == term;

    *hand = goes_on && are_same(hand->from, end)
                ? (Hand){0}
                : (Hand){true, true, term, goes_on ? hand->from : end, end};
  }
}

static void edit_drag(UpBoardView *self, UpPoint pixel, UpPoint offset G_GNUC_UNUSED) {
  Hand *hand = hand_of(self);

  if (!hand->is_active)
    return;
  hand->to =
      end_at(self, hand->term, up_board_aim_at_pixel(self, pixel),
             up_board_tool(self, hand->term) == UP_TOOL_MOVE ? hand->from.element : UP_NO_ELEMENT);
  up_board_update_marks(self);
}

static UpPosition *edited_by(const UpBoardView *self, const Hand *hand, GError **error) {
  const UpPosition *term = self->sum->terms[hand->term];
  const bool has_new = hand->from.element == UP_NO_ELEMENT || hand->to.element == UP_NO_ELEMENT;

  if (up_board_tool(self, hand->term) == UP_TOOL_MOVE)
    return hand->from.element != UP_NO_ELEMENT && hand->to.element == UP_NO_ELEMENT
               ? up_order_place(term, hand->from.element, hand->to.at, error)
               : NULL;
  if (hand->from.element == UP_NO_ELEMENT && hand->to.element == UP_NO_ELEMENT &&
      hypot(hand->from.at.x - hand->to.at.x, hand->from.at.y - hand->to.at.y) < 0.6 * UP_GRAPH_UNIT)
    return up_order_add(term, hand->to.at, error);
  /* A new element's own place says which way its line goes. */
  return has_new && hand->to.at.y < hand->from.at.y
             ? up_order_link(term, hand->to, hand->from, error)
             : up_order_link(term, hand->from, hand->to, error);
}

static void edit_release(UpBoardView *self) {
  Hand *hand = hand_of(self);
  g_autoptr(GError) error = NULL;

  if (!hand->is_pressed)
    return;
  hand->is_pressed = false;
  if (hand->from.element == UP_NO_ELEMENT || hand->from.at.x != hand->to.at.x ||
      hand->from.at.y != hand->to.at.y)
    apply(self, hand->term, edited_by(self, hand, &error), &error);
}

static void add_beside(UpBoardView *self, guint term) {
  const UpOrder *order = order_of(self, term);
  UpGraphPoint at = {0};
  g_autoptr(GError) error = NULL;

  UP_EACH_ELEMENT (i, &order->left)
    at.x = MAX(at.x, up_diagram_places(order->diagram)[i].x + UP_GRAPH_UNIT);
  apply(self, term, up_order_add(self->sum->terms[term], at, &error), &error);
}

static bool key(UpBoardView *self, guint keyval, GdkModifierType state) {
  if (keyval == GDK_KEY_Escape && hand_of(self)->is_active) {
    *hand_of(self) = (Hand){0};
    up_board_update_marks(self);
    return true;
  }
  if (state != 0 || !is_editable(self, self->focus.term))
    return false;
  if (keyval == GDK_KEY_Insert)
    add_beside(self, self->focus.term);
  return keyval == GDK_KEY_Insert ||
         (keyval == GDK_KEY_Delete && self->keyboard && erase(self, &self->focus));
}

static void reset(UpBoardView *self) {
  *hand_of(self) = (Hand){0};
}

static void add_marks(UpBoardView *self, UpAim aim, UpSumMarks *marks) {
  const Hand *hand = hand_of(self);
  const guint term = hand->is_active ? hand->term : aim.part.term;
  const bool is_aimed = aim.part.kind != UP_PART_NONE && aim.part.kind != UP_PART_TERM &&
                        up_board_shape_at(self, &aim.part) == &up_board_poset_shape &&
                        aim.part.term == term;

  if (!(hand->is_active || is_aimed) || !is_editable(self, term))
    return;

  const UpToolKind tool = up_board_tool(self, term);
  const UpOrderEnd to =
      is_aimed && !hand->is_pressed ? end_at(self, term, aim, UP_NO_ELEMENT) : hand->to;
  const UpPosetGesture gesture = {.held = hand->is_active ? hand->from.element : UP_NO_ELEMENT,
                                  .has_line = tool == UP_TOOL_PEN,
                                  .has_ghost = to.element == UP_NO_ELEMENT &&
                                               (tool == UP_TOOL_PEN || hand->is_active),
                                  .at = to.at};
  marks->gesture_term = term;
  marks->gesture = g_bytes_new(&gesture, sizeof gesture);
}

static bool takes_focus(const UpBoardView *self, const UpPart *part) {
  return part->kind == UP_PART_ELEMENT ||
         (part->kind == UP_PART_COVER && up_board_tool(self, part->term) == UP_TOOL_ERASE);
}

static UpMove *play_preview(const UpBoardView *self, UpAim aim) {
  const UpOrder *order = order_of(self, aim.part.term);
  const UpElements takeable = up_order_takeable(order);

  if (!self->scene.human_to_move || aim.part.kind != UP_PART_ELEMENT ||
      !up_elements_has(&takeable, aim.part.index))
    return NULL;

  UpMove move = up_order_move(order, up_board_mover(self), aim.part.index);
  move.term = aim.part.term;
  return g_memdup2(&move, sizeof move);
}

const UpBoardShape up_board_poset_shape = {
    .pick = pick,
    .key = key,
    .takes_focus = takes_focus,
    .state_size = sizeof(Hand),
    .reset = reset,
    .add_marks = add_marks,
    .edit_preview = up_board_edit_preview,
    .edit_press = edit_press,
    .edit_drag = edit_drag,
    .edit_release = edit_release,
    .play_preview = play_preview,
    .play_press = up_board_play_click,
};
