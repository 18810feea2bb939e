#include "widgets/figures/layers/chess-layers.h"

#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/rules/grid.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Whole plates suit a box of so few squares, or one with so few squares to each man. */
#define SMALL_BOX 2600
#define SQUARES_TO_A_MAN 6
#define MOST_WHOLE_PLATES 64

#define LAST_LETTERED_FILE 26
#define MOST_DOTS 400 /* for one vector of one pattern */

/* From a man, in squares. */
#define DOTS_START 0.85
#define DOTS_END 1.45
#define BROAD_DOT 0.17

/* The same, in layers. */
#define CLIMB_START 0.68
#define CLIMB_END 0.95

UpLayerItem up_chess_layer_item(UpMan man, UpLocus at) {
  return (UpLayerItem){UP_ITEM_PIECE, at, .is_prominent = man.kind == UP_KING,
                       .piece = up_piece_of_man(man)};
}

static char *name_line(guint axis, gint64 line) {
  if (axis == 0 && line >= 1 && line <= LAST_LETTERED_FILE)
    return up_grid_column_name((guint)line - 1);
  return g_strdup_printf("%s%" G_GUINT64_FORMAT, line < 0 ? "−" : "", up_gap(line, 0));
}

static char *describe(const UpLayers *layers, const UpLayerItem *thing) {
  const guint number = thing->piece - UP_PIECE_WHITE_PAWN;
  g_autofree char *square =
      up_chess_name_square((UpCoord){thing->at.square.x, thing->at.square.y, 0}, 2, NULL);
  g_autofree char *layer = up_layers_name(layers, thing->at.square.z);

  return g_strdup_printf(_("%s on %s of layer %s"),
                         up_man_name((UpMan){UP_PAWN + number / 2, number % 2}), square, layer);
}

static GArray *men_within_limit(const UpChess *chess, UpBox *box) {
  UpCoord heart = up_locus_between(up_locus(box->low), up_locus(box->high), 0.5).square;
  UpCoord king;
  GArray *men = NULL;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (up_chess_king(chess, side, &king) && up_box_contains(box, king))
      heart = king;
  for (guint64 radius = up_coord_distance(box->low, box->high);
       (men = up_chess_men_in(chess, *box, UP_MOST_LAYERED_MEN, NULL)) == NULL;) {
    radius = MIN(radius / 2, 512);
    *box = up_box_meet(*box, up_box_grown((UpBox){heart, heart}, radius, 3));
  }
  return men;
}

/* One set of dots stands for all that goes on into other layers, from the middle of it. */
static void add_dots_between_layers(UpLayers *layers, const GArray *squares, UpCoord vector) {
  const double climb = (double)ABS(vector.z);
  const double length = (double)up_coord_distance(vector, (UpCoord){0});
  const double way[] = {(double)vector.x / length, (double)vector.y / length,
                        (double)vector.z / climb};
  const UpCoord *all = &g_array_index(squares, UpCoord, 0);
  UpBox box = UP_EMPTY_BOX;

  for (guint i = 0; i < squares->len; i++)
    box = up_box_including(box, all[i]);
  box.low.z = box.high.z = vector.z > 0 ? box.high.z : box.low.z;

  const UpLocus middle = up_locus_between(up_locus(box.low), up_locus(box.high), 0.5);
  UpLayerItem dots = {UP_ITEM_DOTS, middle, middle, .size = BROAD_DOT};
  for (guint i = 0; i < 2; i++) {
    UpLocus *end = i == 0 ? &dots.at : &dots.to;
    const double share = i == 0 ? CLIMB_START : CLIMB_END;

    *end = (UpLocus){end->square, end->x + share * way[0], end->y + share * way[1], share * way[2]};
  }
  g_array_append_val(layers->items, dots);
}

