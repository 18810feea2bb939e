/* What the text of a move says. */
#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const char *at;
  guint dimensions;
  const UpLayerNames *layers;
  GError *fault; /* more telling than that the text is no move */
} Scanner;

static bool pass(Scanner *scanner, const char *any_of) {
  const bool is_there = *scanner->at != '\0' && strchr(any_of, *scanner->at) != NULL;

  scanner->at += is_there;
  return is_there;
}

static void pass_spaces(Scanner *scanner) {
  scanner->at = up_chess_skip_space(scanner->at);
}

static GError **first_fault(Scanner *scanner) {
  return scanner->fault == NULL ? &scanner->fault : NULL;
}

static bool scan_coord(Scanner *scanner, UpCoord *square) {
  return up_chess_is_at_coord(scanner->at) &&
         up_chess_scan_coord(&scanner->at, &scanner->dimensions, square, first_fault(scanner));
}

static bool scan_bracketed(Scanner *scanner, UpCoord *square) {
  const char *end = strchr(scanner->at, ')');

  if (end == NULL)
    return false;

  g_autofree char *inside = g_strndup(scanner->at + 1, (gsize)(end - scanner->at - 1));
  scanner->at = end + 1;
  return up_chess_read_square(inside, scanner->dimensions, square, first_fault(scanner));
}

/* In a move, a layer's name has only letters beyond ASCII, so it is never a file or a man. */
static bool scan_layer(Scanner *scanner, gint64 *z) {
  const char *name = scanner->at;

  while ((guchar)*scanner->at >= 0x80 && g_unichar_isalpha(g_utf8_get_char(scanner->at)))
    scanner->at = g_utf8_next_char(scanner->at);

  const gsize length = (gsize)(scanner->at - name);
  return length > 0 &&
         (up_layer_find(scanner->layers, name, length, z) ||
          up_chess_refuse(first_fault(scanner), _("no layer is called “%s”"), name, length));
}

static bool scan_file(Scanner *scanner, gint64 *x) {
  if (!g_ascii_islower(*scanner->at))
    return false;
  *x = *scanner->at++ - 'a' + 1;
  return true;
}

static bool scan_rank(Scanner *scanner, gint64 *y) {
  return g_ascii_isdigit(*scanner->at) &&
         up_chess_scan_integer(&scanner->at, y, first_fault(scanner));
}

/* As much of a square as is there. */
static void scan_part(Scanner *scanner, UpCoord *square, bool knows[3]) {
  if (*scanner->at == '(') {
    knows[0] = knows[1] = knows[2] = scan_bracketed(scanner, square);
    return;
  }
  knows[2] = scan_layer(scanner, &square->z) || scanner->dimensions == 2;
  knows[0] = scan_file(scanner, &square->x);
  knows[1] = scan_rank(scanner, &square->y);
}

static bool scan_target(Scanner *scanner, UpCoord *square) {
  const char *start = scanner->at;
  bool knows[3];

  if (up_chess_is_at_coord(start))
    return scan_coord(scanner, square);
  scan_part(scanner, square, knows);
  if (knows[0] && knows[1] && !knows[2])
    up_chess_refuse(first_fault(scanner), _("“%s” needs a layer: write it as αe4 or (5,4,0)"),
                    start, (gsize)(scanner->at - start));
  return knows[0] && knows[1] && knows[2];
}

/* A capital or a figurine, which says nothing of the colour. */
static bool scan_kind(Scanner *scanner, UpWrittenMove *written) {
  return !g_ascii_islower(*scanner->at) && *scanner->at != '_' &&
         up_chess_scan_man(&scanner->at, &written->man);
}

static void know_origin(UpWrittenMove *written) {
  written->knows[0] = written->knows[1] = written->knows[2] = true;
}

/* P4,2 > 4,4. A capital may stand for either colour, as it does in an algebraic move. */
static bool scan_coordinate_move(Scanner *scanner, UpWrittenMove *written) {
  written->has_side = g_ascii_islower(*scanner->at);
  up_chess_scan_man(&scanner->at, &written->man);
  if (!scan_coord(scanner, &written->move.from))
    return false;
  know_origin(written);
  pass_spaces(scanner);
  written->captures = pass(scanner, "x");
  if (!written->captures && !pass(scanner, ">"))
    return false;
  pass_spaces(scanner);
  return scan_coord(scanner, &written->move.to);
}

