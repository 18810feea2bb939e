#include "widgets/figures/chess/pawn-board.h"

#include "widgets/figures/board-edges.h"
#include "widgets/figures/board-kind.h"
#include "widgets/figures/chess/tray.h"

#include <glib/gi18n-lib.h>

#define BARE_MARGIN 1.0
#define TRAY_UNITS 1.8

static const UpMan tools[UP_N_PAWN_TOOLS] = {
    {UP_PAWN, UP_LEFT}, {UP_PAWN, UP_RIGHT}, {UP_KING, UP_LEFT}, {UP_KING, UP_RIGHT}, {0}};

UpMan up_pawn_tool_man(guint tool) {
  return tools[tool];
}

static UpTray tray_of(const UpPawnBoard *self) {
  const double side = TRAY_UNITS * self->unit;

  return (UpTray){tools, UP_N_PAWN_TOOLS, {self->figure.size.width / 2, side / 2 + 1}, side};
}

/* A pawn on its last rank has become a queen. */
static UpMan man_shown(const UpSetup *setup, UpSquare square) {
  const UpMan man = up_setup_at(setup, square);
  const bool is_promoted =
      man.kind == UP_PAWN && up_setup_rank_for(setup, up_opponent(man.side), square.rank) == 0;

  return is_promoted ? (UpMan){UP_QUEEN, man.side} : man;
}

static void draw_men(const UpPawnBoard *self, UpCanvas *canvas) {
  const UpChessboard seen = up_chessboard_within(&self->board, up_canvas_view(canvas));
  const UpPawnGesture *gesture = up_board_gesture(self->view);

  for (int rank = seen.lowest.rank; rank < seen.lowest.rank + seen.ranks; rank++)
    for (int file = seen.lowest.file; file < seen.lowest.file + seen.files; file++) {
      const UpSquare square = {file, rank};
      const bool is_lifted = gesture != NULL && gesture->has_origin &&
                             gesture->origin == up_setup_cell(self->setup, square);

      up_draw_man(canvas, man_shown(self->setup, square),
                  up_chessboard_square(&self->board, square), is_lifted ? 0.25 : 1);
    }
}

static void draw_tray(const UpPawnBoard *self, UpCanvas *canvas) {
  const UpPawnGesture *gesture = up_board_gesture(self->view);
  const UpPart *hover = &self->view->marks->hover;
  const UpTray tray = tray_of(self);

  up_tray_draw(&tray, canvas, gesture != NULL ? gesture->tool : G_MAXUINT,
               up_board_has_part(self->view, hover, UP_PART_TOOL) ? hover->index : G_MAXUINT);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpPawnBoard *self = (const UpPawnBoard *)figure;
  const UpPawnGesture *gesture = up_board_gesture(self->view);
  const UpRect squares = up_chessboard_rect(&self->board);
  UpTermView lettered = *self->view;

  lettered.show |= UP_SHOW_COORDINATES;
  up_chessboard_draw_squares(&self->board, canvas);
  up_pawn_board_draw_lights(self, canvas);
  up_chessboard_draw_frame(&self->board, canvas);
  draw_men(self, canvas);
  up_pawn_board_draw_marks(self, canvas);
  if (self->has_names)
    up_chessboard_draw_names(&self->board, canvas, self->unit);
  if (self->values != NULL)
    up_pawn_board_draw_regions(self, canvas, up_rect_bottom(squares) + self->unit);
  if (self->has_tray)
    draw_tray(self, canvas);
  up_board_draw_edges(&lettered, canvas, squares);
  if (gesture != NULL)
    up_draw_man(canvas, gesture->held, up_rect_around(gesture->at, UP_CELL_SIZE, UP_CELL_SIZE), 1);
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const UpPawnBoard *self = (const UpPawnBoard *)figure;
  const UpChessboard seen = up_chessboard_within(&self->board, area);
  const UpTray tray = tray_of(self);

  up_board_list_edges(self->view, up_chessboard_rect(&self->board), visit, data);
  for (int rank = seen.lowest.rank; rank < seen.lowest.rank + seen.ranks; rank++)
    for (int file = seen.lowest.file; file < seen.lowest.file + seen.files; file++) {
      const UpSquare square = {file, rank};

      visit(&(UpPart){UP_PART_CELL, self->view->term, .index = up_setup_cell(self->setup, square)},
            up_chessboard_square(&self->board, square), data);
    }
  for (guint i = 0; self->has_tray && i < UP_N_PAWN_TOOLS; i++)
    visit(&(UpPart){UP_PART_TOOL, self->view->term, .index = i}, up_tray_place(&tray, i), data);
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpSetup *setup = ((const UpPawnBoard *)figure)->setup;

  if (part->kind == UP_PART_EDGE)
    return up_board_describe_edge(part->index);
  if (part->kind == UP_PART_TOOL)
    return g_strdup_printf(_("Palette, %s"), up_tray_place_name(tools, part->index));

  const UpSquare square = up_setup_square(setup, part->index);
  g_autofree char *name = up_square_name(square);
  return g_strdup_printf("%s, %s", name, up_man_name(man_shown(setup, square)));
}

