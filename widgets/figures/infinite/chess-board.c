#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/games/chess/position.h"
#include "widgets/figures/board-kind.h"
#include "widgets/figures/chess/tray.h"
#include "widgets/figures/infinite/board-private.h"

#include <glib/gi18n-lib.h>

/* In a window. */
#define MARGIN 4.0
#define FOOTER_HEIGHT 30.0
#define TRAY_SIDE 38.0

static const UpMan tools[UP_N_CHESS_TOOLS] = {
    [UP_CHESS_HAND] = {0}, {UP_PAWN, UP_LEFT},      {UP_KNIGHT, UP_LEFT},
    {UP_BISHOP, UP_LEFT},  {UP_ROOK, UP_LEFT},      {UP_QUEEN, UP_LEFT},
    {UP_KING, UP_LEFT},    {UP_PAWN, UP_RIGHT},     {UP_KNIGHT, UP_RIGHT},
    {UP_BISHOP, UP_RIGHT}, {UP_ROOK, UP_RIGHT},     {UP_QUEEN, UP_RIGHT},
    {UP_KING, UP_RIGHT},   [UP_CHESS_ERASER] = {0}, [UP_CHESS_SELECT_TOOL] = {0},
};

UpMan up_chess_tool_man(guint tool) {
  return tools[tool];
}

static void free_gesture(gpointer data) {
  UpChessGesture *gesture = data;

  if (gesture->ghost != NULL)
    up_chess_unref((UpChess *)gesture->ghost);
  if (gesture->labels != NULL)
    g_array_unref((GArray *)gesture->labels);
  if (gesture->legal != NULL)
    g_array_unref((GArray *)gesture->legal);
  g_free(gesture);
}

GBytes *up_chess_gesture_pack(const UpChessGesture *gesture) {
  UpChessGesture *own = g_memdup2(gesture, sizeof *gesture);

  if (own->ghost != NULL)
    up_chess_ref(own->ghost);
  if (own->labels != NULL)
    g_array_ref((GArray *)own->labels);
  if (own->legal != NULL)
    g_array_ref((GArray *)own->legal);
  return g_bytes_new_with_free_func(own, sizeof *own, free_gesture, own);
}

const UpLens *up_chess_board_lens(const UpFigure *board) {
  return &((const UpChessBoard *)board)->plate.lens;
}

bool up_chess_board_is_simple(const UpFigure *board) {
  return ((const UpChessBoard *)board)->plate.is_simple;
}

UpCamera up_chess_board_camera(const UpFigure *board) {
  const UpChessBoard *self = (const UpChessBoard *)board;
  const double pitch = self->plate.lens.pitch;
  UpCamera camera = self->camera;

  camera.files = CLAMP(self->stage.width / pitch, UP_LEAST_CAMERA_SIDE, UP_MOST_CAMERA_SIDE);
  camera.ranks = CLAMP(self->stage.height / pitch, UP_LEAST_CAMERA_SIDE, UP_MOST_CAMERA_SIDE);
  return camera;
}

UpPoint up_chess_board_middle(const UpFigure *board) {
  return up_rect_centre(((const UpChessBoard *)board)->stage);
}

UpCamera up_chess_board_zoomed(const UpFigure *board, double factor, UpPoint still) {
  const UpChessBoard *self = (const UpChessBoard *)board;
  const UpLens *lens = &self->plate.lens;
  const UpPoint centre = up_rect_centre(self->stage);
  UpCamera camera = up_chess_board_camera(board);

  factor = MIN(factor, MIN(UP_MOST_PITCH / lens->pitch,
                           MIN(camera.files, camera.ranks) / UP_LEAST_CAMERA_SIDE));
  factor = MAX(factor, MAX(camera.files, camera.ranks) / UP_MOST_CAMERA_SIDE);
  camera.files /= factor;
  camera.ranks /= factor;

  const double scale = (lens->is_flipped ? -1 : 1) * (1 - 1 / factor) / lens->pitch;
  return up_camera_moved(camera, scale * (still.x - centre.x), scale * (centre.y - still.y));
}

/* The coordinate with these low bits that is nearest to another. */
static gint64 widened(guint bits, gint64 near) {
  return near + (gint32)(bits - (guint)near);
}

bool up_chess_board_square(const UpFigure *board, const UpPart *part, UpCoord *square) {
  const UpPlate *plate = &((const UpChessBoard *)board)->plate;
  const UpCoord near = plate->lens.origin;
  const guint index = part->index;

  if (part->kind == UP_PART_COORD) {
    *square = (UpCoord){widened(index, near.x), widened(part->counter, near.y),
                        plate->is_stack ? widened(part->layer, near.z) : near.z};
    return up_coord_check(*square, NULL);
  }
  if (part->kind != UP_PART_BUTTON)
    return false;
  if (index == UP_CHESS_WHITE_KING || index == UP_CHESS_BLACK_KING)
    return up_chess_king(plate->chess, index - UP_CHESS_WHITE_KING, square);
  if (index < UP_CHESS_POINTER || !plate->pointers[index - UP_CHESS_POINTER].is_shown)
    return false;
  *square = plate->pointers[index - UP_CHESS_POINTER].target.square;
  return true;
}

