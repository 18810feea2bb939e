#include "app/application.h"

#include "app/cli/options.h"
#include "app/window.h"
#include "config.h"

#include <glib/gi18n-lib.h>

enum {
  EXIT_USAGE = 2,
  WINDOW_BYTES = 64 << 20, /* about what GTK and the figures take */
};

struct _UpApplication {
  AdwApplication parent_instance;
  char *argument; /* a file or an expression, or NULL */
  UpJobs *jobs;
};

G_DEFINE_FINAL_TYPE(UpApplication, up_application, ADW_TYPE_APPLICATION)

UpApplication *up_application_new(void) {
  return g_object_new(UP_TYPE_APPLICATION, "application-id", UP_APP_ID, "flags",
                      G_APPLICATION_NON_UNIQUE, NULL);
}

static int run(UpApplication *self, const UpOptions *options) {
  g_autoptr(GError) error = NULL;
  UpEngine *engine = up_engine_new(options->threads, options->memory, &error);

  if (engine != NULL) {
    up_engine_set_aside(engine, WINDOW_BYTES);
    self->jobs = up_jobs_new(engine, options->time_limit);
  }
  if (engine == NULL || !g_application_register(G_APPLICATION(self), NULL, &error)) {
    g_printerr("upstar: %s\n", error->message);
    return EXIT_FAILURE;
  }
  self->argument = g_strdup(options->operands[0]);
  g_application_activate(G_APPLICATION(self));
  return EXIT_SUCCESS;
}

/* GApplication would take a negative value for an option, so the words are read as upstar-cli's
 * are. */
static gboolean up_application_local_command_line(GApplication *application, char ***arguments,
                                                  int *status) {
  gboolean show_version = FALSE;
  const GOptionEntry entries[] = {
      {"version", 0, 0, G_OPTION_ARG_NONE, &show_version, N_("Show the version"), NULL}, {0}};
  const char *summary = _("Opens the window on a .upstar document, or on an expression such as\n"
                          "'Domineering(4,4)' or -1/2. For scripts, see upstar-cli.");
  g_autoptr(GError) error = NULL;
  UpOptions options = {0};

  *status = EXIT_USAGE;
  if (!up_options_parse(&options, *arguments + (**arguments != NULL), _("[FILE | EXPRESSION]"),
                        summary, entries, &error)) {
    g_printerr(_("upstar: %s. Try upstar --help.\n"), error->message);
  } else if (show_version) {
    g_print("upstar %s\n", UP_VERSION);
    *status = EXIT_SUCCESS;
  } else if (g_strv_length(options.operands) > 1) {
    g_printerr("%s", _("upstar: give one file or one expression, in quotes if it has spaces.\n"));
  } else {
    *status = run(UP_APPLICATION(application), &options);
  }
  g_strfreev(options.operands);
  return true;
}

static void show_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                       gpointer application) {
  adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                        "Upstar", "application-icon", UP_APP_ID, "version", UP_VERSION, "comments",
                        _("Draw a position. See what it is worth. Play it. Put it on paper."),
                        "license-type", GTK_LICENSE_MIT_X11, NULL);
}

/* Closing is how the window gets to ask about unsaved work. */
static void quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                 gpointer application) {
  GtkWindow *window = gtk_application_get_active_window(application);

  if (window != NULL)
    gtk_window_close(window);
}

static void up_application_startup(GApplication *application) {
  static const GActionEntry actions[] = {{.name = "about", .activate = show_about},
                                         {.name = "quit", .activate = quit}};

  G_APPLICATION_CLASS(up_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(UP_APP_ID);
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
}

static void up_application_activate(GApplication *application) {
  UpApplication *self = UP_APPLICATION(application);
  GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(self));

  if (window == NULL)
    window = GTK_WINDOW(up_window_new(GTK_APPLICATION(self), self->jobs, self->argument));
  gtk_window_present(window);
}

static void up_application_finalize(GObject *object) {
  UpApplication *self = UP_APPLICATION(object);

  g_clear_object(&self->jobs);
  g_free(self->argument);
  G_OBJECT_CLASS(up_application_parent_class)->finalize(object);
}

static void up_application_class_init(UpApplicationClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_application_finalize;
  G_APPLICATION_CLASS(klass)->local_command_line = up_application_local_command_line;
  G_APPLICATION_CLASS(klass)->startup = up_application_startup;
  G_APPLICATION_CLASS(klass)->activate = up_application_activate;
}

static void up_application_init(UpApplication *self G_GNUC_UNUSED) {
}
