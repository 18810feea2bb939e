/* The taxes at which a game is worth looking at. They are independent of the store. */
#pragma once

#include "engine/rules/sum.h"
#include "engine/values/form.h"

enum {
  UP_MOST_TAXES = 4096
};

/* The corners are those of the walls, and the terms' temperatures. */
typedef struct {
  /* Of UpForm, rising: 0, each corner above it, one tax between each two of those, and `most`. */
  GPtrArray *tour;
  /* Multiples of the stride, from above -1 to beyond the last corner. Each corner above -1 is a
   * multiple too, unless that needs more than UP_MOST_TAXES. */
  UpForm *least;
  UpForm *most;
  UpForm *stride;
} UpTaxes;

/* NULL if the worker halts. */
UpTaxes *up_taxes_new(UpWorker *worker, const UpSum *game);
void up_taxes_free(UpTaxes *taxes);

/* The place in the tour of a tax, or of the one that lies between the same two corners. */
guint up_taxes_find(const UpTaxes *taxes, mpq_srcptr tax);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpTaxes, up_taxes_free)
