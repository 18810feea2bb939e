/* A key is one word of sizes, and then bits. For each vertex there is its label; a 1, a vertex and
 * a colour for each edge to a later vertex; and a 0. */

#include "engine/games/graph/skeleton.h"

enum {
  LABEL_BITS = 2,
  LONG_LABEL = 3, /* a whole word follows */
  N_REFINEMENTS = 3,
  UNNUMBERED = G_MAXUINT16,
};

void up_skeleton_link(UpSkeleton *skeleton, const UpSkeletonEdge *links, guint n_links) {
  guint16 *starts = skeleton->starts;

  memset(starts, 0, (skeleton->n_vertices + 1) * sizeof *starts);
  for (guint i = 0; i < n_links; i++) {
    starts[links[i].tail]++;
    starts[up_arc_head(links[i].arc)]++;
  }
  for (guint v = 1; v <= skeleton->n_vertices; v++)
    starts[v] += starts[v - 1];
  for (guint i = n_links; i-- > 0;) {
    const UpSkeletonEdge link = links[i];

    skeleton->arcs[--starts[link.tail]] = link.arc;
    skeleton->arcs[--starts[up_arc_head(link.arc)]] = up_arc(link.tail, up_arc_colour(link.arc));
  }
}

static inline guint32 mix(guint32 word) {
  word *= 0x9e3779b1U;
  return word ^ word >> 15;
}

/* Colour refinement: each vertex gets a hash of what lies within a few steps of it. Returns
 * whichever array holds them. */
static guint32 *refine(const UpSkeleton *skeleton, bool is_rooted, guint32 *hashes, guint32 *next) {
  for (guint v = 0; v < skeleton->n_vertices; v++)
    hashes[v] = mix(mix(skeleton->labels[v] + 1) + up_skeleton_degree(skeleton, v));
  hashes[0] += is_rooted;
  for (guint round = 0; round < N_REFINEMENTS; round++) {
    guint32 *old = hashes;

    for (guint v = 0, i = 0; v < skeleton->n_vertices; v++) {
      guint32 total = old[v] * 8;

      for (; i < skeleton->starts[v + 1]; i++)
        total += old[up_arc_head(skeleton->arcs[i])] * (2 * up_arc_colour(skeleton->arcs[i]) + 1);
      next[v] = mix(total);
    }
    hashes = next;
    next = old;
  }
  return hashes;
}

/* Hashes cannot tell apart the middle vertices of a long strip, so this looks for an end. */
static guint first_vertex(const UpSkeleton *skeleton, const guint32 *hashes) {
  guint64 least = G_MAXUINT64;

  for (guint v = 0; v < skeleton->n_vertices; v++) {
    const guint64 rank = (guint64)up_skeleton_degree(skeleton, v) << 48 | (guint64)hashes[v] << 16;
    least = MIN(least, rank | v);
  }
  return least & G_MAXUINT16;
}

typedef struct {
  guint32 *word;
  guint64 pending;
  guint n_pending;
} Writer;

static inline void write_bits(Writer *writer, guint32 bits, guint count) {
  writer->pending |= (guint64)bits << writer->n_pending;
  writer->n_pending += count;
  if (writer->n_pending >= 32) {
    *writer->word++ = (guint32)writer->pending;
    writer->pending >>= 32;
    writer->n_pending -= 32;
  }
}

typedef struct {
  const UpSkeleton *skeleton;
  const guint32 *hashes;
  guint16 *order;
  guint16 *numbers; /* the inverse of the order */
  guint n_numbered;
} Numbering;

/* Appends the new neighbours of v, by rising hash. */
static inline void number_neighbours(Numbering *numbering, guint v) {
  const UpSkeleton *skeleton = numbering->skeleton;
  const guint32 *hashes = numbering->hashes;
  guint16 *order = numbering->order;
  const guint first = numbering->n_numbered;

  for (guint i = skeleton->starts[v]; i < skeleton->starts[v + 1]; i++) {
    const guint head = up_arc_head(skeleton->arcs[i]);
    if (numbering->numbers[head] != UNNUMBERED)
      continue;

    guint place = numbering->n_numbered++;
    for (; place > first && hashes[order[place - 1]] > hashes[head]; place--)
      order[place] = order[place - 1];
    order[place] = (guint16)head;
    numbering->numbers[head] = 0;
  }
  for (guint place = first; place < numbering->n_numbered; place++)
    numbering->numbers[order[place]] = (guint16)place;
}

