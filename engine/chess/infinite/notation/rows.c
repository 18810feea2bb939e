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

bool up_rows_scan(const char **cursor, UpCoord corner, GArray *men, UpRowsSize *size,
                  GError **error) {
  UpCoord offset = {0};

  *size = (UpRowsSize){0, 1};
  while (**cursor != '\0' && **cursor != ' ' && **cursor != '\n') {
    gint64 run = 1;

    if (**cursor == '/') {
      (*cursor)++;
      offset = (UpCoord){.y = -size->ranks++};
      continue;
    }
    if (g_ascii_isdigit(**cursor) ? !up_chess_scan_integer(cursor, &run, error)
                                  : !scan_man(cursor, corner, offset, men, error))
      return false;
    offset = up_coord_add(offset, (UpCoord){.x = run});
    if (!up_coord_check(offset, error))
      return false;
    size->files = MAX(size->files, offset.x);
  }
  return true;
}
