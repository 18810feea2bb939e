#include "app/chess/move-list.h"

#include "app/chess/kit.h"
#include "engine/explain/chess/ranking.h"
#include "widgets/figures/mates/words.h"
#include "widgets/figures/ordinals/ordinal-label.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  FIRST_RAYS = 8,
  MORE_RAYS = 24,
};

typedef enum {
  ROW_MOVE,
  ROW_RAY, /* its move is the best of them */
  ROW_GAP, /* the moves of a ray that are not listed */
} RowKind;

/* Buttons are used again, so that one which has the focus keeps it. */
typedef struct {
  GtkWidget *button;
  GtkImage *arrow;
  GtkLabel *text;
  GtkLabel *value;
  RowKind kind;
  guint ray;
  UpChessMove move;
} Row;

struct _UpChessMoveList {
  GtkBox parent_instance;
  const UpModels *models;
  GtkLabel *summary;
  GtkWidget *list;
  GtkButton *more;
  GtkLabel *progress;
  GtkButton *resume;

  UpPosition *position; /* that the rays are of */
  GArray *rays;
  guint n_shown; /* rays */
  GArray *rows;
  guint n_used;       /* rows */
  GtkWidget *pointed; /* the button whose move is on the board, or NULL */
  bool is_ranked;     /* since the verdict came */
  bool is_held;       /* under the pointer, so that no row may slip from under a click */
};

G_DEFINE_FINAL_TYPE(UpChessMoveList, up_chess_move_list, GTK_TYPE_BOX)

static void update(UpChessMoveList *self);

static const UpChessVerdict *label_of(UpChessMove move, gpointer analyst) {
  return up_analyst_label(analyst, move);
}

static UpMoveLabels labels_of(const UpChessMoveList *self) {
  const UpChessFindings found = up_analyst_get(self->models->analyst);

  return (UpMoveLabels){found.verdict,
                        up_chess_turn(up_position_men(found.position)) == found.winner, label_of,
                        self->models->analyst};
}

static UpRay *ray_at(const UpChessMoveList *self, guint index) {
  return &g_array_index(self->rays, UpRay, index);
}

/* Pointing and playing */

static const Row *row_of(const UpChessMoveList *self, const GtkWidget *button) {
  for (guint i = 0; i < self->n_used; i++)
    if (g_array_index(self->rows, Row, i).button == button)
      return &g_array_index(self->rows, Row, i);
  return NULL;
}

static void show_ghost(UpChessMoveList *self) {
  const Row *row = row_of(self, self->pointed);

  up_models_ghost_chess(self->models, row != NULL && row->kind != ROW_GAP ? &row->move : NULL);
}

static void follow_row(gpointer view, GtkWidget *button, bool is_within) {
  UpChessMoveList *self = view;

  if (!is_within && self->pointed != button)
    return;
  self->pointed = is_within ? button : NULL;
  show_ghost(self);
}

static void follow_list(gpointer view, G_GNUC_UNUSED GtkWidget *list, bool is_within) {
  UP_CHESS_MOVE_LIST(view)->is_held = is_within;
  if (!is_within && gtk_widget_get_mapped(view))
    update(view);
}

static void row_clicked(UpChessMoveList *self, GtkWidget *button) {
  const Row *row = row_of(self, button);

  if (row == NULL)
    return;
  if (row->kind == ROW_MOVE) {
    if (!up_models_play_chess(self->models, row->move))
      gtk_widget_error_bell(button);
    return;
  }
  if (row->kind == ROW_RAY)
    ray_at(self, row->ray)->is_open ^= true;
  else
    up_ray_extend(ray_at(self, row->ray));
  update(self);
}

/* The rows */

static Row row_new(UpChessMoveList *self) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
  const Row row = {
      .button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", false, "focus-on-click",
                             false, NULL),
      .arrow =
          g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
      .text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "ellipsize",
                           PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL),
      .value = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14,
                            NULL),
  };

  gtk_box_append(box, GTK_WIDGET(row.arrow));
  gtk_box_append(box, GTK_WIDGET(row.text));
  gtk_box_append(box, GTK_WIDGET(row.value));
  gtk_widget_add_css_class(row.button, "move");
  gtk_widget_add_css_class(GTK_WIDGET(row.value), "leaves");
  g_signal_connect_swapped(row.button, "clicked", G_CALLBACK(row_clicked), self);
  up_widget_follow_pointing(row.button, follow_row, self);
  gtk_box_append(GTK_BOX(self->list), row.button);
  return row;
}

