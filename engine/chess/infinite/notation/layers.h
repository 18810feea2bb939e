/* Names for the layers of a board in space, as α=0|β=1. They are immutable and reference-counted,
 * so any thread may use them. NULL stands for no names, in every function here. */
#pragma once

#include "engine/chess/infinite/space.h"

enum {
  UP_LIMIT_LAYER_NAMES = 4096,
  UP_LIMIT_LAYER_NAME = 24, /* characters */
};

typedef struct UpLayerNames UpLayerNames;

/* Passes a list of names, each of letters and digits. No name and no layer may come twice. */
UpLayerNames *up_layer_names_scan(const char **cursor, GError **error);
void up_layer_names_print(const UpLayerNames *names, GString *text);

UpLayerNames *up_layer_names_ref(const UpLayerNames *names);
void up_layer_names_unref(UpLayerNames *names);

/* Borrowed; or NULL. */
const char *up_layer_name(const UpLayerNames *names, gint64 z);

bool up_layer_find(const UpLayerNames *names, const char *name, gsize length, gint64 *z);

/* For the board whose layer z has gone to z + shift. Names that pass the limit are left out. */
UpLayerNames *up_layer_names_shifted(const UpLayerNames *names, gint64 shift);

/* Sets `renamed` to the names with this one for a layer, or with none for it if it is empty. */
bool up_layer_names_rename(const UpLayerNames *names, gint64 z, const char *name,
                           UpLayerNames **renamed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpLayerNames, up_layer_names_unref)
