/* Bars of Chomp: staircases of pieces, in one layer or in several.
 *
 * The poison is the first piece of the first row of the first layer. With any piece, a bar holds
 * all those that are nowhere further from the poison. So a bar is known by the lengths of its rows.
 *
 * The text form lists them, with a stroke between layers: "3,3,1|2,1". The move (2,3) bites at row
 * 2 and column 3, and in a bar of several layers (2,3,1) does so in the first. A move's one cell is
 * the index of that place. */
#pragma once

#include "engine/rules/editing.h"

enum {
  UP_LIMIT_BAR_SIDE = 1024,
  UP_LIMIT_BOX_PLACES = 4096, /* rows × columns × layers, where there are several layers */
  UP_BAR_N_TURNS = 6,
};

/* Where a piece lies or could lie, counted from 0. */
typedef struct {
  guint row;
  guint column;
  guint layer;
} UpPlace;

/* Its sides are those of the smallest box that holds it. */
typedef struct {
  guint rows;
  guint columns;
  guint layers;
  const guint16 *lengths; /* `rows` for each layer, with 0 for a row that is gone */
} UpBar;

extern const UpRuleset up_chomp;
extern const UpEditing up_bar_editing;

static inline guint up_place_index(UpPlace place) {
  return (place.layer * UP_LIMIT_BAR_SIDE + place.row) * UP_LIMIT_BAR_SIDE + place.column;
}

static inline UpPlace up_place_at(guint index) {
  return (UpPlace){.row = index / UP_LIMIT_BAR_SIDE % UP_LIMIT_BAR_SIDE,
                   .column = index % UP_LIMIT_BAR_SIDE,
                   .layer = index / UP_LIMIT_BAR_SIDE / UP_LIMIT_BAR_SIDE};
}

static inline bool up_place_is_poison(UpPlace place) {
  return (place.row | place.column | place.layer) == 0;
}

/* 0 outside the bar. */
static inline guint up_bar_length(const UpBar *bar, guint layer, guint row) {
  return layer < bar->layers && row < bar->rows ? bar->lengths[layer * bar->rows + row] : 0;
}

static inline bool up_bar_has(const UpBar *bar, UpPlace place) {
  return place.column < up_bar_length(bar, place.layer, place.row);
}

/* With the poison. */
guint up_bar_n_pieces(const UpBar *bar);

/* Whether it fills its box. */
bool up_bar_is_whole(const UpBar *bar);

/* Steps to the next piece, by layers and then rows, or returns false. From the poison it visits
 * every bite, in the order of the plain moves. */
bool up_bar_next_piece(const UpBar *bar, UpPlace *place);

/* The move that bites at a place, legal or not. The caller frees its text. */
UpMove up_bar_move(const UpBar *bar, UpSide side, UpPlace place);

/* `position` has UP_SHAPE_BAR in all of these. Edits return new positions. */

const UpBar *up_position_bar(const UpPosition *position);

/* Without that piece and all beyond it. NULL if it is the poison, or not there. */
UpPosition *up_bar_bite(const UpPosition *position, UpPlace place);

/* With that piece and all before it. The bar with them must be within the limits. */
UpPosition *up_bar_restore(const UpPosition *position, UpPlace place);

/* Between the files of this game. */

/* The lengths make a staircase. Rows and layers that are empty are left out. */
UpPosition *up_bar_new(guint rows, guint layers, const guint16 *lengths);

/* A whole box. It fails if a side is 0 or beyond the limits. */
UpPosition *up_bar_new_box(guint64 rows, guint64 columns, guint64 layers, GError **error);
bool up_bar_check_size(guint64 rows, guint64 columns, guint64 layers, GError **error);

/* The same game with its axes in another order. Turn 0 changes nothing, turn 1 exchanges rows and
 * columns, and the others move the layers. */
UpPosition *up_bar_turn(const UpPosition *position, guint turn);

/* Whether a side is 1, so that some turn leaves a single layer. */
static inline bool up_bar_is_flat(const UpBar *bar) {
  return MIN(MIN(bar->rows, bar->columns), bar->layers) == 1;
}

/* The turn that suits the solvers. It leaves no more rows than columns, and either a single layer
 * or at least as many layers as columns. */
guint up_bar_best_turn(const UpBar *bar);

UpPosition *up_bar_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                        GError **error);
void up_bar_print(const UpPosition *position, GString *text);

/* False unless the text is a legal move. */
bool up_bar_read_place(const UpBar *bar, const char *text, UpPlace *place);
