/* The row under an unbounded board: the side to move, and in a window the value, the square under
 * the pointer, and the buttons that move the view. */
#include "engine/games/chess/position.h"
#include "widgets/figures/chess/chessboard.h"
#include "widgets/figures/infinite/board-private.h"

#include <glib/gi18n-lib.h>

/* In sizes of the type. */
#define WORDS_SIZE 1.15
#define VALUE_SIZE 1.6
#define TOKEN_SIDE 0.9
#define GAP 0.5
#define TURN_HEIGHT 1.9
#define TURN_WIDTH 16.0
#define BUTTON_HEIGHT 2.1
#define BUTTON_GAP 0.2

static const struct {
  const char *face;
  const char *name;
  double width;
} buttons[UP_CHESS_POINTER] = {
    [UP_CHESS_ZOOM_OUT] = {"−", N_("Zoom out (−)"), 2.1},
    [UP_CHESS_ZOOM_IN] = {"+", N_("Zoom in (+)"), 2.1},
    [UP_CHESS_FIT] = {N_("Fit"), N_("Fit the position (0)"), 2.7},
    [UP_CHESS_WHITE_KING] = {NULL, N_("Go to the white king (Home)"), 2.1},
    [UP_CHESS_BLACK_KING] = {NULL, N_("Go to the black king (End)"), 2.1},
    [UP_CHESS_GO_TO] = {N_("Go to…"), N_("Go to a square (G)"), 4.6},
};

static const char *turn_phrase(UpSide turn, UpChessStatus status) {
  static const char *const phrases[][2] = {
      [UP_CHESS_PLAYING] = {N_("White to move"), N_("Black to move")},
      [UP_CHESS_CHECK] = {N_("White to move, in check"), N_("Black to move, in check")},
      [UP_CHESS_CHECKMATE] = {N_("White is checkmated"), N_("Black is checkmated")},
      [UP_CHESS_STALEMATE] = {N_("White is stalemated"), N_("Black is stalemated")},
  };

  return _(phrases[status][turn]);
}

static char *turn_words(const UpPlate *plate, UpChessStatus status, const UpLayerNames *layers) {
  const char *phrase = turn_phrase(up_chess_turn(plate->chess), status);
  g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, plate->lens.origin.z);
  const char *name = up_layer_name(layers, plate->lens.origin.z);
  const char *layer = name != NULL ? name : number;

  /* Translators: as in "White to move; layer 3". */
  return up_chess_dimensions(plate->chess) == 3 && !plate->is_stack
             ? g_strdup_printf(_("%s; layer %s"), phrase, layer)
             : g_strdup(phrase);
}

UpRect up_plate_add_turn_row(const UpPlate *plate, UpSize *size) {
  const UpRect row = {plate->lens.rect.x, size->height,
                      MAX(plate->lens.rect.width, TURN_WIDTH / 2 * plate->type),
                      TURN_HEIGHT * plate->type};

  *size = (UpSize){MAX(size->width, up_rect_right(row)), up_rect_bottom(row)};
  return row;
}

static UpRect from_x(UpRect row, double x) {
  return (UpRect){x, row.y, up_rect_right(row) - x, row.height};
}

/* Returns where the label ends. It is left out where it would be tiny. */
static double draw_words(UpCanvas *canvas, const UpLabel *label, UpRect room, UpRole role) {
  const double shrink = up_label_shrink(label, room);

  if (shrink < 0.4)
    return room.x;
  up_canvas_label_within(canvas, label, room, UP_ANCHOR_LEFT, role);
  return room.x + shrink * label->box.width;
}

double up_plate_draw_turn(const UpPlate *plate, UpCanvas *canvas, UpChessStatus status,
                          const UpLayerNames *layers, UpRect row) {
  const double side = TOKEN_SIDE * plate->type;
  const bool is_over = status == UP_CHESS_CHECKMATE || status == UP_CHESS_STALEMATE;
  g_autofree char *words = turn_words(plate, status, layers);
  g_autoptr(UpLabel) label = up_label_new_text(words,
                                               is_over         ? UP_FACE_BOLD
                                               : plate->is_cut ? UP_FACE_SANS
                                                               : UP_FACE_TEXT,
                                               &(UpTypeStyle){.size = WORDS_SIZE * plate->type});

  up_canvas_circle(canvas, (UpPoint){row.x + side / 2, up_rect_centre(row).y}, side / 2);
  up_canvas_paint(canvas, (UpStyle){up_chess_turn(plate->chess) == UP_LEFT ? UP_ROLE_WHITE_MAN
                                                                           : UP_ROLE_BLACK_MAN,
                                    UP_ROLE_INK, .width = 0.07 * side});
  return draw_words(canvas, label, from_x(row, row.x + side + GAP * plate->type), UP_ROLE_INK);
}