static void clear(UpFigure *figure) {
  g_clear_pointer(&((UpPawnBoard *)figure)->values, g_ptr_array_unref);
}

/* The files of the men at the start, so that the pictures of one game are alike. */
static void crop(UpPawnBoard *self) {
  g_autoptr(GArray) ranges = up_pawns_ranges(self->view->start);

  if (ranges->len == 0)
    return;
  self->board.lowest.file = g_array_index(ranges, UpFileRange, 0).first;
  self->board.files =
      g_array_index(ranges, UpFileRange, ranges->len - 1).last - self->board.lowest.file + 1;
}

/* With a tray there is as much room above the squares as below, so they lie at the centre. */
static void lay_out(UpPawnBoard *self) {
  const guint show = self->view->show;
  const double margin = self->has_names ? self->unit : BARE_MARGIN;
  const bool has_brackets = self->values != NULL || (show & UP_SHOW_STEADY) != 0;
  const double below = margin + (has_brackets ? UP_REGION_UNITS * self->unit : 0);
  const UpRect squares = up_chessboard_rect(&self->board);
  const double least_width = self->has_tray ? UP_N_PAWN_TOOLS * TRAY_UNITS * self->unit
                             : has_brackets ? 6 * self->unit
                                            : 0;
  const double width = MAX(squares.width + 2 * margin, least_width);

  self->board.corner = (UpPoint){(width - squares.width) / 2, self->has_tray ? below : margin / 2};
  self->figure.size = (UpSize){width, self->board.corner.y + squares.height + below};
}

static UpFigure *new_board(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  UpPawnBoard *self = up_figure_alloc(&kind, sizeof *self);
  const UpSetup *setup = up_pawns_setup(view->position);

  self->view = view;
  self->setup = setup;
  self->board = (UpChessboard){.files = setup->files,
                               .ranks = setup->ranks,
                               .is_flipped = (view->look.overlays & UP_VIEW_FROM_BLACK) != 0};
  if (view->show & UP_SHOW_CROPPED)
    crop(self);
  self->unit = CLAMP(1.1 * MAX(setup->ranks, setup->files / 1.5), UP_BOARD_MARGIN, UP_CELL_SIZE);
  self->has_names = (view->show & (UP_SHOW_COORDINATES | UP_SHOW_VALUES | UP_SHOW_STEADY)) != 0;
  self->has_tray = (view->show & UP_SHOW_HANDLES) != 0;
  self->values = up_pawn_board_label_regions(self);
  lay_out(self);
  return &self->figure;
}

static guint n_tools(const UpRuleset *ruleset G_GNUC_UNUSED) {
  return UP_N_PAWN_TOOLS;
}

static const char *help(const UpRuleset *ruleset G_GNUC_UNUSED, UpMode mode) {
  return mode == UP_MODE_EDIT ? _("Click a square to place a man, or drag one: from the palette, "
                                  "about the board, or "
                                  "off it.")
                              : NULL;
}

static guint overlays(const UpPosition *position G_GNUC_UNUSED) {
  return UP_VIEW_FROM_BLACK | UP_VIEW_KEY_MOVES;
}

const UpBoardKind up_pawn_board_kind = {
    .new_board = new_board,
    .n_tools = n_tools,
    .draws_tools = true,
    .help = help,
    .overlays = overlays,
    .equation = up_pawn_board_equation,
};
