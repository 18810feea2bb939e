#include "app/inspector/fold-button.h"

#include "widgets/painting.h"

struct _UpFoldButton {
  GtkToggleButton parent_instance;
  GtkLabel *title;
};

enum {
  PROP_TITLE = 1
};

G_DEFINE_FINAL_TYPE(UpFoldButton, up_fold_button, GTK_TYPE_TOGGLE_BUTTON)

static void up_fold_button_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec) {
  if (id != PROP_TITLE) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    return;
  }
  gtk_label_set_text(UP_FOLD_BUTTON(object)->title, g_value_get_string(value));
  up_widget_set_name(object, g_value_get_string(value));
}

static void up_fold_button_class_init(UpFoldButtonClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->set_property = up_fold_button_set_property;
  g_object_class_install_property(object_class, PROP_TITLE,
                                  g_param_spec_string("title", NULL, NULL, "", G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/fold-button.ui");
  gtk_widget_class_bind_template_child(widget_class, UpFoldButton, title);
}

static void up_fold_button_init(UpFoldButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
