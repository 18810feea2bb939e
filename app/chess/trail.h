/* The values that a game has had, in one row. Where there is no room for all, the oldest are left
 * out whole, since the tail of an ordinal would read as another ordinal. */
#pragma once

#include <gtk/gtk.h>

enum {
  UP_TRAIL_LENGTH = 4
};

#define UP_TYPE_TRAIL (up_trail_get_type())
G_DECLARE_FINAL_TYPE(UpTrail, up_trail, UP, TRAIL, GtkWidget)

/* `earlier` is of strings, with the newest first. Those past UP_TRAIL_LENGTH are ignored. */
void up_trail_show(UpTrail *self, const GPtrArray *earlier, const char *present);
