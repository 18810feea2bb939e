#include "widgets/figures/grid-board.h"

#include "widgets/figures/board-edges.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define RULE_WIDTH 0.4
#define FRAME_WIDTH 0.8
#define LEAST_RULED_CELL 3.0 /* on the canvas: in a smaller one the lines would run together */

/* The rows and columns from `first` up to, and without, `end`. */
typedef struct {
  guint first_row;
  guint end_row;
  guint first_column;
  guint end_column;
} Span;

static UpRect cells_rect(const UpGrid *grid) {
  return (UpRect){0, 0, grid->columns * UP_CELL_SIZE, grid->rows * UP_CELL_SIZE};
}

UpRect up_grid_cell_rect(const UpGrid *grid, guint cell) {
  if (up_grid_is_exit(grid, cell))
    return (UpRect){up_grid_exit_is_east(grid, cell) ? grid->columns * UP_CELL_SIZE
                                                     : -UP_BOARD_MARGIN,
                    up_grid_exit_row(grid, cell) * UP_CELL_SIZE, UP_BOARD_MARGIN, UP_CELL_SIZE};
  guint row = cell / grid->columns;
  return (UpRect){cell % grid->columns * UP_CELL_SIZE, row * UP_CELL_SIZE, UP_CELL_SIZE,
                  UP_CELL_SIZE};
}

static Span span_of(const UpGrid *grid, UpRect area) {
  return (Span){CLAMP(floor(area.y / UP_CELL_SIZE), 0, grid->rows),
                CLAMP(ceil(up_rect_bottom(area) / UP_CELL_SIZE), 0, grid->rows),
                CLAMP(floor(area.x / UP_CELL_SIZE), 0, grid->columns),
                CLAMP(ceil(up_rect_right(area) / UP_CELL_SIZE), 0, grid->columns)};
}

static const UpCellKind *kind_at(const UpGridBoard *self, guint cell) {
  return &self->rules->kinds[self->grid->cells[cell]];
}

/* How far a kind's piece comes after Left's. */
static guint piece_offset(const UpCellKind *kind) {
  return kind->look >= UP_LOOK_NEUTRAL_STONE ? UP_RIGHT + 1 : kind->owner;
}

void up_grid_draw_kind(UpCanvas *canvas, const UpCellKind *kind, UpRect cell) {
  static const UpPiece pieces[] = {
      [UP_LOOK_STONE] = UP_PIECE_LEFT_STONE,
      [UP_LOOK_QUEEN] = UP_PIECE_LEFT_QUEEN,
      [UP_LOOK_TOAD] = UP_PIECE_LEFT_TOAD,
      [UP_LOOK_FROG] = UP_PIECE_LEFT_FROG,
      [UP_LOOK_DOMINO] = UP_PIECE_LEFT_DOMINO,
      [UP_LOOK_JUMPER] = UP_PIECE_LEFT_JUMPER,
      [UP_LOOK_SLIPPER] = UP_PIECE_LEFT_SLIPPER,
      [UP_LOOK_NEUTRAL_STONE] = UP_PIECE_LEFT_STONE,
      [UP_LOOK_NEUTRAL_DOMINO] = UP_PIECE_LEFT_DOMINO,
  };
  if (kind->look == UP_LOOK_BLOCKED) {
    up_canvas_rect(canvas, cell);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_BLOCKED, .crisp = true});
  } else if (kind->look == UP_LOOK_RESERVED) {
    up_canvas_circle(canvas, up_rect_centre(cell), 0.13 * cell.width);
    up_canvas_paint(canvas, up_side_style(kind->owner, 0.04 * cell.width));
  } else if (kind->look != UP_LOOK_EMPTY) {
    up_canvas_piece(canvas, (UpPiece)(pieces[kind->look] + piece_offset(kind)), cell);
  }
}

