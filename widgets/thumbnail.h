/* A small picture of a sum, an exhibit, or a tool. It is decoration: what holds it has
 * the name. */
#pragma once

#include "widgets/figures/exhibit.h"

#include <gtk/gtk.h>

#define UP_TYPE_THUMBNAIL (up_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(UpThumbnail, up_thumbnail, UP, THUMBNAIL, GtkWidget)

GtkWidget *up_thumbnail_new(void);
GtkWidget *up_thumbnail_new_for_tool(const UpRuleset *ruleset, guint8 kind);

/* Takes a new reference. NULL leaves the picture blank. */
void up_thumbnail_set_sum(UpThumbnail *self, const UpSum *sum);

/* How a board in space is seen. */
void up_thumbnail_set_orbit(UpThumbnail *self, const UpOrbit *orbit);

/* Takes a new reference. It is shown in place of the sum, unless it is NULL. */
void up_thumbnail_set_exhibit(UpThumbnail *self, const UpExhibit *exhibit);
