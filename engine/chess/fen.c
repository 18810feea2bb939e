/* Forsyth-Edwards notation, for boards of any size. */
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const char *start;
  const char *end;
} Field;

/* The ranks in the order of the text, before the size of the board is known. */
typedef struct {
  int ranks;
  int widths[UP_LIMIT_RANKS];
  UpMan men[UP_LIMIT_RANKS][UP_LIMIT_FILES];
} Placement;

/* Empty at the end of the line, and at the semicolon that starts a comment. */
static Field next_field(const char **cursor) {
  const char *start = *cursor + strspn(*cursor, " _");

  *cursor = start + strcspn(start, " _;\n");
  return (Field){start, *cursor};
}

static gsize field_length(Field field) {
  return (gsize)(field.end - field.start);
}

static bool field_is_blank(Field field) {
  return strspn(field.start, "-") == field_length(field);
}

static bool refuse_field(Field field, const char *format, GError **error) {
  return up_chess_refuse(error, format, field.start, field_length(field));
}

static int count_ranks(Field field) {
  int ranks = 1;

  for (const char *at = field.start; at < field.end && ranks <= UP_LIMIT_RANKS; at++)
    ranks += *at == '/';
  return ranks;
}

static bool refuse_letter(const char *at, int rank, GError **error) {
  g_autofree char *letter = up_chess_excerpt(at, 1);

  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("“%s” in rank %d is neither a man nor a number of empty squares; the men are "
                "KQRBNP and kqrbnp"),
              letter, rank);
  return false;
}

static bool read_rank(Placement *placement, int row, const char **cursor, const char *end,
                      GError **error) {
  int width = 0;

  while (*cursor < end && **cursor != '/') {
    const UpMan man = up_man_of_letter(**cursor);

    if (**cursor >= '1' && **cursor <= '9') {
      width += up_chess_scan_number(cursor);
    } else if (man.kind != UP_NO_MAN) {
      width++;
      (*cursor)++;
    } else {
      return refuse_letter(*cursor, placement->ranks - row, error);
    }
    if (!up_setup_check_size(placement->ranks, width, error))
      return false;
    placement->men[row][width - 1] = man;
  }
  placement->widths[row] = width;
  return true;
}

/* A tie goes to the usual width, or else to the first. */
static int commonest_width(const Placement *placement) {
  int counts[UP_LIMIT_FILES + 1] = {0};
  int best = UP_ORTHODOX_SIDE;

  for (int row = 0; row < placement->ranks; row++)
    counts[placement->widths[row]]++;
  for (int row = 0; row < placement->ranks; row++)
    if (placement->widths[row] > 0 && counts[placement->widths[row]] > counts[best])
      best = placement->widths[row];
  return best;
}

static bool check_widths(const Placement *placement, int files, GError **error) {
  for (int row = 0; row < placement->ranks; row++) {
    const int width = placement->widths[row];

    if (width != files) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  g_dngettext(GETTEXT_PACKAGE, "rank %d has %d square, but should have %d",
                              "rank %d has %d squares, but should have %d", (gulong)width),
                  placement->ranks - row, width, files);
      return false;
    }
  }
  return true;
}

static UpSetup *read_placement(Field field, GError **error) {
  if (field.end > field.start && field.end[-1] == '/')
    field.end--;

  Placement placement = {.ranks = count_ranks(field)};
  const char *at = field.start;

  if (!up_setup_check_size(placement.ranks, 1, error))
    return NULL;
  for (int row = 0; row < placement.ranks; row++, at++)
    if (!read_rank(&placement, row, &at, field.end, error))
      return NULL;

  const int files = commonest_width(&placement);

  if (!check_widths(&placement, files, error))
    return NULL;

  UpSetup *setup = up_setup_new(placement.ranks, files);

  for (int row = 0; row < placement.ranks; row++)
    memcpy(&setup->men[row * files], placement.men[row], (gsize)files * sizeof(UpMan));
  return setup;
}

static bool read_turn(UpFenState *state, Field field, GError **error) {
  const char letter = g_ascii_tolower(*field.start);

  if (field_is_blank(field))
    return true;
  if (field_length(field) != 1 || (letter != 'w' && letter != 'b'))
    return refuse_field(field, _("the side to move must be “w” or “b”, not “%s”"), error);
  state->turn = letter == 'w' ? UP_LEFT : UP_RIGHT;
  state->extras.has_turn = true;
  return true;
}

/* Any letter will do, since Chess960 names a right by its rook's file. */
static bool read_castling(Field field, UpFenExtras *extras, GError **error) {
  guint n = 0;

  for (const char *at = field.start; at < field.end; at++) {
    if (*at == '-')
      continue;
    if (!g_ascii_isalpha(*at) || n + 1 == sizeof extras->castling)
      return refuse_field(field, _("the castling rights must be “-” or like “KQkq”, not “%s”"),
                          error);
    extras->castling[n++] = *at;
  }
  return true;
}

static bool read_passant(UpFenState *state, Field field, GError **error) {
  const char *at = field.start;

  if (field_is_blank(field))
    return true;
  if (!up_chess_scan_square(&at, &state->passant) || at != field.end)
    return refuse_field(field, _("the en passant field must be “-” or a square, not “%s”"), error);
  state->has_passant = true;
  return true;
}

static bool check_passant(const UpSetup *setup, Field field, GError **error) {
  if (!up_setup_contains(setup, setup->passant))
    return refuse_field(field, _("the en passant square %s is not on the board"), error);
  if (up_setup_passant_is_possible(setup))
    return true;
  return refuse_field(
      field,
      setup->turn == UP_LEFT
          ? _("en passant on %s is impossible: no black pawn can have just stepped over it")
          : _("en passant on %s is impossible: no white pawn can have just stepped over it"),
      error);
}