/* After each of the copies from which the pattern leaves the box. */
static void add_dots(UpLayers *layers, const UpChess *chess, const GArray *copies, UpCoord vector,
                     UpBox box) {
  const double length = (double)up_coord_distance(vector, (UpCoord){0});
  const double x = (double)vector.x / length;
  const double y = (double)vector.y / length;
  g_autoptr(GArray) squares = g_array_new(false, false, sizeof(UpCoord));

  for (guint i = 0; i < copies->len; i++) {
    const UpPlaced *copy = &g_array_index(copies, UpPlaced, i);
    const UpCoord next = up_coord_add(copy->square, vector);

    if (!up_box_contains(&box, next) && up_coord_check(next, NULL) &&
        up_man_equal(up_chess_at(chess, next), copy->man))
      g_array_append_val(squares, copy->square);
  }
  if (vector.z != 0 && squares->len > 0)
    add_dots_between_layers(layers, squares, vector);
  for (guint i = 0; vector.z == 0 && i < squares->len; i += 1 + squares->len / MOST_DOTS) {
    const UpCoord square = g_array_index(squares, UpCoord, i);
    const UpLayerItem dots = {UP_ITEM_DOTS,
                              {square, DOTS_START * x, DOTS_START * y, 0},
                              .to = {square, DOTS_END * x, DOTS_END * y, 0}};

    g_array_append_val(layers->items, dots);
  }
}

/* A pattern that starts just beyond the box goes on from the squares one step before it. */
static void add_forerunners(GArray *copies, const UpPattern *pattern, UpCoord vector, UpBox box) {
  for (guint i = 0; i < pattern->n_men; i++) {
    const UpPlaced before = {up_coord_subtract(pattern->men[i].square, vector),
                             pattern->men[i].man};

    if (up_box_contains(&box, before.square))
      g_array_append_val(copies, before);
  }
}

static void add_continuations(UpLayers *layers, const UpChess *chess, UpBox box) {
  const GPtrArray *patterns = up_chess_patterns(chess);

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];
    g_autoptr(GArray) copies = g_array_new(false, false, sizeof(UpPlaced));

    up_pattern_add_men(pattern, box, 2 * UP_MOST_LAYERED_MEN, copies);
    for (guint j = 0, count = copies->len; j < pattern->n_vectors; j++) {
      add_forerunners(copies, pattern, pattern->vectors[j], box);
      add_dots(layers, chess, copies, pattern->vectors[j], box);
      g_array_set_size(copies, count);
    }
  }
}

UpLayers *up_chess_layers_new(const UpChess *chess, const UpLayerNames *names, UpBox box,
                              UpBox *shown) {
  g_autoptr(GArray) men = men_within_limit(chess, &box);
  UpLayers *layers = up_layers_new();
  UpCoord king;

  layers->ground = UP_GROUND_CHEQUERED;
  layers->is_unbounded = true;
  layers->name_line = name_line;
  layers->describe = describe;
  for (guint i = 0; i < men->len; i++) {
    const UpPlaced *placed = &g_array_index(men, UpPlaced, i);
    UpLayerItem item = up_chess_layer_item(placed->man, up_locus(placed->square));

    item.id = i;
    g_array_append_val(layers->items, item);
  }
  if (up_gap(box.low.z, box.high.z) < MOST_WHOLE_PLATES &&
      up_box_volume(box) <= MAX(SMALL_BOX, SQUARES_TO_A_MAN * (guint64)men->len))
    up_layers_add_plates(layers, box);
  else
    up_layers_hug(layers, men->len > 64 ? 0 : 2);
  for (guint i = 0; i < layers->layers->len; i++) {
    const gint64 z = g_array_index(layers->layers, UpLayer, i).z;

    up_layers_set_name(layers, z, up_layer_name(names, z));
  }
  add_continuations(layers, chess, box);
  if (up_chess_king(chess, UP_RIGHT, &king) || up_chess_king(chess, UP_LEFT, &king))
    layers->own = (UpOrbit){.has_active = true, .active = king.z};
  if (shown != NULL)
    *shown = box;
  return up_layers_finish(layers);
}

typedef struct {
  const UpBox *shown;
  guint count;
} Census;

static void count_if_unseen(const UpPlaced *placed, gpointer data) {
  Census *census = data;

  census->count += placed->man.kind != UP_NO_MAN && !up_box_contains(census->shown, placed->square);
}

guint up_chess_count_outside(const UpChess *chess, UpBox shown) {
  Census census = {&shown, 0};

  up_chess_visit_listed(chess, up_box_of_all(3), count_if_unseen, &census);
  return census.count;
}
