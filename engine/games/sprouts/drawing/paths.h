/* Paths through the free space of a net, whose segments are all short.
 *
 * A path runs over waypoints: some close to each node on each of its sides, which follow every
 * channel however narrow, and a lattice in the open. It pays for lack of room. */
#pragma once

#include "engine/games/sprouts/drawing/net.h"

typedef struct UpField UpField;

/* It is of the net as it is now. `shift`, from 0 to 1, moves the lattice. */
UpField *up_field_new(const UpNet *net, double shift);
void up_field_free(UpField *field);

/* How far from a node its waypoints are. Nothing but its own segments is twice as near. */
double up_field_radius(const UpField *field, guint node);

/* Paths may start from a node on any side. */
void up_field_start_at(UpField *field, guint node);

/* Paths may start from what is passed between two loose ends, with the free space on the left. */
void up_field_start_along(UpField *field, guint from, guint to);

typedef struct {
  guint from; /* nodes */
  guint to;
  GArray *bends; /* of UpVec; the caller frees it */
  double cost;
} UpPath;

/* The cheapest path to any node that `goals` marks. False if there is none. */
bool up_field_find(UpField *field, const bool *goals, UpPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpField, up_field_free)
