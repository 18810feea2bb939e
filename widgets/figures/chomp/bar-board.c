/* Chomp's board: where its layers lie, and its parts. */
#include "widgets/figures/chomp/bar-board.h"

#include "widgets/figures/board-edges.h"
#include "widgets/figures/chomp/box-layers.h"
#include "widgets/figures/layers/figure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define TRAY_RIM 1.4
#define LAYER_GAP 16.0
#define TITLE_HEIGHT 12.0
#define STACK_PITCH 17.0

enum {
  MOST_FINE_PLACES = UP_LIMIT_BOX_PLACES, /* a larger bar is shrunk to their area */
  MOST_ABREAST = 4,
  MOST_STACKED = 512, /* places of a box that is also drawn in space */
};

UpPoint up_bar_board_corner(const UpBarBoard *board, guint layer) {
  const guint down = layer / board->across;

  return (UpPoint){board->corner.x + layer % board->across * board->stride.width,
                   board->corner.y + down * board->stride.height};
}

static UpRect in_figure(const UpBarBoard *self, guint layer, UpRect rect) {
  return up_frame_rect((UpFrame){up_bar_board_corner(self, layer), self->scale}, rect);
}

static UpRect tray_rect(const UpBarBoard *self) {
  return (UpRect){0, 0, self->tray.columns * UP_CELL_SIZE, self->tray.rows * UP_CELL_SIZE};
}

static guint line_at(double cells, guint count) {
  return (guint)CLAMP(cells, 0, count);
}

/* `area` is in the figure's coordinates. */
static UpBarSpan span_of(const UpBarBoard *self, guint layer, UpRect area) {
  const UpPoint corner = up_bar_board_corner(self, layer);
  const double pitch = UP_CELL_SIZE * self->scale;
  UpBarSpan span = {
      .layer = layer,
      .first_row = line_at((area.y - corner.y) / pitch, self->tray.rows),
      .end_row = line_at(ceil((up_rect_bottom(area) - corner.y) / pitch), self->tray.rows),
      .first_column = line_at((area.x - corner.x) / pitch, self->tray.columns),
      .end_column = line_at(ceil((up_rect_right(area) - corner.x) / pitch), self->tray.columns),
  };

  span.is_coarse =
      (span.end_row - span.first_row) * (span.end_column - span.first_column) > MOST_FINE_PLACES;
  return span;
}

static bool has_edges(const UpBarBoard *self) {
  return self->scale == 1;
}

static void draw_tray(const UpBarBoard *self, UpCanvas *canvas, const UpBarSpan *span) {
  up_canvas_rounded(canvas, up_rect_grow(tray_rect(self), TRAY_RIM), 2);
  up_canvas_paint(canvas, (UpStyle){UP_ROLE_SHADE, UP_ROLE_RULE, .width = 0.5});
  if (self->before != NULL) {
    up_chocolate_trace(canvas, up_position_bar(self->before), self->bar, span);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
  }
  for (guint row = span->first_row; row < span->end_row && !span->is_coarse; row++)
    for (guint column = MAX(span->first_column, up_bar_length(self->bar, span->layer, row));
         column < span->end_column; column++)
      up_canvas_circle(canvas, up_rect_centre(up_place_rect((UpPlace){row, column, 0})), 0.8);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_RULE});
}

