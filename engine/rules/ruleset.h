/* The ruleset interface: the table of functions that a game provides, and its positions.
 *
 * Positions are immutable and reference-counted, so any thread may use them. Nothing in this layer
 * needs a worker. */
#pragma once

#include "engine/base/engine.h"
#include "engine/base/error.h"
#include "engine/values/side.h"

#include <gmp.h>

typedef struct UpRuleset UpRuleset;
typedef struct UpEditing UpEditing;                   /* editing.h */
typedef struct UpGridRules UpGridRules;               /* grid.h */
typedef struct UpGrundySolver UpGrundySolver;         /* impartial.h */
typedef struct UpMisereRules UpMisereRules;           /* impartial.h */
typedef struct UpOpenRules UpOpenRules;               /* open.h */
typedef struct UpSuddenRules UpSuddenRules;           /* sudden.h */
typedef struct UpTransfiniteRules UpTransfiniteRules; /* transfinite.h */
typedef struct UpParts UpParts;                       /* kernel.h */

/* The head of every position. The ruleset's own state follows it. */
typedef struct {
  const UpRuleset *ruleset;
} UpPosition;

/* One argument of a position's text form. Exactly one field is set. */
typedef struct {
  const char *string;
  mpz_srcptr integer;
} UpArgument;

enum {
  UP_MOVE_MAX_CELLS = 3
};

#define UP_MOVE_LAYOUT_MARK "~"

typedef struct {
  UpSide side;
  guint term; /* which position of a sum it is played in; 0 for a lone position */
  /* Within that position: no spaces or colons, and commas only within round brackets. What follows
   * UP_MOVE_LAYOUT_MARK says how the move is drawn. */
  char *text;
  /* What a player points at, in order: cells of a grid, a heap, or the index of a form's option. */
  guint n_cells;
  guint cells[UP_MOVE_MAX_CELLS];
} UpMove;

typedef struct UpMoveList UpMoveList;

/* Moves in a fixed order, cut off at `limit`. */
struct UpMoveList {
  GArray *moves; /* of UpMove */
  guint limit;
  bool truncated; /* there are more */
  /* Optional: says which moves belong in the list. It may end the listing by setting `truncated`.
   */
  bool (*filter)(UpMoveList *list, const UpMove *move);
  gpointer filter_data;
};

/* What a position is made of, which says how it is drawn and edited. */
typedef enum {
  UP_SHAPE_GRID,          /* grid.h */
  UP_SHAPE_HEAPS,         /* heaps.h */
  UP_SHAPE_CAKE,          /* cake.h */
  UP_SHAPE_FORM,          /* literal.h */
  UP_SHAPE_GRAPH,         /* graph/graph.h */
  UP_SHAPE_QUEEN,         /* engine/games/wythoff */
  UP_SHAPE_BAR,           /* engine/games/chomp */
  UP_SHAPE_POSET,         /* engine/games/poset */
  UP_SHAPE_SPROUTS,       /* engine/games/sprouts */
  UP_SHAPE_PAWNS,         /* engine/games/pawns */
  UP_SHAPE_COUNT_DOWN,    /* engine/games/descent */
  UP_SHAPE_TREE,          /* the same */
  UP_SHAPE_ORDINAL_HEAPS, /* engine/games/ordinal-nim.h */
  UP_SHAPE_STAIRCASE,     /* engine/games/ordinal-chomp */
  UP_SHAPE_MONOID,        /* engine/games/monoid */
  UP_SHAPE_CHESS,         /* engine/games/chess */
  UP_N_SHAPES,
} UpShape;

struct UpRuleset {
  const char *name;    /* in expressions: "ToadsAndFrogs" */
  const char *usage;   /* its text forms, for help and completion */
  const char *title;   /* this and `rules` are marked for gettext: translate them with _() */
  const char *rules;   /* a sentence or two, which say who is Left */
  const char *example; /* the string argument of a good first position: see up_ruleset_example() */
  UpShape shape;
  const UpGridRules *grid;   /* for UP_SHAPE_GRID */
  const UpEditing *editing;  /* optional */
  const UpRuleset *partizan; /* of a game that Impartial() has made: the game it was made from */
  const UpRuleset *transfinite_version; /* optional: reads the arguments if they have an ω */
  bool is_structure; /* its text form names a thing of its own, which prints as itself */

