/* How a thermograph is built from those of the options. It is independent of the store.
 *
 * After Left's move it is Right's turn, so the move is worth its option's right wall, less the tax.
 * Left's scaffold is the greatest of these at each temperature, and Right's is the like. The walls
 * are the scaffolds up to where they first meet. This holds for any form of a game that is not an
 * integer; an integer's thermograph is a mast by definition. */
#pragma once

#include "engine/rules/sum.h"
#include "engine/values/analysis.h"

enum {
  UP_SCAFFOLD_SHOWN = 5, /* options of each side that are kept */
  UP_SCAFFOLD_UNSHOWN = UP_SCAFFOLD_SHOWN,
};

/* Whose options are used, and why. */
typedef enum {
  UP_BUILT_FROM_NOTHING,   /* the game is an integer */
  UP_BUILT_FROM_ITSELF,    /* it is written with the options of its canonical form */
  UP_BUILT_FROM_CANONICAL, /* it has other moves */
  UP_BUILT_FROM_FEWER,     /* its moves were asked for, but are too many: the canonical form's */
  UP_BUILT_FROM_MOVES,
} UpBuiltFrom;

typedef struct {
  UpAnalysis *analysis;
  UpMove *move; /* NULL for an option of the canonical form */
  UpSum *after;
  UpWall taxed; /* its wall that matters, sheared by the tax */
  bool leads;   /* it gives a stretch of the scaffold */
} UpScaffoldOption;

/* Above their last corners, a scaffold and the taxed walls have the slope up_tax_slope(). */
typedef struct {
  guint32 n_options;
  guint n_shown; /* the leaders from the coldest up come before others, but keep their order */
  UpScaffoldOption shown[UP_SCAFFOLD_SHOWN];
  UpWall wall;    /* with a corner wherever the slope or the leader changes */
  guint *leaders; /* from each corner up: an index of `shown`, or UP_SCAFFOLD_UNSHOWN */
} UpScaffold;

typedef struct {
  UpAnalysis *analysis;
  UpBuiltFrom source;
  UpScaffold scaffold[2]; /* by UpSide; empty for an integer */
} UpConstruction;

/* A tax lowers what Left's move is worth, and raises what Right's is. */
static inline int up_tax_slope(UpSide side) {
  return side == UP_LEFT ? -1 : 1;
}

/* With `every_move`, from the game's own moves if it can. Never NULL. */
UpConstruction *up_construction_new(UpWorker *worker, const UpSum *game, bool every_move);
void up_construction_free(UpConstruction *construction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpConstruction, up_construction_free)
