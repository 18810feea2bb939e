#include "engine/chess/infinite/notation/rows.h"

#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static bool scan_man(const char **cursor, UpCoord corner, UpCoord offset, GArray *men,
                     GError **error) {
  UpPlaced placed = {.square = up_coord_add(corner, offset)};

  if (**cursor == '_' || !up_chess_scan_man(cursor, &placed.man))
    return up_chess_refuse(error, _("“%s” in a row is neither a piece nor a number"), *cursor,
                           (gsize)(g_utf8_next_char(*cursor) - *cursor));
  g_array_append_val(men, placed);
  return up_coord_check(placed.square, error) && up_chess_check_listed(men->len, error);
}

static bool is_row_end(const char *at) {
  return strchr("/ \n", *at) != NULL;
}

static bool scan_row(const char **cursor, UpCoord corner, UpCoord *offset, GArray *men,
                     GError **error) {
  while (!is_row_end(*cursor)) {
    gint64 run = 1;

    if (g_ascii_isdigit(**cursor) ? !up_chess_scan_integer(cursor, &run, error)
                                  : !scan_man(cursor, corner, *offset, men, error))
      return false;
    *offset = up_coord_add(*offset, (UpCoord){.x = run});
    if (!up_coord_check(*offset, error))
      return false;
  }
  return true;
}

bool up_rows_scan(const char **cursor, UpCoord corner, GArray *men, UpRowsSize *size,
                  GError **error) {
  *size = (UpRowsSize){0};
  do {
    UpCoord offset = {.y = -size->ranks};

    if (!scan_row(cursor, corner, &offset, men, error))
      return false;
    size->is_ragged |= size->ranks > 0 && offset.x != size->files;
    size->files = MAX(size->files, offset.x);
    size->ranks++;
    *cursor += **cursor == '/';
  } while (**cursor == '/' || !is_row_end(*cursor));
  return true;
}

static void print_run(gint64 run, GString *text) {
  if (run > 0)
    g_string_append_printf(text, "%" G_GINT64_FORMAT, run);
}

void up_rows_print(const GArray *men, UpBox box, GString *text) {
  const UpPlaced *sorted = (const UpPlaced *)men->data;

  for (gint64 y = box.high.y; y >= box.low.y; y--) {
    gint64 x = box.low.x;

    for (guint i = up_placed_search(sorted, men->len, (UpCoord){x, y, box.low.z});
         i < men->len && sorted[i].square.y == y; x = sorted[i++].square.x + 1) {
      print_run(sorted[i].square.x - x, text);
      g_string_append_c(text, up_man_letter(sorted[i].man));
    }
    print_run(box.high.x + 1 - x, text);
    if (y > box.low.y)
      g_string_append_c(text, '/');
  }
}