void up_grid_draw_fall(const UpGridBoard *board, UpCanvas *canvas, const UpGrid *before,
                       const UpGrid *after, const UpMove *move) {
  UpPiece first = up_grid_exit_is_east(before, move->cells[1]) ? UP_PIECE_LEFT_DOMINO_EAST
                                                               : UP_PIECE_LEFT_DOMINO_WEST;
  for (guint cell = 0; cell < up_grid_n_cells(before); cell++)
    if (before->cells[cell] != after->cells[cell])
      up_canvas_piece(canvas,
                      (UpPiece)(first + piece_offset(&board->rules->kinds[before->cells[cell]])),
                      up_grid_cell_rect(before, cell));
}

static UpRole ground_at(const UpGridBoard *self, guint cell) {
  const UpMove *last = up_board_last_move(self->view);
  if (kind_at(self, cell)->look == UP_LOOK_BLOCKED && !self->covered[cell])
    return UP_ROLE_BLOCKED;
  for (guint i = 0; last != NULL && i < last->n_cells; i++)
    if (last->cells[i] == cell)
      return UP_ROLE_HIGHLIGHT;
  if (self->before != NULL &&
      up_position_grid(self->before)->cells[cell] != self->grid->cells[cell])
    return UP_ROLE_HIGHLIGHT;
  return self->regions != NULL ? up_grid_regions_tint(self->regions, cell) : UP_ROLE_NONE;
}

/* One rectangle for each run of like cells in a row. */
static void draw_ground(const UpGridBoard *self, UpCanvas *canvas, Span span) {
  up_canvas_rect(canvas, cells_rect(self->grid));
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_CELL, .crisp = true});
  for (guint row = span.first_row; row < span.end_row; row++) {
    guint end = row * self->grid->columns + span.end_column;
    for (guint cell = row * self->grid->columns + span.first_column; cell < end;) {
      UpRole role = ground_at(self, cell);
      UpRect run = up_grid_cell_rect(self->grid, cell);
      for (cell++; cell < end && ground_at(self, cell) == role; cell++)
        run.width += UP_CELL_SIZE;
      if (role != UP_ROLE_NONE) {
        up_canvas_rect(canvas, run);
        up_canvas_paint(canvas, (UpStyle){.fill = role, .crisp = true});
      }
    }
  }
}

static void draw_lines(UpCanvas *canvas, UpRect whole, Span span, bool steady) {
  if (canvas->frame.scale * UP_CELL_SIZE < LEAST_RULED_CELL)
    span = (Span){0};
  for (guint row = span.first_row + 1; row < span.end_row; row++)
    up_canvas_line(canvas, (UpPoint){span.first_column * UP_CELL_SIZE, row * UP_CELL_SIZE},
                   (UpPoint){span.end_column * UP_CELL_SIZE, row * UP_CELL_SIZE});
  for (guint column = span.first_column + 1; column < span.end_column; column++)
    up_canvas_line(canvas, (UpPoint){column * UP_CELL_SIZE, span.first_row * UP_CELL_SIZE},
                   (UpPoint){column * UP_CELL_SIZE, span.end_row * UP_CELL_SIZE});
  up_canvas_paint(canvas, (UpStyle){.stroke = steady ? UP_ROLE_RULE : UP_ROLE_MUTED,
                                    .width = RULE_WIDTH,
                                    .crisp = true});
  up_canvas_rect(canvas, whole);
  up_canvas_paint(canvas, (UpStyle){.stroke = steady ? UP_ROLE_MUTED : UP_ROLE_INK,
                                    .width = FRAME_WIDTH,
                                    .crisp = true});
}

