/* The vectors are completed to a basis of space by axes. The dual basis, scaled by the volume V of
 * a cell, gives each square three whole *levels*. A square holds a copy of a man exactly when its
 * level exceeds his by a natural multiple of V for each vector, and equals his for each added axis.
 * Along a ray the levels are linear, so a ray meets the copies in an arithmetic progression. */
#include "engine/chess/infinite/pattern.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  UpWide levels[3];
  gint64 residues[UP_MOST_VECTORS]; /* of the levels, modulo the volume */
} Anchor;

struct UpLattice {
  UpCoord duals[3];
  gint64 volume;
  UpBox extent; /* of all the copies, with the ends of gint64 where they go on for ever */
  Anchor men[];
};

static UpCoord cross(UpCoord a, UpCoord b) {
  return (UpCoord){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static UpWide dot(UpCoord a, UpCoord b) {
  return (UpWide)a.x * b.x + (UpWide)a.y * b.y + (UpWide)a.z * b.z;
}

static gint64 residue(UpWide number, gint64 modulus) {
  const gint64 rest = number == (gint64)number ? (gint64)number % modulus : number % modulus;

  return rest < 0 ? rest + modulus : rest;
}

static Anchor anchor_at(const UpPattern *pattern, UpCoord square) {
  Anchor anchor = {{0}, {0}};

  for (guint i = 0; i < 3; i++)
    anchor.levels[i] = dot(pattern->lattice->duals[i], square);
  for (guint i = 0; i < pattern->n_vectors && i < UP_MOST_VECTORS; i++)
    anchor.residues[i] = residue(anchor.levels[i], pattern->lattice->volume);
  return anchor;
}

/* False if the vectors are zero or parallel. */
static bool find_duals(const UpPattern *pattern, UpLattice *lattice) {
  static const UpCoord axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

  for (guint axis = 0; axis < 3; axis++) {
    const UpCoord basis[] = {pattern->vectors[0],
                             pattern->n_vectors > 1 ? pattern->vectors[1] : axes[(axis + 1) % 3],
                             axes[axis]};
    const gint64 volume = (gint64)dot(basis[0], cross(basis[1], basis[2]));

    if (volume == 0)
      continue;
    for (guint i = 0; i < 3; i++)
      lattice->duals[i] = volume > 0 ? cross(basis[(i + 1) % 3], basis[(i + 2) % 3])
                                     : cross(basis[(i + 2) % 3], basis[(i + 1) % 3]);
    lattice->volume = ABS(volume);
    return true;
  }
  return false;
}

static bool refuse(GError **error, const char *why) {
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, why);
  return false;
}

static bool check_men(const UpPlaced *men, guint n_men, GError **error) {
  if (n_men == 0)
    return refuse(error, _("a pattern needs a piece to repeat"));
  if (n_men > UP_LIMIT_PATTERN_MEN) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("a pattern repeats more than the limit of %d pieces"), UP_LIMIT_PATTERN_MEN);
    return false;
  }

  g_autofree UpPlaced *sorted = g_memdup2(men, n_men * sizeof *men);
  qsort(sorted, n_men, sizeof *sorted, up_placed_compare);
  for (guint i = 0; i < n_men; i++) {
    if (!up_coord_check(sorted[i].square, error))
      return false;
    if (sorted[i].man.kind == UP_KING)
      return refuse(error, _("a king cannot repeat, since a side has at most one"));
    if (sorted[i].man.kind == UP_NO_MAN)
      return refuse(error, _("an empty square cannot repeat"));
    if (i > 0 && up_coord_equal(sorted[i - 1].square, sorted[i].square))
      return refuse(error, _("a pattern has two pieces on one square"));
  }
  return true;
}

static bool check_vectors(const UpCoord *vectors, guint n_vectors, GError **error) {
  if (n_vectors == 0 || n_vectors > UP_MOST_VECTORS)
    return refuse(error, _("a pattern repeats along one direction or two"));
  for (guint i = 0; i < n_vectors; i++)
    if (up_coord_distance(vectors[i], (UpCoord){0}) > UP_LIMIT_PERIOD) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                  _("a pattern’s step is beyond the limit of %d squares"), UP_LIMIT_PERIOD);
      return false;
    }
  return true;
}

