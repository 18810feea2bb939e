/* A game under a tax on moving: what it cools to, and who still wants to move. It is independent of
 * the store. All forms but `cooled`, `option` and `value` are numbers. */
#pragma once

#include "engine/rules/sum.h"
#include "engine/values/analysis.h"

enum {
  UP_COOLED_TERMS = 6 /* that are kept */
};

typedef enum {
  UP_URGE_NO_MOVE,
  UP_URGE_LOSES, /* the best move gets less than the mean */
  UP_URGE_EVEN,  /* it gets the mean */
  UP_URGE_GAINS, /* the tax is below the temperature, so it is better to move first than second */
} UpUrge;

/* A player's best move: its taxed wall is the best, and no such move cools to a better game. */
typedef struct {
  UpUrge urge;
  UpForm *wall;
  UpForm *gets;   /* what the move is worth after the tax; it and the rest need a move */
  UpMove *move;   /* NULL if the moves are too many, and the option is the canonical form's */
  UpSum *after;   /* the whole game */
  UpForm *option; /* the value of the term that it was made in, or else of the whole */
} UpTaxedMove;

typedef struct {
  guint index; /* in the sum */
  UpForm *value;
  UpForm *temperature;
  UpForm *cooled;
} UpCooledTerm;

typedef struct {
  UpAnalysis *analysis;
  UpForm *tax;
  UpForm *cooled;
  UpTaxedMove best[2]; /* by UpSide */
  guint n_hot_terms;   /* whose temperature is above the tax */
  guint n_terms;       /* the hottest, in order of falling temperature; none for a lone position */
  UpCooledTerm terms[UP_COOLED_TERMS];
} UpCooling;

/* `tax` is dyadic, and above -1. Never NULL. */
UpCooling *up_cooling_new(UpWorker *worker, const UpSum *game, mpq_srcptr tax);
void up_cooling_free(UpCooling *cooling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpCooling, up_cooling_free)
