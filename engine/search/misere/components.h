/* The components of a sum under misère play: games that are known by their trees of moves, and
 * never by their values. Private to the misère search, and for a job's first worker.
 *
 * A component is a record in UP_TABLE_MISERE, and 0 stands for a game that has no move. Lists of
 * components are arrays of UpRef. */
#pragma once

#include "engine/base/table.h"
#include "engine/rules/impartial.h"

enum {
  UP_MISERE_MOST_MOVES = 1 << 20, /* from one position of the search */
};

/* Every larger Nim heap is entered as this one, so a sum may hold one of them at most. */
#define UP_MISERE_LARGEST_HEAP (1u << 31)

/* The first word of a key. The second gives its length. */
typedef enum {
  UP_MISERE_PART,  /* the key is an UpPart */
  UP_MISERE_HEAP,  /* of Nim */
  UP_MISERE_TREE,  /* a typed form: the components that are its options */
  UP_MISERE_PLAIN, /* a position's ruleset and text */
  UP_MISERE_SUM,   /* no component, but a sum of them that is solved */
} UpMisereKind;

/* The header of every record. */
typedef struct {
  guint32 size; /* a guess at a component's; of a sum, 1 if the mover wins */
  UpRef options;
} UpMisereRecord;

/* What one search holds outside the tables. */
typedef struct {
  UpWorker *worker;
  GHashTable *plain; /* the positions of plain components, which their keys cannot give back */
  GArray *options;   /* the latest that were not kept */
} UpComponents;

void up_components_init(UpComponents *self, UpWorker *worker);
void up_components_clear(UpComponents *self);

/* Appends the components of an impartial position. */
void up_components_split(UpComponents *self, const UpPosition *position, GArray *components);
void up_components_add_heap(UpComponents *self, mpz_srcptr size, GArray *components);

/* A component's options: their number, and then for each its length and its components. They last
 * until the next call. `keep` says that they will be asked for again. */
const guint32 *up_component_options(UpComponents *self, UpRef component, bool keep);

/* Sets who wins if the component is the whole game. False if its ruleset cannot tell. */
bool up_component_wins_alone(UpComponents *self, UpRef component, bool *wins);

/* Halts the worker, for a position beyond UP_MISERE_MOST_MOVES. */
void up_misere_halt_for_moves(UpWorker *worker);

static inline UpMisereRecord *up_misere_record(const UpWorker *worker, UpRef ref) {
  return up_worker_at(worker, ref);
}

static inline const guint32 *up_misere_key(const UpWorker *worker, UpRef ref) {
  return (const guint32 *)(up_misere_record(worker, ref) + 1);
}

/* The size of a component that is a Nim heap, and 0 for any other. */
static inline guint32 up_component_heap(const UpWorker *worker, UpRef component) {
  const guint32 *key = up_misere_key(worker, component);

  return key[0] == UP_MISERE_HEAP ? key[1] : 0;
}

int up_compare_refs(gconstpointer first, gconstpointer second);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpComponents, up_components_clear)
