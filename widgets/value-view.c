#include "widgets/value-view.h"

#include "engine/language/print.h"
#include "widgets/figures/value-figure.h"
#include "widgets/painting.h"

#include <math.h>

enum {
  NAME_LIMIT = 500, /* characters of the value in the accessible name */
};

#define LEAST_TYPE_SIZE 15.0
#define SHRINK 0.85
#define WRAP_BELOW 0.6 /* a value keeps to one line until its type has shrunk this far */

struct _UpValueView {
  GtkWidget parent_instance;
  char *caption;
  UpMaths *maths;
  bool muted;
  bool centred;
  bool unfolded;
  bool folded;
  guint announcement; /* of a change to `folded`, which must wait until layout is over */
  UpFigure *figure;
};

enum {
  PROP_CAPTION = 1,
  PROP_CENTRED,
  PROP_UNFOLDED,
  PROP_FOLDED,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(UpValueView, up_value_view, GTK_TYPE_WIDGET)

static void show(UpValueView *self, const UpMaths *maths, bool muted, const char *name) {
  g_autoptr(UpMaths) old = self->maths;

  self->maths = maths != NULL ? up_maths_ref(maths) : NULL;
  self->muted = muted;
  up_widget_set_name(self, name);
  if (self->unfolded)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  else
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void up_value_view_set_maths(UpValueView *self, const UpMaths *maths) {
  if (maths == NULL) {
    show(self, NULL, false, self->caption);
    return;
  }

  g_autofree char *text = up_maths_to_text(maths, UP_NOTATION_UNICODE);
  if (g_utf8_strlen(text, -1) > NAME_LIMIT)
    *g_utf8_offset_to_pointer(text, NAME_LIMIT) = '\0';
  g_autofree char *name = g_strconcat(self->caption, ": ", text, NULL);
  show(self, maths, false, name);
}

void up_value_view_set_form(UpValueView *self, UpForm *form) {
  g_autoptr(UpMaths) maths = form != NULL ? up_form_to_maths(form, UP_VALUE_VIEW_LIMIT) : NULL;

  up_value_view_set_maths(self, maths);
}

void up_value_view_set_worth(UpValueView *self, const UpWorth *worth) {
  g_autoptr(UpMaths) maths = worth != NULL ? up_worth_maths(worth, UP_VALUE_VIEW_LIMIT) : NULL;

  up_value_view_set_maths(self, maths);
}

void up_value_view_set_placeholder(UpValueView *self, const char *word, const char *name) {
  g_autoptr(UpMaths) maths = up_maths_new_word(word);

  show(self, maths, true, name);
}

static UpFigure *typeset(const UpValueView *self, double size, double width, guint max_lines) {
  return up_maths_figure_new(self->maths, &(UpTypeStyle){
                                              .size = size,
                                              .width = MAX(width, size),
                                              .max_lines = max_lines,
                                              .centred = self->centred,
                                              .role = self->muted ? UP_ROLE_MUTED : UP_ROLE_INK,
                                          });
}

static double least_type_size(UpValueView *self) {
  return MIN(LEAST_TYPE_SIZE, up_widget_type_size(GTK_WIDGET(self)));
}

/* In the largest type that shows all of it; or else in the least, on as many lines as fit. */
static UpFigure *typeset_to_fit(UpValueView *self, UpSize room) {
  double most = up_widget_type_size(GTK_WIDGET(self));
  double least = least_type_size(self);
  double size = most;
  guint lines = 1;

  for (;;) {
    UpFigure *figure = typeset(self, size, room.width, lines);
    bool fits = lines == 1 || figure->size.height <= room.height;
    if (fits && (size <= least || !up_value_figure_is_folded(figure)))
      return figure;

    up_figure_free(figure);
    if (size > least) {
      size = MAX(least, size * SHRINK);
      lines = size > most * WRAP_BELOW ? 1 : (guint)MAX(1, room.height / size);
    } else {
      lines--;
    }
  }
}

static GtkSizeRequestMode up_value_view_get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void up_value_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline G_GNUC_UNUSED,
                                  int *natural_baseline G_GNUC_UNUSED) {
  UpValueView *self = UP_VALUE_VIEW(widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0 && self->unfolded &&
      self->maths != NULL) {
    g_autoptr(UpFigure) figure = typeset(self, least_type_size(self), for_size, 0);
    *minimum = *natural = (int)ceil(figure->size.height);
  }
}

static void announce_folded(gpointer data) {
  UpValueView *self = data;

  self->announcement = 0;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FOLDED]);
}

