/* The games that Layers(P) shows. */
#pragma once

#include "widgets/figures/exhibit.h"
#include "widgets/figures/layers/model.h"

typedef struct {
  bool (*suits)(const UpPosition *position);

  /* For a game that is played in the figure, where each choice is a move: the position after one,
   * or NULL if it is no legal move. It may halt. */
  UpPosition *(*play)(UpWorker *worker, const UpPosition *position, const char *word);
  /* The choice that takes a thing, or NULL if it cannot be taken. */
  char *(*word)(const UpLayers *layers, guint id);
  bool has_solver; /* it knows UP_BEST_MOVE, and can show the winning moves */

  /* A finished model. */
  UpLayers *(*model)(UpWorker *worker, const UpPosition *start, const UpPosition *position,
                     bool shows_wins);
  /* `n_moves` have been made in the figure. */
  UpMaths *(*say)(const UpPosition *position, const UpLayers *layers, guint n_moves);
} UpLayersSubject;

/* The choice that leaves the move to the computer. */
#define UP_BEST_MOVE "best"

extern const UpLayersSubject up_chess_layers_subject;
extern const UpLayersSubject up_box_layers_subject;
extern const UpLayersSubject up_monoid_layers_subject;
