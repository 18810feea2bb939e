/* The base of views that place a drawing themselves, inside a GtkScrolledWindow. */
#pragma once

#include <gtk/gtk.h>

#define UP_TYPE_VIEWPORT (up_viewport_get_type())
G_DECLARE_DERIVABLE_TYPE(UpViewport, up_viewport, UP, VIEWPORT, GtkWidget)

struct _UpViewportClass {
  GtkWidgetClass parent_class;

  /* Something other than up_viewport_configure() has changed the offset. */
  void (*scrolled)(UpViewport *self, GtkOrientation orientation);
};

/* How far the content is scrolled. Lengths here are all in pixels. */
double up_viewport_offset(UpViewport *self, GtkOrientation orientation);

/* Tells the scroll bar, and returns the offset, which is brought within range. */
double up_viewport_configure(UpViewport *self, GtkOrientation orientation, double offset,
                             double room, double content);

/* Scrolls as little as shows an interval, which is measured from the side of the view. */
void up_viewport_reveal(UpViewport *self, GtkOrientation orientation, double start, double length);

#define UP_NOTCH_PIXELS 60.0

/* A distance that a scroll controller is reporting, which may be in a wheel's notches. */
double up_wheel_pixels(GtkEventController *wheel, double distance);