static void open_side(gint64 step, gint64 *low, gint64 *high) {
  if (step < 0)
    *low = G_MININT64;
  if (step > 0)
    *high = G_MAXINT64;
}

static UpBox find_extent(const UpPattern *pattern) {
  UpBox box = UP_EMPTY_BOX;

  for (guint i = 0; i < pattern->n_men; i++)
    box = up_box_including(box, pattern->men[i].square);
  for (guint i = 0; i < pattern->n_vectors; i++) {
    open_side(pattern->vectors[i].x, &box.low.x, &box.high.x);
    open_side(pattern->vectors[i].y, &box.low.y, &box.high.y);
    open_side(pattern->vectors[i].z, &box.low.z, &box.high.z);
  }
  return box;
}

UpPattern *up_pattern_new(const UpPlaced *men, guint n_men, const UpCoord *vectors, guint n_vectors,
                          GError **error) {
  if (!check_men(men, n_men, error) || !check_vectors(vectors, n_vectors, error))
    return NULL;

  g_autoptr(UpPattern) pattern = g_atomic_rc_box_alloc0(sizeof(UpPattern) + n_men * sizeof *men);
  pattern->n_vectors = n_vectors;
  memcpy(pattern->vectors, vectors, n_vectors * sizeof *vectors);
  pattern->n_men = n_men;
  memcpy(pattern->men, men, n_men * sizeof *men);
  pattern->lattice = g_malloc0(sizeof(UpLattice) + n_men * sizeof(Anchor));
  if (!find_duals(pattern, pattern->lattice)) {
    refuse(error, n_vectors == 1 ? _("a pattern’s step cannot be zero")
                                 : _("a pattern’s two steps cannot be zero or lie on one line"));
    return NULL;
  }
  for (guint i = 0; i < n_men; i++)
    pattern->lattice->men[i] = anchor_at(pattern, men[i].square);
  pattern->lattice->extent = find_extent(pattern);
  return g_steal_pointer(&pattern);
}

UpPattern *up_pattern_ref(const UpPattern *pattern) {
  return g_atomic_rc_box_acquire((UpPattern *)pattern);
}

static void clear_pattern(gpointer pattern) {
  g_free(((UpPattern *)pattern)->lattice);
}

void up_pattern_unref(UpPattern *pattern) {
  g_atomic_rc_box_release_full(pattern, clear_pattern);
}

bool up_pattern_equal(const UpPattern *a, const UpPattern *b) {
  return memcmp(a->vectors, b->vectors, sizeof a->vectors) == 0 && up_patterns_start_alike(a, b);
}

bool up_patterns_start_alike(const UpPattern *a, const UpPattern *b) {
  if (a->n_men != b->n_men)
    return false;
  for (guint i = 0; i < a->n_men; i++)
    if (!up_coord_equal(a->men[i].square, b->men[i].square) ||
        !up_man_equal(a->men[i].man, b->men[i].man))
      return false;
  return true;
}

static bool is_copy(const UpPattern *pattern, const Anchor *square, const Anchor *man) {
  if (square->levels[2] != man->levels[2] || square->residues[0] != man->residues[0] ||
      square->levels[0] < man->levels[0])
    return false;
  return pattern->n_vectors == 1
             ? square->levels[1] == man->levels[1]
             : square->residues[1] == man->residues[1] && square->levels[1] >= man->levels[1];
}

UpMan up_pattern_at(const UpPattern *pattern, UpCoord square) {
  if (!up_box_contains(&pattern->lattice->extent, square))
    return (UpMan){0};

  const Anchor anchor = anchor_at(pattern, square);
  for (guint i = 0; i < pattern->n_men; i++)
    if (is_copy(pattern, &anchor, &pattern->lattice->men[i]))
      return pattern->men[i].man;
  return (UpMan){0};
}