static void draw_coordinates(const UpBarBoard *self, UpCanvas *canvas, const UpBarSpan *span) {
  const double near = TRAY_RIM + 1;
  const double room = UP_BOARD_MARGIN - near;

  for (guint row = span->first_row; row < span->end_row; row++)
    up_canvas_label_within(
        canvas, up_numeral(self->digits, row + 1),
        (UpRect){-UP_BOARD_MARGIN, (row + 0.5) * UP_CELL_SIZE - room / 2, room, room},
        UP_ANCHOR_RIGHT, UP_ROLE_MUTED);
  for (guint column = span->first_column; column < span->end_column; column++)
    up_canvas_label_within(
        canvas, up_numeral(self->digits, column + 1),
        (UpRect){column * UP_CELL_SIZE, tray_rect(self).height + near, UP_CELL_SIZE, room},
        UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
}

static void draw_title(const UpBarBoard *self, UpCanvas *canvas, guint layer) {
  g_autofree char *text = g_strdup_printf(_("Layer %u"), layer + 1);
  g_autoptr(UpLabel) label = up_label_new_text(text, UP_FACE_SANS, &(UpTypeStyle){.size = 8});

  up_canvas_label_within(canvas, label,
                         (UpRect){-TRAY_RIM, -TITLE_HEIGHT - TRAY_RIM,
                                  tray_rect(self).width + 2 * TRAY_RIM, TITLE_HEIGHT - 2},
                         UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
}

static void draw_layer(const UpBarBoard *self, UpCanvas *canvas, guint layer, UpRect view) {
  const UpBarSpan span = span_of(self, layer, view);
  const UpFrame outer = up_canvas_enter(canvas, up_bar_board_corner(self, layer), self->scale);

  draw_tray(self, canvas, &span);
  up_chocolate_draw(canvas, self->bar, &span);
  up_bar_draw_overlays(self, canvas, &span);
  up_bar_draw_preview(self, canvas, &span);
  if (self->view->show & UP_SHOW_COORDINATES && !span.is_coarse)
    draw_coordinates(self, canvas, &span);
  if (self->tray.layers > 1)
    draw_title(self, canvas, layer);
  up_canvas_leave(canvas, outer);
}

/* A bite that is being pointed at fades here too. */
static void draw_stack(const UpBarBoard *self, UpCanvas *canvas) {
  const UpMove *ghost = self->view->marks->ghost;
  g_autoptr(UpFigure) bitten = up_board_has_move(self->view, ghost)
                                   ? up_layers_figure_pointing(self->stack, ghost->cells[0])
                                   : NULL;

  up_canvas_figure(canvas, bitten != NULL ? bitten : self->stack, self->stack_corner);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpBarBoard *self = (const UpBarBoard *)figure;
  const UpRect view = up_rect_grow(up_canvas_view(canvas), UP_CELL_SIZE);

  for (guint layer = 0; layer < self->tray.layers; layer++)
    if (up_rect_meets(in_figure(self, layer, tray_rect(self)), view))
      draw_layer(self, canvas, layer, view);
  if (self->stack != NULL)
    draw_stack(self, canvas);
  up_board_mark_moves(self->view, figure, canvas, up_bar_mark_move);
  if (has_edges(self))
    up_board_draw_edges(self->view, canvas, in_figure(self, 0, tray_rect(self)));
}

/* An empty place is a part too, for the editor. */
static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const UpBarBoard *self = (const UpBarBoard *)figure;

  /* The keyboard and the marks keep to the trays. */
  if (self->stack != NULL && area.width <= 1 && area.height <= 1)
    up_figure_list_parts_at(self->stack, self->stack_corner, area, visit, data);
  if (has_edges(self))
    up_board_list_edges(self->view, in_figure(self, 0, tray_rect(self)), visit, data);
  for (UpPlace place = {0}; place.layer < self->tray.layers; place.layer++) {
    const UpBarSpan span = span_of(self, place.layer, area);
    const UpFrame frame = {up_bar_board_corner(self, place.layer), self->scale};

    for (place.row = span.first_row; place.row < span.end_row; place.row++)
      for (place.column = span.first_column; place.column < span.end_column; place.column++)
        visit(&(UpPart){UP_PART_PIECE, self->view->term, .index = up_place_index(place)},
              up_frame_rect(frame, up_place_rect(place)), data);
  }
}

static char *describe_contents(const UpBarBoard *self, UpPlace place) {
  guint entry = 0;

  if (!up_bar_chart_read(self, place, &entry))
    return g_strdup(up_place_is_poison(place)      ? _("the poison")
                    : up_bar_has(self->bar, place) ? _("chocolate")
                                                   : _("empty"));
  if (self->view->look.overlays & UP_VIEW_GRUNDY)
    return g_strdup_printf(_("a bite that leaves the Grundy value %u"), entry);
  return g_strdup(entry == 0 ? _("a winning bite") : _("a losing bite"));
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpBarBoard *self = (const UpBarBoard *)figure;

  if (part->kind == UP_PART_EDGE)
    return up_board_describe_edge(part->index);

  const UpPlace place = up_place_at(part->index);
  g_autofree char *contents = describe_contents(self, place);
  if (self->tray.layers == 1)
    return g_strdup_printf(_("Row %u, column %u, %s"), place.row + 1, place.column + 1, contents);
  return g_strdup_printf(_("Row %u, column %u, layer %u, %s"), place.row + 1, place.column + 1,
                         place.layer + 1, contents);
}

static void clear(UpFigure *figure) {
  UpBarBoard *self = (UpBarBoard *)figure;

  g_clear_pointer(&self->before, up_position_unref);
  up_numerals_free(self->digits);
  up_figure_free(self->stack);
}

static UpPosition *before_last_move(const UpTermView *view) {
  UpPosition *position = up_position_ref(view->start);

  for (guint i = 0; i + 1 < view->played->len && position != NULL; i++) {
    const UpMove *move = view->played->pdata[i];

    if (up_board_has_move(view, move)) {
      g_autoptr(UpPosition) old = position;

      position = up_bar_bite(old, up_place_at(move->cells[0]));
    }
  }
  return position;
}

/* A few layers lie in one row. More fill rows of equal length, about twice as wide as high. */
static guint count_abreast(guint layers, UpSize stride) {
  const double most = fmax(MOST_ABREAST, ceil(sqrt(2 * layers * stride.height / stride.width)));

  return (guint)ceil(layers / ceil(layers / most));
}

/* It has the room of the full box, so that nothing shifts as the box is eaten. */
static void add_stack(UpBarBoard *self) {
  const UpBar *tray = &self->tray;
  g_autoptr(UpLayers) model = up_box_layers_new(self->bar, tray, NULL);
  const UpSize trays = self->figure.size;
  const UpSize room = {STACK_PITCH * (tray->columns + tray->rows / 2.0),
                       MAX(trays.height, STACK_PITCH * tray->layers * (1 + tray->rows / 2.0))};

  self->stack = up_layers_figure_new(
      model, &(UpOrbit){0},
      &(UpLayersOptions){room, .part = {UP_PART_PIECE, .term = self->view->term}, .is_bare = true});
  self->stack_corner = (UpPoint){trays.width + LAYER_GAP / 2, 0};
  self->corner.y += (room.height - trays.height) / 2;
  self->figure.size = (UpSize){self->stack_corner.x + room.width, room.height};
}

UpFigure *up_bar_board_new(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  UpBarBoard *self = up_figure_alloc(&kind, sizeof *self);
  const bool is_roomy = view->show & (UP_SHOW_STEADY | UP_SHOW_HANDLES | UP_SHOW_COORDINATES);
  const double margin = is_roomy ? UP_BOARD_MARGIN : TRAY_RIM + 0.5;

  self->view = view;
  self->bar = up_position_bar(view->position);
  self->tray = *up_position_bar(view->start);
  self->before = up_board_last_move(view) != NULL ? before_last_move(view) : NULL;
  self->digits = up_numerals_new(UP_FACE_SANS, 9.5);
  self->scale = fmin(1, sqrt((double)MOST_FINE_PLACES / (self->tray.rows * self->tray.columns)));

  const UpSize tray = {tray_rect(self).width * self->scale, tray_rect(self).height * self->scale};
  const guint layers = self->tray.layers;
  self->corner = (UpPoint){margin, layers > 1 ? TITLE_HEIGHT + TRAY_RIM : margin};
  self->stride = (UpSize){tray.width + LAYER_GAP, tray.height + TITLE_HEIGHT + LAYER_GAP};
  self->across = count_abreast(layers, self->stride);
  self->figure.size = (UpSize){up_bar_board_corner(self, self->across - 1).x + tray.width + margin,
                               up_bar_board_corner(self, layers - 1).y + tray.height + margin};
  if (layers > 1 && layers * self->tray.rows * self->tray.columns <= MOST_STACKED)
    add_stack(self);
  return &self->figure;
}
