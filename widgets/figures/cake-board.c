/* A cake: its slices a little apart, each scored with the lines along which it can be cut. A long
 * side is squeezed, and then only some of its lines are drawn. */
#include "engine/rules/cake.h"
#include "widgets/figures/board-edges.h"

#include <glib/gi18n-lib.h>

#define HALF_GAP 1.3
#define FRAME_WIDTH 0.7
#define LINE_REACH 3.0 /* on each side of a line, as a part */
#define CAKE_ROLE (UP_ROLE_TINT + 1)

enum {
  MOST_LINES = 32,      /* along a side */
  MOST_FINE_LINES = 12, /* a larger cake is shown small, so its cuts are drawn heavier */
};

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  const UpCake *cake;
  UpRect whole;
  double weight; /* of its gaps and its marks */
  /* As a slice's arrays. */
  double pitch[2];
  guint stride[2]; /* every so many of a slice's lines are drawn */
} CakeBoard;

static bool is_squeezed(const CakeBoard *self) {
  return self->stride[UP_LEFT] > 1 || self->stride[UP_RIGHT] > 1;
}

/* With its half of the gaps. */
static UpRect slice_room(const CakeBoard *self, guint index) {
  const UpSlice *slice = &self->cake->slices[index];
  return (UpRect){self->whole.x + slice->start[UP_LEFT] * self->pitch[UP_LEFT],
                  self->whole.y + slice->start[UP_RIGHT] * self->pitch[UP_RIGHT],
                  slice->length[UP_LEFT] * self->pitch[UP_LEFT],
                  slice->length[UP_RIGHT] * self->pitch[UP_RIGHT]};
}

static UpRect slice_rect(const CakeBoard *self, guint index) {
  UpRect room = slice_room(self, index);
  return up_rect_grow(room, -MIN(HALF_GAP * self->weight, MIN(room.width, room.height) / 4));
}

/* A line of a slice, as a rectangle with no thickness. */
static UpRect line_rect(const CakeBoard *self, const UpPart *cut) {
  UpRect room = slice_room(self, cut->index);
  UpRect rect = slice_rect(self, cut->index);
  double offset = cut->counter * self->pitch[cut->side];
  return cut->side == UP_LEFT ? (UpRect){room.x + offset, rect.y, 0, rect.height}
                              : (UpRect){rect.x, room.y + offset, rect.width, 0};
}

static void trace_line(const CakeBoard *self, UpCanvas *canvas, const UpPart *cut) {
  UpRect line = line_rect(self, cut);
  up_canvas_line(canvas, (UpPoint){line.x, line.y},
                 (UpPoint){up_rect_right(line), up_rect_bottom(line)});
}

static void draw_line(const CakeBoard *self, UpCanvas *canvas, const UpPart *cut, double width) {
  trace_line(self, canvas, cut);
  up_canvas_paint(canvas, (UpStyle){.stroke = up_side_role(cut->side),
                                    .width = width,
                                    .dash = cut->side == UP_RIGHT ? 1.4 + 2 * width : 0});
}

static void draw_halo(const CakeBoard *self, UpCanvas *canvas, const UpPart *cut, UpRole role) {
  trace_line(self, canvas, cut);
  up_canvas_paint(canvas, (UpStyle){.stroke = role, .width = 3.6 * self->weight});
}

