/* Toppling Dominoes (Michael Albert, Richard Nowakowski and David Wolfe). An empty cell stops a
 * fall, so each unbroken row of dominoes is a game by itself. */

#include "engine/games/games.h"
#include "engine/rules/grid-ruleset.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>

/* A kind has the bit 1 << side if that side can topple it. */
enum {
  EMPTY = UP_CELL_EMPTY,
  LEFT_DOMINO = 1 << UP_LEFT,
  RIGHT_DOMINO = 1 << UP_RIGHT,
  SHARED_DOMINO = LEFT_DOMINO | RIGHT_DOMINO,
};

enum {
  DOMINOES_PER_WORD = 16,
  MOST_WORDS = UP_LIMIT_GRID_SIDE / DOMINOES_PER_WORD,
  MOST_SMALL_DOMINOES = 16,
};

static const UpKernel kernel;

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  for (guint east = 0; grid->cells[cell] >> side & 1 && east < 2; east++)
    emit(&(UpGridMove){2, {cell, up_grid_exit(grid, cell, east)}, {EMPTY}}, data);
}

static void side_effects(UpGrid *grid, G_GNUC_UNUSED UpSide side, const UpGridMove *move) {
  const UpStep step = {0, up_grid_exit_is_east(grid, move->cells[1]) ? 1 : -1};

  for (guint cell = move->cells[0]; up_grid_step(grid, step, &cell) && grid->cells[cell] != EMPTY;)
    grid->cells[cell] = EMPTY;
}

static bool is_impartial(const UpPosition *position) {
  const UpGrid *grid = up_position_grid(position);

  return memchr(grid->cells, LEFT_DOMINO, grid->columns) == NULL &&
         memchr(grid->cells, RIGHT_DOMINO, grid->columns) == NULL;
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  guint16 n_regions = 0;

  for (guint cell = 0; cell < grid->columns; cell++) {
    n_regions += grid->cells[cell] != EMPTY && (cell == 0 || grid->cells[cell - 1] == EMPTY);
    labels[cell] = grid->cells[cell] != EMPTY ? n_regions : 0;
  }
  return n_regions;
}

/* A row has two bits for each domino, from the lowest up, and zeros after the last. A key is the
 * least of its four images: as it is or turned round, and as it is or with its colours swapped. */
typedef struct {
  guint length;
  guint32 words[2][MOST_WORDS + 1]; /* from each end */
} Row;

static guint domino_at(const guint32 *words, guint place) {
  return words[place / DOMINOES_PER_WORD] >> place % DOMINOES_PER_WORD * 2 & SHARED_DOMINO;
}

static void set_domino(Row *row, guint place, guint32 kind) {
  const guint places[] = {place, row->length - 1 - place};

  for (guint end = 0; end < 2; end++)
    row->words[end][places[end] / DOMINOES_PER_WORD] |= kind << places[end] % DOMINOES_PER_WORD * 2;
}

static guint n_words_for(guint length) {
  return (length + DOMINOES_PER_WORD - 1) / DOMINOES_PER_WORD;
}

static void copy_dominoes(const guint32 *words, guint start, guint length, guint32 *copy) {
  const guint32 *from = words + start / DOMINOES_PER_WORD;

  for (guint i = 0; i < n_words_for(length); i++) {
    const guint count = MIN(length - i * DOMINOES_PER_WORD, DOMINOES_PER_WORD);

    copy[i] = (guint32)((from[i] | (guint64)from[i + 1] << 32) >> start % DOMINOES_PER_WORD * 2) &
              G_MAXUINT32 >> (32 - 2 * count);
  }
}

static guint32 swap_colours(guint32 word) {
  return (word & 0x55555555) << 1 | (word >> 1 & 0x55555555);
}

