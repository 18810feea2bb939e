#include "engine/chess/infinite/notation/export.h"

#include "engine/chess/infinite/notation/rows.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation.h"

#include <glib/gi18n-lib.h>

enum {
  LAST_LATEX_RANK = 99, /* the package lays out every rank below the ones that it prints */
  NEAR_A1 = 26,
};

typedef struct {
  const UpChess *chess;
  UpBox box;
  GArray *men;
  GString *text;
  bool renames; /* the box's lowest corner has become a1 */
} Export;

static char turn_letter(const Export *export) {
  return up_chess_turn(export->chess) == UP_LEFT ? 'w' : 'b';
}

static bool write_icn(Export *export, G_GNUC_UNUSED GError **error) {
  g_string_append_printf(export->text, export->men->len > 0 ? "%c 1 " : "%c 1",
                         turn_letter(export));
  up_placed_print((const UpPlaced *)export->men->data, export->men->len, 2, export->text);
  return true;
}

static bool append_fen(const Export *export, GError **error) {
  const UpBox box = export->box;

  if (up_coord_distance(box.low, box.high) >= UP_LIMIT_FEN_SIDE) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the limit for a FEN is %d squares on a side; give a smaller box"),
                UP_LIMIT_FEN_SIDE);
    return false;
  }
  up_rows_print(export->men, box, export->text);
  g_string_append_printf(export->text, " %c - - 0 1", turn_letter(export));
  return true;
}

static bool write_fen(Export *export, GError **error) {
  export->renames = export->box.low.x != 1 || export->box.low.y != 1;
  return append_fen(export, error);
}

static void append_field(const char *before, gint64 x, gint64 y, GString *text) {
  g_autofree char *name = up_square_name((UpSquare){(int)x - 1, (int)y - 1});

  g_string_append(g_string_append(text, before), name);
}

static bool write_latex(Export *export, GError **error) {
  UpBox area = export->box;
  g_autoptr(GString) fen = g_string_new(NULL);

  if (!up_latex_check_files(MIN(up_gap(area.low.x, area.high.x), G_MAXINT) + 1, error) ||
      !append_fen(&(Export){export->chess, area, export->men, fen, false}, error))
    return false;
  if (area.low.x < 1 || area.low.y < 1 || area.high.y > LAST_LATEX_RANK ||
      !up_latex_check_files((guint64)area.high.x, NULL)) {
    export->renames = area.low.x != 1 || area.low.y != 1;
    area = (UpBox){{1, 1, 0}, {area.high.x - area.low.x + 1, area.high.y - area.low.y + 1, 0}};
  }
  append_field("\\chessboard[maxfield=", area.high.x, area.high.y, export->text);
  if (area.low.x > 1 || area.low.y > 1) {
    append_field(", printarea=", area.low.x, area.low.y, export->text);
    append_field("-", area.high.x, area.high.y, export->text);
    append_field(", startfen=", area.low.x, area.high.y, export->text);
  }
  g_string_append_printf(export->text, ", border=false, setfen=%s%s]", fen->str,
                         area.high.y > 9 ? ", " UP_LATEX_WIDE_LABELS : "");
  return true;
}

/* It reaches down to a1 where that is near, so that the squares keep their names. */
static UpBox whole_box(const UpChess *chess, UpBox frame) {
  const UpBox hull = up_chess_hull(chess);
  const UpBox box = up_box_is_empty(hull)
                        ? frame
                        : up_box_including(up_box_including(frame, hull.low), hull.high);
  const UpBox near = {{1, 1, 0}, {NEAR_A1, NEAR_A1, 0}};

  if (up_box_is_empty(box))
    return (UpBox){near.low, {UP_ORTHODOX_SIDE, UP_ORTHODOX_SIDE, 0}};
  return up_box_contains(&near, box.low) && up_box_contains(&near, box.high)
             ? up_box_including(box, near.low)
             : box;
}

static bool check_cut_off(const UpChess *chess, const UpBox *cut_off, GError **error) {
  if (up_chess_dimensions(chess) == 3 && (cut_off == NULL || cut_off->low.z != cut_off->high.z))
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("this format has no third dimension, so give a box within one layer, "
                          "such as \"1,1,0:9,9,0\""));
  else if (cut_off == NULL && up_chess_patterns(chess)->len > 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("this format has no endless patterns, so give a box to cut them off, "
                          "such as \"1,1:9,11\""));
  else
    return true;
  return false;
}

static char *note_on(const Export *export) {
  const guint dimensions = up_chess_dimensions(export->chess);
  g_autoptr(GString) box = g_string_new(NULL);
  g_autofree char *corner = up_coord_to_text(export->box.low, dimensions);
  const bool cuts = dimensions == 3 || up_chess_patterns(export->chess)->len > 0 ||
                    export->men->len < up_chess_n_listed(export->chess);

  up_box_print(export->box, dimensions, box);
  if (cuts && export->renames)
    return g_strdup_printf(_("cut off at the box %s, with %s as a1"), box->str, corner);
  if (cuts)
    return g_strdup_printf(_("cut off at the box %s"), box->str);
  return export->renames ? g_strdup_printf(_("with %s as a1"), corner) : NULL;
}

char *up_chess_export(const UpChess *chess, UpChessFormat format, const UpBox *cut_off, UpBox frame,
                      char **note, GError **error) {
  static bool (*const writers[])(Export *, GError **) = {
      [UP_FORMAT_ICN] = write_icn, [UP_FORMAT_FEN] = write_fen, [UP_FORMAT_LATEX] = write_latex};

  *note = NULL;
  if (!check_cut_off(chess, cut_off, error))
    return NULL;

  const UpBox box = cut_off != NULL ? *cut_off : whole_box(chess, frame);
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_LISTED, error);
  g_autoptr(GString) text = g_string_new(NULL);
  Export export = {chess, box, men, text, false};
  if (men == NULL || !writers[format](&export, error))
    return NULL;
  *note = note_on(&export);
  return g_string_free(g_steal_pointer(&text), FALSE);
}
