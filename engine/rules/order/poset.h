/* Finite partial orders on the elements 0 to size - 1. They are immutable and reference-counted,
 * and any thread may read them. */
#pragma once

#include "engine/base/halt.h"
#include "engine/values/side.h"

/* `lower` is below `upper`, with nothing between them. */
typedef struct {
  guint lower;
  guint upper;
} UpCover;

/* Read the fields freely, and change none. */
typedef struct {
  guint size;
  guint n_ranks;
  guint *rank;    /* by element: the number of elements in the longest chain below it */
  GArray *covers; /* of UpCover */
  guint64 *below; /* a row of bits for each element */
} UpPoset;

/* How `a` stands to `b`. It is asked once for each pair of distinct elements. */
typedef UpRelation (*UpOrderFunc)(UpWorker *worker, guint a, guint b, gconstpointer data);

/* Here and in hasse.h the worker may be NULL, for an order that is known to be small. */
static inline bool up_poset_should_stop(UpWorker *worker) {
  return worker != NULL && up_worker_should_stop(worker);
}

/* NULL if the worker halts. */
UpPoset *up_poset_new(UpWorker *worker, guint size, UpOrderFunc compare, gconstpointer data);

UpRelation up_poset_compare(const UpPoset *poset, guint a, guint b);

UpPoset *up_poset_ref(const UpPoset *poset);
void up_poset_unref(UpPoset *poset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPoset, up_poset_unref)