static UpTray tray_of(UpSize room) {
  const double side = MIN(TRAY_SIDE, room.width / (UP_N_CHESS_TOOLS + 1));

  return (UpTray){tools, UP_N_CHESS_TOOLS, {room.width / 2, MARGIN + side / 2}, side};
}

static void draw_tray(const UpChessBoard *self, UpCanvas *canvas) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const UpPart *hover = &self->view->marks->hover;
  const UpTray tray = tray_of(self->figure.size);

  up_tray_draw(&tray, canvas, gesture != NULL ? gesture->tool : G_MAXUINT,
               up_board_has_part(self->view, hover, UP_PART_TOOL) ? hover->index : G_MAXUINT);
}

static void draw_flat(const UpChessBoard *self, UpCanvas *canvas) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const bool is_lifted = gesture != NULL && gesture->has_origin && gesture->held.kind != UP_NO_MAN;

  up_plate_draw_squares(&self->plate, canvas);
  up_chess_board_draw_lights(self, canvas);
  up_plate_draw_men(&self->plate, canvas, is_lifted ? &gesture->origin : NULL);
  up_chess_board_draw_marks(self, canvas);
  up_plate_draw_edge(&self->plate, canvas, self->figure.size);
  if (self->has_names)
    up_plate_draw_names(&self->plate, canvas);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpChessBoard *self = (const UpChessBoard *)figure;

  (self->plate.is_stack ? up_space_board_draw : draw_flat)(self, canvas);
  if (self->has_names)
    up_chess_board_draw_footer(self, canvas);
  if (self->has_tray)
    draw_tray(self, canvas);
  up_chess_board_draw_held(self, canvas);
}

/* Each has the part of its square that is on view. */
static void list_squares(const UpChessBoard *self, UpRect area, UpPartFunc visit, gpointer data) {
  const UpLens *lens = &self->plate.lens;

  if (self->plate.is_simple || !up_rect_meets(area, lens->rect))
    return;

  const UpBox box =
      up_box_meet(lens->box, up_lens_cropped(*lens, up_rect_meet(area, lens->rect)).box);
  for (gint64 y = box.low.y; y <= box.high.y; y++)
    for (gint64 x = box.low.x; x <= box.high.x; x++) {
      const UpCoord square = {x, y, box.low.z};
      const UpPart part = up_chess_square_part(self->view->term, square);

      visit(&part, up_rect_meet(up_lens_square(lens, square), lens->rect), data);
    }
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const UpChessBoard *self = (const UpChessBoard *)figure;
  const UpPlate *plate = &self->plate;
  const guint term = self->view->term;
  const UpTray tray = tray_of(figure->size);
  UpRect rect;

  if (plate->is_simple)
    visit(&(UpPart){UP_PART_SHEET, .term = term}, plate->lens.rect, data);
  (plate->is_stack ? up_space_board_list_parts : list_squares)(self, area, visit, data);
  for (guint i = 0; self->has_tray && i < UP_N_CHESS_TOOLS; i++)
    visit(&(UpPart){UP_PART_TOOL, term, .index = i}, up_tray_place(&tray, i), data);
  for (UpChessButton button = 0; button < UP_CHESS_POINTER; button++)
    if (up_chess_board_button(self, button, &rect))
      visit(&(UpPart){UP_PART_BUTTON, term, .index = button}, rect, data);
  for (guint i = 0; self->fills_room && i < UP_N_POINTERS; i++)
    if (plate->pointers[i].is_shown)
      visit(&(UpPart){UP_PART_BUTTON, term, .index = UP_CHESS_POINTER + i},
            up_plate_pointer_rect(plate, &plate->pointers[i]), data);
}

char *up_chess_board_name_square(const UpChessBoard *self, UpCoord square) {
  return up_chess_name_square(square, up_chess_dimensions(self->plate.chess),
                              up_position_chess(self->view->position)->layers);
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpChess *chess = ((const UpChessBoard *)figure)->plate.chess;
  UpCoord square;

  if (part->kind == UP_PART_TOOL)
    return g_strdup_printf(_("Palette, %s"), up_tray_place_name(tools, part->index));
  if (part->kind == UP_PART_BUTTON && part->index < UP_CHESS_POINTER)
    return g_strdup(up_chess_button_name(part->index));
  if (!up_chess_board_square(figure, part, &square))
    return g_strdup(_("the board from afar"));

  g_autofree char *name = up_chess_board_name_square((const UpChessBoard *)figure, square);
  const char *man = up_man_name(up_chess_at(chess, square));
  return part->kind == UP_PART_BUTTON ? g_strdup_printf(_("Go to the %s on %s"), man, name)
                                      : g_strdup_printf("%s, %s", name, man);
}

