/* Between what a move's text says and the legal moves of a position. */
#include "engine/chess/infinite/notation/algebraic.h"

#include "engine/chess/infinite/play.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  LAST_FILE = 26,
  FILE_X = 24, /* whose letter also marks a capture */
  LAST_SHORT_RANK = 9999,
  MOST_BLOCKERS = 8, /* that are looked past, to say why a move is not legal */
};

static bool is_spoken(const char *layer) {
  for (const char *at = layer; *at != '\0'; at = g_utf8_next_char(at))
    if ((guchar)*at < 0x80 || !g_unichar_isalpha(g_utf8_get_char(at)))
      return false;
  return true;
}

static bool has_letter(UpCoord square) {
  return square.x >= 1 && square.x <= LAST_FILE && square.y >= 1 && square.y <= LAST_SHORT_RANK;
}

static char file_letter(UpCoord square) {
  return (char)('a' + square.x - 1);
}

char *up_chess_name_square(UpCoord square, guint dimensions, const UpLayerNames *layers) {
  const char *layer = dimensions == 3 ? up_layer_name(layers, square.z) : "";

  if (has_letter(square) && layer != NULL && is_spoken(layer))
    return g_strdup_printf("%s%c%d", layer, file_letter(square), (int)square.y);

  g_autofree char *coordinates = up_coord_to_text(square, dimensions);
  return g_strdup_printf("(%s)", coordinates);
}

static bool fits(const UpChess *chess, const UpWrittenMove *written, UpCoord from) {
  for (guint axis = 0; axis < 3; axis++)
    if (written->knows[axis] && up_coord_on(from, axis) != up_coord_on(written->move.from, axis))
      return false;
  return written->man.kind == UP_NO_MAN || up_chess_at(chess, from).kind == written->man.kind;
}

/* The squares of the men who may legally make a move that is written so. */
static guint find_movers(const UpChess *chess, const UpWrittenMove *written,
                         UpCoord movers[UP_N_DIRECTIONS]) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  const guint n_all = up_chess_movers_to(state, written->move.to, movers);
  guint count = 0;

  for (guint i = 0; i < n_all; i++)
    if (fits(chess, written, movers[i]))
      movers[count++] = movers[i];
  return count;
}

/* The file, the rank, or else the whole square: the least that tells a man from his rivals. */
static void append_origin(const UpChess *chess, const UpLayerNames *layers, UpChessMove move,
                          GString *text) {
  const UpMan man = up_chess_at(chess, move.from);
  const bool names_file = man.kind == UP_PAWN && move.from.x != move.to.x;
  UpCoord movers[UP_N_DIRECTIONS];
  const guint count = find_movers(chess, &(UpWrittenMove){.man = man, .move = move}, movers);
  guint on_file = 0;
  guint on_rank = 0;

  for (guint i = 0; i < count; i++) {
    on_file += movers[i].x == move.from.x;
    on_rank += movers[i].y == move.from.y;
  }

  const bool is_short = up_chess_dimensions(chess) == 2 && has_letter(move.from);
  if (count == 1 && !(names_file && is_short))
    return;
  if (is_short && on_file == 1 && (move.from.x != FILE_X || names_file)) {
    g_string_append_c(text, file_letter(move.from));
  } else if (is_short && on_rank == 1) {
    g_string_append_printf(text, "%d", (int)move.from.y);
  } else {
    g_autofree char *square = up_chess_name_square(move.from, up_chess_dimensions(chess), layers);

    g_string_append(text, square);
  }
}

static const char *check_mark(const UpChess *chess, UpChessMove move) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  UpChessStatus status = UP_CHESS_CHECK;

  up_chess_state_make(state, move);
  if (!up_chess_is_in_check(state, up_chess_state_turn(state)))
    return "";

  g_autoptr(UpChess) after = up_chess_state_position(state, NULL);
  return after != NULL && up_chess_status(after, &status, NULL) && status == UP_CHESS_CHECKMATE
             ? "#"
             : "+";
}

char *up_chess_name_move(const UpChess *chess, const UpLayerNames *layers, UpChessMove move) {
  const UpManKind kind = up_chess_at(chess, move.from).kind;
  g_autofree char *target = up_chess_name_square(move.to, up_chess_dimensions(chess), layers);
  GString *text = g_string_new(NULL);

  if (kind != UP_PAWN)
    g_string_append_c(text, up_man_letter((UpMan){kind, UP_LEFT}));
  append_origin(chess, layers, move, text);
  if (up_chess_at(chess, move.to).kind != UP_NO_MAN)
    g_string_append_c(text, 'x');
  g_string_append(text, target);
  g_string_append(text, check_mark(chess, move));
  return g_string_free(text, FALSE);
}

static bool is_legal(const UpChess *chess, UpChessMove move, GError **error) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);

  if (up_chess_is_legal(state, move))
    return true;

  g_autoptr(UpChess) none = up_chess_play(chess, move, error);
  return none != NULL;
}

/* From the target to a man who fits the text, even if a few others stand between; or UP_ENDLESS. */
static guint64 steps_to_mover(const UpChess *chess, const UpWrittenMove *written,
                              UpDirection back) {
  const UpMan man = {written->man.kind, up_chess_turn(chess)};
  const bool is_leap = back >= UP_N_LINES;
  UpCoord square = written->move.to;

  for (guint passed = 0; passed <= (is_leap ? 0 : MOST_BLOCKERS); passed++) {
    const guint64 steps = is_leap ? 1 : up_chess_cast(chess, square, back).steps;

    square = up_coord_step(square, back, steps);
    if (steps > UP_LIMIT_COORDINATE || !up_coord_check(square, NULL))
      break;
    if (up_man_equal(up_chess_at(chess, square), man) && fits(chess, written, square))
      return is_leap ? 1 : up_coord_distance(square, written->move.to);
  }
  return UP_ENDLESS;
}

