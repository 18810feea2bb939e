#include "widgets/figures/wythoff/queen-board.h"

#include "engine/games/wythoff/grundy-table.h"
#include "engine/games/wythoff/losing-squares.h"
#include "widgets/figures/numerals.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NOTE_HEIGHT 12.0
#define KEY_WIDTH 7.0
#define CHARTED (UP_VIEW_GRUNDY | UP_VIEW_HEAT_MAP)

enum {
  MOST_NUMBERED_SPAN = 40,
  MOST_NOTE_DIGITS = 16,
};

/* A chart is the Grundy values, as guint16, row by row from the corner. */
typedef struct {
  UpFigure figure;
  const UpTermView *view;
  guint span;
  UpPoint corner;
  const guint16 *values; /* NULL until there is a chart that covers the span */
  guint charted;
} QueenBoard;

static guint span_of(const UpChartCall *call) {
  guint span = MAX(UP_LEAST_SPAN, up_queens_room(call->start));

  for (guint i = 0; i < up_queens_count(call->start); i++) {
    const UpSquare square = up_queen_square(up_queens_get(call->start, i));

    if (up_squares_hold(UP_MOST_SPAN, square))
      span = MAX(span, MAX(square.x, square.y) + 1);
    else
      span = UP_MOST_SPAN;
  }
  return call->look.span > 0 ? call->look.span : MIN(span, UP_MOST_SPAN);
}

static GBytes *chart(UpWorker *worker, const UpChartCall *call) {
  const guint span = span_of(call);
  const gsize bytes = (gsize)span * span * sizeof(guint16);
  const UpWythoffTable *table = up_wythoff_table(worker, (UpSquare){span - 1, span - 1});

  if (table == NULL || !up_worker_charge(worker, bytes))
    return g_bytes_new(NULL, 0);

  guint16 *values = g_malloc(bytes);
  for (guint i = 0; i < span * span; i++)
    values[i] = (guint16)up_wythoff_table_get(worker, table, (UpSquare){i % span, i / span});
  return g_bytes_new_take(values, bytes);
}

static bool shows(const QueenBoard *self, guint overlay) {
  return (self->view->look.overlays & overlay) != 0;
}

static guint value_at(const QueenBoard *self, UpSquare square) {
  return self->values[square.y * self->charted + square.x];
}

static guint greatest_value(const QueenBoard *self) {
  guint most = 1;

  for (guint i = 0; i < self->span * self->span; i++)
    most = MAX(most, value_at(self, (UpSquare){i % self->span, i / self->span}));
  return most;
}

static guint heat_of(guint value, guint most) {
  return value * (UP_N_HEATS - 1) / most;
}

static void draw_heat(const QueenBoard *self, UpCanvas *canvas, guint most) {
  const guint span = self->span;
  g_autofree guint8 *roles = g_malloc((gsize)span * span + UP_N_HEATS);
  g_autoptr(UpNumerals) numerals = up_numerals_new(UP_FACE_SANS, 6);
  const UpRect key = {UP_SQUARES_SIDE + 4, 0.25 * UP_SQUARES_SIDE, KEY_WIDTH,
                      0.5 * UP_SQUARES_SIDE};

  for (guint i = 0; i < span * span; i++)
    roles[i] =
        UP_ROLE_HEAT + heat_of(value_at(self, (UpSquare){i % span, span - 1 - i / span}), most);
  up_canvas_mosaic(canvas, &(UpMosaic){span, span, roles},
                   (UpRect){0, 0, UP_SQUARES_SIDE, UP_SQUARES_SIDE});
  for (guint i = 0; i < UP_N_HEATS; i++)
    roles[i] = UP_N_ROLES - 1 - i;
  up_canvas_mosaic(canvas, &(UpMosaic){1, UP_N_HEATS, roles}, key);
  up_canvas_rect(canvas, key);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4});
  up_canvas_label(canvas, up_numeral(numerals, most),
                  (UpPoint){up_rect_centre(key).x + 1, key.y - 5}, UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
  up_canvas_label(canvas, up_numeral(numerals, 0),
                  (UpPoint){up_rect_centre(key).x, up_rect_bottom(key) + 5}, UP_ANCHOR_CENTRE,
                  UP_ROLE_MUTED);
}

static bool has_queen(const QueenBoard *self, UpSquare square) {
  for (guint i = 0; i < up_queens_count(self->view->position); i++)
    if (up_square_equal(up_queen_square(up_queens_get(self->view->position, i)), square))
      return true;
  return false;
}