static Row *add_row(UpChessMoveList *self, RowKind kind, guint ray, UpChessMove move) {
  if (self->n_used == self->rows->len) {
    const Row fresh = row_new(self);

    g_array_append_val(self->rows, fresh);
  }

  Row *row = &g_array_index(self->rows, Row, self->n_used++);
  const bool is_open = ray_at(self, ray)->is_open;
  row->kind = kind;
  row->ray = ray;
  row->move = move;
  gtk_image_set_from_icon_name(row->arrow, kind != ROW_RAY ? NULL
                                           : is_open       ? "pan-down-symbolic"
                                                           : "pan-end-symbolic");
  up_widget_set_class(row->button, "within-ray", kind != ROW_RAY && is_open);
  gtk_widget_set_visible(row->button, true);
  return row;
}

static void write_row(const Row *row, const char *text, const char *value, const char *name,
                      const char *tooltip) {
  gtk_label_set_text(row->text, text);
  gtk_label_set_text(row->value, value);
  up_widget_set_name(row->button, name);
  gtk_widget_set_tooltip_text(row->button, tooltip);
}

static void add_move(UpChessMoveList *self, guint ray, UpChessMove move) {
  const UpChessVerdict *label = up_analyst_label(self->models->analyst, move);
  g_autofree char *text = up_chess_move_text(self->position, move);
  g_autofree char *brief = label != NULL ? up_verdict_brief(label) : NULL;
  g_autofree char *basis = label != NULL ? up_verdict_basis(label) : NULL;
  g_autofree char *name = label != NULL ? g_strdup_printf(_("%s leaves %s"), text, brief) : NULL;

  write_row(add_row(self, ROW_MOVE, ray, move), text, brief != NULL ? brief : "",
            name != NULL ? name : text, basis);
}

static char *supremum_text(const UpChessAnnouncement *announcement) {
  g_autofree char *value = up_ordinal_words(announcement->supremum);

  return g_strdup_printf(_("sup %s"), value);
}

static void add_gap(UpChessMoveList *self, guint index, const UpChessAnnouncement *announcement) {
  g_autofree char *value = announcement != NULL ? supremum_text(announcement) : g_strdup("");

  write_row(add_row(self, ROW_GAP, index, (UpChessMove){0}), "…", value, _("More of This Ray"),
            _("More of This Ray"));
}

/* Where moves are left out, the best of the listed ones may not be the best of all. */
static char *ray_value(const UpRay *ray, const UpChessVerdict *best,
                       const UpChessAnnouncement *announcement) {
  if (announcement != NULL)
    return supremum_text(announcement);

  g_autofree char *brief = best != NULL ? up_verdict_brief(best) : NULL;
  return brief != NULL ? g_strconcat(brief, up_ray_has_gap(ray) ? ", …" : "", NULL) : g_strdup("");
}

static void add_ray(UpChessMoveList *self, guint index, const UpMoveLabels *labels) {
  const UpRay *ray = ray_at(self, index);
  const UpChessAnnouncement *announcement = up_chess_announcement_of(labels->verdict, &ray->slide);
  const UpChessMove best = up_ray_move(ray, up_ray_best(ray, labels));
  g_autofree char *text = up_slide_text(self->position, &ray->slide);
  g_autofree char *value = ray_value(ray, label_of(best, labels->data), announcement);
  g_autofree char *name = g_strdup_printf(_("The ray %s: %s"), text, value);

  write_row(add_row(self, ROW_RAY, index, best), text, value, name,
            announcement != NULL ? _("An announcement: the further, the longer")
                                 : _("The best of its listed moves"));
  for (guint i = 0; ray->is_open && i < up_ray_n_listed(ray); i++) {
    add_move(self, index, up_ray_move(ray, i));
    if (i + 1 == ray->n_near && up_ray_has_gap(ray))
      add_gap(self, index, announcement);
  }
}

