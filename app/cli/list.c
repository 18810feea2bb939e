#include "app/cli/list.h"

#include "engine/language/names.h"

#include <glib/gi18n-lib.h>

enum {
  USAGE_WIDTH = 26
};

/* A long usage has a line to itself. */
static void add_entry(GString *text, const UpName *name) {
  glong width = g_utf8_strlen(name->usage, -1);

  g_string_append_printf(text, "\n  %s", name->usage);
  if (width > USAGE_WIDTH) {
    g_string_append(text, "\n  ");
    width = 0;
  }
  g_string_append_printf(text, "%*s  %s", (int)(USAGE_WIDTH - width), "", name->summary);
}

UpExit up_cli_list(char **arguments) {
  static const char *const headings[] = {
      [UP_NAME_RULESET] = N_("Rulesets"),
      [UP_NAME_FUNCTION] = N_("Functions"),
      [UP_NAME_CONSTANT] = N_("Constants"),
      [UP_NAME_EXAMPLE] = N_("Examples"),
  };
  g_autoptr(UpCli) cli =
      up_cli_new(arguments, "list", _("Lists the rulesets, functions and examples."), NULL);

  if (cli == NULL)
    return UP_EXIT_USAGE;
  if (up_cli_operands(cli)[0] != NULL)
    return up_cli_usage_error(_("list takes no arguments"));

  g_autoptr(GArray) names = up_names();
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < names->len; i++) {
    const UpName *name = &g_array_index(names, UpName, i);

    if (i == 0 || name->kind != name[-1].kind)
      g_string_append_printf(text, "%s%s", i > 0 ? "\n\n" : "", _(headings[name->kind]));
    add_entry(text, name);
  }
  return up_cli_print_line(text->str) ? UP_EXIT_ANSWERED : UP_EXIT_BAD_INPUT;
}