/* Under a queen, the value moves aside. */
static void draw_values(const QueenBoard *self, UpCanvas *canvas, guint most) {
  const double pitch = up_squares_pitch(self->span);
  g_autoptr(UpNumerals) numerals = up_numerals_new(UP_FACE_SANS, MIN(0.62 * pitch, 12));

  for (guint i = 0; i < self->span * self->span; i++) {
    const UpSquare square = {i % self->span, i / self->span};
    const guint value = value_at(self, square);
    const bool is_dark = shows(self, UP_VIEW_HEAT_MAP) && heat_of(value, most) > UP_N_HEATS * 0.55;
    const UpRect cell = up_square_rect(self->span, square);

    up_canvas_label_within(canvas, up_numeral(numerals, value),
                           has_queen(self, square)
                               ? (UpRect){cell.x, cell.y + 0.68 * pitch, 0.26 * pitch, 0.32 * pitch}
                               : up_rect_grow(cell, -0.04 * pitch),
                           UP_ANCHOR_CENTRE,
                           value == 0 ? UP_ROLE_LOSS
                           : is_dark  ? UP_ROLE_PAPER
                                      : UP_ROLE_INK);
  }
}

static bool shows_values(const QueenBoard *self) {
  return shows(self, UP_VIEW_GRUNDY) && self->values != NULL && self->span <= MOST_NUMBERED_SPAN;
}

/* With the values on view, a losing square is framed, so that its 0 can be read. */
static void draw_colouring(const QueenBoard *self, UpCanvas *canvas) {
  const guint span = self->span;
  g_autofree guint *partners = memset(g_new(guint, span), 0xff, span * sizeof(guint));

  for (guint n = 0; up_wythoff_pair(n).y < span; n++) {
    partners[up_wythoff_pair(n).x] = up_wythoff_pair(n).y;
    partners[up_wythoff_pair(n).y] = up_wythoff_pair(n).x;
  }
  for (guint x = 0; x < span; x++) {
    if (partners[x] < span && shows_values(self))
      up_canvas_rect(canvas, up_rect_grow(up_square_rect(span, (UpSquare){x, partners[x]}),
                                          -0.06 * up_squares_pitch(span)));
    else if (partners[x] < span)
      up_square_trace_cross(canvas, span, (UpSquare){x, partners[x]});
  }
  up_squares_paint_crosses(canvas, span);
  for (guint i = 0; span <= UP_MOST_MARKED_SPAN && !shows_values(self) && i < span * span; i++)
    if (partners[i % span] != i / span)
      up_square_trace_circle(canvas, span, (UpSquare){i % span, i / span});
  up_squares_paint_circles(canvas, span);
}

static UpSquare target_of(const UpMove *move) {
  return (UpSquare){move->cells[1], move->cells[2]};
}

static UpSquare square_of(const QueenBoard *self, guint queen) {
  return queen < up_queens_count(self->view->position)
             ? up_queen_square(up_queens_get(self->view->position, queen))
             : (UpSquare){UP_FAR, UP_FAR};
}

static void mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const QueenBoard *self = (const QueenBoard *)figure;
  const UpSquare to = target_of(move);

  if (!up_squares_hold(self->span, to))
    return;
  if (wins) {
    const UpRect rect = up_square_mark_rect(self->span, to, 6);

    up_canvas_rounded(canvas, up_rect_grow(rect, -0.07 * rect.width), 0.15 * rect.width);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_WIN, .width = 0.11 * rect.width});
  } else {
    const UpRect cell = up_square_rect(self->span, to);

    up_canvas_circle(canvas, (UpPoint){cell.x + 0.84 * cell.width, cell.y + 0.16 * cell.width},
                     MAX(0.075 * cell.width, 0.25));
    up_canvas_paint(canvas, (UpStyle){.fill = up_side_role(move->side)});
  }
}

static void draw_queen(const QueenBoard *self, UpCanvas *canvas, UpSquare square, bool is_faint) {
  const double opacity = canvas->opacity;

  canvas->opacity *= is_faint ? UP_GHOST_OPACITY : 1;
  if (up_squares_hold(self->span, square))
    up_canvas_piece(canvas, UP_PIECE_CHESS_QUEEN,
                    up_square_mark_rect(self->span, square, UP_LEAST_QUEEN));
  canvas->opacity = opacity;
}

static void tint(const QueenBoard *self, UpCanvas *canvas, UpSquare square) {
  if (up_squares_hold(self->span, square))
    up_canvas_rect(canvas, up_square_mark_rect(self->span, square, 3));
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
}

