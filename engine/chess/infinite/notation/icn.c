/* ICN, the notation of infinitechess.org, with sections of our own for what it cannot say. */
#include "engine/chess/infinite/notation/icn-private.h"
#include "engine/chess/infinite/notation/line.h"
#include "engine/chess/infinite/notation/rows.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/notation-private.h"
#include "engine/rules/open.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct {
  const char *at;
  UpChessRecord *record;
  UpIcnHead head;
  guint dimensions; /* 0 until a section decides */
  GArray *listed;
  GPtrArray *patterns;
  guint n_repeated;
  GString *fairies; /* the codes of pieces that we do not have */
  bool has_men;
  bool has_pawns;
  bool has_double_steps;
  bool may_castle[2][2]; /* by side: some piece has the right; its king has */
} Reader;

typedef struct {
  const char *name;
  bool (*read)(Reader *reader, GError **error);
} Section;

static void clear_reader(Reader *reader) {
  up_icn_head_clear(&reader->head);
  g_array_unref(reader->listed);
  g_ptr_array_unref(reader->patterns);
  g_string_free(reader->fairies, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static bool pass(Reader *reader, const char *word) {
  const bool is_there = strncmp(reader->at, word, strlen(word)) == 0;

  reader->at += is_there ? strlen(word) : 0;
  return is_there;
}

/* Of the code of a piece on a square: letters, after the number of a third player. Or 0. */
static gsize code_length(const char *code) {
  const char *letters = code + strspn(code, DIGITS);
  const char *end = letters;
  UpMan man;

  while (g_ascii_isalpha(*end))
    end++;
  if (end == code)
    up_chess_scan_man(&end, &man);
  return end > letters && end - letters <= 3 && up_chess_is_at_coord(end) ? (gsize)(end - code) : 0;
}

/* Whether the rest is a list of moves. It may start as a list of pieces does. */
static bool is_at_moves(const char *at) {
  const gsize digits = strspn(at, DIGITS);

  if (*at == '{' || (digits > 0 && at[digits] == '.'))
    return true;
  at += code_length(at);
  if (!up_chess_is_at_coord(at))
    return false;
  at = up_chess_skip_space(at + strspn(at, DIGITS "-,"));
  return (*at == '>' || *at == 'x') && up_chess_is_at_coord(up_chess_skip_space(at + 1));
}

static void note_right(Reader *reader, UpMan man) {
  if (man.kind == UP_PAWN)
    reader->has_double_steps = true;
  else
    reader->may_castle[man.side][man.kind == UP_KING] = true;
}

static bool read_man(Reader *reader, GArray *men, GError **error) {
  const char *code = reader->at;
  const gsize length = code_length(code);
  UpPlaced placed = {0};

  if (length == 0)
    return up_chess_refuse_word(error, _("“%s” is not a piece on a square, such as K5,6"), code);
  if (!up_chess_scan_man(&reader->at, &placed.man) || reader->at != code + length) {
    up_list_word(reader->fairies, code, length);
    placed.man = (UpMan){UP_ROOK, g_ascii_islower(*code) ? UP_RIGHT : UP_LEFT};
  }
  reader->at = code + length;
  if (!up_chess_scan_coord(&reader->at, &reader->dimensions, &placed.square, error))
    return false;
  if (pass(reader, "+"))
    note_right(reader, placed.man);
  reader->has_men = true;
  reader->has_pawns |= placed.man.kind == UP_PAWN;
  g_array_append_val(men, placed);
  return up_chess_check_listed(men->len, error);
}

/* A long list may be broken into lines at its bars. */
static bool pass_bar(Reader *reader) {
  const char *bar = up_chess_skip_space(reader->at);

  if (*bar == '|')
    reader->at = up_chess_skip_space(bar + 1);
  return *bar == '|' && *reader->at != '\0';
}

static bool read_men(Reader *reader, GArray *men, GError **error) {
  do {
    if (!read_man(reader, men, error))
      return false;
  } while (pass_bar(reader));
  return true;
}

static bool read_pattern(Reader *reader, GError **error) {
  const char *start = reader->at;
  g_autoptr(GArray) men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  UpCoord vectors[UP_MOST_VECTORS];
  guint n_vectors = 0;

  if (!read_men(reader, men, error))
    return false;
  while (n_vectors < UP_MOST_VECTORS && pass(reader, ">"))
    if (!up_chess_scan_coord(&reader->at, &reader->dimensions, &vectors[n_vectors++], error))
      return false;
  if (n_vectors == 0 || *reader->at == '>')
    return up_chess_refuse_word(
        error, _("the pattern of “%s” needs one vector or two, as in Repeat:P1,1>0,1"), start);
  reader->n_repeated += men->len;
  if (!up_chess_check_repeated(reader->n_repeated, error))
    return false;

  UpPattern *pattern =
      up_pattern_new((const UpPlaced *)men->data, men->len, vectors, n_vectors, error);
  if (pattern != NULL)
    g_ptr_array_add(reader->patterns, pattern);
  return pattern != NULL;
}

static bool read_rows(Reader *reader, GError **error) {
  const char *start = reader->at;
  UpCoord corner;
  UpRowsSize size;

  if (!up_chess_scan_coord(&reader->at, &reader->dimensions, &corner, error))
    return false;
  if (!pass(reader, ":"))
    return up_chess_refuse_word(error, _("“%s” has no rows, as in Rows:1,3:k/1p/2K"), start);

  const char *rows = reader->at;
  reader->has_men = true;
  reader->has_pawns |= strcspn(rows, "Pp \n") < strcspn(rows, " \n");
  return up_rows_scan(&reader->at, corner, reader->listed, &size, error);
}

static bool refuse_second(const char *name, GError **error) {
  return up_chess_refuse(error, _("“%s” is a second section of its kind"), name, strlen(name));
}

static bool read_frame(Reader *reader, GError **error) {
  if (!up_box_is_empty(reader->record->frame))
    return refuse_second("Frame:", error);
  return up_chess_scan_box(&reader->at, &reader->dimensions, &reader->record->frame, error);
}

static bool read_reach(Reader *reader, GError **error) {
  const gint64 reach = up_chess_scan_number(&reader->at);

  if (reader->record->reach > 0)
    return refuse_second("Reach:", error);
  reader->record->reach = (guint)reach;
  if (reach < 1 || reach > UP_LIMIT_REACH)
    g_set_error(error, UP_ERROR, reach < 1 ? UP_ERROR_INPUT : UP_ERROR_LIMIT,
                _("a reach is a whole number from 1 to the limit of %d"), UP_LIMIT_REACH);
  return reach >= 1 && reach <= UP_LIMIT_REACH;
}

static bool read_space(Reader *reader, GError **error) {
  if (reader->dimensions == 2) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("a flat board has no layers"));
    return false;
  }
  reader->dimensions = 3;
  return true;
}

