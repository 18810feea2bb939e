/* A part is a connected skeleton with no dead vertices and no idle edges. Its variant is the game.
 */

#include "engine/games/graph/tints.h"

enum {
  UNSEEN = G_MAXUINT16,
  MOST_SMALL_VERTICES = 10,
};

static const UpKernel kernel;
static const UpSkeletonFormat format = {.kernel = &kernel};

/* Whether a move at one end of an edge could take anything away at the other. In Col that needs one
 * player who may use both ends, and in Snort one player for each end. Tints only ever grow, so an
 * idle edge stays idle. */
static bool is_idle(UpTintGame game, guint tint, guint other) {
  return (tint | (game == UP_COL ? other : up_tint_negative(other))) == UP_TINT_DEAD;
}

/* A sum that changes sign with the colours, and depends on the shape alone. */
static gint64 bias(const UpSkeleton *piece) {
  gint64 total = 0;

  for (guint v = 0; v < piece->n_vertices; v++) {
    if (piece->labels[v] == UP_TINT_NONE)
      continue;

    gint64 weight = 1 + 64 * up_skeleton_degree(piece, v);
    for (guint i = piece->starts[v]; i < piece->starts[v + 1]; i++)
      weight += up_skeleton_degree(piece, up_arc_head(piece->arcs[i]));
    total += piece->labels[v] == UP_TINT_LEFT_ONLY ? weight * weight : -weight * weight;
  }
  return total;
}

static void add_piece(const UpSkeleton *piece, UpTintGame game, UpParts *parts) {
  if (piece->n_vertices == 1 && piece->labels[0] != UP_TINT_NONE) {
    up_parts_add_integer(parts, piece->labels[0] == UP_TINT_LEFT_ONLY ? 1 : -1);
    return;
  }

  const bool negated = bias(piece) < 0;
  for (guint v = 0; negated && v < piece->n_vertices; v++)
    piece->labels[v] = up_tint_negative(piece->labels[v]);
  up_skeleton_add_part(piece, &format, game, negated, parts);
}

void up_tints_add_parts(const UpSkeleton *skeleton, UpTintGame game, UpParts *parts) {
  const guint n = skeleton->n_vertices;
  const guint32 *tints = skeleton->labels;
  UpSkeleton piece = UP_SKELETON_ON_STACK(n, up_skeleton_n_edges(skeleton));
  guint16 *members = g_newa(guint16, n + 1);
  guint16 *indices = g_newa(guint16, n + 1);

  memset(indices, 0xff, n * sizeof *indices);
  for (guint first = 0; first < n; first++) {
    if (indices[first] != UNSEEN || tints[first] == UP_TINT_DEAD)
      continue;

    guint n_arcs = 0;
    members[0] = (guint16)first;
    indices[first] = 0;
    piece.n_vertices = 1;
    for (guint index = 0; index < piece.n_vertices; index++) {
      const guint v = members[index];

      piece.labels[index] = tints[v];
      piece.starts[index] = (guint16)n_arcs;
      for (guint i = skeleton->starts[v]; i < skeleton->starts[v + 1]; i++) {
        const guint head = up_arc_head(skeleton->arcs[i]);

        if (is_idle(game, tints[v], tints[head]))
          continue;
        if (indices[head] == UNSEEN) {
          indices[head] = (guint16)piece.n_vertices;
          members[piece.n_vertices++] = (guint16)head;
        }
        piece.arcs[n_arcs++] = up_arc(indices[head], 0);
      }
    }
    piece.starts[piece.n_vertices] = (guint16)n_arcs;
    add_piece(&piece, game, parts);
  }
}

/* Whether a vertex has the tint and the neighbours of the one before it. Swapping the two is then a
 * symmetry, so their moves are equal. */
static bool is_twin(const UpSkeleton *skeleton, guint v) {
  const guint degree = up_skeleton_degree(skeleton, v);
  const UpArc *arcs = skeleton->arcs + skeleton->starts[v];

  return v > 0 && skeleton->labels[v] == skeleton->labels[v - 1] &&
         degree == up_skeleton_degree(skeleton, v - 1) &&
         memcmp(arcs, arcs - degree, degree * sizeof *arcs) == 0;
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const guint tint = up_tint_beside(part->variant, side);
  UpSkeleton before = UP_SKELETON_FOR_PART(part);

  up_skeleton_unpack(&before, &format, part);

  UpSkeleton after = before;
  after.labels = g_newa(guint32, before.n_vertices);
  for (guint v = 0; v < before.n_vertices; v++) {
    if (!up_tint_allows(before.labels[v], side) || is_twin(&before, v))
      continue;
    if (up_skeleton_tick(options->worker, &before) || !up_parts_begin_option(options))
      return;
    memcpy(after.labels, before.labels, before.n_vertices * sizeof *after.labels);
    after.labels[v] = UP_TINT_DEAD;
    for (guint i = before.starts[v]; i < before.starts[v + 1]; i++)
      after.labels[up_arc_head(before.arcs[i])] |= tint;
    up_tints_add_parts(&after, part->variant, options);
  }
}

/* Bounds on the number of moves that one player gets. */
typedef struct {
  gint32 safe;
  gint32 open;
  gint32 most;
} Prospects;

/* In Col a player's stones are never neighbours. So they get at most one end of each edge of a
 * matching, and can be sure of any independent set of the vertices that are kept for them. In Snort
 * the other player can take away any vertex that has an edge. */
static Prospects prospects(const UpSkeleton *skeleton, UpTintGame game, UpSide side) {
  bool *is_matched = g_newa0(bool, skeleton->n_vertices);
  bool *is_barred = g_newa0(bool, skeleton->n_vertices);
  Prospects found = {0, 0, 0};

  for (guint v = 0; v < skeleton->n_vertices; v++) {
    if (!up_tint_allows(skeleton->labels[v], side))
      continue;

    const bool is_safe = game == UP_COL && skeleton->labels[v] != UP_TINT_NONE && !is_barred[v];
    found.open++;
    found.safe += is_safe;
    found.most += !is_matched[v];
    for (guint i = skeleton->starts[v]; game == UP_COL && i < skeleton->starts[v + 1]; i++) {
      const guint head = up_arc_head(skeleton->arcs[i]);

      is_barred[head] |= is_safe;
      if (head > v && !is_matched[v] && !is_matched[head] &&
          up_tint_allows(skeleton->labels[head], side))
        is_matched[v] = is_matched[head] = true;
    }
  }
  return found;
}

/* Every position of Col is a number or a number plus star (Conway and Guy, in On Numbers and Games,
 * chapter 8). */
static UpAssessment assess(UpWorker *worker, const UpPart *part) {
  UpSkeleton skeleton = UP_SKELETON_FOR_PART(part);

  up_skeleton_unpack(&skeleton, &format, part);
  up_skeleton_tick(worker, &skeleton);

  const Prospects left = prospects(&skeleton, part->variant, UP_LEFT);
  const Prospects right = prospects(&skeleton, part->variant, UP_RIGHT);
  return (UpAssessment){
      .lower = left.safe - right.most,
      .upper = left.most - right.safe,
      .merit = (left.open - right.open) * (UP_MERIT_OF_A_MOVE / 2),
      .size = left.open + right.open,
      .is_small = skeleton.n_vertices <= MOST_SMALL_VERTICES,
      .is_cold = part->variant == UP_COL,
  };
}

static const UpKernel kernel = {.expand = expand, .assess = assess, .favours_values = true};
