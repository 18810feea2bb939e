/* The text form of grid positions. */

#include "engine/rules/grid-ruleset.h"

#include <glib/gi18n-lib.h>

enum {
  ELLIPSIS = 0x2026, /* what word processors make of three empty cells */
  WIDE_BAR = 0x2223,
};

typedef struct {
  const UpGridRules *rules;
  UpGrid grid;
  guint in_row;        /* cells read of the row after the complete ones */
  bool after_bar;      /* the last row ended with a bar, so another must follow */
  guint n_gaps;        /* runs of spaces between the cells of a row */
  bool has_neighbours; /* some two cells have no space between them */
} Reader;

static bool end_row(Reader *reader, GError **error) {
  UpGrid *grid = &reader->grid;

  if (grid->rows > 0 && reader->in_row != grid->columns) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                g_dngettext(GETTEXT_PACKAGE, "row %u has %u cell, but row 1 has %u",
                            "row %u has %u cells, but row 1 has %u", reader->in_row),
                grid->rows + 1, reader->in_row, grid->columns);
    return false;
  }
  grid->columns = reader->in_row;
  grid->rows++;
  reader->in_row = 0;
  return up_grid_check_size(reader->rules, grid->rows, grid->columns, error);
}

static void fail_on_letter(const Reader *reader, gunichar letter, GError **error) {
  g_autoptr(GString) letters = g_string_new(NULL);
  char text[8] = {0};

  for (guint kind = 0; kind < reader->rules->n_kinds; kind++)
    g_string_append_printf(letters, kind > 0 ? " %c" : "%c", reader->rules->kinds[kind].letter);
  if (g_unichar_isprint(letter))
    g_unichar_to_utf8(letter, text);
  else
    g_unichar_to_utf8(0xfffd, text);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("“%s” in row %u is not a cell of this game; its cells are %s"), text,
              reader->grid.rows + 1, letters->str);
}

static bool add_cell(Reader *reader, gunichar letter, GError **error) {
  const UpGridRules *rules = reader->rules;
  const UpGrid *grid = &reader->grid;
  guint kind = 0;

  while (kind < rules->n_kinds && letter != (gunichar)rules->kinds[kind].letter &&
         g_utf8_strchr(rules->kinds[kind].aliases, -1, letter) == NULL)
    kind++;
  if (kind == rules->n_kinds) {
    fail_on_letter(reader, letter, error);
    return false;
  }

  /* A row that is too long is only counted, and end_row() refuses it. */
  const gsize cell = (gsize)up_grid_n_cells(grid) + reader->in_row++;
  if (cell < UP_LIMIT_GRID_CELLS)
    grid->cells[cell] = (guint8)kind;
  reader->after_bar = false;
  return true;
}

static bool read_character(Reader *reader, gunichar character, gunichar before, GError **error) {
  if (character == '\n' || character == '\r')
    return reader->in_row == 0 || end_row(reader, error);
  if (g_unichar_isspace(character))
    return true;
  if (character == '|' || character == '/' || character == ';' || character == WIDE_BAR) {
    const bool follows_line_break =
        reader->in_row == 0 && reader->grid.rows > 0 && !reader->after_bar;

    reader->after_bar = true;
    return follows_line_break || end_row(reader, error);
  }

  if (reader->in_row > 0) {
    reader->n_gaps += g_unichar_isspace(before);
    reader->has_neighbours |= !g_unichar_isspace(before);
  }
  for (guint i = 0; i < (character == ELLIPSIS ? 3U : 1U); i++)
    if (!add_cell(reader, character == ELLIPSIS ? '.' : character, error))
      return false;
  return true;
}

/* Spaces between cells mean nothing, so they are refused where they seem meant to. */
static bool check_spaces(const Reader *reader, GError **error) {
  const UpGrid *grid = &reader->grid;
  const char *complaint = NULL;

  if (grid->rows != 1 || reader->n_gaps == 0)
    return true;
  if (!reader->rules->one_row && reader->has_neighbours)
    complaint = _(
        "the spaces could part rows or cells: write | between rows, or leave them out for one row");
  else if (reader->rules->one_row && memchr(grid->cells, UP_CELL_EMPTY, grid->columns) == NULL)
    complaint = _("the spaces could be empty cells: write . for each of those, or leave them out");
  if (complaint != NULL)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, complaint);
  return complaint == NULL;
}