static void show_rows(UpChessMoveList *self, bool may_sort) {
  const UpMoveLabels labels = labels_of(self);

  if (may_sort)
    up_rays_sort(self->rays, &labels);
  self->n_used = 0;
  for (guint i = 0; i < MIN(self->n_shown, self->rays->len); i++)
    if (up_ray_n_listed(ray_at(self, i)) > 1)
      add_ray(self, i, &labels);
    else
      add_move(self, i, up_ray_move(ray_at(self, i), 0));
  for (guint i = self->n_used; i < self->rows->len; i++)
    gtk_widget_set_visible(g_array_index(self->rows, Row, i).button, false);
  if (self->pointed != NULL)
    show_ghost(self);
}

/* The whole */

static void show_progress(UpChessMoveList *self, const GArray *moves) {
  guint n_left = 0;

  for (guint i = 0; i < moves->len; i++)
    n_left += up_analyst_label(self->models->analyst, g_array_index(moves, UpChessMove, i)) == NULL;

  g_autofree char *text = g_strdup_printf(_("Still to be valued: %u"), n_left);
  up_label_show(self->progress, n_left > 0 ? text : NULL);
}

static char *summary_text(const UpChessFindings *found) {
  const char *mover = up_colour_name(up_chess_turn(up_position_men(found->position)));
  GString *text = g_string_new(NULL);

  if (found->survey->slides->len > 0)
    g_string_printf(text, _("%s’s moves, each with the value that it leaves for %s."), mover,
                    up_colour_name(found->winner));
  else
    g_string_printf(text, _("No move was found for %s."), mover);
  if (!found->survey->is_whole)
    g_string_append(text, _(" Men further out may have moves too."));
  return g_string_free(text, FALSE);
}

static void forget(UpChessMoveList *self) {
  g_clear_pointer(&self->position, up_position_unref);
  g_clear_pointer(&self->rays, g_array_unref);
  self->n_used = 0;
  self->n_shown = FIRST_RAYS;
}

static void update(UpChessMoveList *self) {
  UpWorkbench *workbench = self->models->workbench;
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  const bool shows = found.survey != NULL && !up_workbench_is_presenting(workbench) &&
                     (up_workbench_block(workbench)->view & UP_VIEW_MOVES);

  if (found.position != self->position)
    forget(self);
  gtk_widget_set_visible(GTK_WIDGET(self), shows);
  if (!shows) {
    up_analyst_wish(self->models->analyst, UP_WISH_LIST, NULL);
    return;
  }
  if (self->rays == NULL) {
    self->position = up_position_ref(found.position);
    self->rays = up_rays_new(found.survey);
    self->is_ranked = false;
  }
  show_rows(self, !self->is_held || !self->is_ranked);
  self->is_ranked = found.verdict != NULL;

  GArray *moves = up_rays_moves(self->rays);
  g_autofree char *summary = summary_text(&found);
  show_progress(self, moves);
  up_label_show(self->summary, summary);
  gtk_widget_set_visible(GTK_WIDGET(self->more), self->n_shown < self->rays->len);
  gtk_widget_set_visible(GTK_WIDGET(self->resume), found.labels_stopped);
  up_analyst_wish(self->models->analyst, UP_WISH_LIST, moves);
}

static void more_clicked(UpChessMoveList *self) {
  self->n_shown += MORE_RAYS;
  update(self);
}

static void resume_clicked(UpChessMoveList *self) {
  up_analyst_retry(self->models->analyst);
}

void up_chess_move_list_bind(UpChessMoveList *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->analyst, update, self);
  g_signal_connect_object(models->analyst, "labelled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

static void up_chess_move_list_finalize(GObject *object) {
  forget(UP_CHESS_MOVE_LIST(object));
  g_array_unref(UP_CHESS_MOVE_LIST(object)->rows);
  G_OBJECT_CLASS(up_chess_move_list_parent_class)->finalize(object);
}

static void up_chess_move_list_class_init(UpChessMoveListClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_chess_move_list_finalize;
}

static void up_chess_move_list_init(UpChessMoveList *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "visible", false, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "contents");
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->n_shown = FIRST_RAYS;
  self->summary = up_box_add_words(self, "remark", false);
  self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(self->list, "move-list");
  up_widget_follow_pointing(self->list, follow_list, self);
  gtk_box_append(GTK_BOX(self), self->list);
  self->more = up_box_add_button(self, _("More Moves"), G_CALLBACK(more_clicked), self);
  self->progress = up_box_add_words(self, "remark", true);
  self->resume = up_box_add_button(self, _("Value the Rest"), G_CALLBACK(resume_clicked), self);
}