/* The counts from `first` to `last` that are `rest` modulo `period`. */
typedef struct {
  UpWide first;
  UpWide last;
  gint64 rest;
  gint64 period;
} Counts;

#define BEYOND_ALL ((UpWide)1 << 120)

/* Keeps the counts n with start + n · slope ≥ 0. */
static bool keep_natural(Counts *counts, UpWide start, UpWide slope) {
  if (slope <= 0 && start < 0)
    return false;
  if (slope > 0 && start < 0) {
    const UpWide first = -up_wide_floor(start, slope);

    counts->first = MAX(counts->first, first);
  } else if (slope < 0) {
    const UpWide last = start / -slope;

    counts->last = MIN(counts->last, last);
  }
  return counts->first <= counts->last;
}

/* Euclid's algorithm: the greatest common divisor, which is factor · a modulo b. */
static gint64 common_divisor(gint64 a, gint64 b, gint64 *factor) {
  gint64 next = 0;

  for (*factor = 1; b != 0;) {
    const gint64 rest = a % b;
    const gint64 after = *factor - a / b * next;

    a = b;
    b = rest;
    *factor = next;
    next = after;
  }
  return a;
}

/* Keeps the counts n for which start + n · slope is a multiple of the volume. */
static bool keep_multiples(Counts *counts, UpWide start, UpWide slope, gint64 volume) {
  const gint64 pace = residue(slope, volume);
  const gint64 lack = residue(-residue(start, volume) - counts->rest * pace, volume);
  gint64 factor = 0;
  const gint64 divisor = common_divisor(counts->period * pace % volume, volume, &factor);

  if (lack % divisor != 0)
    return false;
  counts->rest += counts->period * residue(lack / divisor * factor, volume / divisor);
  counts->period *= volume / divisor;
  return true;
}

static guint64 narrowed(UpWide count) {
  return count < UP_ENDLESS ? (guint64)count : UP_ENDLESS - 1;
}

/* A ray on the lattice's axes. */
typedef struct {
  UpWide starts[3];
  UpWide slopes[3];
} Ray;

static Ray ray_on(const UpLattice *lattice, UpCoord from, UpCoord step) {
  Ray ray;

  for (guint i = 0; i < 3; i++) {
    ray.starts[i] = dot(lattice->duals[i], from);
    ray.slopes[i] = dot(lattice->duals[i], step);
  }
  return ray;
}

static bool meet(const UpPattern *pattern, guint man, const Ray *ray, UpProgression *counts) {
  const UpLattice *lattice = pattern->lattice;
  Counts found = {0, BEYOND_ALL, 0, 1};

  /* The added axes come first, since they rule out most rays. */
  for (guint i = 3; i-- > 0;) {
    const UpWide start = ray->starts[i] - lattice->men[man].levels[i];
    const UpWide slope = ray->slopes[i];

    if (!keep_natural(&found, start, slope))
      return false;
    if (i >= pattern->n_vectors ? !keep_natural(&found, -start, -slope)
                                : !keep_multiples(&found, start, slope, lattice->volume))
      return false;
  }
  found.first += residue(found.rest - found.first, found.period);
  *counts = (UpProgression){narrowed(found.first), found.period,
                            found.last == BEYOND_ALL ? UP_ENDLESS : narrowed(found.last)};
  return found.first <= found.last;
}

bool up_pattern_meet(const UpPattern *pattern, guint man, UpCoord from, UpCoord step,
                     UpProgression *counts) {
  const Ray ray = ray_on(pattern->lattice, from, step);

  return meet(pattern, man, &ray, counts);
}

/* A quick test, for an axis that the pattern does not run along: the ray must reach the man's
 * level.
 */
static bool passes_by(const Ray *ray, guint axis, const Anchor *man) {
  const UpWide ahead = man->levels[axis] - ray->starts[axis];

  return ahead > 0 ? ray->slopes[axis] <= 0 : ahead < 0 && ray->slopes[axis] >= 0;
}