/* Where its lines cannot be counted. */
static void draw_size(const CakeBoard *self, UpCanvas *canvas, guint index) {
  const guint *length = self->cake->slices[index].length;
  g_autofree char *text = g_strdup_printf("%u × %u", length[UP_RIGHT], length[UP_LEFT]);
  double size = MAX(10, MAX(self->whole.width, self->whole.height) / 22);
  g_autoptr(UpLabel) label = up_label_new_text(text, UP_FACE_TEXT, &(UpTypeStyle){.size = size});
  UpRect room = up_rect_grow(slice_rect(self, index), -1);
  if (room.width < size / 2 || room.height < size / 4)
    return;

  double scale = up_label_shrink(label, room);
  up_canvas_rect(canvas, up_rect_around(up_rect_centre(room),
                                        MIN(room.width, scale * (label->box.width + size)),
                                        MIN(room.height, scale * 1.5 * size)));
  up_canvas_paint(canvas, (UpStyle){.fill = CAKE_ROLE});
  up_canvas_label_within(canvas, label, room, UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

/* The number that names a slice in moves. */
static void draw_number(const CakeBoard *self, UpCanvas *canvas, guint index) {
  g_autofree char *digits = g_strdup_printf("%u", index + 1);
  g_autoptr(UpLabel) label =
      up_label_new_text(digits, UP_FACE_SANS, &(UpTypeStyle){.size = 6 * self->weight});
  UpRect room = up_rect_grow(slice_rect(self, index), -1.5 * self->weight);
  if (room.width > 0 && room.height > 0)
    up_canvas_label_within(canvas, label, room, UP_ANCHOR_TOP_LEFT, UP_ROLE_MUTED);
}

static void draw_slice(const CakeBoard *self, UpCanvas *canvas, guint index) {
  UpRect rect = slice_rect(self, index);
  double radius = MIN(2, MIN(rect.width, rect.height) / 2);

  up_canvas_rounded(canvas, rect, radius);
  up_canvas_paint(canvas, (UpStyle){.fill = CAKE_ROLE});
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint count = self->stride[side]; count < self->cake->slices[index].length[side];
         count += self->stride[side])
      draw_line(self, canvas, &(UpPart){.index = index, .counter = count, .side = side}, 0.4);
  up_canvas_rounded(canvas, rect, radius);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_MUTED, .width = FRAME_WIDTH * self->weight});
  if (is_squeezed(self))
    draw_size(self, canvas, index);
  if (self->view->show & UP_SHOW_COORDINATES && self->cake->n_slices > 1)
    draw_number(self, canvas, index);
}

/* In the impartial version either player cuts either way, so only the text tells which it is. */
static UpPart cut_of(const UpMove *move) {
  g_autofree char *own = up_cake_move(move->side, move->cells[0], move->cells[1]).text;
  const bool is_own = move->text == NULL || g_str_equal(move->text, own);

  return (UpPart){UP_PART_CUT, move->term, move->cells[0], move->cells[1],
                  .side = is_own ? move->side : up_opponent(move->side)};
}

static bool has_cut(const CakeBoard *self, const UpPart *cut) {
  return up_board_has_part(self->view, cut, UP_PART_CUT) && cut->index < self->cake->n_slices &&
         cut->counter < self->cake->slices[cut->index].length[cut->side];
}

static void mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const CakeBoard *self = (const CakeBoard *)figure;
  UpPart cut = cut_of(move);
  if (!has_cut(self, &cut) || (!wins && cut.counter % self->stride[cut.side] != 0))
    return;
  draw_halo(self, canvas, &cut, wins ? UP_ROLE_WIN : CAKE_ROLE);
  draw_line(self, canvas, &cut, 1.1 * self->weight);
}

/* The gap that a cut would open, or the cake that would close one. */
static void draw_ghost(const CakeBoard *self, UpCanvas *canvas, const UpPart *cut) {
  if (!has_cut(self, cut))
    return;
  draw_halo(self, canvas, cut, cut->counter > 0 ? UP_ROLE_PAPER : CAKE_ROLE);
  draw_line(self, canvas, cut, cut->counter > 0 ? 1.6 * self->weight : 0.4);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const CakeBoard *self = (const CakeBoard *)figure;
  const UpSumMarks *marks = self->view->marks;
  const UpMove *last = up_board_last_move(self->view);

  if (last != NULL) {
    UpPart cut = cut_of(last);
    draw_halo(self, canvas, &cut, UP_ROLE_HIGHLIGHT);
  }
  for (guint i = 0; i < self->cake->n_slices; i++)
    if (up_rect_meets(slice_room(self, i), up_canvas_view(canvas)))
      draw_slice(self, canvas, i);
  up_board_mark_moves(self->view, figure, canvas, mark_move);

  UpPart ghost = marks->ghost != NULL ? cut_of(marks->ghost) : marks->hover;
  draw_ghost(self, canvas, &ghost);
  if (!is_squeezed(self))
    up_board_draw_edges(self->view, canvas, self->whole);
}