static double draw_turn(const UpChessBoard *self, UpCanvas *canvas, UpRect row) {
  return up_plate_draw_turn(&self->plate, canvas, up_chess_board_status(self),
                            up_position_chess(self->view->position)->layers, row);
}

const char *up_chess_button_name(UpChessButton button) {
  return _(buttons[button].name);
}

static bool is_king_button(UpChessButton button) {
  return button == UP_CHESS_WHITE_KING || button == UP_CHESS_BLACK_KING;
}

static bool has_button(const UpChessBoard *self, UpChessButton button) {
  return self->fills_room && self->view->look.has_buttons &&
         (!is_king_button(button) ||
          up_chess_king(self->plate.chess, button - UP_CHESS_WHITE_KING, &(UpCoord){0}));
}

bool up_chess_board_button(const UpChessBoard *self, UpChessButton button, UpRect *rect) {
  const double type = self->plate.type;
  double left = up_rect_right(self->footer) + BUTTON_GAP * type;

  for (UpChessButton each = button; each < UP_CHESS_POINTER; each++)
    if (has_button(self, each))
      left -= (buttons[each].width + BUTTON_GAP) * type;
  *rect = (UpRect){left, up_rect_centre(self->footer).y - BUTTON_HEIGHT * type / 2,
                   buttons[button].width * type, BUTTON_HEIGHT * type};
  return has_button(self, button);
}

static void draw_button(const UpChessBoard *self, UpCanvas *canvas, UpChessButton button,
                        UpRect rect) {
  const UpPart *hover = &self->view->marks->hover;
  const bool is_hovered =
      up_board_has_part(self->view, hover, UP_PART_BUTTON) && hover->index == button;

  up_canvas_rounded(canvas, rect, 0.2 * rect.height);
  up_canvas_paint(canvas, (UpStyle){is_king_button(button) ? UP_ROLE_LIGHT_SQUARE : UP_ROLE_SHADE,
                                    is_hovered ? UP_ROLE_ACCENT : UP_ROLE_NONE,
                                    .width = 0.05 * rect.height});
  if (is_king_button(button))
    up_draw_man(canvas, (UpMan){UP_KING, button - UP_CHESS_WHITE_KING},
                up_rect_grow(rect, -0.06 * rect.height), 1);
  else
    up_canvas_text_within(canvas, _(buttons[button].face), UP_FACE_SANS,
                          WORDS_SIZE * self->plate.type, up_rect_grow(rect, -0.1 * rect.height),
                          UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

/* The name of the square or the button under the pointer, or NULL. */
static char *hover_words(const UpChessBoard *self) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const UpPart *hover = &self->view->marks->hover;

  if (up_board_has_part(self->view, hover, UP_PART_BUTTON))
    return self->figure.kind->describe(&self->figure, hover);
  return gesture != NULL && gesture->has_hover ? up_chess_board_name_square(self, gesture->hover)
                                               : NULL;
}

static double draw_value(const UpChessBoard *self, UpCanvas *canvas, UpRect room) {
  const UpTermView *view = self->view;
  UpRole role = UP_ROLE_INK;
  g_autoptr(UpLabel) label =
      up_caption_new(view->facts != NULL ? &view->facts->worth : NULL, view->show, false,
                     &(UpTypeStyle){VALUE_SIZE * self->plate.type, .max_lines = 1}, &role);

  return label != NULL ? draw_words(canvas, label, room, role) : room.x;
}

/* A name that is too long for its place takes the whole row. */
static void draw_words_row(const UpChessBoard *self, UpCanvas *canvas, UpRect row) {
  const double type = self->plate.type;
  g_autofree char *name = hover_words(self);
  g_autoptr(UpLabel) label = up_label_new_text(name != NULL ? name : " ", UP_FACE_SANS,
                                               &(UpTypeStyle){.size = WORDS_SIZE * type});

  if (name != NULL && label->box.width > MAX(4 * type, row.width - TURN_WIDTH * type)) {
    draw_words(canvas, label, row, UP_ROLE_INK);
    return;
  }
  if (name != NULL)
    up_canvas_label_within(canvas, label, row, UP_ANCHOR_RIGHT, UP_ROLE_INK);
  row.width -= MAX(3 * type, label->box.width) + GAP * type;

  const double end = draw_turn(self, canvas, row);
  draw_value(self, canvas, from_x(row, end + 3 * GAP * type));
}

void up_chess_board_draw_footer(const UpChessBoard *self, UpCanvas *canvas) {
  UpRect row = self->footer;
  UpRect rect;

  if (!self->fills_room) {
    draw_turn(self, canvas, row);
    return;
  }
  for (UpChessButton button = 0; button < UP_CHESS_POINTER; button++)
    if (up_chess_board_button(self, button, &rect)) {
      draw_button(self, canvas, button, rect);
      row.width = MIN(row.width, rect.x - row.x - 2 * GAP * self->plate.type);
    }
  if (row.width > 0)
    draw_words_row(self, canvas, row);
}
