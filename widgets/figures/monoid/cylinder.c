/* Layers(M) for a numerical semigroup S of multiplicity m, and for its square.
 *
 * A member stands at the angle of its remainder by m, one layer up for each m, so the Hasse diagram
 * wraps round a cylinder. In the square each block is a layer, at the height of its coefficient and
 * in the column of its remainder. A block's own cylinder is seen from its end, and opens outwards
 * from its least point. */
#include "engine/games/monoid/board.h"
#include "engine/ordinals/expression.h"
#include "widgets/figures/layers/subject.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  MOST_COLUMNS = 24,
  LEAST_RINGS = 5,
  MOST_RINGS = 12,
  N_BLOCKS = 6,
  POINTS_IN_BLOCK = 7,
  ARC_STEPS = 24, /* in a whole turn */
};

/* In squares. */
#define COLUMN_GAP 1.9
#define RING_GAP 1.55
#define BLOCK_BEAD 1.1
#define BLOCK_TILT 44.0
#define LINK_WIDTH 0.035
#define BLOCK_LINK_WIDTH 0.12

#define BLOCK_TWIST 0.7 /* in radians: it keeps the first column off the lines between blocks */
#define TAKEN_OPACITY 0.16

typedef struct {
  UpPosition *position;
  GPtrArray *points; /* of UpOrdinal, by their ids */
} Points;

/* Where a diagram lies. */
typedef struct {
  UpLayers *layers;
  const UpMonoid *monoid;
  gint64 block;   /* the coefficient of ω, but for the common factor */
  UpCoord centre; /* of its lowest layer */
  double radius;  /* of the cylinder, or 0 if it is seen from its end */
} Sheet;

static const UpMonoidBoard *board_of(const UpLayers *layers) {
  return up_position_as_monoid(((const Points *)layers->data)->position);
}

static const UpOrdinal *point_of(const UpLayers *layers, guint id) {
  return ((const Points *)layers->data)->points->pdata[id];
}

static void free_points(gpointer data) {
  Points *points = data;

  up_position_unref(points->position);
  g_ptr_array_unref(points->points);
  g_free(points);
}

static bool is_square(const UpMonoid *monoid) {
  return !up_ordinal_get_ui(monoid->sigma, 1, &(gulong){0});
}

static bool suits(const UpPosition *position) {
  const UpMonoidBoard *board = up_position_as_monoid(position);

  return board != NULL && board->monoid->semigroup != NULL &&
         board->monoid->semigroup->multiplicity <= MOST_COLUMNS &&
         up_ordinal_get_ui(board->monoid->sigma, 2, &(gulong){0});
}

static UpOrdinal *ordinal_at(const UpMonoid *monoid, gint64 block, gint64 member) {
  return up_ordinal_new_polynomial(
      (guint64[]){(guint64)(member * monoid->factor), (guint64)(block * monoid->factor)}, 2);
}

static bool remains(const Sheet *sheet, gint64 block, gint64 member) {
  g_autoptr(UpOrdinal) ordinal = ordinal_at(sheet->monoid, block, member);

  return up_monoid_board_has(board_of(sheet->layers), ordinal) == UP_FACT_TRUE;
}

/* The column 0 faces the viewer. `ring` is a height, or else a distance from the centre. */
static UpLocus place(const Sheet *sheet, double column, double ring) {
  const double angle = (sheet->radius > 0 ? 0 : BLOCK_TWIST) +
                       2 * G_PI * column / sheet->monoid->semigroup->multiplicity;
  const double radius = sheet->radius > 0 ? sheet->radius : ring;

  return up_locus_moved(up_locus(sheet->centre), radius * sin(angle), -radius * cos(angle),
                        sheet->radius > 0 ? ring : 0);
}

/* Seen from the end, rings that are empty are left out, and the first is wide enough. */
static double ring_of(const Sheet *sheet, gint64 member) {
  const UpSemigroup *semigroup = sheet->monoid->semigroup;
  const gint64 m = semigroup->multiplicity;
  const gint64 ring = member / m;
  double radius = MAX(RING_GAP, (double)m * BLOCK_BEAD / (2 * G_PI)) - 0.7 * RING_GAP;

  if (sheet->radius > 0 || member == 0)
    return (double)ring;
  for (gint64 n = 0; n / m < ring; n = up_semigroup_next(semigroup, n / m * m + m - 1))
    radius += RING_GAP;
  return radius;
}

