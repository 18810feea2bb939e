/* A key is a string of bytes: the number of regions, and for each its number of untouched spots and
 * its boundaries. Letters that stand twice on one boundary never interlace, so they are written as
 * brackets. The others are named in the order in which they appear.
 *
 * Hashes of each mark's surroundings choose the first region, and break most ties. The other
 * regions follow in the order in which names lead to them. */

#include "engine/games/sprouts/land.h"

enum {
  BYTE_OPEN = UP_MARK_FIRST_LETTER,
  BYTE_CLOSE,
  BYTE_END_BOUNDARY,
  BYTE_END_REGION, /* also ends its last boundary */
  BYTE_FIRST_NAME,

  MAX_KEY_WORDS = UP_OUTLINE_MAX,
  HASH_ROUNDS = 2,
  NO_MATE = G_MAXUINT16,
};

/* The codes that order marks: these are added to a distance, a name and a hash. */
#define CODE_BRACKET ((guint32)UP_MARK_FIRST_LETTER)
#define CODE_NAMED (CODE_BRACKET + UP_OUTLINE_MAX)
#define CODE_UNNAMED 0x80000000U

typedef struct {
  UpOutline outline;

  /* By the place of a mark. */
  guint16 mates[UP_OUTLINE_MAX]; /* the other place of its letter */
  guint16 regions[UP_OUTLINE_MAX];
  guint32 codes[UP_OUTLINE_MAX]; /* for a bracket, as its boundary is read forwards */

  /* By region. */
  guint32 hashes[UP_OUTLINE_MAX];
  bool is_queued[UP_OUTLINE_MAX];

  guint16 queue[UP_OUTLINE_MAX]; /* of the regions of the land being written */
  guint n_queued;
  guint n_names;
  guint8 *end; /* of its key */
} Writer;

/* A region's boundaries in one direction, each from its least start, and sorted. */
typedef struct {
  guint32 codes[UP_OUTLINE_MAX];
  guint16 places[UP_OUTLINE_MAX];
  UpOutlineBoundary order[UP_OUTLINE_MAX];
} Reading;

static guint length_of(UpOutlineBoundary boundary) {
  return (guint)(boundary.end - boundary.start);
}

static bool is_bracket(guint32 code) {
  return code >= CODE_BRACKET && code < CODE_NAMED;
}

static guint32 mix(guint32 x) {
  x = (x + 1) * 0x9e3779b1U;
  return x ^ x >> 15;
}

static void pair_letters(Writer *writer) {
  const UpOutline *outline = &writer->outline;
  guint16 first[UP_N_MARKS];

  memset(first, 0xff, sizeof first);
  for (guint r = 0; r < outline->n.regions; r++)
    for (guint b = outline->regions[r].start; b < outline->regions[r].end; b++) {
      const UpOutlineBoundary boundary = outline->boundaries[b];

      for (guint16 i = boundary.start; i < boundary.end; i++) {
        const guint mark = outline->marks[i];
        const guint16 mate = first[mark];

        writer->regions[i] = (guint16)r;
        writer->mates[i] = mate;
        writer->codes[i] = mark < UP_MARK_FIRST_LETTER ? mark : CODE_UNNAMED;
        if (mate == NO_MATE) {
          first[mark] = mark < UP_MARK_FIRST_LETTER ? NO_MATE : i;
          continue;
        }
        writer->mates[mate] = i;
        if (mate >= boundary.start) {
          writer->codes[mate] = CODE_BRACKET + i - mate;
          writer->codes[i] = CODE_BRACKET + length_of(boundary) + mate - i;
        }
      }
    }
}

/* Hashes each mark with its neighbours and its boundary, alike in both directions. */
static guint32 hash_boundary(const Writer *writer, UpOutlineBoundary boundary, guint32 *hashes) {
  guint32 own[UP_OUTLINE_MAX + 2];
  const guint length = length_of(boundary);
  guint32 total = 0;

  g_assert(length > 0);
  for (guint i = 0; i < length; i++) {
    const guint32 code = writer->codes[boundary.start + i];

    own[i + 1] = mix(is_bracket(code) ? MIN(code, 2 * CODE_BRACKET + length - code) : code);
  }
  own[0] = own[length];
  own[length + 1] = own[1];
  for (guint i = 0; i < length; i++)
    total += hashes[boundary.start + i] = mix(own[i] + 3 * own[i + 1] + own[i + 2]);
  total = mix(total);
  for (guint i = boundary.start; i < boundary.end; i++)
    hashes[i] += total;
  return total;
}