/* Re10, Rxe10 and xu14. */
static bool scan_plain_move(Scanner *scanner, UpWrittenMove *written) {
  scan_kind(scanner, written);
  if (*scanner->at == 'x' && !g_ascii_isdigit(scanner->at[1]))
    written->captures = pass(scanner, "x");
  return scan_target(scanner, &written->move.to);
}

static bool scan_rest(Scanner *scanner, UpWrittenMove *written) {
  if (*scanner->at == 'x' && !g_ascii_isdigit(scanner->at[1]))
    written->captures = pass(scanner, "x");
  else
    pass(scanner, "->");
  return scan_target(scanner, &written->move.to);
}

/* Ref6, R6xf6, Re6-f6 and exd5. */
static bool scan_move_with_origin(Scanner *scanner, UpWrittenMove *written) {
  scan_kind(scanner, written);
  scan_part(scanner, &written->move.from, written->knows);
  return scan_rest(scanner, written);
}

/* eRf6, as Evans and Hamkins write it. */
static bool scan_move_after_origin(Scanner *scanner, UpWrittenMove *written) {
  scan_part(scanner, &written->move.from, written->knows);
  return scan_kind(scanner, written) && scan_rest(scanner, written);
}

static void scan_promotion(Scanner *scanner, UpWrittenMove *written) {
  const char *sign = up_chess_skip_space(scanner->at);
  const char *code = *sign == '=' ? sign + 1 : scanner->at;
  const char *end = code;

  while (g_ascii_isalpha(*end))
    end++;
  written->promotes = end > code && end - code <= 2 && !g_ascii_isdigit(end[*end == '-']);
  if (written->promotes)
    scanner->at = end;
}

static void pass_marks(Scanner *scanner) {
  for (const char *next;
       (next = up_chess_skip_space(scanner->at), *next != '\0') && strchr("+#!?", *next) != NULL;)
    scanner->at = next + 1;
}

static bool scan_ending(Scanner *scanner, UpWrittenMove *written) {
  scan_promotion(scanner, written);
  pass_marks(scanner);
  if (pass(scanner, "@")) {
    if (!scan_target(scanner, &written->move.from))
      return false;
    know_origin(written);
    pass_marks(scanner);
  }
  return strchr(" \n|,;{$", *scanner->at) != NULL;
}

/* With no letter it is a pawn's move, unless it starts from a whole square. */
static void settle_kind(UpWrittenMove *written) {
  if (written->man.kind == UP_NO_MAN && !(written->knows[0] && written->knows[1]))
    written->man.kind = UP_PAWN;
}

bool up_chess_scan_move(const char **cursor, guint dimensions, const UpLayerNames *layers,
                        UpWrittenMove *written, GError **error) {
  static bool (*const forms[])(Scanner *, UpWrittenMove *) = {
      scan_coordinate_move, scan_plain_move, scan_move_with_origin, scan_move_after_origin};
  Scanner scanner = {.dimensions = dimensions, .layers = layers};

  for (gsize i = 0; i < G_N_ELEMENTS(forms) && scanner.fault == NULL; i++) {
    scanner.at = *cursor;
    *written = (UpWrittenMove){0};
    if (forms[i](&scanner, written) && scan_ending(&scanner, written) && scanner.fault == NULL) {
      settle_kind(written);
      *cursor = scanner.at;
      return true;
    }
  }
  if (scanner.fault != NULL)
    g_propagate_error(error, scanner.fault);
  else if (strncmp(*cursor, "O-O", 3) == 0 || strncmp(*cursor, "0-0", 3) == 0)
    up_chess_refuse_word(error, _("“%s” is not legal: there is no castling"), *cursor);
  else
    up_chess_refuse_word(error, _("“%s” is not a move, such as Re10 or 5,6>5,10"), *cursor);
  return false;
}