static void add_bead(const Sheet *sheet, gint64 member) {
  GPtrArray *points = ((Points *)sheet->layers->data)->points;
  const gint64 m = sheet->monoid->semigroup->multiplicity;
  UpLayerItem bead = {UP_ITEM_BEAD,
                      place(sheet, (double)(member % m), ring_of(sheet, member)),
                      .role = member == 0 && sheet->block == 0 ? UP_ROLE_COUNTER : UP_ROLE_CELL,
                      .opacity = remains(sheet, sheet->block, member) ? 1 : TAKEN_OPACITY,
                      .size = sheet->radius > 0 ? 0 : BLOCK_BEAD,
                      .id = points->len};

  g_snprintf(bead.text, sizeof bead.text, "%" G_GINT64_FORMAT, member * sheet->monoid->factor);
  g_ptr_array_add(points, ordinal_at(sheet->monoid, sheet->block, member));
  g_array_append_val(sheet->layers->items, bead);
}

/* It goes the shorter way round. */
static void add_cover(const Sheet *sheet, gint64 lower, gint64 upper) {
  const gint64 m = sheet->monoid->semigroup->multiplicity;
  const bool is_spoke = sheet->radius == 0 && lower == 0;
  const double from = (double)((is_spoke ? upper : lower) % m);
  const double turn = is_spoke ? 0 : remainder((double)((upper - lower) % m), (double)m);
  const double low = ring_of(sheet, lower);
  const double climb = ring_of(sheet, upper) - low;
  const guint n_steps = (guint)MAX(1, ceil(ARC_STEPS * fabs(turn) / (double)m));

  for (guint i = 0; i < n_steps; i++) {
    const UpLayerItem line = {
        UP_ITEM_LINE, place(sheet, from + turn * i / n_steps, low + climb * i / n_steps),
        place(sheet, from + turn * (i + 1) / n_steps, low + climb * (i + 1) / n_steps),
        remains(sheet, sheet->block, upper) ? UP_ROLE_MUTED : UP_ROLE_SHADE, .size = LINK_WIDTH};

    g_array_append_val(sheet->layers->items, line);
  }
}

static void add_dots(const Sheet *sheet, gint64 member) {
  const double column = (double)(member % sheet->monoid->semigroup->multiplicity);
  const double ring = ring_of(sheet, member);
  const bool is_upright = sheet->radius > 0;
  const UpLayerItem dots = {UP_ITEM_DOTS, place(sheet, column, ring + (is_upright ? 0.4 : 0.85)),
                            place(sheet, column, ring + (is_upright ? 0.7 : 1.3)), UP_ROLE_MUTED,
                            .size = 0.1};

  g_array_append_val(sheet->layers->items, dots);
}

/* The members up to `last`. */
static void add_diagram(const Sheet *sheet, gint64 last) {
  const UpSemigroup *semigroup = sheet->monoid->semigroup;

  for (gint64 member = 0; member <= last; member = up_semigroup_next(semigroup, member)) {
    const gint64 above = member + semigroup->multiplicity;

    add_bead(sheet, member);
    for (guint i = 0; i < semigroup->n_generators; i++)
      if (member + semigroup->generators[i] <= last)
        add_cover(sheet, member, member + semigroup->generators[i]);
    if (above > last && remains(sheet, sheet->block, above))
      add_dots(sheet, member);
  }
}

static void add_plate(UpLayers *layers, UpCoord centre, double radius, const char *name) {
  const gint64 reach = (gint64)ceil(radius - 0.5);

  up_layers_add_plates(layers, (UpBox){{centre.x - reach, centre.y - reach, centre.z},
                                       {centre.x + reach, centre.y + reach, centre.z}});
  up_layers_set_name(layers, centre.z, name);
}

/* It reaches two rings past the last gap, if that is not too far. The plates' radius ends in ½. */
static void add_cylinder(UpLayers *layers, const UpMonoid *monoid) {
  const gint64 m = monoid->semigroup->multiplicity;
  const gint64 rings = CLAMP(monoid->semigroup->frobenius / m + 3, LEAST_RINGS, MOST_RINGS);
  const Sheet sheet = {layers, monoid,
                       .radius = ceil(MAX(2, (double)m * COLUMN_GAP / (2 * G_PI))) + 0.5};

  for (gint64 z = 0; z < rings; z++)
    add_plate(layers, (UpCoord){.z = z}, sheet.radius, NULL);
  add_diagram(&sheet, rings * m - 1);
  layers->own =
      (UpOrbit){.has_turn = true,
                .has_tilt = true,
                .turn = m % 2 == 0 ? -90 / (double)m : 0, /* so that no column hides another */

                .tilt = 18,
                .spread = 0.8 + 0.45 * sheet.radius};
}

static gint64 nth_member(const UpSemigroup *semigroup, guint count) {
  gint64 member = 0;

  while (count-- > 0)
    member = up_semigroup_next(semigroup, member);
  return member;
}

