/* The legal moves of a position of infinite chess, ray by ray, with the best first as far as their
 * values are known. A ranking is mutable, and belongs to one thread. */
#pragma once

#include "engine/explain/chess/countdown.h"

enum {
  UP_RAY_BATCH = 8 /* the moves of a ray that are listed at first, and that each extension adds */
};

typedef struct {
  UpSlide slide;
  guint n_near; /* the moves that are listed from its start */
  bool is_open;
} UpRay;

/* The value that a move leaves, borrowed; or NULL if that has not been found yet. */
typedef const UpChessVerdict *(*UpMoveLabelFunc)(UpChessMove move, gpointer data);

typedef struct {
  const UpChessVerdict *verdict; /* the winner's, before the move; or NULL */
  bool winner_moves;
  UpMoveLabelFunc label;
  gpointer data;
} UpMoveLabels;

/* Of UpRay: one for each slide. */
GArray *up_rays_new(const UpChessSurvey *survey);

/* A ray lists its near moves, and then its last one if it has an end. */
guint up_ray_n_listed(const UpRay *ray);
UpChessMove up_ray_move(const UpRay *ray, guint index);

/* Whether it has moves beyond the near ones that it does not list. */
bool up_ray_has_gap(const UpRay *ray);
void up_ray_extend(UpRay *ray);

/* The index of the best of its listed moves. */
guint up_ray_best(const UpRay *ray, const UpMoveLabels *labels);

/* It is stable. A ray that is an announcement counts by its supremum. */
void up_rays_sort(GArray *rays, const UpMoveLabels *labels);

/* Of UpChessMove: all the listed moves, in the order in which their values are wanted. */
GArray *up_rays_moves(const GArray *rays);