/* The renumbered arcs from v to later vertices, rising. Returns how many. */
static inline guint list_later_arcs(const Numbering *numbering, guint v, UpArc *later) {
  const UpSkeleton *skeleton = numbering->skeleton;
  guint count = 0;

  for (guint i = skeleton->starts[v]; i < skeleton->starts[v + 1]; i++) {
    const guint head = numbering->numbers[up_arc_head(skeleton->arcs[i])];
    const UpArc arc = up_arc(head, up_arc_colour(skeleton->arcs[i]));
    if (head < numbering->numbers[v])
      continue;

    guint place = count++;
    for (; place > 0 && later[place - 1] > arc; place--)
      later[place] = later[place - 1];
    later[place] = arc;
  }
  return count;
}

void up_skeleton_add_part(const UpSkeleton *skeleton, const UpSkeletonFormat *format, guint variant,
                          bool negated, UpParts *parts) {
  const guint n = skeleton->n_vertices;
  const guint n_edges = up_skeleton_n_edges(skeleton);
  const guint arc_bits = g_bit_storage(n - 1) + format->colour_bits;
  guint32 *hashes = g_newa(guint32, 2 * (gsize)n);
  guint32 *words = g_newa(guint32, 2 * (gsize)n + n_edges + 2);
  UpArc *later = g_newa(UpArc, n_edges + 1);
  Numbering numbering = {skeleton, refine(skeleton, format->is_rooted, hashes, hashes + n),
                         g_newa(guint16, n), g_newa(guint16, n), 1};
  Writer writer = {words, 0, 0};

  memset(numbering.numbers, 0xff, n * sizeof *numbering.numbers);
  numbering.order[0] = format->is_rooted ? 0 : (guint16)first_vertex(skeleton, numbering.hashes);
  numbering.numbers[numbering.order[0]] = 0;
  write_bits(&writer, n << 16 | n_edges, 32);
  for (guint place = 0; place < numbering.n_numbered; place++) {
    const guint v = numbering.order[place];

    write_bits(&writer, MIN(skeleton->labels[v], LONG_LABEL), LABEL_BITS);
    if (skeleton->labels[v] >= LONG_LABEL)
      write_bits(&writer, skeleton->labels[v], 32);
    number_neighbours(&numbering, v);
    for (guint i = 0, count = list_later_arcs(&numbering, v, later); i < count; i++)
      write_bits(&writer,
                 (up_arc_head(later[i]) << format->colour_bits | up_arc_colour(later[i])) << 1 | 1,
                 arc_bits + 1);
    write_bits(&writer, 0, 1);
  }
  write_bits(&writer, 0, 31);
  g_assert(numbering.n_numbered == n);
  up_parts_add(parts, format->kernel, variant, negated, words, (guint)(writer.word - words));
}

typedef struct {
  const guint32 *word;
  guint64 pending;
  guint n_pending;
} Reader;

static inline guint32 read_bits(Reader *reader, guint count) {
  if (reader->n_pending < count) {
    reader->pending |= (guint64)*reader->word++ << reader->n_pending;
    reader->n_pending += 32;
  }

  const guint32 bits = (guint32)(reader->pending & (((guint64)1 << count) - 1));
  reader->pending >>= count;
  reader->n_pending -= count;
  return bits;
}

void up_skeleton_unpack(UpSkeleton *skeleton, const UpSkeletonFormat *format, const UpPart *part) {
  const guint vertex_bits = g_bit_storage(up_part_n_vertices(part) - 1);
  UpSkeletonEdge *links = g_newa(UpSkeletonEdge, up_part_n_edges(part) + 1);
  Reader reader = {part->words + 1, 0, 0};
  guint n_links = 0;

  skeleton->n_vertices = up_part_n_vertices(part);
  for (guint v = 0; v < skeleton->n_vertices; v++) {
    const guint32 label = read_bits(&reader, LABEL_BITS);

    skeleton->labels[v] = label == LONG_LABEL ? read_bits(&reader, 32) : label;
    while (read_bits(&reader, 1) != 0) {
      const guint colour = read_bits(&reader, format->colour_bits);
      links[n_links++] =
          (UpSkeletonEdge){(guint16)v, up_arc(read_bits(&reader, vertex_bits), colour)};
    }
  }
  up_skeleton_link(skeleton, links, n_links);
}
