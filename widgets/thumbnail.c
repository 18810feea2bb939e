#include "widgets/thumbnail.h"

#include "widgets/figures/board-kind.h"
#include "widgets/figures/sum-figure.h"
#include "widgets/painting.h"

#define LEAST_SCALE 0.001
#define MOST_SCALE 1.6
#define MARGIN 2.0 /* for lines that are widened to whole pixels */

struct _UpThumbnail {
  GtkWidget parent_instance;
  UpSum *sum;
  UpOrbit orbit;
  UpExhibit *exhibit;
  const UpRuleset *ruleset; /* with `kind`, in place of a sum */
  guint8 kind;
};

G_DEFINE_FINAL_TYPE(UpThumbnail, up_thumbnail, GTK_TYPE_WIDGET)

GtkWidget *up_thumbnail_new(void) {
  return g_object_new(UP_TYPE_THUMBNAIL, NULL);
}

GtkWidget *up_thumbnail_new_for_tool(const UpRuleset *ruleset, guint8 kind) {
  GtkWidget *widget = up_thumbnail_new();

  UP_THUMBNAIL(widget)->ruleset = ruleset;
  UP_THUMBNAIL(widget)->kind = kind;
  return widget;
}

void up_thumbnail_set_sum(UpThumbnail *self, const UpSum *sum) {
  if (sum == self->sum)
    return;
  g_clear_pointer(&self->sum, up_sum_unref);
  self->sum = sum != NULL ? up_sum_ref(sum) : NULL;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void up_thumbnail_set_orbit(UpThumbnail *self, const UpOrbit *orbit) {
  if (up_orbit_equal(orbit, &self->orbit))
    return;
  self->orbit = *orbit;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void up_thumbnail_set_exhibit(UpThumbnail *self, const UpExhibit *exhibit) {
  g_autoptr(UpExhibit) old = self->exhibit;

  self->exhibit = exhibit != NULL ? up_exhibit_ref(exhibit) : NULL;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void up_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  UpThumbnail *self = UP_THUMBNAIL(widget);
  UpSize room = up_widget_room(widget);
  g_autoptr(UpFigure) figure = NULL;

  if (self->ruleset != NULL)
    figure = up_board_kind(self->ruleset)->tool_figure(self->ruleset, self->kind);
  else if (self->exhibit != NULL && room.height > 0)
    figure = self->exhibit->kind->draw(self->exhibit, room.width / room.height);
  else if (self->sum != NULL && room.height > 0)
    figure = up_orbit_thumbnail_figure_new(self->sum, &self->orbit, room.width / room.height);
  if (figure == NULL)
    return;

  UpSize inside = {room.width - 2 * MARGIN, room.height - 2 * MARGIN};
  UpPlacement placement = up_figure_fit(figure, inside, LEAST_SCALE, MOST_SCALE);
  placement.origin.x += MARGIN;
  placement.origin.y += MARGIN;
  up_widget_paint(widget, snapshot, figure, placement);
}

static void up_thumbnail_finalize(GObject *object) {
  g_clear_pointer(&UP_THUMBNAIL(object)->sum, up_sum_unref);
  g_clear_pointer(&UP_THUMBNAIL(object)->exhibit, up_exhibit_unref);
  G_OBJECT_CLASS(up_thumbnail_parent_class)->finalize(object);
}

static void up_thumbnail_class_init(UpThumbnailClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_thumbnail_finalize;
  widget_class->snapshot = up_thumbnail_snapshot;
  gtk_widget_class_set_css_name(widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void up_thumbnail_init(UpThumbnail *self) {
  up_widget_follow_theme(GTK_WIDGET(self));
}
