/* What the widgets that show figures have in common. Like all of GTK, it is for the main thread. */
#pragma once

#include "widgets/figures/screen.h"

#include <adwaita.h>

/* Draws a figure, which may be NULL, in the theme's palette and clipped to the widget. */
void up_widget_paint(GtkWidget *widget, GtkSnapshot *snapshot, const UpFigure *figure,
                     UpPlacement placement);

/* Redraws the widget whenever the theme turns light or dark. */
void up_widget_follow_theme(GtkWidget *widget);

UpSize up_widget_room(GtkWidget *widget);

/* The size of the widget's type in pixels, as the style sheet sets it. */
double up_widget_type_size(GtkWidget *widget);

/* Sets the accessible name of any widget. */
void up_widget_set_name(gpointer widget, const char *name);

/* GTK 4.8 names a button with a mnemonic "_Save Save", and gives no name to the arrow of a split
 * button or the cross of a toast. This mends them, throughout a widget. */
void up_widget_mend_names(GtkWidget *widget);

void up_widget_set_class(gpointer widget, const char *css_class, bool on);

/* Opens a new popover at a rectangle of `parent`, or at all of it. On closing it is destroyed, and
 * the focus goes back to where it was. */
void up_popover_open(GtkPopover *popover, GtkWidget *parent, const GdkRectangle *at);

/* Appends a button, in a cell that leaves the focus to it. */
void up_flow_box_add(GtkFlowBox *box, GtkWidget *button);

void up_flow_box_clear(GtkFlowBox *box);
void up_box_clear(GtkBox *box);

/* Sets a label's text, and hides the label while the text is NULL. */
void up_label_show(GtkLabel *label, const char *text);