static bool read_count(Field field, guint *count, const char *complaint, GError **error) {
  const char *at = field.start;

  if (field_is_blank(field))
    return true;
  *count = (guint)up_chess_scan_number(&at);
  if (at != field.end)
    return refuse_field(field, complaint, error);
  if (*count <= UP_LIMIT_MOVE_COUNT)
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for a count of moves is %d"),
              UP_LIMIT_MOVE_COUNT);
  return false;
}

/* An operation of EPD starts with a letter, and may stand in place of either count. */
static bool read_counts(UpFenState *state, const char *at, GError **error) {
  const Field clock = next_field(&at);
  const Field number = next_field(&at);

  if (g_ascii_isalpha(*clock.start))
    return true;
  if (!read_count(clock, &state->clock, _("the half-move clock must be a count, not “%s”"), error))
    return false;
  if (g_ascii_isalpha(*number.start))
    return true;
  if (!read_count(number, &state->move_number, _("the move number must be a count, not “%s”"),
                  error))
    return false;
  state->extras.has_move_number = !field_is_blank(number);
  /* Many programs write 0 for a composed position. */
  state->move_number = MAX(state->move_number, 1);
  return true;
}

bool up_fen_read_state(const char *text, UpFenState *state, GError **error) {
  *state = (UpFenState){.turn = UP_LEFT, .move_number = 1};
  return read_turn(state, next_field(&text), error) &&
         read_castling(next_field(&text), &state->extras, error) &&
         read_passant(state, next_field(&text), error) && read_counts(state, text, error);
}

UpSetup *up_fen_read(const char *text, UpFenExtras *extras, GError **error) {
  g_autoptr(UpSetup) setup = read_placement(next_field(&text), error);
  UpFenState state;

  if (setup == NULL || !up_fen_read_state(text, &state, error))
    return NULL;
  setup->turn = state.turn;
  setup->has_passant = state.has_passant;
  setup->passant = state.passant;
  setup->clock = state.clock;
  setup->move_number = state.move_number;
  next_field(&text);
  next_field(&text);
  if (setup->has_passant && !check_passant(setup, next_field(&text), error))
    return NULL;
  if (extras != NULL)
    *extras = state.extras;
  return g_steal_pointer(&setup);
}

/* What a would-be placement's ranks are like. A sound one has only men and digits. */
typedef struct {
  int ranks;
  int sound;
  int repeats;
  bool has_man;
  bool has_sound_between_slashes;
} Survey;

static Survey survey_ranks(Field field) {
  Survey survey = {0};
  Field last = {field.start, field.start};

  for (const char *at = field.start; at < field.end && survey.ranks <= UP_LIMIT_RANKS;) {
    const Field rank = {at, at + strcspn(at, "/ _;\n")};
    const gsize length = field_length(rank);

    if (length > 0 && strspn(at, "0123456789KQRBNPkqrbnp") == length) {
      survey.sound++;
      survey.repeats += field_length(last) == length && memcmp(last.start, at, length) == 0;
      survey.has_man |= strspn(at, "0123456789") < length;
      survey.has_sound_between_slashes |= survey.ranks > 0 && *rank.end == '/';
    }
    survey.ranks++;
    last = rank;
    at = rank.end + 1;
  }
  return survey;
}

static bool field_has(Field field, const char *part) {
  return memmem(field.start, field_length(field), part, strlen(part)) != NULL;
}

/* Outside a string, an expression has an operator between any two slashes. A few bare numbers are
 * still more likely a mistyped fraction, or a date. */
UpLikeness up_fen_likeness(const char *text) {
  const Field placement = next_field(&text);
  const Field turn = next_field(&text);
  const Survey survey = survey_ranks(placement);
  const bool has_turn = field_length(turn) == 1 && strchr("wb", *turn.start) != NULL;

  if (*placement.start == '{' || *placement.start == '[')
    return UP_LIKENESS_NONE;
  if (!field_has(placement, "/"))
    return survey.sound > 0 && has_turn ? UP_LIKENESS_POSSIBLE : UP_LIKENESS_NONE;
  if (field_has(placement, "\"") || field_has(placement, "“") || field_has(placement, "”") ||
      !survey.has_sound_between_slashes || 2 * survey.sound < survey.ranks)
    return UP_LIKENESS_POSSIBLE;
  return survey.has_man || has_turn || survey.repeats >= 2 || survey.ranks >= 6
             ? UP_LIKENESS_CERTAIN
             : UP_LIKENESS_POSSIBLE;
}

static void append_rank(const UpSetup *setup, int rank, GString *text) {
  int run = 0;

  for (int file = 0; file < setup->files; file++) {
    const UpMan man = up_setup_at(setup, (UpSquare){file, rank});

    if (man.kind == UP_NO_MAN) {
      run++;
      continue;
    }
    if (run > 0)
      g_string_append_printf(text, "%d", run);
    g_string_append_c(text, up_man_letter(man));
    run = 0;
  }
  if (run > 0)
    g_string_append_printf(text, "%d", run);
}

void up_setup_append_placement(const UpSetup *setup, GString *text) {
  for (int rank = setup->ranks - 1; rank >= 0; rank--) {
    append_rank(setup, rank, text);
    if (rank > 0)
      g_string_append_c(text, '/');
  }
}

char *up_setup_to_fen(const UpSetup *setup) {
  g_autofree char *passant = setup->has_passant ? up_square_name(setup->passant) : g_strdup("-");
  GString *text = g_string_new(NULL);

  up_setup_append_placement(setup, text);
  g_string_append_printf(text, " %c - %s %u %u", setup->turn == UP_LEFT ? 'w' : 'b', passant,
                         setup->clock, setup->move_number);
  return g_string_free(text, FALSE);
}