  UpPosition *(*read)(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                      GError **error);
  /* Appends what stands between the brackets of the text form. */
  void (*print)(const UpPosition *position, GString *text);
  /* Optional: a translated sentence on what was left out when it was read; or NULL. */
  const char *(*note)(const UpPosition *position);
  /* Optional: frees what the state points to. */
  void (*clear)(UpPosition *position);

  /* The plain moves, with nothing pruned, until the list is full. */
  void (*list_moves)(const UpPosition *position, UpSide side, UpMoveList *list);
  /* Optional, for a game with very many moves: a few, such that every other is dominated by one. */
  void (*list_best_moves)(const UpPosition *position, UpSide side, UpMoveList *list);
  /* Fills in a legal move from its text, which may be spelt loosely. The caller frees the text. */
  bool (*read_move)(const UpPosition *position, UpSide side, const char *text, UpMove *move);
  /* Optional: sets the error to why `read_move` refuses a text. */
  void (*refuse_move)(const UpPosition *position, UpSide side, const char *text, GError **error);
  /* The position after a move, or NULL if it is not legal. It need not be in any list. */
  UpPosition *(*play)(const UpPosition *position, UpSide side, const char *move);
  /* Optional, for a game that knows whose turn it is and has its own way to write a line: the
   * position after all its moves. It may halt. */
  UpPosition *(*play_line)(UpWorker *worker, const UpPosition *position, const char *line,
                           GError **error);
  /* Optional: adds a layout to the text of a move that the computer has chosen. It may halt. */
  void (*lay_out_move)(UpWorker *worker, const UpPosition *position, UpMove *move);
  /* The same position with the players' roles swapped. An open game has none. */
  UpPosition *(*negate)(const UpPosition *position);

  /* Optional, where neither `grundy` nor `solver` answers: whether both players have the same
   * moves, from here to the end. */
  bool (*is_impartial)(const UpPosition *position);

  /* A position is solved in closed form, through `grundy`; or else by an impartial game's own
   * `solver`; or else under its `sudden`, `transfinite` or `open` rules; or else by search,
   * through `split`. */

  const UpTransfiniteRules *transfinite;
  const UpSuddenRules *sudden;
  const UpOpenRules *open;
  const UpGrundySolver *solver;
  const UpMisereRules *misere; /* optional */

  /* Appends the position's independent parts, as keys for the search. */
  void (*split)(const UpPosition *position, UpParts *parts);
  /* Sets the Grundy value and returns true, if the position is a nimber in closed form. */
  bool (*grundy)(const UpPosition *position, mpz_ptr value);
  /* Where `grundy` answers: the moves to positions whose Grundy value is `target`. */
  void (*moves_to_grundy)(const UpPosition *position, UpSide side, mpz_srcptr target,
                          UpMoveList *list);
};

/* The position that the gallery shows and starts from. */
UpPosition *up_ruleset_example(const UpRuleset *ruleset);

/* For rulesets: fails, saying how a position is written, and returns NULL. */
UpPosition *up_ruleset_refuse(const UpRuleset *ruleset, GError **error);

/* For rulesets: a zeroed position of `size` bytes, with one reference. */
gpointer up_position_alloc(const UpRuleset *ruleset, gsize size);

UpPosition *up_position_ref(const UpPosition *position);
void up_position_unref(UpPosition *position);

/* For budgets: its own memory, without what its state points to. */
gsize up_position_bytes(const UpPosition *position);

static inline bool up_position_grundy(const UpPosition *position, mpz_ptr value) {
  return position->ruleset->grundy != NULL && position->ruleset->grundy(position, value);
}

UpMoveList *up_move_list_new(guint limit);
void up_move_list_free(UpMoveList *list);

/* Takes the move's text, and appends the move unless the filter refuses it. If the list is full,
 * marks it truncated instead. */
void up_move_list_take(UpMoveList *list, UpMove move);

static inline const UpMove *up_move_list_get(const UpMoveList *list, guint index) {
  return &g_array_index(list->moves, UpMove, index);
}

UpMove *up_move_copy(const UpMove *move);
void up_move_free(UpMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPosition, up_position_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpMoveList, up_move_list_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpMove, up_move_free)