/* Of the men who fit the text and are in line with the target, the nearest. */
static bool find_likely_mover(const UpChess *chess, const UpWrittenMove *written, UpCoord *from) {
  const UpMan man = {written->man.kind, up_chess_turn(chess)};
  const guint32 directions = up_man_directions(man, up_chess_dimensions(chess));
  guint64 nearest = man.kind == UP_PAWN ? 3 : UP_ENDLESS;

  if (man.kind == UP_KING)
    return up_chess_king(chess, man.side, from) && fits(chess, written, *from);

  bool is_found = false;
  for (guint direction = 0; direction < UP_N_DIRECTIONS; direction++) {
    if ((directions >> direction & 1) == 0)
      continue;

    const guint64 steps = steps_to_mover(chess, written, direction ^ 1);
    if (steps < nearest) {
      nearest = steps;
      *from = up_coord_step(written->move.to, direction ^ 1, steps);
      is_found = true;
    }
  }
  return is_found;
}

static bool refuse_unreachable(const UpChess *chess, const UpLayerNames *layers,
                               const UpWrittenMove *written, GError **error) {
  UpChessMove likely = written->move;

  if (find_likely_mover(chess, written, &likely.from) && !is_legal(chess, likely, error))
    return false;

  g_autofree char *target = up_chess_name_square(likely.to, up_chess_dimensions(chess), layers);
  const char *man = up_man_name((UpMan){written->man.kind, up_chess_turn(chess)});
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              written->knows[0] || written->knows[1] ? _("no %s can move from there to %s")
                                                     : _("no %s can move to %s"),
              man, target);
  return false;
}

static bool refuse_ambiguous(const UpChess *chess, const UpLayerNames *layers, UpCoord target,
                             const UpCoord *movers, guint count, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = up_chess_name_move(chess, layers, (UpChessMove){movers[i], target});

    g_string_append_printf(names, i > 0 ? ", %s" : "%s", name);
  }
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("it is ambiguous between %s"), names->str);
  return false;
}

static bool check_named_man(const UpChess *chess, const UpWrittenMove *written, GError **error) {
  const UpMan found = up_chess_at(chess, written->move.from);

  if (found.kind == UP_NO_MAN || (fits(chess, written, written->move.from) &&
                                  (!written->has_side || found.side == written->man.side)))
    return true;

  g_autofree char *square = up_coord_to_text(written->move.from, up_chess_dimensions(chess));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the piece on %s is a %s"), square,
              up_man_name(found));
  return false;
}

static bool find_origin(const UpChess *chess, const UpLayerNames *layers,
                        const UpWrittenMove *written, UpCoord *from, GError **error) {
  if (written->knows[0] && written->knows[1] && written->knows[2]) {
    *from = written->move.from;
    return check_named_man(chess, written, error) && is_legal(chess, written->move, error);
  }

  UpCoord movers[UP_N_DIRECTIONS];
  const guint count = find_movers(chess, written, movers);
  if (count == 0)
    return refuse_unreachable(chess, layers, written, error);
  *from = movers[0];
  return count == 1 || refuse_ambiguous(chess, layers, written->move.to, movers, count, error);
}

/* Rxe10 onto an empty square can only mean the rook of the file x. */
static bool find_from_file_x(const UpChess *chess, UpWrittenMove written, UpCoord *from) {
  if (written.knows[0] || written.knows[1])
    return false;
  written.knows[0] = true;
  written.move.from.x = FILE_X;
  return find_origin(chess, NULL, &written, from, NULL);
}

bool up_chess_find_move(const UpChess *chess, const UpLayerNames *layers,
                        const UpWrittenMove *written, UpChessMove *move, GError **error) {
  const bool lacks_prey =
      written->captures && up_chess_at(chess, written->move.to).kind == UP_NO_MAN;

  *move = written->move;
  if (lacks_prey && !written->promotes && find_from_file_x(chess, *written, &move->from))
    return true;
  if (!find_origin(chess, layers, written, &move->from, error))
    return false;
  if (written->promotes || lacks_prey)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        written->promotes ? _("there is no promotion")
                                          : _("there is nothing to capture there"));
  return !written->promotes && !lacks_prey;
}

bool up_chess_read_move(const UpChess *chess, const UpLayerNames *layers, const char *text,
                        UpChessMove *move, GError **error) {
  g_autofree char *clean = g_strstrip(up_chess_text_clean(text, strlen(text)));
  const char *at = clean;
  UpWrittenMove written;

  if (!up_chess_scan_move(&at, up_chess_dimensions(chess), layers, &written, error))
    return false;
  if (*at != '\0')
    return up_chess_refuse(error, _("“%s” is more than one move"), clean, strlen(clean));
  if (up_chess_find_move(chess, layers, &written, move, error))
    return true;

  g_autofree char *excerpt = up_chess_excerpt(clean, strlen(clean));
  g_prefix_error(error, _("“%s” cannot be played: "), excerpt);
  return false;
}
