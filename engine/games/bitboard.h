/* Regions of a grid in machine words, for the kernels of grid games.
 *
 * A word holds 8 rows of 8 cells, 4 of 16, 2 of 32 or 1 of 64. The layout is the base 2 logarithm
 * of that row length, and the top left cell is the lowest bit. A key is in the narrowest layout
 * that fits, in its corner, and is the least of its images under the game's symmetries. */
#pragma once

#include "engine/rules/grid-ruleset.h"
#include "engine/rules/kernel.h"

enum {
  UP_LAYOUT_SQUARE = 3,
  UP_LAYOUT_FOUR_ROWS,
  UP_LAYOUT_TWO_ROWS,
  UP_LAYOUT_LINE,
};

typedef struct {
  guint64 cells;     /* all that belong to the region */
  guint64 pieces[2]; /* by UpSide */
} UpBitboard;

typedef struct {
  const UpKernel *kernel;
  /* How many words of a board make its key. With 1 it has no pieces, and with 2 every cell holds
   * one. */
  guint n_planes;
  bool by_direction; /* transposing negates a board; otherwise swapping the pieces does */
} UpBitGame;

UP_ALWAYS_INLINE guint up_bits_count(guint64 bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return (guint)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

UP_ALWAYS_INLINE guint64 up_bits_lowest(guint64 bits) {
  return bits & -bits;
}

UP_ALWAYS_INLINE guint64 up_bits_first_column(guint layout) {
  static const guint64 columns[] = {0x0101010101010101, 0x0001000100010001, 0x0000000100000001, 1};

  return columns[layout - UP_LAYOUT_SQUARE];
}

/* Each cell moves one step, and those that leave the word are lost. */

UP_ALWAYS_INLINE guint64 up_bits_east(guint64 bits, guint layout) {
  return bits << 1 & ~up_bits_first_column(layout);
}

UP_ALWAYS_INLINE guint64 up_bits_west(guint64 bits, guint layout) {
  return (bits & ~up_bits_first_column(layout)) >> 1;
}

UP_ALWAYS_INLINE guint64 up_bits_south(guint64 bits, guint layout) {
  return layout == UP_LAYOUT_LINE ? 0 : bits << (1U << layout);
}

UP_ALWAYS_INLINE guint64 up_bits_north(guint64 bits, guint layout) {
  return layout == UP_LAYOUT_LINE ? 0 : bits >> (1U << layout);
}

UP_ALWAYS_INLINE guint64 up_bits_step(guint64 bits, UpStep step, guint layout) {
  if (step.right != 0)
    bits = step.right > 0 ? up_bits_east(bits, layout) : up_bits_west(bits, layout);
  if (step.down != 0)
    bits = step.down > 0 ? up_bits_south(bits, layout) : up_bits_north(bits, layout);
  return bits;
}

UP_ALWAYS_INLINE guint64 up_bits_sideways(guint64 bits, guint layout) {
  return up_bits_east(bits, layout) | up_bits_west(bits, layout);
}

UP_ALWAYS_INLINE guint64 up_bits_upright(guint64 bits, guint layout) {
  return up_bits_north(bits, layout) | up_bits_south(bits, layout);
}

UP_ALWAYS_INLINE guint64 up_bits_neighbours(guint64 bits, guint layout) {
  return up_bits_sideways(bits, layout) | up_bits_upright(bits, layout);
}

/* The cells connected to `seed`, through their sides or also through their corners. */
UP_ALWAYS_INLINE guint64 up_bits_flood(guint64 seed, guint64 cells, bool diagonal, guint layout) {
  for (;;) {
    const guint64 wide = seed | up_bits_sideways(seed, layout);
    const guint64 grown = (wide | up_bits_upright(diagonal ? wide : seed, layout)) & cells;

    if (grown == seed || grown == cells)
      return grown;
    seed = grown;
  }
}

/* Lines of three cells, by their middles. */
typedef struct {
  guint64 upright;
  guint64 level;
} UpBitLines;

/* Removes the first set of lines that are connected through shared cells, and returns its cells.
 * There is a line. */
UP_ALWAYS_INLINE guint64 up_bits_take_lines(UpBitLines *lines, guint layout) {
  guint64 cells = up_bits_lowest(lines->upright | lines->level);

  for (;;) {
    const guint64 upright = lines->upright & (cells | up_bits_upright(cells, layout));
    const guint64 level = lines->level & (cells | up_bits_sideways(cells, layout));

    if ((upright | level) == 0)
      return cells;
    lines->upright ^= upright;
    lines->level ^= level;
    cells |= upright | up_bits_upright(upright, layout) | level | up_bits_sideways(level, layout);
  }
}

/* Reverses the order of the groups of 2^from bits within each group of 2^to bits. */
UP_ALWAYS_INLINE guint64 up_bits_reverse(guint64 bits, guint from, guint to) {
  static const guint64 low_halves[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                       0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

  if (from == 3 && to == 6)
    return GUINT64_SWAP_LE_BE(bits);
  for (guint level = from; level < to; level++)
    bits = (bits >> (1U << level) & low_halves[level]) | (bits & low_halves[level])
                                                             << (1U << level);
  return bits;
}

/* In the square layout. Each round swaps the off-diagonal quarters of blocks of one size. */
UP_ALWAYS_INLINE guint64 up_bits_transpose(guint64 bits) {
  static const guint64 top_right[] = {0x00aa00aa00aa00aa, 0x0000cccc0000cccc, 0x00000000f0f0f0f0};

  for (guint level = 0; level < 3; level++) {
    const guint64 differing = (bits ^ bits >> (7U << level)) & top_right[level];
    bits ^= differing | differing << (7U << level);
  }
  return bits;
}

/* A board in its corner, while the least of its images is sought. */
typedef struct {
  UpBitboard board;
  guint height;
  guint width;
  bool negated;
} UpBitImage;

UP_ALWAYS_INLINE void up_bits_keep_less(UpBitGame game, UpBitImage *least, UpBitboard board,
                                        bool negated) {
  if (!game.by_direction && board.pieces[UP_RIGHT] < board.pieces[UP_LEFT]) {
    board = (UpBitboard){board.cells, {board.pieces[UP_RIGHT], board.pieces[UP_LEFT]}};
    negated = !negated;
  }

  const UpBitboard *old = &least->board;
  bool is_less = board.cells < old->cells;
  if (game.n_planes > 1 && board.cells == old->cells)
    is_less = board.pieces[UP_LEFT] != old->pieces[UP_LEFT]
                  ? board.pieces[UP_LEFT] < old->pieces[UP_LEFT]
                  : board.pieces[UP_RIGHT] < old->pieces[UP_RIGHT];
  least->board = is_less ? board : least->board;
  least->negated = is_less ? negated : least->negated;
}

/* What can be done to a whole board. */
typedef enum {
  UP_BITS_SHIFT,  /* towards the lowest bit */
  UP_BITS_MIRROR, /* left to right, and then the shift */
  UP_BITS_FLIP,   /* top to bottom, and then the shift */
  UP_BITS_TRANSPOSE,
} UpBitsChange;

UP_ALWAYS_INLINE guint64 up_bits_change(guint64 bits, UpBitsChange change, guint shift,
                                        guint layout) {
  switch (change) {
  case UP_BITS_MIRROR:
    return up_bits_reverse(bits, 0, layout) >> shift;
  case UP_BITS_FLIP:
    return up_bits_reverse(bits, layout, UP_LAYOUT_LINE) >> shift;
  case UP_BITS_TRANSPOSE:
    return up_bits_transpose(bits);
  default:
    return bits >> shift;
  }
}

UP_ALWAYS_INLINE UpBitboard up_bitboard_change(UpBitGame game, UpBitboard board,
                                               UpBitsChange change, guint shift, guint layout) {
  UpBitboard image = {up_bits_change(board.cells, change, shift, layout), {0, 0}};

  if (game.n_planes > 1) {
    image.pieces[UP_LEFT] = up_bits_change(board.pieces[UP_LEFT], change, shift, layout);
    image.pieces[UP_RIGHT] = game.n_planes == 2
                                 ? image.cells ^ image.pieces[UP_LEFT]
                                 : up_bits_change(board.pieces[UP_RIGHT], change, shift, layout);
  }
  return image;
}

UP_ALWAYS_INLINE void up_bits_try_reflections(UpBitGame game, UpBitImage *least, UpBitImage image,
                                              guint layout) {
  const guint spare_columns = (1U << layout) - image.width;
  const guint spare_rows = 64 - (image.height << layout);
  const UpBitboard mirrored =
      up_bitboard_change(game, image.board, UP_BITS_MIRROR, spare_columns, layout);

  up_bits_keep_less(game, least, image.board, image.negated);
  up_bits_keep_less(game, least, mirrored, image.negated);
  if (layout == UP_LAYOUT_LINE)
    return;
  up_bits_keep_less(game, least,
                    up_bitboard_change(game, image.board, UP_BITS_FLIP, spare_rows, layout),
                    image.negated);
  up_bits_keep_less(game, least,
                    up_bitboard_change(game, mirrored, UP_BITS_FLIP, spare_rows, layout),
                    image.negated);
}

UP_ALWAYS_INLINE UpBitImage up_bits_transposed(UpBitGame game, UpBitImage image) {
  return (UpBitImage){up_bitboard_change(game, image.board, UP_BITS_TRANSPOSE, 0, UP_LAYOUT_SQUARE),
                      image.width, image.height, image.negated != game.by_direction};
}

UP_ALWAYS_INLINE void up_bits_add_folded(UpParts *parts, UpBitGame game, UpBitImage image,
                                         guint layout) {
  if (layout == UP_LAYOUT_SQUARE && image.height > image.width)
    image = up_bits_transposed(game, image);

  UpBitImage least = image;
  up_bits_try_reflections(game, &least, image, layout);
  if (layout == UP_LAYOUT_SQUARE && image.height == image.width)
    up_bits_try_reflections(game, &least, up_bits_transposed(game, image), layout);
  up_parts_add(parts, game.kernel, layout, least.negated, &least.board, 2 * game.n_planes);
}

/* The same cells in a narrower layout. */
UP_ALWAYS_INLINE guint64 up_bits_narrow(guint64 bits, guint layout, guint narrower) {
  const guint64 row = (G_GUINT64_CONSTANT(1) << (1U << narrower)) - 1;
  guint64 result = 0;

  for (guint i = 0; i < 64U >> layout; i++)
    result |= (bits >> (i << layout) & row) << (i << narrower);
  return result;
}

static inline guint up_bits_layout_for(guint width) {
  return width <= 8 ? UP_LAYOUT_SQUARE : 32 - (guint)__builtin_clz(width - 1);
}

/* Adds a region, which is not empty and may lie anywhere in the word, as a part. */
UP_ALWAYS_INLINE void up_bits_add(UpParts *parts, UpBitGame game, UpBitboard board, bool negated,
                                  guint layout) {
  guint64 columns = board.cells;
  for (guint level = UP_LAYOUT_LINE; level > layout; level--)
    columns |= columns >> (1U << (level - 1));
  columns &= G_MAXUINT64 >> (64 - (1U << layout));

  const guint top = (guint)__builtin_ctzll(board.cells) >> layout;
  const guint left = (guint)__builtin_ctzll(columns);
  UpBitImage image = {
      .board = up_bitboard_change(game, board, UP_BITS_SHIFT, (top << layout) + left, layout),
      .height = ((63 - (guint)__builtin_clzll(board.cells)) >> layout) + 1 - top,
      .width = 64 - (guint)__builtin_clzll(columns) - left,
      .negated = negated,
  };
  if (layout == UP_LAYOUT_SQUARE) {
    up_bits_add_folded(parts, game, image, UP_LAYOUT_SQUARE);
    return;
  }

  const guint narrowest = up_bits_layout_for(image.width);
  if (narrowest == layout) {
    up_bits_add_folded(parts, game, image, layout);
    return;
  }

  image.board = (UpBitboard){up_bits_narrow(image.board.cells, layout, narrowest),
                             {up_bits_narrow(image.board.pieces[UP_LEFT], layout, narrowest),
                              up_bits_narrow(image.board.pieces[UP_RIGHT], layout, narrowest)}};
  if (narrowest == UP_LAYOUT_SQUARE)
    up_bits_add_folded(parts, game, image, UP_LAYOUT_SQUARE);
  else
    up_bits_add_folded(parts, game, image, narrowest);
}

/* What a board holds within some of its cells. */
UP_ALWAYS_INLINE UpBitboard up_bitboard_within(UpBitboard board, guint64 cells) {
  return (UpBitboard){cells, {board.pieces[UP_LEFT] & cells, board.pieces[UP_RIGHT] & cells}};
}

UP_ALWAYS_INLINE guint64 up_bitboard_vacant(UpBitboard board) {
  return board.cells & ~(board.pieces[UP_LEFT] | board.pieces[UP_RIGHT]);
}

UP_ALWAYS_INLINE UpBitboard up_bitboard_of(UpBitGame game, const UpPart *part) {
  UpBitboard board = {0};

  memcpy(&board, part->words, game.n_planes * sizeof(guint64));
  if (game.n_planes == 2)
    board.pieces[UP_RIGHT] = board.cells ^ board.pieces[UP_LEFT];
  return board;
}

/* A `pack` for UpGridRules. The region's cells are those whose kind is not `outside`, and
 * `piece_kinds` gives each side's piece. False if it fits no layout. */
bool up_bits_pack(UpParts *parts, UpBitGame game, const UpGrid *region, guint8 outside,
                  const guint8 piece_kinds[2]);
