/* A table of labels, ruled as in a book: above and below, and under its headings. */
#pragma once

#include "widgets/figures/canvas.h"

typedef struct UpRuledTable UpRuledTable;

/* Takes the title. The headings end with NULL. */
UpRuledTable *up_ruled_table_new(UpLabel *title, UpRole role, const char *const *headings);
void up_ruled_table_free(UpRuledTable *table);

/* Fills the next cell, row by row, and takes the label. */
void up_ruled_table_append(UpRuledTable *table, UpLabel *label, UpRole role);

UpSize up_ruled_table_size(const UpRuledTable *table);

/* Rows are counted from the first under the headings. */
guint up_ruled_table_n_rows(const UpRuledTable *table);
UpRect up_ruled_table_row_rect(const UpRuledTable *table, guint row);

void up_ruled_table_draw(const UpRuledTable *table, UpCanvas *canvas);