static void draw_pieces(const UpGridBoard *self, UpCanvas *canvas, Span span) {
  const UpGrid *grid = self->grid;
  for (guint row = span.first_row; row < span.end_row; row++) {
    for (guint column = span.first_column; column < span.end_column; column++) {
      guint cell = row * grid->columns + column;
      if (kind_at(self, cell)->look != UP_LOOK_BLOCKED)
        up_grid_draw_kind(canvas, kind_at(self, cell), up_grid_cell_rect(grid, cell));
    }
  }
  const GPtrArray *played = self->view->played;
  for (guint i = 0; self->rules->style == UP_MOVES_COVER && i < played->len; i++)
    if (up_board_has_move(self->view, played->pdata[i]))
      up_grid_draw_tile(canvas, grid, played->pdata[i]);
}

/* A large board is shown at a small scale, so its coordinates need more room. */
static double coordinate_margin(const UpGrid *grid) {
  return CLAMP(1.2 * MAX(grid->rows, grid->columns), UP_BOARD_MARGIN, 0.9 * UP_CELL_SIZE);
}

static void draw_coordinate(UpCanvas *canvas, char *name, double size, UpRect room,
                            UpAnchor anchor) {
  g_autoptr(UpLabel) label = up_label_new_text(name, UP_FACE_SANS, &(UpTypeStyle){.size = size});
  up_canvas_label_within(canvas, label, room, anchor, UP_ROLE_MUTED);
  g_free(name);
}

static void draw_coordinates(const UpGrid *grid, UpCanvas *canvas, Span span) {
  double margin = coordinate_margin(grid);
  double size = 0.7 * margin;
  for (guint row = span.first_row; row < span.end_row; row++)
    draw_coordinate(canvas, g_strdup_printf("%u", grid->rows - row), size,
                    (UpRect){-margin, row * UP_CELL_SIZE, margin - 2.5, UP_CELL_SIZE},
                    UP_ANCHOR_RIGHT);
  for (guint column = span.first_column; column < span.end_column; column++)
    draw_coordinate(
        canvas, up_grid_column_name(column), size,
        (UpRect){column * UP_CELL_SIZE, grid->rows * UP_CELL_SIZE + 1, UP_CELL_SIZE, margin - 1},
        UP_ANCHOR_TOP);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpGridBoard *self = (const UpGridBoard *)figure;
  UpFrame outer = up_canvas_enter(canvas, (UpPoint){self->margin, self->margin}, 1);
  /* The spare cell all round keeps the lines at the view's border. */
  Span span = span_of(self->grid, up_rect_grow(up_canvas_view(canvas), UP_CELL_SIZE));

  draw_ground(self, canvas, span);
  draw_lines(canvas, cells_rect(self->grid), span, self->view->show & UP_SHOW_STEADY);
  draw_pieces(self, canvas, span);
  if (self->view->show & UP_SHOW_COORDINATES)
    draw_coordinates(self->grid, canvas, span);
  up_grid_draw_marks(self, canvas);
  if (self->regions != NULL)
    up_grid_regions_draw_values(self->regions, canvas);
  up_board_draw_edges(self->view, canvas, cells_rect(self->grid));
  up_canvas_leave(canvas, outer);
}

static void visit_cell(const UpGridBoard *self, guint cell, UpPartFunc visit, gpointer data) {
  visit(&(UpPart){UP_PART_CELL, self->view->term, .index = cell},
        up_rect_move(up_grid_cell_rect(self->grid, cell), (UpPoint){self->margin, self->margin}),
        data);
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const UpGridBoard *self = (const UpGridBoard *)figure;
  const UpGrid *grid = self->grid;
  UpPoint origin = {self->margin, self->margin};
  Span span = span_of(grid, up_rect_move(area, (UpPoint){-origin.x, -origin.y}));

  up_board_list_edges(self->view, up_rect_move(cells_rect(grid), origin), visit, data);
  for (guint row = span.first_row; row < span.end_row; row++) {
    for (guint column = span.first_column; column < span.end_column; column++)
      visit_cell(self, row * grid->columns + column, visit, data);
    for (guint east = 0; self->rules->exits && self->view->show & UP_SHOW_OPTIONS && east < 2;
         east++)
      visit_cell(self, up_grid_exit(grid, row * grid->columns, east), visit, data);
  }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpGridBoard *self = (const UpGridBoard *)figure;
  if (part->kind == UP_PART_EDGE)
    return up_board_describe_edge(part->index);
  if (up_grid_is_exit(self->grid, part->index))
    return g_strdup_printf(up_grid_exit_is_east(self->grid, part->index)
                               ? _("Off the board, east of row %u")
                               : _("Off the board, west of row %u"),
                           self->grid->rows - up_grid_exit_row(self->grid, part->index));
  g_autofree char *name = up_grid_cell_name(self->grid, part->index);
  /* Translators: a cell's name, such as b2, and what it holds. */
  return g_strdup_printf(C_("cell", "%s, %s"), name, _(kind_at(self, part->index)->title));
}