/* Gives each shared letter a code for what lies on its other side. */
static void refine_codes(Writer *writer) {
  const UpOutline *outline = &writer->outline;
  guint32 hashes[UP_OUTLINE_MAX];

  for (guint r = 0; r < outline->n.regions; r++) {
    guint32 total = outline->regions[r].n_untouched;

    for (guint b = outline->regions[r].start; b < outline->regions[r].end; b++)
      total += hash_boundary(writer, outline->boundaries[b], hashes);
    writer->hashes[r] = mix(total);
  }
  for (guint i = 0; i < outline->n.marks; i++)
    if (writer->codes[i] >= CODE_UNNAMED) {
      const guint mate = writer->mates[i];

      writer->codes[i] = CODE_UNNAMED | (hashes[mate] + writer->hashes[writer->regions[mate]]);
    }
}

static int compare_codes(const guint32 *a, const guint32 *b, guint length) {
  for (guint i = 0; i < length; i++)
    if (a[i] != b[i])
      return a[i] < b[i] ? -1 : 1;
  return 0;
}

static int compare_boundaries(const Reading *a, UpOutlineBoundary in_a, const Reading *b,
                              UpOutlineBoundary in_b) {
  if (length_of(in_a) != length_of(in_b))
    return length_of(in_a) < length_of(in_b) ? -1 : 1;
  return compare_codes(a->codes + in_a.start, b->codes + in_b.start, length_of(in_a));
}

static void read_boundary(const Writer *writer, UpOutlineBoundary boundary, bool backwards,
                          Reading *reading) {
  guint32 twice[2 * UP_OUTLINE_MAX];
  const guint length = length_of(boundary);
  guint least = 0;

  for (guint i = 0; i < length; i++) {
    const guint32 code = writer->codes[backwards ? boundary.end - 1 - i : boundary.start + i];

    twice[i] = twice[length + i] =
        backwards && is_bracket(code) ? 2 * CODE_BRACKET + length - code : code;
  }
  for (guint i = 1; i < length; i++)
    if (compare_codes(twice + i, twice + least, length) < 0)
      least = i;
  for (guint i = 0; i < length; i++) {
    const guint step = least + i < length ? least + i : least + i - length;

    reading->codes[boundary.start + i] = twice[step];
    reading->places[boundary.start + i] =
        (guint16)(backwards ? boundary.end - 1 - step : boundary.start + step);
  }
}

static void read_region(const Writer *writer, const UpOutlineRegion *region, bool backwards,
                        Reading *reading) {
  for (guint b = region->start; b < region->end; b++) {
    const UpOutlineBoundary boundary = writer->outline.boundaries[b];
    guint i = b;

    read_boundary(writer, boundary, backwards, reading);
    for (; i > region->start &&
           compare_boundaries(reading, boundary, reading, reading->order[i - 1]) < 0;
         i--)
      reading->order[i] = reading->order[i - 1];
    reading->order[i] = boundary;
  }
}

static const Reading *choose_reading(const Writer *writer, const UpOutlineRegion *region,
                                     Reading readings[2]) {
  int order = 0;

  read_region(writer, region, false, &readings[0]);
  if (region->start == region->end || length_of(readings[0].order[region->end - 1]) <= 2)
    return &readings[0];
  read_region(writer, region, true, &readings[1]);
  for (guint b = region->start; b < region->end && order == 0; b++)
    order =
        compare_boundaries(&readings[0], readings[0].order[b], &readings[1], readings[1].order[b]);
  return &readings[order > 0];
}

static void enqueue(Writer *writer, guint region) {
  if (!writer->is_queued[region])
    writer->queue[writer->n_queued++] = (guint16)region;
  writer->is_queued[region] = true;
}

static guint name_letter(Writer *writer, guint place) {
  const guint mate = writer->mates[place];

  writer->codes[mate] = CODE_NAMED + writer->n_names;
  enqueue(writer, writer->regions[mate]);
  return writer->n_names++;
}

static void write_boundary(Writer *writer, const Reading *reading, UpOutlineBoundary boundary) {
  for (guint i = boundary.start; i < boundary.end; i++) {
    const guint32 code = reading->codes[i];
    guint byte = code;

    if (code >= CODE_UNNAMED)
      byte = BYTE_FIRST_NAME + name_letter(writer, reading->places[i]);
    else if (code >= CODE_NAMED)
      byte = BYTE_FIRST_NAME + code - CODE_NAMED;
    else if (code >= CODE_BRACKET)
      byte = i + code - CODE_BRACKET < boundary.end ? BYTE_OPEN : BYTE_CLOSE;
    *writer->end++ = (guint8)byte;
  }
}

static void write_region(Writer *writer, const UpOutlineRegion *region) {
  Reading readings[2];
  const Reading *reading = choose_reading(writer, region, readings);

  *writer->end++ = (guint8)region->n_untouched;
  for (guint b = region->start; b < region->end; b++) {
    if (b > region->start)
      *writer->end++ = BYTE_END_BOUNDARY;
    write_boundary(writer, reading, reading->order[b]);
  }
  *writer->end++ = BYTE_END_REGION;
}

