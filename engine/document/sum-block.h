/* A block that holds a sum of positions, how it is shown and marked, and the game played from it.
 *
 * Each edit returns a new reference and takes its own references to its arguments. An edit that
 * changes nothing returns the same block, which then makes no undo step. */
#pragma once

#include "engine/document/annotations.h"
#include "engine/document/block.h"
#include "engine/document/camera.h"
#include "engine/document/play.h"
#include "engine/rules/transfinite.h"

typedef enum {
  UP_MODE_EDIT,
  UP_MODE_PLAY,
} UpMode;

typedef enum {
  UP_VIEW_REGIONS = 1 << 0,
  UP_VIEW_COORDINATES = 1 << 1,
  UP_VIEW_LEGAL_MOVES = 1 << 2,
  UP_VIEW_WINNING_MOVES = 1 << 3,
  UP_VIEW_THERMOGRAPH = 1 << 4,
  UP_VIEW_THERMOGRAPH_FLIPPED = 1 << 5, /* positive values lie to the right */
  UP_VIEW_FACTS = 1 << 6,
  UP_VIEW_MOVES = 1 << 7,
  UP_VIEW_OPERATORS = 1 << 8,
  UP_VIEW_WHY = 1 << 9,
  /* Overlays, each for the boards that can draw it. */
  UP_VIEW_COLOURING = 1 << 10, /* a cross where a move leaves a loss, and a circle elsewhere */
  UP_VIEW_GRUNDY = 1 << 11,
  UP_VIEW_HEAT_MAP = 1 << 12,
  UP_VIEW_GOLDEN_LINES = 1 << 13,
  UP_VIEW_FROM_ONE = 1 << 14, /* squares are labelled from 1 */
  UP_VIEW_NIM_SUM = 1 << 15,
  UP_VIEW_FROM_BLACK = 1 << 16,  /* a chess board is turned round */
  UP_VIEW_KEY_MOVES = 1 << 17,   /* outside play: each side's winning moves */
  UP_VIEW_HEAP_SIZES = 1 << 18,  /* of a monoid's blocks */
  UP_VIEW_PAIRS = 1 << 19,       /* the layers and pairs of a pairing strategy */
  UP_VIEW_FOLLOW_KING = 1 << 20, /* the view of a board in space goes with Black's king */
} UpViewFlags;

/* The others rest on values, which misère play does not have. */
#define UP_VIEWS_OF_ANY_ENDING                                                                     \
  (UP_VIEW_COORDINATES | UP_VIEW_LEGAL_MOVES | UP_VIEW_WINNING_MOVES | UP_VIEW_FROM_ONE)

enum {
  UP_LEAST_SPAN = 8,
  UP_MOST_SPAN = 1000,
};

typedef enum {
  UP_PLAYER_HUMAN,
  UP_PLAYER_COMPUTER,
} UpPlayer;

/* The flag with this name in files, or 0. */
guint up_view_flag_named(const char *name);

/* Read the fields freely, and change none. */
typedef struct {
  UpBlock block;
  UpSum *sum; /* as edited; play starts from it */
  UpMode mode;
  guint selected;  /* a term; 0 in the empty sum */
  guint view;      /* of UpViewFlags */
  guint span;      /* the squares along a side of an endless board, or 0 to fit what stands on it */
  guint inside;    /* the box of a nested board that is on view, by its board's numbering; or 0 */
  UpCamera camera; /* on an unbounded board that is alone in the sum */
  bool is_misere;  /* the last to move loses; only while the sum is impartial */
  UpSide first;
  UpPlayer players[2];        /* by UpSide */
  UpPlay *play;               /* never NULL, and kept in both modes */
  UpAnnotations *annotations; /* at plies of the current line */
} UpSumBlock;

extern const UpBlockKind up_sum_block_kind;

/* In Edit mode, with the thermograph, the facts, nim-sums, heap sizes and key moves shown. A human
 * plays Left against the computer, or Black in an open game, and starts unless the position says
 * otherwise. NULL stands for the empty sum. */
UpBlock *up_sum_block_new(const UpSum *sum);

/* A block with these fields, and its own references. A NULL `play` stands for an empty history,
 * which has only the marks of ply 0. */
UpBlock *up_sum_block_from_state(const UpSumBlock *state);

/* The same block, borrowed; or NULL if it is of another kind. */
const UpSumBlock *up_block_as_sum(const UpBlock *block);

static inline bool up_sum_can_be_misere(const UpSum *sum) {
  return sum->n_terms > 0 && up_sum_is_impartial(sum) && !up_sum_is_transfinite(sum);
}

static inline bool up_sum_has_camera(const UpSum *sum) {
  return sum->n_terms == 1 && sum->terms[0]->ruleset->shape == UP_SHAPE_CHESS;
}

/* What is on view, borrowed: the sum in Edit mode, and the current position in Play mode. */
const UpSum *up_sum_block_shown(const UpSumBlock *block);

/* The ply whose marks are on view, which in Edit mode is 0. */
guint up_sum_block_ply(const UpSumBlock *block);

/* Edits of the sum clear the history of play, leave any box, and keep the marks that keep their
 * meaning. What is on view of an unbounded board stays, even where its frame changes. */

/* Keeps the selection as near as it can. Unlike the rest, it shows an unbounded board's frame. */
UpBlock *up_sum_block_set_sum(const UpSumBlock *block, const UpSum *sum);
/* These two select the term. */
UpBlock *up_sum_block_insert_term(const UpSumBlock *block, guint index, const UpPosition *term);
UpBlock *up_sum_block_replace_term(const UpSumBlock *block, guint index, const UpPosition *term);
UpBlock *up_sum_block_remove_term(const UpSumBlock *block, guint index);

UpBlock *up_sum_block_select(const UpSumBlock *block, guint term);
UpBlock *up_sum_block_set_mode(const UpSumBlock *block, UpMode mode);

/* Turns `flags` on or off, and leaves the others. */
UpBlock *up_sum_block_set_view(const UpSumBlock *block, guint flags, bool on);

/* Brings any span but 0 within its bounds. */
UpBlock *up_sum_block_set_span(const UpSumBlock *block, guint span);
UpBlock *up_sum_block_set_inside(const UpSumBlock *block, guint inside);

/* It has no effect unless the sum is one unbounded board. */
UpBlock *up_sum_block_set_camera(const UpSumBlock *block, const UpCamera *camera);

UpBlock *up_sum_block_set_player(const UpSumBlock *block, UpSide side, UpPlayer player);

/* It has no effect unless the sum has terms, and all are impartial. */
UpBlock *up_sum_block_set_misere(const UpSumBlock *block, bool is_misere);

/* Of UpViewFlags: those of its own that mean anything under its ending. */
guint up_sum_block_view(const UpSumBlock *block);

/* A change of who starts clears the history of play. */
UpBlock *up_sum_block_set_first(const UpSumBlock *block, UpSide first);

/* As up_play_move() and up_play_go_to(). A move off the current line drops the later marks. */
UpBlock *up_sum_block_move(const UpSumBlock *block, const UpMove *move, GError **error);
UpBlock *up_sum_block_go_to(const UpSumBlock *block, guint ply);

/* Clears the history of play. */
UpBlock *up_sum_block_restart(const UpSumBlock *block);

/* As up_annotations_toggle(), at the ply on view. It fails beyond the limit. */
UpBlock *up_sum_block_toggle_mark(const UpSumBlock *block, UpPen pen, UpSite from, UpSite to,
                                  GError **error);

/* Those of the ply on view. */
UpBlock *up_sum_block_clear_marks(const UpSumBlock *block);
