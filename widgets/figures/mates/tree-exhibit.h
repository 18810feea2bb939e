/* MatingTree(P): one path through the tree, with the other replies beside each of its moves. */
#pragma once

#include "widgets/figures/mates/subject.h"

typedef struct {
  UpChessMove move;
  char *text;
  guint length; /* the winner's moves that are left after it, against the longest defence */
} UpTreeReply;

/* A node on the path. */
typedef struct {
  UpPosition *position;
  GArray *replies; /* of UpTreeReply, the longest first; empty at the mate */
  guint taken;
} UpTreeStop;

typedef struct {
  UpExhibit exhibit;
  UpChessVerdict *verdict;
  UpSide winner;
  GArray *path; /* of UpTreeStop: one for each step */
} UpTreeExhibit;

static inline const UpTreeStop *up_tree_stop(const UpTreeExhibit *self, guint ply) {
  return &g_array_index(self->path, UpTreeStop, ply);
}

static inline const UpTreeReply *up_tree_reply(const UpTreeStop *stop, guint index) {
  return &g_array_index(stop->replies, UpTreeReply, index);
}

/* A part's `term` is the ply, and its `index` the reply. */
UpFigure *up_mating_tree_draw(const UpExhibit *exhibit, double aspect);