/* Where the last move's queen stood before it. */
static UpSquare last_start(const QueenBoard *self, const UpMove *last) {
  const GPtrArray *played = self->view->played;

  for (guint i = played->len - 1; i-- > 0;) {
    const UpMove *move = played->pdata[i];

    if (up_board_has_move(self->view, move) && move->cells[0] == last->cells[0])
      return target_of(move);
  }
  return up_queen_square(up_queens_get(self->view->start, last->cells[0]));
}

static void draw_count(const QueenBoard *self, UpCanvas *canvas, UpSquare square) {
  const UpRect rect = up_square_mark_rect(self->span, square, UP_LEAST_QUEEN);
  const UpPoint at = {rect.x + 0.82 * rect.width, rect.y + 0.8 * rect.width};
  guint count = 0;

  for (guint i = 0; i < up_queens_count(self->view->position); i++)
    count += up_square_equal(square_of(self, i), square);
  if (count < 2)
    return;

  g_autofree char *text = g_strdup_printf("%u", count);
  up_canvas_circle(canvas, at, 0.19 * rect.width);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_ACCENT});
  up_canvas_text_within(canvas, text, UP_FACE_SANS, 9,
                        up_rect_around(at, 0.3 * rect.width, 0.34 * rect.width), UP_ANCHOR_CENTRE,
                        UP_ROLE_PAPER);
}

static void draw_queens(const QueenBoard *self, UpCanvas *canvas) {
  const UpTermView *view = self->view;
  const UpQueenGesture *hand = up_board_gesture(view);
  const UpMove *ghost = up_board_has_move(view, view->marks->ghost) ? view->marks->ghost : NULL;

  if (ghost != NULL && up_squares_hold(self->span, square_of(self, ghost->cells[0])) &&
      up_squares_hold(self->span, target_of(ghost)))
    up_squares_draw_arrow(canvas, self->span, square_of(self, ghost->cells[0]), target_of(ghost),
                          up_side_role(ghost->side));
  if (ghost != NULL)
    draw_queen(self, canvas, target_of(ghost), true);
  for (guint i = 0; i < up_queens_count(view->position); i++)
    draw_queen(self, canvas, square_of(self, i),
               hand != NULL && hand->is_lifted && hand->queen == i);
  for (guint i = 0; i < up_queens_count(view->position); i++)
    if (up_squares_hold(self->span, square_of(self, i)) &&
        up_queens_is_first_there(view->position, i))
      draw_count(self, canvas, square_of(self, i));
  if (hand != NULL && hand->is_lifted) {
    draw_queen(self, canvas, hand->to, false);
  } else if (hand != NULL && up_squares_hold(self->span, square_of(self, hand->queen))) {
    up_canvas_rounded(
        canvas, up_square_mark_rect(self->span, square_of(self, hand->queen), UP_LEAST_QUEEN), 2);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.3});
  }
}

static char *short_coordinate(mpz_srcptr coordinate, bool from_one) {
  mpz_t shown;

  mpz_init(shown);
  mpz_add_ui(shown, coordinate, from_one);

  g_autofree char *digits = up_coordinate_text(shown);
  const gsize length = strlen(digits);
  mpz_clear(shown);
  return length <= MOST_NOTE_DIGITS ? g_steal_pointer(&digits)
                                    : g_strdup_printf("%.6s…%s", digits, digits + length - 6);
}

/* On the queens that are out of view, or NULL. */
static char *note_text(const QueenBoard *self, const UpPosition *position) {
  const UpQueen *far = NULL;
  guint count = 0;

  for (guint i = up_queens_count(position); i-- > 0;)
    if (!up_squares_hold(self->span, up_queen_square(up_queens_get(position, i)))) {
      far = up_queens_get(position, i);
      count++;
    }
  if (count != 1)
    return count > 1 ? g_strdup_printf(_("%u queens are out of view"), count) : NULL;

  g_autofree char *x = short_coordinate(far->x, shows(self, UP_VIEW_FROM_ONE));
  g_autofree char *y = short_coordinate(far->y, shows(self, UP_VIEW_FROM_ONE));
  return g_strdup_printf(_("Out of view: a queen on (%s, %s)"), x, y);
}

