/* A tree built into a position, so that Black's king must climb it, after Evans and Hamkins.
 *
 * Embeddings are immutable and reference-counted, so any thread may use them. */
#pragma once

#include "engine/chess/infinite/chess.h"
#include "engine/ordinals/finite-tree.h"

typedef enum {
  UP_BY_CHECKS,   /* their Figure 13: pawns check him up the tree */
  UP_BY_ZUGZWANG, /* Figure 12: White's king follows him */
  UP_BY_BOTH,     /* Figure 14: Figure 13 and its dual, so that whoever starts wins */
  UP_BY_STAIRS,   /* Figures 16 to 19, in three dimensions */
  UP_N_TREE_STYLES,
} UpTreeStyle;

/* As the language spells it: checks, zugzwang, both or stairs. */
const char *up_tree_style_name(UpTreeStyle style);

#define UP_NO_CELL G_MAXUINT

/* A square of a channel. */
typedef struct {
  UpCoord square;
  guint previous; /* the cell before it, which has a lower number; or UP_NO_CELL for the first */
  guint node;     /* the last node that the king has chosen when he stands here */
} UpChannelCell;

/* Read the fields freely, and change none. */
typedef struct {
  UpFiniteTree *tree;
  UpTreeStyle style;
  UpChess *chess;
  UpBox frame;        /* it shows every channel, with a margin */
  GArray *cells;      /* of UpChannelCell. Black's king starts on the first. */
  GArray *node_cells; /* of guint: where each node's channel branches, goes on or ends */
  GArray *open_ends;  /* of guint: the last listed cell of each endless diagonal */
  UpBox room;         /* in space, round White's king: Black mates there in two. Otherwise empty. */
  UpCoord centre;     /* for UP_BY_BOTH: White's king climbs the squares centre − square */
} UpEmbedding;

/* It fails, naming the limit, if the position would list too many men. A leaf is a dead end, even
 * if it has children in the whole tree. In space, any other node that has more gets an endless
 * diagonal. */
UpEmbedding *up_embedding_new(const UpFiniteTree *tree, UpTreeStyle style, GError **error);
UpEmbedding *up_embedding_ref(const UpEmbedding *embedding);
void up_embedding_unref(UpEmbedding *embedding);

static inline const UpChannelCell *up_embedding_cell(const UpEmbedding *embedding, guint cell) {
  return &g_array_index(embedding->cells, UpChannelCell, cell);
}

static inline const UpChannelCell *up_embedding_node_cell(const UpEmbedding *embedding,
                                                          guint node) {
  return up_embedding_cell(embedding, g_array_index(embedding->node_cells, guint, node));
}

/* The cell on a square, or UP_NO_CELL. Far along an endless diagonal it is the last listed one. */
guint up_embedding_find(const UpEmbedding *embedding, UpCoord square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpEmbedding, up_embedding_unref)
