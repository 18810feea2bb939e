#include "app/gallery.h"

#include "app/card.h"
#include "engine/document/format.h"
#include "engine/games/chess/exchange.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_RECENT = 6,
  PICTURE_INTERVAL_MS = 25,
};

static const struct {
  const char *title;
  UpExample example;
} explanations[] = {
    {N_("Simplify a Form"), {"Simplification({0,*,-1|1,^})", 1}},
    {N_("Game Tree"), {"GameTree(Domineering(2,3))", UP_LAST_STEP}},
    {N_("Compare"), {"Comparison(^,*)", UP_LAST_STEP}},
    {N_("Thermograph"), {"BuildThermograph({6|2||1|-3})", UP_LAST_STEP}},
    {N_("Cooling"), {"Cooling({5|1})", 1}},
    {N_("Imagined Switch"), {"ImaginedSwitch({6|2||1|-3})", UP_LAST_STEP}},
    {N_("Infinitesimals"), {"Scale()", UP_LAST_STEP}},
    {N_("Number Tree"), {"NumberTree(3)", UP_LAST_STEP}},
    {N_("256 Forms"), {"FormGrid()", UP_LAST_STEP}},
    {N_("The Order of Day 2"), {"HasseDiagram(2)", UP_LAST_STEP}},
    {N_("Stop Bars"), {"StopBars(2)", UP_LAST_STEP}},
    {N_("Census"), {"Census()", UP_LAST_STEP}},
    {N_("Wythoff’s Colouring"), {"WythoffColouring(8)", UP_LAST_STEP}},
    {N_("Grundy Values"), {"GrundyPlot(Kayles(9))", UP_LAST_STEP}},
    {N_("Strategy Stealing"), {"StrategyStealing(Divisors(36))", 3}},
    {N_("Mirror Strategy"), {"MirrorStrategy(Divisors(12))", 2}},
    {N_("Pawn Examples"), {"PawnExamples()", 1}},
    {N_("Compose to a Value"), {"Compose(^, 2, 8, 3)", 1}},
    {N_("Transfinite Chess"), {"ChessFigures()", 1}},
};

typedef struct {
  UpCard *card;
  UpTask *task; /* reads the document, for its picture */
} Recent;

struct _UpGallery {
  AdwBin parent_instance;
  const UpModels *models;
  GtkFlowBox *games;
  GtkFlowBox *impartial_games;
  GtkFlowBox *explanation_cards;
  UpCard *explanations[G_N_ELEMENTS(explanations)];
  guint n_pictures; /* of the explanations, that have been asked for */
  guint picturing;  /* the source that asks for the next, or 0 */
  GtkWidget *recent_heading;
  GtkFlowBox *recent_cards;
  Recent recent[MOST_RECENT];
};

G_DEFINE_FINAL_TYPE(UpGallery, up_gallery, ADW_TYPE_BIN)

void up_gallery_remember(const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  char mime_type[] = UP_DOCUMENT_MIME_TYPE;
  char name[] = "Upstar";
  char command[] = "upstar %f";
  GtkRecentData data = {.mime_type = mime_type, .app_name = name, .app_exec = command};

  /* GTK warns if the folder for its list is missing. */
  if (uri != NULL && g_mkdir_with_parents(g_get_user_data_dir(), 0700) == 0)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static void picture_read(gpointer result, const GError *error G_GNUC_UNUSED, gpointer data) {
  g_autoptr(UpDocument) document = result;
  Recent *recent = data;
  const UpSumBlock *block =
      document != NULL ? up_page_find_sum(up_document_current_page(document), NULL) : NULL;

  if (block != NULL)
    up_card_set_sum(recent->card, up_sum_block_shown(block));
}

static void add_recent(UpGallery *self, Recent *recent, const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *place = g_filename_display_name(path);
  UpJobSpec spec = up_document_load_job(path);

  recent->card = up_card_new(name, place);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(recent->card), "^ay", path);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(recent->card), "win.open-path");
  up_flow_box_add(self->recent_cards, GTK_WIDGET(recent->card));
  spec.priority = UP_PRIORITY_BACKGROUND;
  up_jobs_start(self->models->jobs, &recent->task, &spec, picture_read, recent);
}