static UpPosition *read_rows(const UpRuleset *ruleset, const char *text, GError **error) {
  guint8 cells[UP_LIMIT_GRID_CELLS];
  Reader reader = {.rules = ruleset->grid, .grid.cells = cells};
  gunichar before = ' ';

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char(next)) {
    if (!read_character(&reader, g_utf8_get_char(next), before, error))
      return NULL;
    before = g_utf8_get_char(next);
  }
  if ((reader.in_row > 0 || reader.after_bar) && !end_row(&reader, error))
    return NULL;
  return check_spaces(&reader, error) ? up_grid_position_try(ruleset, &reader.grid, error) : NULL;
}

static UpPosition *new_empty(const UpRuleset *ruleset, guint64 rows, guint64 columns,
                             GError **error) {
  guint8 cells[UP_LIMIT_GRID_CELLS] = {UP_CELL_EMPTY};

  if (!up_grid_check_size(ruleset->grid, rows, columns, error))
    return NULL;
  return up_grid_position_new(ruleset, &(UpGrid){(guint)rows, (guint)columns, cells});
}

/* "2x3" or "2×3" */
static bool read_size(const char *text, guint64 *rows, guint64 *columns) {
  g_autoptr(GMatchInfo) match = NULL;

  if (!g_ascii_isdigit(text[strspn(text, " ")]))
    return false;

  g_autoptr(GRegex) pattern = g_regex_new("^ *([0-9]+) *[xX×] *([0-9]+) *$", 0, 0, NULL);
  if (!g_regex_match(pattern, text, 0, &match))
    return false;

  g_auto(GStrv) groups = g_match_info_fetch_all(match);
  *rows = g_ascii_strtoull(groups[1], NULL, 10);
  *columns = g_ascii_strtoull(groups[2], NULL, 10);
  return true;
}

static guint64 side_length(mpz_srcptr integer) {
  return mpz_fits_uint_p(integer) ? mpz_get_ui(integer) : G_MAXUINT;
}

UpPosition *up_grid_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                         GError **error) {
  const bool sized = ruleset->grid->sized;
  guint64 rows = 0;
  guint64 columns = 0;

  if (n_arguments == 1 && arguments[0].string != NULL)
    return sized && read_size(arguments[0].string, &rows, &columns)
               ? new_empty(ruleset, rows, columns, error)
               : read_rows(ruleset, arguments[0].string, error);

  if (!sized || n_arguments != 2 || arguments[0].integer == NULL || arguments[1].integer == NULL)
    up_ruleset_refuse(ruleset, error);
  else if (mpz_sgn(arguments[0].integer) < 0 || mpz_sgn(arguments[1].integer) < 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("a board’s size cannot be negative"));
  else
    return new_empty(ruleset, side_length(arguments[0].integer), side_length(arguments[1].integer),
                     error);
  return NULL;
}

void up_grid_print(const UpPosition *position, GString *text) {
  const UpGridRules *rules = position->ruleset->grid;
  const UpGrid *grid = up_position_grid(position);
  guint n_empty = 0;

  while (n_empty < up_grid_n_cells(grid) && grid->cells[n_empty] == UP_CELL_EMPTY)
    n_empty++;
  if (rules->sized && n_empty == up_grid_n_cells(grid)) {
    g_string_append_printf(text, "%u,%u", grid->rows, grid->columns);
    return;
  }

  g_string_append_c(text, '"');
  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++) {
    if (cell > 0 && cell % grid->columns == 0)
      g_string_append_c(text, '|');
    g_string_append_c(text, rules->kinds[grid->cells[cell]].letter);
  }
  g_string_append_c(text, '"');
}