static void add_blocks(UpLayers *layers, const UpMonoid *monoid) {
  const UpSemigroup *semigroup = monoid->semigroup;
  const gint64 last = nth_member(semigroup, POINTS_IN_BLOCK - 1);
  const double radius = ring_of(&(Sheet){layers, .monoid = monoid}, last) + 1.1;
  const gint64 m = semigroup->multiplicity;
  const Sheet tower = {layers, .monoid = monoid};
  guint32 columns = 0; /* a bit for each remainder of a block on view */
  UpCoord centres[N_BLOCKS];

  for (guint i = 0; i < N_BLOCKS; i++)
    columns |= 1U << nth_member(semigroup, i) % m;
  for (guint i = 0; i < N_BLOCKS; i++) {
    const gint64 block = nth_member(semigroup, i);
    g_autoptr(UpOrdinal) least = ordinal_at(monoid, block, 0);
    g_autofree char *name = up_ordinal_to_unicode(least);

    const int column = __builtin_popcount(columns & ((1U << block % m) - 1));
    centres[i] = (UpCoord){column * (gint64)ceil(2 * radius + 1), 0, block};
    add_plate(layers, centres[i], radius, name);
    add_diagram(&(Sheet){layers, monoid, block, .centre = centres[i]}, last);
    for (guint j = 0; j < i; j++)
      for (guint k = 0; k < semigroup->n_generators; k++)
        if (nth_member(semigroup, j) + semigroup->generators[k] == block)
          up_layer_items_add_path(
              layers->items,
              &(UpLayerItem){UP_ITEM_LINE,
                             .role = remains(&tower, block, 0) ? UP_ROLE_GOLD : UP_ROLE_SHADE,
                             .size = BLOCK_LINK_WIDTH},
              (UpCoord[]){centres[j], centres[i]}, 2);
  }
  layers->own =
      (UpOrbit){.has_turn = true,
                .has_tilt = true,
                .tilt = BLOCK_TILT,
                .spread = MAX(UP_LEAST_SPREAD,
                              (2 * radius + 1.5) * tan(BLOCK_TILT * G_PI / 180) / (double)m)};
}

static bool is_taken(const UpLayers *layers, guint id) {
  return up_monoid_board_has(board_of(layers), point_of(layers, id)) != UP_FACT_TRUE;
}

static char *describe(const UpLayers *layers, const UpLayerItem *thing) {
  g_autofree char *name = up_ordinal_to_unicode(point_of(layers, thing->id));

  return g_strdup_printf(thing->id == 0                ? _("%s, the poison")
                         : is_taken(layers, thing->id) ? _("%s, taken")
                                                       : "%s",
                         name);
}

static bool follows(const UpLayers *layers, guint pointed, guint other) {
  return pointed != 0 &&
         up_monoid_precedes(NULL, board_of(layers)->monoid, point_of(layers, pointed),
                            point_of(layers, other)) == UP_FACT_TRUE;
}

static UpLayers *model(UpWorker *worker G_GNUC_UNUSED, const UpPosition *start G_GNUC_UNUSED,
                       const UpPosition *position, bool shows_wins G_GNUC_UNUSED) {
  const UpMonoid *monoid = up_position_as_monoid(position)->monoid;
  const Points points = {up_position_ref(position),
                         g_ptr_array_new_with_free_func((GDestroyNotify)up_ordinal_unref)};
  UpLayers *layers = up_layers_new();

  layers->ground = UP_GROUND_ROUND;
  layers->describe = describe;
  layers->follows = follows;
  layers->data = g_memdup2(&points, sizeof points);
  layers->free_data = free_points;
  (is_square(monoid) ? add_blocks : add_cylinder)(layers, monoid);
  return up_layers_finish(layers);
}

static UpPosition *play(UpWorker *worker G_GNUC_UNUSED, const UpPosition *position,
                        const char *word) {
  const UpMonoidBoard *board = up_position_as_monoid(position);
  g_autoptr(UpOrdinal) move = up_ordinal_read(word, NULL);

  return move != NULL && !up_ordinal_is_zero(move) &&
                 up_monoid_board_has(board, move) == UP_FACT_TRUE
             ? up_monoid_board_take(board, move)
             : NULL;
}

static char *word(const UpLayers *layers, guint id) {
  return id == 0 || is_taken(layers, id) ? NULL : up_ordinal_to_text(point_of(layers, id));
}

static UpMaths *say(const UpPosition *position, const UpLayers *layers G_GNUC_UNUSED,
                    guint n_moves G_GNUC_UNUSED) {
  const UpMonoid *monoid = up_position_as_monoid(position)->monoid;

  return up_sentence(
      is_square(monoid)
          ? _("Each of the first $2 blocks is a layer. Add a point’s number to its layer’s name. "
              "Along a golden line, all of the lower block precedes all of the upper.")
          : _("Members stand round the cylinder by their remainders modulo $1. A line joins each "
              "to those that cover it."),
      up_say_count((guint64)(monoid->semigroup->multiplicity * monoid->factor)),
      up_say_count(N_BLOCKS), NULL);
}

const UpLayersSubject up_monoid_layers_subject = {
    .suits = suits, .play = play, .word = word, .model = model, .say = say};