static void clear(UpFigure *figure) {
  UpGridBoard *self = (UpGridBoard *)figure;
  g_free(self->covered);
  g_clear_pointer(&self->before, up_position_unref);
  g_clear_pointer(&self->regions, up_grid_regions_free);
}

static UpPosition *before_last_move(const UpTermView *view) {
  UpPosition *position = up_position_ref(view->start);
  for (guint i = 0; i + 1 < view->played->len; i++) {
    const UpMove *move = view->played->pdata[i];
    if (move->term == view->term) {
      g_autoptr(UpPosition) earlier = position;
      position = earlier->ruleset->play(earlier, move->side, move->text);
    }
  }
  return position;
}

UpFigure *up_grid_board_new(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  UpGridBoard *self = up_figure_alloc(&kind, sizeof *self);
  self->view = view;
  self->grid = up_position_grid(view->position);
  self->rules = view->position->ruleset->grid;
  self->margin = view->show & (UP_SHOW_STEADY | UP_SHOW_HANDLES) ? UP_BOARD_MARGIN : FRAME_WIDTH;
  if (view->show & UP_SHOW_COORDINATES)
    self->margin = coordinate_margin(self->grid);
  UpRect whole = up_rect_grow(cells_rect(self->grid), self->margin);
  self->figure.size = (UpSize){whole.width, whole.height};

  self->covered = g_new0(bool, self->grid->rows * self->grid->columns);
  for (guint i = 0; self->rules->style == UP_MOVES_COVER && i < view->played->len; i++) {
    const UpMove *move = view->played->pdata[i];
    for (guint j = 0; move->term == view->term && j < move->n_cells; j++)
      self->covered[move->cells[j]] = true;
  }
  if (self->rules->side_effects != NULL && up_board_last_move(view) != NULL)
    self->before = before_last_move(view);
  if (view->show & UP_SHOW_REGIONS)
    self->regions = up_grid_regions_new(self);
  return &self->figure;
}

typedef struct {
  UpFigure figure;
  const UpCellKind *kind;
} CellFigure;

static void draw_cell(const UpFigure *figure, UpCanvas *canvas) {
  UpRect cell = {FRAME_WIDTH, FRAME_WIDTH, UP_CELL_SIZE, UP_CELL_SIZE};
  up_canvas_rect(canvas, cell);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_CELL, .crisp = true});
  up_grid_draw_kind(canvas, ((const CellFigure *)figure)->kind, cell);
  up_canvas_rect(canvas, cell);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = FRAME_WIDTH, .crisp = true});
}

UpFigure *up_cell_figure_new(const UpRuleset *ruleset, guint8 kind) {
  static const UpFigureKind figure_kind = {.draw = draw_cell};
  CellFigure *self = up_figure_alloc(&figure_kind, sizeof *self);
  g_assert(kind < ruleset->grid->n_kinds);
  self->kind = &ruleset->grid->kinds[kind];
  self->figure.size = (UpSize){UP_CELL_SIZE + 2 * FRAME_WIDTH, UP_CELL_SIZE + 2 * FRAME_WIDTH};
  return &self->figure;
}
