/* The moves that a game tree shows from one position, and where they lead.
 *
 * Places and fans are immutable and reference-counted, so one tree can take them from another. */
#pragma once

#include "engine/explain/tree/position-keys.h"

/* A position, ready to be looked up. */
typedef struct {
  UpSum *sum;
  guint hash;
  gsize bytes; /* for budgets */
  char key[];
} UpPlace;

UpPlace *up_place_new(UpWorker *worker, const UpPositionKeys *keys, const UpSum *sum);
UpPlace *up_place_ref(const UpPlace *place);
void up_place_unref(UpPlace *place);

guint up_place_hash(gconstpointer place);
gboolean up_place_equal(gconstpointer first, gconstpointer second);

typedef struct {
  UpSide side;
  char *text; /* with its term, in a sum */
  UpPlace *to;
} UpFanMove;

/* A player with up to UP_FAN_WHOLE moves has them all shown, and otherwise UP_FAN_SAMPLE of them,
 * drawn evenly from the terms. Each widening multiplies both by UP_FAN_GROWTH. */
enum {
  UP_FAN_SAMPLE = 7,
  UP_FAN_WHOLE = 21,
  UP_FAN_GROWTH = 4,
  UP_FAN_MOST_WIDENINGS = 5,
};

typedef struct {
  guint widenings;
  bool has_more[2]; /* by UpSide */
  guint n_moves;
  UpFanMove *moves; /* Left's, and then Right's */
} UpFan;

typedef struct {
  UpWorker *worker;
  const UpPositionKeys *keys;
  bool is_impartial; /* then only Left's moves are listed */
  /* Takes a place, and returns a new reference to an equal one. */
  UpPlace *(*share)(UpPlace *place, gpointer data);
  gpointer data;
} UpFanMaker;

UpFan *up_fan_new(const UpFanMaker *maker, const UpSum *sum, guint widenings);
UpFan *up_fan_ref(const UpFan *fan);
void up_fan_unref(UpFan *fan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPlace, up_place_unref)
