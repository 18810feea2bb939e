#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

/* By the window's text, since a theme that is set with GTK_THEME bypasses the style manager. */
static bool is_dark(GtkWidget *widget) {
  GdkRGBA text;

  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(gtk_widget_get_root(widget))),
                              &text);
  return text.red + text.green + text.blue > 1.5;
}

void up_widget_paint(GtkWidget *widget, GtkSnapshot *snapshot, const UpFigure *figure,
                     UpPlacement placement) {
  UpSize room = up_widget_room(widget);

  if (figure == NULL || room.width <= 0 || room.height <= 0)
    return;

  bool dark = is_dark(widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, room.width, room.height));
  up_figure_show(figure, cr, dark ? UP_PALETTE_DARK : UP_PALETTE_LIGHT, placement);
  cairo_destroy(cr);
}

void up_widget_follow_theme(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

UpSize up_widget_room(GtkWidget *widget) {
  return (UpSize){gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

double up_widget_type_size(GtkWidget *widget) {
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(widget));
  double size = pango_units_to_double(pango_font_description_get_size(font));

  return pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72;
}

void up_widget_set_name(gpointer widget, const char *name) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void up_widget_mend_names(GtkWidget *widget) {
  GtkWidget *parent = gtk_widget_get_parent(widget);

  if (GTK_IS_BUTTON(widget) && gtk_button_get_use_underline(GTK_BUTTON(widget)))
    gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  if (GTK_IS_BUTTON(widget) && gtk_widget_has_css_class(widget, "circular"))
    up_widget_set_name(widget, _("Dismiss"));
  if (GTK_IS_MENU_BUTTON(widget) && ADW_IS_SPLIT_BUTTON(parent))
    up_widget_set_name(widget, adw_split_button_get_dropdown_tooltip(ADW_SPLIT_BUTTON(parent)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    up_widget_mend_names(child);
}

void up_widget_set_class(gpointer widget, const char *css_class, bool on) {
  if (on)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

/* A motion that was queued for the popover makes it the pointer's target again after it has closed,
 * and GTK 4.8 would then ask for its lost surface. Going insensitive has the target picked anew. */
static gboolean unparent_popover(gpointer popover) {
  gtk_widget_set_sensitive(popover, false);
  gtk_widget_unparent(popover);
  return G_SOURCE_REMOVE;
}

/* A menu closes before it activates its item, which needs the parent to find the action. */
static void popover_closed(GtkPopover *popover) {
  g_idle_add_full(G_PRIORITY_DEFAULT, unparent_popover, g_object_ref(popover), g_object_unref);
}

/* Left to itself, GTK 4.8 may hand the focus of a closed popover to the window's first button. */
static void return_focus(GtkWidget *earlier, GtkWidget *popover) {
  GtkRoot *root = gtk_widget_get_root(earlier);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

  if (root != NULL && (focus == NULL || focus == popover || gtk_widget_is_ancestor(focus, popover)))
    gtk_widget_grab_focus(earlier);
}

void up_popover_open(GtkPopover *popover, GtkWidget *parent, const GdkRectangle *at) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(parent));

  if (focus != NULL)
    g_signal_connect_object(popover, "closed", G_CALLBACK(return_focus), focus, G_CONNECT_SWAPPED);
  gtk_widget_set_parent(GTK_WIDGET(popover), parent);
  gtk_popover_set_pointing_to(popover, at);
  g_signal_connect(popover, "closed", G_CALLBACK(popover_closed), NULL);
  g_signal_connect_object(parent, "destroy", G_CALLBACK(gtk_widget_unparent), popover,
                          G_CONNECT_SWAPPED);
  gtk_popover_popup(popover);
}

void up_flow_box_add(GtkFlowBox *box, GtkWidget *button) {
  GtkWidget *cell =
      g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                   "focusable", false, "child", button, NULL);

  gtk_flow_box_append(box, cell);
}

void up_flow_box_clear(GtkFlowBox *box) {
  for (GtkWidget *cell; (cell = gtk_widget_get_last_child(GTK_WIDGET(box))) != NULL;)
    gtk_flow_box_remove(box, cell);
}

void up_box_clear(GtkBox *box) {
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(box))) != NULL;)
    gtk_box_remove(box, child);
}

void up_label_show(GtkLabel *label, const char *text) {
  if (g_strcmp0(gtk_label_get_text(label), text != NULL ? text : "") != 0)
    gtk_label_set_text(label, text != NULL ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}
