/* upstar-cli: finds the command among the arguments, and runs it. */
#include "app/cli/eval.h"
#include "app/cli/export.h"
#include "app/cli/list.h"
#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  const char *name;
  const char *summary; /* marked for gettext */
  UpExit (*run)(char **arguments);
} Command;

static const Command commands[] = {
    {"eval", N_("Evaluate expressions, or the lines of a file"), up_cli_eval},
    {"export", N_("Draw a position, a figure or a page into a file"), up_cli_export},
    {"list", N_("List the rulesets, functions and examples"), up_cli_list},
};

static const Command *find_command(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, name))
      return &commands[i];
  return NULL;
}

static UpExit print_answer(const char *text) {
  return up_cli_print_line(text) ? UP_EXIT_ANSWERED : UP_EXIT_BAD_INPUT;
}

static UpExit print_help(void) {
  g_autoptr(GString) text = g_string_new(_("Usage:\n"
                                           "  upstar-cli COMMAND [OPTION...] [ARGUMENT...]\n"
                                           "\n"
                                           "Values and figures of combinatorial games.\n"
                                           "\n"
                                           "Commands:\n"));

  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(text, "  %-8s%s\n", commands[i].name, _(commands[i].summary));
  g_string_append(text, _("\n"
                          "Options:\n"
                          "  --threads N, --memory SIZE, --time-limit SECONDS   The budgets\n"
                          "  COMMAND --help   Show all of a command's options\n"
                          "  --version        Show the version\n"
                          "\n"
                          "Examples:\n"
                          "  upstar-cli eval 'Domineering(4,4)' 'Temperature({2|-1/2})'\n"
                          "  upstar-cli eval --format latex --file positions.txt\n"
                          "  upstar-cli export 'Thermograph({2|-1/2})' -o figure.pdf\n"
                          "\n"
                          "Exit status: 0 all answered, 1 bad input, 2 wrong usage, 3 unknown."));
  return print_answer(text->str);
}

/* The first argument that is neither an option nor the value of one; or the final NULL. */
static char **find_command_word(char **arguments) {
  bool may_be_value = false;

  for (; *arguments != NULL; arguments++) {
    bool option = **arguments == '-';

    if (find_command(*arguments) != NULL || !(option || may_be_value))
      break;
    may_be_value = option && strchr(*arguments, '=') == NULL;
  }
  return arguments;
}

static UpExit run(char **arguments) {
  const char *const *all = (const char *const *)arguments;
  char **word = find_command_word(arguments);
  const Command *command = *word != NULL ? find_command(*word) : NULL;

  if (g_strv_contains(all, "--version"))
    return print_answer("upstar-cli " UP_VERSION);
  if (command != NULL) {
    for (; *word != NULL; word++)
      word[0] = word[1];
    return command->run(arguments);
  }
  if (g_strv_contains(all, "--help") || g_strv_contains(all, "-h") || g_strcmp0(*word, "help") == 0)
    return print_help();
  if (*word == NULL)
    return up_cli_usage_error(_("a command is needed, such as eval"));
  return up_cli_usage_error(_("“%s” is not a command; to evaluate it, put eval before it"), *word);
}

/* Results are UTF-8 in every locale, and messages quote the input, so they are too. */
static void print_unconverted(const char *text) {
  (void)fputs(text, stdout);
}

static void print_error_unconverted(const char *text) {
  (void)fputs(text, stderr);
}

int main(int argc, char **argv) {
  (void)setlocale(LC_ALL, "");
  (void)setlocale(LC_NUMERIC, "C");
  bindtextdomain(GETTEXT_PACKAGE, UP_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_prgname("upstar-cli");
  g_set_print_handler(print_unconverted);
  g_set_printerr_handler(print_error_unconverted);

  return run(argc > 0 ? argv + 1 : argv);
}