static bool has_coordinates(const UpTermView *view) {
  return (view->show & (UP_SHOW_STEADY | UP_SHOW_COORDINATES)) != 0;
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const QueenBoard *self = (const QueenBoard *)figure;
  const UpMove *last = up_board_last_move(self->view);
  const guint most = self->values != NULL ? greatest_value(self) : 1;
  g_autofree char *note = note_text(self, self->view->position);
  const UpFrame outer = up_canvas_enter(canvas, self->corner, 1);

  if (shows(self, UP_VIEW_HEAT_MAP) && self->values != NULL)
    draw_heat(self, canvas, most);
  else
    up_squares_draw(canvas, self->span);
  if (last != NULL && !shows(self, UP_VIEW_HEAT_MAP)) {
    tint(self, canvas, last_start(self, last));
    tint(self, canvas, target_of(last));
  }
  if (shows(self, UP_VIEW_GOLDEN_LINES))
    up_squares_draw_golden_lines(canvas, self->span);
  if (shows(self, UP_VIEW_COLOURING) && !(self->view->show & UP_SHOW_HIDDEN))
    draw_colouring(self, canvas);
  if (shows_values(self))
    draw_values(self, canvas, most);
  up_squares_draw_frame(canvas);
  if (has_coordinates(self->view))
    up_squares_draw_coordinates(canvas, self->span, shows(self, UP_VIEW_FROM_ONE));
  up_board_mark_moves(self->view, figure, canvas, mark_move);
  draw_queens(self, canvas);
  if (note != NULL)
    up_canvas_text_within(canvas, note, UP_FACE_SANS, 7.5,
                          (UpRect){0, -NOTE_HEIGHT, UP_SQUARES_SIDE, NOTE_HEIGHT - 2},
                          UP_ANCHOR_RIGHT, UP_ROLE_INK);
  up_canvas_leave(canvas, outer);
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const QueenBoard *self = (const QueenBoard *)figure;

  up_squares_list(self->span, self->corner, area,
                  (UpPart){UP_PART_SQUARE, .term = self->view->term}, visit, data);
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const QueenBoard *self = (const QueenBoard *)figure;
  const UpSquare square = {part->index, part->counter};
  const bool from_one = shows(self, UP_VIEW_FROM_ONE);
  GString *text = g_string_new(NULL);

  g_string_printf(text, _("Column %u, row %u"), square.x + from_one, square.y + from_one);
  if (has_queen(self, square))
    g_string_append(text, _(", a queen"));
  if (self->values != NULL && up_squares_hold(self->span, square))
    g_string_append_printf(text, _(", Grundy value %u"), value_at(self, square));
  return g_string_free(text, FALSE);
}

guint up_queen_board_span(const UpFigure *board) {
  return ((const QueenBoard *)board)->span;
}

static UpFigure *new_board(const UpTermView *view) {
  static const UpFigureKind kind = {.draw = draw, .list_parts = list_parts, .describe = describe};
  QueenBoard *self = up_figure_alloc(&kind, sizeof *self);
  gsize bytes = 0;
  const guint16 *values = view->chart != NULL ? g_bytes_get_data(view->chart, &bytes) : NULL;

  self->view = view;
  self->span = span_of(&(UpChartCall){view->position, view->start, view->look});
  self->charted = (guint)lround(sqrt((double)bytes / sizeof *values));
  self->values = shows(self, CHARTED) && self->charted >= self->span ? values : NULL;

  g_autofree char *note = note_text(self, view->start);
  const double overhang = MAX(1, (UP_LEAST_QUEEN - up_squares_pitch(self->span)) / 2);
  const bool is_roomy = has_coordinates(view) || shows(self, UP_VIEW_HEAT_MAP) || note != NULL;
  const double margin = is_roomy ? UP_SQUARES_MARGIN : overhang;
  self->corner = (UpPoint){margin, is_roomy ? NOTE_HEIGHT : overhang};
  self->figure.size = (UpSize){UP_SQUARES_SIDE + 2 * margin, UP_SQUARES_SIDE + 2 * self->corner.y};
  return &self->figure;
}

static const char *help(const UpRuleset *ruleset G_GNUC_UNUSED, UpMode mode) {
  return mode == UP_MODE_EDIT ? _("Drag a queen to a square, or off the board to remove her. Shift "
                                  "and a click adds a queen.")
                              : NULL;
}

static guint overlays(const UpPosition *position G_GNUC_UNUSED) {
  return UP_VIEW_COLOURING | CHARTED | UP_VIEW_GOLDEN_LINES | UP_VIEW_FROM_ONE;
}

const UpBoardKind up_queen_board_kind = {
    .new_board = new_board,
    .help = help,
    .overlays = overlays,
    .span = span_of,
    .charted = CHARTED,
    .chart = chart,
    .charts_by_span = true,
};