/* Adds the `length` dominoes at one end of a row. */
static void add_end(UpParts *parts, const Row *row, guint end, guint length) {
  const guint n_words = n_words_for(length);
  guint32 images[4][MOST_WORDS];
  guint least = 0;

  if (length == 0)
    return;
  copy_dominoes(row->words[end], 0, length, images[0]);
  copy_dominoes(row->words[1 - end], row->length - length, length, images[1]);
  for (guint i = 0; i < n_words; i++) {
    images[2][i] = swap_colours(images[0][i]);
    images[3][i] = swap_colours(images[1][i]);
  }
  for (guint image = 1; image < G_N_ELEMENTS(images); image++)
    if (memcmp(images[image], images[least], n_words * sizeof(guint32)) < 0)
      least = image;
  up_parts_add(parts, &kernel, 0, least >= 2, images[least], n_words);
}

static bool pack(const UpGrid *region, UpParts *parts) {
  Row row = {.length = region->columns};

  for (guint cell = 0; cell < region->columns; cell++)
    set_domino(&row, cell, region->cells[cell]);
  add_end(parts, &row, 0, row.length);
  return true;
}

static guint length_of(const UpPart *part) {
  const guint last = part->n_words - 1U;

  return last * DOMINOES_PER_WORD + (g_bit_storage(part->words[last]) + 1) / 2;
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  Row row = {.length = length_of(part)};

  for (guint place = 0; place < row.length; place++)
    set_domino(&row, place, domino_at(part->words, place));
  for (guint end = 0; end < 2; end++)
    for (guint place = 0; place < row.length; place++)
      if (domino_at(row.words[end], place) >> side & 1 && up_parts_begin_option(options))
        add_end(options, &row, end, place);
}

/* Each move removes a domino that its player can topple. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const guint length = length_of(part);
  gint32 counts[SHARED_DOMINO + 1] = {0};

  for (guint place = 0; place < length; place++)
    counts[domino_at(part->words, place)]++;
  return (UpAssessment){
      .lower = -counts[RIGHT_DOMINO] - counts[SHARED_DOMINO],
      .upper = counts[LEFT_DOMINO] + counts[SHARED_DOMINO],
      .merit = (counts[LEFT_DOMINO] - counts[RIGHT_DOMINO]) * (UP_MERIT_OF_A_MOVE / 2),
      .size = (gint32)length,
      .is_small = length <= MOST_SMALL_DOMINOES,
  };
}

/* A row of one kind is a heap that can be made any smaller, by one player or by both. */
static bool closed_value(UpWorker *worker, const UpPart *part, UpValue *value) {
  const guint length = length_of(part);
  const guint kind = domino_at(part->words, 0);

  for (guint place = 1; place < length; place++)
    if (domino_at(part->words, place) != kind)
      return false;
  *value = kind == SHARED_DOMINO
               ? up_value_nimber(worker, length)
               : up_value_integer(worker, kind == LEFT_DOMINO ? (gint64)length : -(gint64)length);
  return true;
}

static const UpKernel kernel = {
    .expand = expand, .assess = assess, .closed_value = closed_value, .favours_values = true};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [LEFT_DOMINO] = {'x', "XLlBb", N_("Left’s domino"), UP_LOOK_DOMINO, UP_LEFT},
    [RIGHT_DOMINO] = {'o', "ORrWw", N_("Right’s domino"), UP_LOOK_DOMINO, UP_RIGHT},
    [SHARED_DOMINO] = {'#', "EeGg", N_("Either player’s domino"), UP_LOOK_NEUTRAL_DOMINO, UP_LEFT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = LEFT_DOMINO,
    .style = UP_MOVES_TOPPLE,
    .one_row = true,
    .exits = true,
    .negation = UP_GRID_SWAP_OWNERS,
    .symmetries = UP_GRID_MIRROR,
    .moves_from = moves_from,
    .side_effects = side_effects,
    .label_regions = label_regions,
    .pack = pack,
};

const UpRuleset up_toppling_dominoes = {
    .name = "TopplingDominoes",
    .usage = "TopplingDominoes(\"xo#\")",
    .title = N_("Toppling Dominoes"),
    .rules = N_("Topple one of your dominoes, or a green one, either way: it and all beyond it go. "
                "Left has the solid blue dominoes, and Right the red."),
    .example = "xxo#ox",
    UP_GRID_RULESET(rules),
    .is_impartial = is_impartial,
};