static void up_value_view_size_allocate(GtkWidget *widget, int width, int height,
                                        int baseline G_GNUC_UNUSED) {
  UpValueView *self = UP_VALUE_VIEW(widget);

  g_clear_pointer(&self->figure, up_figure_free);
  if (self->maths != NULL)
    self->figure = typeset_to_fit(self, (UpSize){width, height});

  bool folded = self->figure != NULL && up_value_figure_is_folded(self->figure);
  if (folded != self->folded && self->announcement == 0)
    self->announcement = g_idle_add_once(announce_folded, self);
  self->folded = folded;
}

static void up_value_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  UpValueView *self = UP_VALUE_VIEW(widget);

  if (self->figure == NULL)
    return;

  UpPlacement placement = up_figure_fit(self->figure, up_widget_room(widget), 0.1, 1);
  if (!self->centred)
    placement.origin.x = 0;
  up_widget_paint(widget, snapshot, self->figure, placement);
}

static void up_value_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change) {
  GTK_WIDGET_CLASS(up_value_view_parent_class)->css_changed(widget, change);
  gtk_widget_queue_allocate(widget);
}

static void up_value_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_FOLDED)
    g_value_set_boolean(value, UP_VALUE_VIEW(object)->folded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void up_value_view_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec) {
  UpValueView *self = UP_VALUE_VIEW(object);

  switch (id) {
  case PROP_CAPTION:
    if (g_strcmp0(self->caption, g_value_get_string(value)) == 0)
      break;
    g_free(self->caption);
    self->caption = g_value_dup_string(value);
    up_widget_set_name(self, self->caption);
    break;
  case PROP_CENTRED:
    self->centred = g_value_get_boolean(value);
    break;
  case PROP_UNFOLDED:
    self->unfolded = g_value_get_boolean(value);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void up_value_view_finalize(GObject *object) {
  UpValueView *self = UP_VALUE_VIEW(object);

  g_clear_handle_id(&self->announcement, g_source_remove);
  g_clear_pointer(&self->figure, up_figure_free);
  g_clear_pointer(&self->maths, up_maths_unref);
  g_free(self->caption);
  G_OBJECT_CLASS(up_value_view_parent_class)->finalize(object);
}

static void up_value_view_class_init(UpValueViewClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = up_value_view_get_property;
  object_class->set_property = up_value_view_set_property;
  object_class->finalize = up_value_view_finalize;
  widget_class->get_request_mode = up_value_view_get_request_mode;
  widget_class->measure = up_value_view_measure;
  widget_class->size_allocate = up_value_view_size_allocate;
  widget_class->snapshot = up_value_view_snapshot;
  widget_class->css_changed = up_value_view_css_changed;

  properties[PROP_CAPTION] =
      g_param_spec_string("caption", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_CONSTRUCT);
  properties[PROP_CENTRED] = g_param_spec_boolean("centred", NULL, NULL, false, G_PARAM_WRITABLE);
  properties[PROP_UNFOLDED] = g_param_spec_boolean("unfolded", NULL, NULL, false, G_PARAM_WRITABLE);
  properties[PROP_FOLDED] = g_param_spec_boolean("folded", NULL, NULL, false, G_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);

  gtk_widget_class_set_css_name(widget_class, "typeset");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void up_value_view_init(UpValueView *self) {
  up_widget_follow_theme(GTK_WIDGET(self));
}