/* Whether a ray starts outside a box on some axis, and comes no nearer on it. */
static bool keeps_clear(const UpBox *box, UpCoord from, UpCoord step) {
  for (guint axis = 0; axis < 3; axis++)
    if ((up_coord_on(from, axis) < up_coord_on(box->low, axis) && up_coord_on(step, axis) <= 0) ||
        (up_coord_on(from, axis) > up_coord_on(box->high, axis) && up_coord_on(step, axis) >= 0))
      return true;
  return false;
}

UpHit up_pattern_cast(const UpPattern *pattern, UpCoord from, UpCoord step, UpHit hit) {
  if (keeps_clear(&pattern->lattice->extent, from, step))
    return hit;

  const Ray ray = ray_on(pattern->lattice, up_coord_add(from, step), step);
  for (guint man = 0; man < pattern->n_men && hit.steps > 1; man++) {
    UpProgression counts;

    if (!passes_by(&ray, pattern->n_vectors, &pattern->lattice->men[man]) &&
        meet(pattern, man, &ray, &counts) && MIN(counts.first, UP_ENDLESS - 2) + 1 < hit.steps)
      hit = (UpHit){pattern->men[man].man, MIN(counts.first, UP_ENDLESS - 2) + 1};
  }
  return hit;
}

static bool add_row(UpPlaced start, UpCoord step, const UpBox *box, guint most, GArray *men) {
  guint64 first = 0;
  guint64 last = UP_ENDLESS;

  if (!up_box_clip(box, start.square, step, &first, &last))
    return true;
  if (men->len > most || last - first >= most - men->len)
    return false;
  for (guint64 count = first; count <= last; count++)
    g_array_append_vals(men, &(UpPlaced){up_coord_along(start.square, step, count), start.man}, 1);
  return true;
}

/* The multiples of the first vector that the corners of a box have, from one man. */
static void span_rows(const UpPattern *pattern, guint man, const UpBox *box, UpWide *first,
                      UpWide *last) {
  const UpLattice *lattice = pattern->lattice;

  *first = BEYOND_ALL;
  *last = -1;
  for (guint corner = 0; corner < 8; corner++) {
    const UpCoord square = {corner & 1 ? box->high.x : box->low.x,
                            corner & 2 ? box->high.y : box->low.y,
                            corner & 4 ? box->high.z : box->low.z};
    const UpWide row = up_wide_floor(dot(lattice->duals[0], square) - lattice->men[man].levels[0],
                                     lattice->volume);

    *first = MIN(*first, MAX(row, 0));
    *last = MAX(*last, row);
  }
}

/* Whether from + count · step can be held in 64 bits, with room to spare. */
static bool stays_narrow(UpCoord from, UpCoord step, UpWide count) {
  for (guint axis = 0; axis < 3; axis++) {
    const UpWide end = up_coord_on(from, axis) + count * up_coord_on(step, axis);

    if (ABS(end) > G_MAXINT64)
      return false;
  }
  return true;
}

bool up_pattern_add_men(const UpPattern *pattern, UpBox box, guint most, GArray *men) {
  UpWide rows_left = (UpWide)most + (1 << 20);

  for (guint i = 0; i < pattern->n_men && !up_box_is_empty(box); i++) {
    const UpPlaced base = pattern->men[i];
    UpWide first = 0;
    UpWide last = 0;

    if (pattern->n_vectors > 1)
      span_rows(pattern, i, &box, &first, &last);
    if (first > last)
      continue;
    rows_left -= last - first;
    if (rows_left < 0 || !stays_narrow(base.square, pattern->vectors[0], last))
      return false;
    for (UpWide row = first; row <= last; row++) {
      const UpPlaced start = {up_coord_along(base.square, pattern->vectors[0], (guint64)row),
                              base.man};

      if (!add_row(start, pattern->vectors[pattern->n_vectors - 1], &box, most, men))
        return false;
    }
  }
  return true;
}