/* Writes the land of the waiting region that has the least hash, and returns its key's length. */
static guint write_land(Writer *writer, guint32 *key) {
  guint8 *bytes = (guint8 *)key;
  guint first = G_MAXUINT;

  for (guint r = 0; r < writer->outline.n.regions; r++)
    if (!writer->is_queued[r] && (first == G_MAXUINT || writer->hashes[r] < writer->hashes[first]))
      first = r;

  writer->n_queued = writer->n_names = 0;
  writer->end = bytes + 1;
  enqueue(writer, first);
  for (guint i = 0; i < writer->n_queued; i++)
    write_region(writer, &writer->outline.regions[writer->queue[i]]);
  bytes[0] = (guint8)writer->n_queued;
  memset(writer->end, 0, sizeof(guint32));
  return (guint)((gsize)(writer->end - bytes) + sizeof(guint32) - 1) / sizeof(guint32);
}

void up_outline_foreach_land(const UpOutline *outline, UpLandFunc visit, gpointer data) {
  guint32 key[MAX_KEY_WORDS];
  Writer writer;

  up_outline_simplify(outline, &writer.outline);
  pair_letters(&writer);

  const guint n_regions = writer.outline.n.regions;
  for (guint round = 0; round < HASH_ROUNDS && n_regions > 1; round++)
    refine_codes(&writer);
  memset(writer.is_queued, 0, n_regions * sizeof(bool));
  for (guint n_written = 0; n_written < n_regions; n_written += writer.n_queued)
    visit(key, write_land(&writer, key), data);
}

static bool ends_boundary(guint8 byte) {
  return byte == BYTE_END_BOUNDARY || byte == BYTE_END_REGION;
}

/* Names count up from the first letter, and brackets down from the last. */
static const guint8 *read_marks(const guint8 *byte, UpLand *land, guint *n_brackets) {
  guint8 open[UP_N_MARKS];
  guint depth = 0;

  for (; !ends_boundary(*byte); byte++) {
    guint mark = *byte;

    if (mark == BYTE_OPEN) {
      mark = open[depth++] = (guint8)(UP_N_MARKS - ++*n_brackets);
    } else if (mark == BYTE_CLOSE && depth > 0) {
      mark = open[--depth];
    } else if (mark >= BYTE_FIRST_NAME) {
      mark = UP_MARK_FIRST_LETTER + mark - BYTE_FIRST_NAME;
      land->free_letter = MAX(land->free_letter, mark + 1);
    }
    up_outline_add_mark(&land->outline, mark);
  }
  return byte;
}

/* The boundary before, if there is one, ends just before this one starts. */
static bool repeats(const guint8 *before, const guint8 *start, const guint8 *end) {
  return before != NULL && start - 1 - before == end - start &&
         memcmp(before, start, (gsize)(end - start)) == 0;
}

void up_land_read(const guint32 *key, UpLand *land) {
  const guint8 *byte = (const guint8 *)key;
  guint n_brackets = 0;

  land->outline.n = (UpOutlineCounts){0};
  land->free_letter = UP_MARK_FIRST_LETTER;
  for (guint n_regions = *byte++; n_regions > 0; n_regions--) {
    const guint n_untouched = *byte++;
    const guint8 *before = NULL;

    do {
      const guint8 *start = byte;

      byte = read_marks(start, land, &n_brackets);
      land->repeats[land->outline.n.boundaries] = repeats(before, start, byte);
      up_outline_end_boundary(&land->outline);
      before = start;
    } while (*byte++ != BYTE_END_REGION);
    up_outline_end_region(&land->outline, n_untouched);
  }
}

UpLandSize up_land_size(const guint32 *key) {
  const guint8 *byte = (const guint8 *)key;
  guint half_lives = 0;
  double moves = 0;

  for (guint n_regions = *byte++; n_regions > 0; n_regions--) {
    const guint n_untouched = *byte++;
    const guint8 *before = NULL;
    guint n_marks = n_untouched > 0;
    guint n_alike = 0;
    guint joins = 0;
    guint cuts = n_untouched > 0;
    double sides = n_untouched + 1;

    half_lives += 2 * UP_SPROUTS_LIVES * n_untouched;
    do {
      const guint8 *start = byte;

      for (; !ends_boundary(*byte); byte++)
        half_lives += *byte == UP_MARK_TWO_LIVES ? 4 : *byte == UP_MARK_ONE_LIFE ? 2 : 1;

      const guint length = (guint)(byte - start);
      n_alike = repeats(before, start, byte) ? n_alike + 1 : 1;
      sides *= length > 0 ? (n_alike + 1.0) / n_alike : 1;
      if (n_alike == 1) {
        joins += n_marks * length;
        cuts += length * (length + 1) / 2;
        n_marks += length;
      }
      before = start;
    } while (*byte++ != BYTE_END_REGION);
    moves += joins + cuts * sides / 2;
  }
  return (UpLandSize){half_lives / 2, moves};
}