static int compare_newest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void list_recent(UpGallery *self) {
  g_autolist(GtkRecentInfo) items = g_list_sort(
      gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_newest_first);
  guint n = 0;

  up_flow_box_clear(self->recent_cards);
  for (GList *link = items; link != NULL && n < MOST_RECENT; link = link->next) {
    if (g_strcmp0(gtk_recent_info_get_mime_type(link->data), UP_DOCUMENT_MIME_TYPE) != 0)
      continue;
    g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(link->data), NULL, NULL);
    if (path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR))
      add_recent(self, &self->recent[n++], path);
  }
  gtk_widget_set_visible(self->recent_heading, n > 0);
}

static void start_from_value(UpGallery *self) {
  g_autoptr(UpSum) sum = up_card_example_value();

  up_workbench_set_sum(self->models->workbench, sum);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-line", NULL);
}

static void add_chess_in_space(UpGallery *self) {
  static const char text[] =
      "w Q3,3,0|K3,6,0|Q5,2,1|k4,4,1|Q2,4,2|R5,5,2 Frame:1,1,0:6,6,2 Layers:α=0|β=1|γ=2";
  UpCard *card = up_card_new(_("Chess in Space"), _("Infinite chess in three dimensions"));
  g_autoptr(UpPosition) position =
      up_chess_position_read(text, sizeof text - 1, UP_LOSS_RULE, NULL);
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);
  g_autofree char *expression = g_strdup_printf("Chess(\"%s\")", text);

  up_card_set_sum(card, sum);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", expression);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.enter");
  up_flow_box_add(self->games, GTK_WIDGET(card));
}

static void add_explanations(UpGallery *self) {
  for (guint i = 0; i < G_N_ELEMENTS(explanations); i++) {
    UpCard *card = up_card_new(_(explanations[i].title), explanations[i].example.expression);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", explanations[i].example.expression);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.enter");
    up_flow_box_add(self->explanation_cards, GTK_WIDGET(card));
    self->explanations[i] = card;
  }
}

/* One at a time, and only while the gallery is on view and idle, so that no frame waits. */
static gboolean ask_for_picture(gpointer data) {
  UpGallery *self = data;
  guint next = self->n_pictures;

  if (next == G_N_ELEMENTS(explanations)) {
    self->picturing = 0;
    return G_SOURCE_REMOVE;
  }
  up_card_set_figure(self->explanations[next], self->models->jobs, &explanations[next].example);
  self->n_pictures++;
  return G_SOURCE_CONTINUE;
}

void up_gallery_bind(UpGallery *self, const UpModels *models) {
  UpCard *values = up_card_new_for_values();

  self->models = models;
  up_card_add_games(self->games, false, "win.new-game");
  add_chess_in_space(self);
  up_card_add_games(self->impartial_games, true, "win.new-game");
  g_signal_connect_swapped(values, "clicked", G_CALLBACK(start_from_value), self);
  up_flow_box_add(self->games, GTK_WIDGET(values));
  add_explanations(self);
}

void up_gallery_focus(UpGallery *self) {
  gtk_widget_grab_focus(
      gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->games, 0)));
}

static void up_gallery_map(GtkWidget *widget) {
  UpGallery *self = UP_GALLERY(widget);

  list_recent(self);
  self->picturing =
      g_timeout_add_full(G_PRIORITY_LOW, PICTURE_INTERVAL_MS, ask_for_picture, self, NULL);
  GTK_WIDGET_CLASS(up_gallery_parent_class)->map(widget);
}

static void up_gallery_unmap(GtkWidget *widget) {
  g_clear_handle_id(&UP_GALLERY(widget)->picturing, g_source_remove);
  for (guint i = 0; i < MOST_RECENT; i++)
    up_task_abandon(&UP_GALLERY(widget)->recent[i].task);
  GTK_WIDGET_CLASS(up_gallery_parent_class)->unmap(widget);
}

static void up_gallery_class_init(UpGalleryClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->map = up_gallery_map;
  widget_class->unmap = up_gallery_unmap;
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/gallery.ui");
  gtk_widget_class_bind_template_child(widget_class, UpGallery, games);
  gtk_widget_class_bind_template_child(widget_class, UpGallery, impartial_games);
  gtk_widget_class_bind_template_child(widget_class, UpGallery, explanation_cards);
  gtk_widget_class_bind_template_child(widget_class, UpGallery, recent_heading);
  gtk_widget_class_bind_template_child(widget_class, UpGallery, recent_cards);
}

static void up_gallery_init(UpGallery *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
