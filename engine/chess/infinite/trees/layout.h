/* An embedding while it is being built. Its coordinates may have any origin. */
#pragma once

#include "engine/chess/infinite/trees/embedding.h"

typedef struct {
  UpEmbedding *embedding; /* whose cells and boxes are filled in, but not its position */
  GArray *men;            /* of UpPlaced */
  GPtrArray *patterns;
  UpSide turn;
  GError *error; /* the first. After it, nothing is added. */
} UpLayout;

void up_layout_put(UpLayout *layout, UpCoord square, UpMan man);
void up_layout_repeat(UpLayout *layout, const UpPlaced *men, guint n_men, const UpCoord *vectors,
                      guint n_vectors);

/* Starts the channel, which leads to the root. Each of these returns the number of its last cell.
 */
guint up_layout_begin(UpLayout *layout, UpCoord square);

/* Goes on from a cell by some equal steps, towards a node. */
guint up_layout_dig(UpLayout *layout, guint cell, UpCoord step, guint count, guint node);

static inline UpCoord up_layout_square(const UpLayout *layout, guint cell) {
  return up_embedding_cell(layout->embedding, cell)->square;
}

static inline guint *up_layout_node_cell(const UpLayout *layout, guint node) {
  return &g_array_index(layout->embedding->node_cells, guint, node);
}

/* flat.c */
void up_layout_flat(UpLayout *layout);

/* tubes.c */
void up_layout_tubes(UpLayout *layout);
