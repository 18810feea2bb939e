#include "engine/games/sprouts/move-text.h"

#include <glib/gi18n-lib.h>

/* The corners that a text may mean. */
typedef struct {
  guint spot;
  guint first_slot;
  guint end_slot;
} End;

static bool can_reach(const UpSproutsMap *map, UpCorner from, guint spot) {
  for (guint slot = 0; slot < up_sprouts_map_n_corners(map, spot); slot++)
    if (up_sprouts_map_can_join(map, from, up_corner(spot, slot)))
      return true;
  return false;
}

static void print_end(const UpSproutsMap *map, UpCorner corner, UpCorner far, GString *text) {
  const guint spot = up_corner_spot(corner);
  const guint slot = up_corner_slot(corner);

  g_string_append_printf(text, "%u", spot + 1);
  if (can_reach(map, up_corner(spot, slot == 0), up_corner_spot(far)))
    g_string_append_c(text, slot == 0 ? 'a' : 'b');
}

void up_sprouts_move_print(const UpSproutsMap *map, const UpSproutsMove *move, GString *text) {
  bool has_list = false;

  print_end(map, move->from, move->to, text);
  g_string_append_c(text, '-');
  print_end(map, move->to, move->from, text);
  for (guint spot = 0; spot < map->n_spots; spot++)
    if (move->left[spot]) {
      g_string_append_printf(text, "%c%u", has_list ? ',' : '(', spot + 1);
      has_list = true;
    }
  if (has_list)
    g_string_append_c(text, ')');
}

G_GNUC_PRINTF(2, 3) static bool refuse(GError **error, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(UP_ERROR, UP_ERROR_INPUT, format, arguments));
  va_end(arguments);
  return false;
}

static bool refuse_spelling(GError **error) {
  return refuse(error, _("a move is written as 1-2, 4a-5 or 1-1(2,3)"));
}

static bool skip(const char **text, char c) {
  const bool is_there = g_ascii_tolower(**text) == c;

  *text += is_there;
  return is_there;
}

static bool read_spot(const UpSproutsMap *map, const char **text, guint *spot, GError **error) {
  if (!g_ascii_isdigit(**text))
    return refuse_spelling(error);

  char *end = NULL;
  const guint64 number = g_ascii_strtoull(*text, &end, 10);
  if (number < 1 || number > map->n_spots)
    return refuse(error, _("there is no such spot"));
  *spot = (guint)number - 1;
  *text = end;
  return true;
}

static bool read_end(const UpSproutsMap *map, const char **text, End *end, GError **error) {
  if (!read_spot(map, text, &end->spot, error))
    return false;

  end->first_slot = 0;
  end->end_slot = up_sprouts_map_n_corners(map, end->spot);
  if (skip(text, 'a'))
    end->end_slot = 1;
  else if (skip(text, 'b'))
    end->first_slot = 1;
  return end->first_slot < end->end_slot ||
         refuse(error, _("spot %u has only one corner"), end->spot + 1);
}

static bool check_lives(const UpSproutsMap *map, guint spot, guint other, GError **error) {
  return up_sprouts_map_lives(map, spot) >= (spot == other ? 2 : 1) ||
         refuse(error, _("spot %u would have a fourth line"), spot + 1);
}

static bool choose_corners(const UpSproutsMap *map, End from, End to, UpSproutsMove *move,
                           GError **error) {
  guint n_ways = 0;

  for (guint i = from.first_slot; i < from.end_slot; i++)
    for (guint j = to.first_slot; j < to.end_slot; j++)
      if (up_sprouts_map_can_join(map, up_corner(from.spot, i), up_corner(to.spot, j))) {
        *move = (UpSproutsMove){.from = up_corner(from.spot, i), .to = up_corner(to.spot, j)};
        n_ways++;
      }
  if (n_ways == 0)
    return refuse(error, _("a curve from spot %u to spot %u would cross a line"), from.spot + 1,
                  to.spot + 1);
  return n_ways == 1 ||
         refuse(error,
                _("spots %u and %u can be joined in several ways: add a or b to a spot that has "
                  "two lines"),
                from.spot + 1, to.spot + 1);
}

static bool mark_side(const UpSproutsMap *map, guint spot, UpSproutsMove *move, GError **error) {
  for (guint slot = 0; slot < up_sprouts_map_n_corners(map, spot); slot++)
    if (map->region[up_corner(spot, slot)] == map->region[move->from]) {
      move->left[up_corner_spot(up_sprouts_map_boundary(map, up_corner(spot, slot)))] = true;
      if (up_sprouts_map_allows(map, move))
        return true;
    }
  return refuse(error, _("this curve has no choice of a side for spot %u"), spot + 1);
}

static bool read_sides(const UpSproutsMap *map, const char **text, UpSproutsMove *move,
                       GError **error) {
  guint spot = 0;

  if (!skip(text, '(') || skip(text, ')'))
    return true;
  do {
    *text += strspn(*text, " ");
    if (!read_spot(map, text, &spot, error) || !mark_side(map, spot, move, error))
      return false;
  } while (skip(text, ','));
  return skip(text, ')') || refuse_spelling(error);
}

const char *up_sprouts_move_read(const UpSproutsMap *map, const char *text, UpSproutsMove *move,
                                 GError **error) {
  End from = {0};
  End to = {0};
  const bool is_read =
      read_end(map, &text, &from, error) && (skip(&text, '-') || refuse_spelling(error)) &&
      read_end(map, &text, &to, error) && check_lives(map, from.spot, to.spot, error) &&
      check_lives(map, to.spot, from.spot, error) && choose_corners(map, from, to, move, error) &&
      read_sides(map, &text, move, error);

  return is_read ? text : NULL;
}
