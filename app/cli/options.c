#include "app/cli/options.h"

#include "engine/base/memory.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

enum {
  MOST_THREADS = 256
};

static gboolean read_threads(G_GNUC_UNUSED const char *name, const char *text, gpointer options,
                             GError **error) {
  guint64 threads = 0;

  if (!g_ascii_string_to_unsigned(text, 10, 1, MOST_THREADS, &threads, NULL)) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--threads needs a whole number from 1 to %d, not “%s”"), MOST_THREADS, text);
    return FALSE;
  }
  ((UpOptions *)options)->threads = (guint)threads;
  return TRUE;
}

static gboolean read_memory(G_GNUC_UNUSED const char *name, const char *text, gpointer options,
                            GError **error) {
  guint64 *memory = &((UpOptions *)options)->memory;

  if (!up_memory_parse(text, memory, error)) {
    g_prefix_error_literal(error, "--memory: ");
    return FALSE;
  }
  if (*memory < UP_LEAST_MEMORY) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("--memory needs at least %dM"),
                UP_LEAST_MEMORY >> 20);
    return FALSE;
  }
  return TRUE;
}

static gboolean read_time_limit(G_GNUC_UNUSED const char *name, const char *text, gpointer options,
                                GError **error) {
  char *end = NULL;
  double seconds = g_ascii_strtod(text, &end);

  if (*end != '\0' || !isfinite(seconds) || seconds <= 0) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--time-limit needs a number of seconds above 0, not “%s”"), text);
    return FALSE;
  }
  ((UpOptions *)options)->time_limit = seconds;
  return TRUE;
}

static const GOptionEntry shared_entries[] = {
    {"threads", 0, 0, G_OPTION_ARG_CALLBACK, read_threads,
     N_("Search on this many threads (default: one for each processor)"), "N"},
    {"memory", 0, 0, G_OPTION_ARG_CALLBACK, read_memory,
     N_("Use at most this much memory, such as 512M (default: half of all)"), N_("SIZE")},
    {"time-limit", 0, 0, G_OPTION_ARG_CALLBACK, read_time_limit,
     N_("Give up on an expression after this long (default: never)"), N_("SECONDS")},
    {0},
};

static const GOptionEntry *find_entry(const GOptionEntry *entries, const char *argument) {
  for (const GOptionEntry *entry = entries; entry != NULL && entry->long_name != NULL; entry++) {
    const char short_form[] = {'-', entry->short_name, '\0'};

    if ((entry->short_name != '\0' && g_str_equal(argument, short_form)) ||
        (g_str_has_prefix(argument, "--") && g_str_equal(argument + 2, entry->long_name)))
      return entry;
  }
  return NULL;
}

static bool takes_value(const GOptionEntry *entry) {
  return entry != NULL && entry->arg != G_OPTION_ARG_NONE &&
         (entry->flags & G_OPTION_FLAG_NO_ARG) == 0;
}

/* GLib would take -1/2 and -v for options, so it is shown only what is meant as one. */
static void sort_arguments(char **arguments, const GOptionEntry *entries, GStrvBuilder *options,
                           GStrvBuilder *operands) {
  for (char **argument = arguments; *argument != NULL; argument++) {
    const char *text = *argument;
    const GOptionEntry *entry = find_entry(entries, text);

    if (g_str_equal(text, "--")) {
      g_strv_builder_addv(operands, (const char **)argument + 1);
      return;
    }
    if (entry == NULL)
      entry = find_entry(shared_entries, text);

    bool option = entry != NULL || g_str_equal(text, "-h") ||
                  (g_str_has_prefix(text, "--") && g_ascii_isalpha(text[2]));
    g_strv_builder_add(option ? options : operands, text);
    if (takes_value(entry) && argument[1] != NULL)
      g_strv_builder_add(options, *++argument);
  }
}

bool up_options_parse(UpOptions *options, char **arguments, const char *usage, const char *summary,
                      const GOptionEntry *entries, GError **error) {
  g_autoptr(GOptionContext) context = g_option_context_new(usage);
  GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, options, NULL);

  g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
  if (entries != NULL)
    g_option_group_add_entries(group, entries);
  g_option_group_add_entries(group, shared_entries);
  g_option_context_set_main_group(context, group);
  g_option_context_set_summary(context, summary);

  g_autoptr(GStrvBuilder) given = g_strv_builder_new();
  g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
  g_strv_builder_add(given, g_get_prgname());
  sort_arguments(arguments, entries, given, operands);
  options->operands = g_strv_builder_end(operands);

  g_auto(GStrv) line = g_strv_builder_end(given);
  return g_option_context_parse_strv(context, &line, error);
}
