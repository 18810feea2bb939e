#include "widgets/figures/moves/ruled-table.h"

#define ROW_HEIGHT 17.0
#define HEADING_SIZE 9.0
#define PADDING 6.0 /* on each side of a cell */

enum {
  ROWS_ABOVE = 2 /* the title and the headings */
};

typedef struct {
  UpLabel *label;
  UpRole role;
} Cell;

struct UpRuledTable {
  Cell title;
  GArray *cells;  /* of Cell, from the headings on */
  GArray *widths; /* of double, by column */
};

static void clear_cell(gpointer cell) {
  up_label_free(((Cell *)cell)->label);
}

UpRuledTable *up_ruled_table_new(UpLabel *title, UpRole role, const char *const *headings) {
  UpRuledTable *table = g_new(UpRuledTable, 1);

  *table = (UpRuledTable){{title, role},
                          g_array_new(FALSE, FALSE, sizeof(Cell)),
                          g_array_new(FALSE, TRUE, sizeof(double))};
  g_array_set_clear_func(table->cells, clear_cell);
  g_array_set_size(table->widths, g_strv_length((GStrv)headings));
  for (; *headings != NULL; headings++)
    up_ruled_table_append(
        table, up_label_new_text(*headings, UP_FACE_ITALIC, &(UpTypeStyle){.size = HEADING_SIZE}),
        UP_ROLE_INK);
  return table;
}

void up_ruled_table_free(UpRuledTable *table) {
  clear_cell(&table->title);
  g_array_unref(table->cells);
  g_array_unref(table->widths);
  g_free(table);
}

/* A column that stays empty takes no room. */
void up_ruled_table_append(UpRuledTable *table, UpLabel *label, UpRole role) {
  double *width = &g_array_index(table->widths, double, table->cells->len % table->widths->len);

  if (label->box.width > 0)
    *width = MAX(*width, label->box.width + 2 * PADDING);
  g_array_append_vals(table->cells, &(Cell){label, role}, 1);
}

guint up_ruled_table_n_rows(const UpRuledTable *table) {
  g_assert(table->widths->len > 0);
  return table->cells->len / table->widths->len - 1;
}

UpSize up_ruled_table_size(const UpRuledTable *table) {
  double width = 0;

  for (guint i = 0; i < table->widths->len; i++)
    width += g_array_index(table->widths, double, i);
  return (UpSize){MAX(width, table->title.label->box.width + 2 * PADDING),
                  (up_ruled_table_n_rows(table) + ROWS_ABOVE) * ROW_HEIGHT + 1};
}

UpRect up_ruled_table_row_rect(const UpRuledTable *table, guint row) {
  return (UpRect){0, (row + ROWS_ABOVE) * ROW_HEIGHT, up_ruled_table_size(table).width, ROW_HEIGHT};
}

static void draw_rule(const UpRuledTable *table, UpCanvas *canvas, guint rows_above, double width) {
  const double y = rows_above * ROW_HEIGHT;

  up_canvas_line(canvas, (UpPoint){0, y}, (UpPoint){up_ruled_table_size(table).width, y});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = width, .crisp = true});
}

static void draw_cell(UpCanvas *canvas, const Cell *cell, double x, guint rows_above) {
  up_canvas_label(canvas, cell->label, (UpPoint){x + PADDING, (rows_above + 0.5) * ROW_HEIGHT},
                  UP_ANCHOR_LEFT, cell->role);
}

void up_ruled_table_draw(const UpRuledTable *table, UpCanvas *canvas) {
  const guint n_columns = table->widths->len;
  double x = 0;

  draw_cell(canvas, &table->title, 0, 0);
  for (guint i = 0; i < table->cells->len; i++) {
    x = i % n_columns == 0 ? 0 : x + g_array_index(table->widths, double, i % n_columns - 1);
    draw_cell(canvas, &g_array_index(table->cells, Cell, i), x, 1 + i / n_columns);
  }
  draw_rule(table, canvas, 1, 0.8);
  draw_rule(table, canvas, ROWS_ABOVE, 0.4);
  if (up_ruled_table_n_rows(table) > 0)
    draw_rule(table, canvas, ROWS_ABOVE + up_ruled_table_n_rows(table), 0.8);
}
