#include "engine/chess/infinite/notation/squares.h"

#include "engine/chess/infinite/chess.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SEPARATORS "| \n"

bool up_chess_refuse_word(GError **error, const char *format, const char *at) {
  const gsize length = strcspn(at, SEPARATORS);

  return up_chess_refuse(error, format, at, length > 0 || *at == '\0' ? length : 1);
}

static bool is_at_integer(const char *at) {
  return g_ascii_isdigit(at[*at == '-']);
}

bool up_chess_is_at_coord(const char *at) {
  if (!is_at_integer(at))
    return false;
  for (at++; g_ascii_isdigit(*at);)
    at++;
  return *at == ',' && is_at_integer(at + 1);
}

bool up_chess_scan_integer(const char **cursor, gint64 *integer, GError **error) {
  const bool is_negative = **cursor == '-';
  UpWide size = 0;

  if (!is_at_integer(*cursor))
    return up_chess_refuse_word(error, _("“%s” is not a whole number"), *cursor);
  for (*cursor += is_negative; g_ascii_isdigit(**cursor); (*cursor)++)
    size = MIN(size * 10 + (**cursor - '0'), UP_LIMIT_COORDINATE + 1);
  *integer = (gint64)(is_negative ? -size : size);
  return up_coord_check((UpCoord){.x = *integer}, error);
}

bool up_chess_scan_coord(const char **cursor, guint *dimensions, UpCoord *square, GError **error) {
  const char *start = *cursor;
  gint64 axes[3] = {0};
  guint count = 0;

  if (!up_chess_is_at_coord(start))
    return up_chess_refuse_word(error, _("“%s” is not a square, such as 5,6"), start);
  do {
    *cursor += count > 0;
    if (count == G_N_ELEMENTS(axes))
      return up_chess_refuse_word(error, _("“%s” has more than three coordinates"), start);
    if (!up_chess_scan_integer(cursor, &axes[count++], error))
      return false;
  } while (**cursor == ',' && is_at_integer(*cursor + 1));
  if (*dimensions != 0 && *dimensions != count)
    return up_chess_refuse(error,
                           count == 3 ? _("“%s” has three coordinates, but the board is flat")
                                      : _("“%s” has two coordinates, but the board has three"),
                           start, (gsize)(*cursor - start));
  *dimensions = count;
  *square = (UpCoord){axes[0], axes[1], axes[2]};
  return true;
}

bool up_chess_scan_box(const char **cursor, guint *dimensions, UpBox *box, GError **error) {
  UpCoord corner = {0};

  if (!up_chess_scan_coord(cursor, dimensions, &corner, error))
    return false;

  UpCoord opposite = corner;
  if (**cursor == ':') {
    (*cursor)++;
    if (!up_chess_scan_coord(cursor, dimensions, &opposite, error))
      return false;
  }
  *box = up_box_between(corner, opposite);
  return true;
}

bool up_chess_scan_man(const char **cursor, UpMan *man) {
  *man = up_man_of_letter(**cursor);
  if (man->kind == UP_NO_MAN && **cursor != '_')
    return up_chess_scan_figurine(cursor, man);
  (*cursor)++;
  return true;
}

/* Clean, and with no space beside a comma or a colon. */
static char *closed_up(const char *text) {
  char *clean = g_strstrip(up_chess_text_clean(text, strlen(text)));
  char *end = clean;

  for (const char *at = clean; *at != '\0';) {
    const char *next = up_chess_skip_space(at);

    if (next == at)
      *end++ = *next++;
    else if (strchr(",:", *next) == NULL && strchr(",:", end[-1]) == NULL)
      *end++ = ' ';
    at = next;
  }
  *end = '\0';
  return clean;
}

bool up_chess_read_square(const char *text, guint dimensions, UpCoord *square, GError **error) {
  g_autofree char *clean = closed_up(text);
  const char *at = clean;

  return up_chess_scan_coord(&at, &dimensions, square, error) &&
         (*at == '\0' ||
          up_chess_refuse(error, _("“%s” is not a square, such as 5,6"), clean, strlen(clean)));
}

bool up_chess_read_box(const char *text, guint dimensions, UpBox *box, GError **error) {
  g_autofree char *clean = closed_up(text);
  const char *at = clean;

  if (up_chess_is_at_coord(at) && !up_chess_scan_box(&at, &dimensions, box, error))
    return false;
  return (at > clean && *at == '\0') ||
         up_chess_refuse(error, _("“%s” is not a box, such as 1,1:9,11"), clean, strlen(clean));
}

typedef bool (*ScanItem)(const char **cursor, guint *dimensions, GArray *items, GError **error);

static GArray *read_list(const char *text, guint dimensions, guint item_size, ScanItem scan,
                         GError **error) {
  g_autofree char *clean = closed_up(text);
  g_autoptr(GArray) items = g_array_new(FALSE, FALSE, item_size);

  for (const char *at = clean; *(at += strspn(at, SEPARATORS)) != '\0';) {
    const char *start = at;

    if (!scan(&at, &dimensions, items, error) || !up_chess_check_listed(items->len, error))
      return NULL;
    if (strchr(SEPARATORS, *at) == NULL) {
      up_chess_refuse_word(error, _("“%s” has something after its square"), start);
      return NULL;
    }
  }
  return g_steal_pointer(&items);
}

static bool scan_box_item(const char **cursor, guint *dimensions, GArray *boxes, GError **error) {
  UpBox box;

  if (!up_chess_scan_box(cursor, dimensions, &box, error))
    return false;
  g_array_append_val(boxes, box);
  return true;
}

GArray *up_chess_read_boxes(const char *text, guint dimensions, GError **error) {
  return read_list(text, dimensions, sizeof(UpBox), scan_box_item, error);
}

static bool scan_man_item(const char **cursor, guint *dimensions, GArray *men, GError **error) {
  const char *start = *cursor;
  UpPlaced placed = {0};

  if (!up_chess_scan_man(cursor, &placed.man) || !up_chess_is_at_coord(*cursor))
    return up_chess_refuse_word(error, _("“%s” is not a piece on a square, such as K5,6"), start);
  if (!up_chess_scan_coord(cursor, dimensions, &placed.square, error))
    return false;
  g_array_append_val(men, placed);
  return true;
}

GArray *up_chess_read_men(const char *text, guint dimensions, GError **error) {
  return read_list(text, dimensions, sizeof(UpPlaced), scan_man_item, error);
}

void up_box_print(UpBox box, guint dimensions, GString *text) {
  up_coord_print(box.low, dimensions, text);
  g_string_append_c(text, ':');
  up_coord_print(box.high, dimensions, text);
}

void up_placed_print(const UpPlaced *men, guint count, guint dimensions, GString *text) {
  for (guint i = 0; i < count; i++) {
    if (i > 0)
      g_string_append_c(text, '|');
    g_string_append_c(text, men[i].man.kind == UP_NO_MAN ? '_' : up_man_letter(men[i].man));
    up_coord_print(men[i].square, dimensions, text);
  }
}