static bool read_layers(Reader *reader, GError **error) {
  if (reader->record->layers != NULL)
    return refuse_second("Layers:", error);
  return read_space(reader, error) &&
         (reader->record->layers = up_layer_names_scan(&reader->at, error)) != NULL;
}

static const Section *own_section_at(const char *at) {
  static const Section sections[] = {
      {"Repeat:", read_pattern}, {"Rows:", read_rows},     {"Frame:", read_frame},
      {"Reach:", read_reach},    {"Layers:", read_layers}, {"3D", read_space},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
    if (strncmp(at, sections[i].name, strlen(sections[i].name)) == 0 && code_length(at) == 0)
      return &sections[i];
  return NULL;
}

bool up_icn_is_at(const char *text) {
  gsize length = 0;

  if (*text == '_') /* more likely a stray subscript than a gap */
    return false;
  while ((length = up_icn_head_section_length(text)) > 0)
    text = up_chess_skip_space(text + length);
  if (own_section_at(text) != NULL)
    return strncmp(text, "3D", 2) != 0 && text[strcspn(text, ":") + 1] != '=';

  const gsize digits = strspn(text, DIGITS);
  if (digits > 0 && text[digits] == '.')
    text = up_chess_skip_space(text + digits + strspn(text + digits, "."));
  return code_length(text) > 0 || (up_chess_is_at_coord(text) && is_at_moves(text));
}

static bool read_section(Reader *reader, GError **error) {
  const char *start = reader->at;
  const Section *own = own_section_at(start);

  if (own != NULL)
    pass(reader, own->name);
  if (own != NULL ? !own->read(reader, error) : !read_men(reader, reader->listed, error))
    return false;
  return *reader->at == '\0' || g_ascii_isspace(reader->at[0]) ||
         up_chess_refuse_word(error, _("“%s” is not expected after a square or a section"),
                              reader->at);
}

/* Up to the moves. */
static bool read_sections(Reader *reader, GError **error) {
  while (*(reader->at = up_chess_skip_space(reader->at)) != '\0') {
    if (up_icn_head_section_length(reader->at) > 0) {
      if (!up_icn_head_scan(&reader->head, &reader->at, error))
        return false;
    } else if (is_at_moves(reader->at)) {
      break;
    } else if (!read_section(reader, error)) {
      return false;
    }
  }
  return true;
}

static void add_losses(const Reader *reader, UpLosses *losses) {
  const bool castles = (reader->may_castle[UP_LEFT][0] && reader->may_castle[UP_LEFT][1]) ||
                       (reader->may_castle[UP_RIGHT][0] && reader->may_castle[UP_RIGHT][1]);
  const bool has_right = reader->may_castle[UP_LEFT][0] || reader->may_castle[UP_LEFT][1] ||
                         reader->may_castle[UP_RIGHT][0] || reader->may_castle[UP_RIGHT][1];

  up_icn_head_add_losses(&reader->head, reader->has_pawns, losses);
  if (reader->has_double_steps)
    up_losses_add(losses, UP_LOSS_RULE, _("the pawns’ rights to a double step (+)"));
  if (has_right)
    up_losses_add(losses, castles ? UP_LOSS_RULE : UP_LOSS_DETAIL, _("castling rights (+)"));
  if (reader->fairies->len > 0)
    up_losses_add(losses, UP_LOSS_BOARD, _("fairy pieces (%s)"), reader->fairies->str);
  if (reader->head.has_variant && !reader->has_men)
    up_losses_add(losses, UP_LOSS_BOARD, _("a variant that is only named, with no pieces listed"));
}

/* Under other rules, a move that is not legal here is one more thing that is not supported. */
static bool play_moves(const char *text, UpChessRecord *record, UpLosses *losses, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(UpChessLine) line =
      up_chess_line_read(text, up_chess_dimensions(record->chess), record->layers, &fault);

  for (guint i = 0; fault == NULL && i < up_chess_line_length(line); i++) {
    g_autoptr(UpChess) before = g_steal_pointer(&record->chess);
    UpChessMove move;

    if (up_chess_line_move(line, i, before, &move, &fault))
      record->chess = up_chess_play(before, move, &fault);
  }
  if (fault == NULL && up_chess_line_length(line) > 0)
    up_losses_add(losses, UP_LOSS_DETAIL, _("the moves that led to this position (%u)"),
                  up_chess_line_length(line));
  if (fault == NULL)
    return true;
  if (losses->gravest < UP_LOSS_RULE || fault->code != UP_ERROR_INPUT) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return false;
  }
  up_losses_add(losses, UP_LOSS_BOARD, _("a game that is not legal without these (%s)"),
                fault->message);
  return true;
}

bool up_icn_read(const char *text, UpChessRecord *record, UpLosses *losses, GError **error) {
  g_auto(Reader) reader = {
      .at = text,
      .record = record,
      .listed = g_array_new(FALSE, FALSE, sizeof(UpPlaced)),
      .patterns = g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref),
      .fairies = g_string_new(NULL),
  };

  if (!read_sections(&reader, error))
    return false;
  add_losses(&reader, losses);
  if (losses->gravest == UP_LOSS_BOARD)
    return true;

  const UpChessParts parts = {
      .dimensions = MAX(reader.dimensions, 2),
      .turn = up_icn_head_turn(&reader.head),
      .listed = (const UpPlaced *)reader.listed->data,
      .n_listed = reader.listed->len,
      .patterns = (UpPattern *const *)reader.patterns->pdata,
      .n_patterns = reader.patterns->len,
  };
  record->chess = up_chess_new(&parts, error);
  return record->chess != NULL && play_moves(reader.at, record, losses, error);
}