/* For editing, a cut that can be mended is line 0 of the slice after it. */
static void list_cuts(const CakeBoard *self, UpPart cut, UpPartFunc visit, gpointer data) {
  guint mate = 0;
  bool mends = self->view->show & UP_SHOW_HANDLES &&
               up_cake_find_mate(self->cake, cut.side, cut.index, &mate);
  for (cut.counter = mends ? 0 : self->stride[cut.side];
       cut.counter < self->cake->slices[cut.index].length[cut.side];
       cut.counter += self->stride[cut.side]) {
    UpRect line = line_rect(self, &cut);
    visit(&cut,
          up_rect_around(up_rect_centre(line), MAX(line.width, 2 * LINE_REACH),
                         MAX(line.height, 2 * LINE_REACH)),
          data);
  }
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const CakeBoard *self = (const CakeBoard *)figure;
  guint term = self->view->term;

  if (!is_squeezed(self))
    up_board_list_edges(self->view, self->whole, visit, data);
  for (guint i = 0; i < self->cake->n_slices; i++) {
    if (!up_rect_meets(up_rect_grow(slice_room(self, i), LINE_REACH), area))
      continue;
    visit(&(UpPart){UP_PART_SLICE, term, .index = i}, slice_room(self, i), data);
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      list_cuts(self, (UpPart){UP_PART_CUT, term, i, .side = side}, visit, data);
  }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  if (part->kind == UP_PART_EDGE)
    return up_board_describe_edge(part->index);

  const guint *length = ((const CakeBoard *)figure)->cake->slices[part->index].length;
  g_autofree char *slice =
      g_strdup_printf(_("Piece %u, %u by %u"), part->index + 1, length[UP_RIGHT], length[UP_LEFT]);
  if (part->kind == UP_PART_SLICE)
    return g_steal_pointer(&slice);
  if (part->counter == 0)
    return g_strdup_printf(
        part->side == UP_LEFT ? _("%s, the cut on its left") : _("%s, the cut above it"), slice);
  return g_strdup_printf(part->side == UP_LEFT ? _("%s, the line after column %u")
                                               : _("%s, the line after row %u"),
                         slice, part->counter);
}

UpFigure *up_cake_board_new(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, NULL};
  CakeBoard *self = up_figure_alloc(&kind, sizeof *self);
  double margin = view->show & (UP_SHOW_STEADY | UP_SHOW_HANDLES) ? UP_BOARD_MARGIN : FRAME_WIDTH;
  double extent[2];

  self->view = view;
  self->cake = up_position_cake(view->position);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    guint length = MAX(self->cake->whole.length[side], 1);
    extent[side] = MIN(self->cake->whole.length[side], MOST_LINES) * UP_CELL_SIZE;
    self->pitch[side] = extent[side] / length;
    for (self->stride[side] = 1; length > MOST_LINES * (guint64)self->stride[side];)
      self->stride[side] *= 2;
  }
  self->weight = MAX(1, MAX(extent[UP_LEFT], extent[UP_RIGHT]) / (MOST_FINE_LINES * UP_CELL_SIZE));
  self->whole = (UpRect){margin, margin, extent[UP_LEFT], extent[UP_RIGHT]};
  self->figure.size = (UpSize){extent[UP_LEFT] + 2 * margin, extent[UP_RIGHT] + 2 * margin};
  return &self->figure;
}