static void clear(UpFigure *figure) {
  up_plate_clear(&((UpChessBoard *)figure)->plate);
  g_clear_pointer(&((UpChessBoard *)figure)->space.layers, up_figure_free);
}

static void fill_room(UpChessBoard *self, const UpChess *chess, bool is_flipped) {
  const UpTermView *view = self->view;
  const UpSize room = view->look.room;
  const double top = self->has_tray ? MARGIN + tray_of(room).side : 0;
  const double bottom = room.height - FOOTER_HEIGHT;

  self->figure.size = room;
  self->camera = up_camera_or_frame(&view->look.camera, view->start);
  if (up_chess_dimensions(chess) == 3)
    up_space_board_init(self, (UpRect){0, top, room.width - 3 * MARGIN, bottom - top});
  else
    up_plate_init_on_camera(&self->plate, chess, &self->camera, is_flipped,
                            (UpRect){MARGIN, top, room.width - MARGIN, bottom - top}, &self->stage);
  self->footer =
      (UpRect){3 * MARGIN, bottom, up_rect_right(self->stage) - 3 * MARGIN, FOOTER_HEIGHT};
}

static void show_box(UpChessBoard *self, const UpChess *chess, bool is_flipped) {
  const UpTermView *view = self->view;
  const UpBox box = view->look.has_window ? view->look.window : up_first_layer(view->start);

  if (up_chess_dimensions(chess) == 3 && !view->look.has_window) {
    up_space_board_init(self, (UpRect){0});
    self->figure.size = self->space.layers->size;
  } else {
    self->figure.size = up_plate_init_on_box(&self->plate, chess, box, is_flipped, self->has_names);
  }
  if (!self->has_names)
    return;
  self->footer = up_plate_add_turn_row(&self->plate, &self->figure.size);
  if (!(view->show & UP_SHOW_STEADY) && !up_chess_status(chess, &self->status, NULL))
    self->status = UP_CHESS_PLAYING;
}

static UpFigure *new_board(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  UpChessBoard *self = up_figure_alloc(&kind, sizeof *self);

  self->view = view;
  self->fills_room = view->look.room.width > 0;
  self->has_names = !(view->show & UP_SHOW_CROPPED);
  self->has_tray = self->fills_room && view->show & UP_SHOW_HANDLES;
  (self->fills_room ? fill_room : show_box)(self, up_position_chess(view->position)->study.chess,
                                            (view->look.overlays & UP_VIEW_FROM_BLACK) != 0);
  return &self->figure;
}

static UpSite site(const UpFigure *board, const UpPart *part) {
  UpCoord square;

  return part->kind == UP_PART_COORD && up_chess_board_square(board, part, &square)
             ? (UpSite){UP_SITE_COORD, part->term, {square.x, square.y, square.z}}
             : (UpSite){0};
}

static guint n_tools(const UpRuleset *ruleset G_GNUC_UNUSED) {
  return UP_N_CHESS_TOOLS;
}

static const char *help(const UpRuleset *ruleset G_GNUC_UNUSED, UpMode mode) {
  return mode == UP_MODE_EDIT
             ? NULL
             : _("Click or drag a man. Drag the ground to move the view; Ctrl and the wheel zoom.");
}

static const char *tool_help(const UpRuleset *ruleset G_GNUC_UNUSED, guint tool) {
  switch (tool) {
  case UP_CHESS_HAND:
    return _("Drag a piece, or the ground. Shift and a drag selects a box.");
  case UP_CHESS_ERASER:
    return _("Click or drag to take pieces off.");
  case UP_CHESS_SELECT_TOOL:
    return _("Drag to select a box, and drag the box to move it.");
  default:
    return _("Click or drag to place this piece. A second click takes it off.");
  }
}

static guint overlays(const UpPosition *position) {
  return up_chess_dimensions(up_position_chess(position)->study.chess) == 3 ? UP_VIEW_FOLLOW_KING
                                                                            : UP_VIEW_FROM_BLACK;
}

const UpBoardKind up_chess_board_kind = {
    .new_board = new_board,
    .fills_room = true,
    .site = site,
    .n_tools = n_tools,
    .tool_help = tool_help,
    .draws_tools = true,
    .help = help,
    .overlays = overlays,
};
