#include "app/cli/eval.h"

#include "app/cli/json.h"
#include "engine/language/print.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  const char *name;
  UpNotation notation;
  bool json;
} Format;

typedef struct {
  UpCli *cli;
  const Format *format;
  bool errors_in_output; /* so that each line of a file has its line of output */
  bool output_failed;
  UpExit status;
} Session;

static const Format *find_format(const char *name) {
  static const Format formats[] = {
      {"ascii", UP_NOTATION_ASCII, false},
      {"unicode", UP_NOTATION_UNICODE, false},
      {"latex", UP_NOTATION_LATEX, false},
      {"json", UP_NOTATION_ASCII, true},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strcasecmp(formats[i].name, name) == 0)
      return &formats[i];
  return NULL;
}

/* Bad input outranks an unknown. */
static void note_status(Session *session, UpExit status) {
  if (session->status != UP_EXIT_BAD_INPUT && status != UP_EXIT_ANSWERED)
    session->status = status;
}

static char *answer(Session *session, const char *text, gssize length, GError **error) {
  up_cli_restart_clock(session->cli);

  g_autoptr(UpResult) result = up_cli_evaluate(session->cli, text, length, true, error);
  if (result == NULL)
    return NULL;
  if (session->format->json)
    return up_json_of_result(result, error);

  g_autofree char *printed = up_result_to_text(result, session->format->notation, error);
  if (printed == NULL || result->basis == NULL)
    return g_steal_pointer(&printed);
  return g_strdup_printf("%s (%s)", printed, result->basis);
}

static void evaluate_line(Session *session, const char *text, gssize length) {
  g_autoptr(GError) error = NULL;
  g_autofree char *line = answer(session, text, length, &error);

  if (line == NULL) {
    /* A result that is beyond a limit is the fault of the whole line. */
    up_error_add_column(&error, 1);
    note_status(session, up_cli_error_status(error));
    if (up_cli_error_status(error) == UP_EXIT_BAD_INPUT && !session->errors_in_output) {
      up_cli_fail(error);
      return;
    }
    line = session->format->json ? up_json_of_error(error) : up_cli_error_line(error);
  }

  /* Only a string can hold the end of a line. */
  if (!up_cli_print_line(g_strdelimit(line, "\r\n", ' '))) {
    session->output_failed = true;
    note_status(session, UP_EXIT_BAD_INPUT);
  }
}

/* CRLF ends a line and then a blank one, which gives no output. */
static bool ends_line(int c) {
  return c == EOF || c == '\n' || c == '\r';
}

/* Stops as soon as the line is too long for the reader to accept. Returns the last character that
 * it read. */
static int read_line(FILE *file, GString *line) {
  int c = 0;

  g_string_truncate(line, 0);
  while (line->len <= UP_LIMIT_TEXT_BYTES && !ends_line(c = getc_unlocked(file)))
    g_string_append_c(line, (char)c);
  return c;
}

static void evaluate_lines(Session *session, FILE *file) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  g_autoptr(GString) line = g_string_new(NULL);
  int last = 0;

  while (last != EOF && !session->output_failed) {
    last = read_line(file, line);
    if (ferror(file))
      return;

    bool marked = line->len <= UP_LIMIT_TEXT_BYTES && g_str_has_prefix(line->str, byte_order_mark);
    const char *text = marked ? line->str + strlen(byte_order_mark) : line->str;
    gsize length = line->str + line->len - text;
    if (text[0] != '#' && (strspn(text, " \t\f\v") < length || length > UP_LIMIT_TEXT_BYTES))
      evaluate_line(session, text, (gssize)length);

    while (!ends_line(last))
      last = getc_unlocked(file);
  }
}

static void evaluate_file(Session *session, const char *path) {
  FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "rbe");

  session->errors_in_output = true;
  if (file != NULL)
    evaluate_lines(session, file);

  if (file == NULL || ferror(file)) {
    const char *reason = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GError) error =
        g_error_new(UP_ERROR, UP_ERROR_INPUT, _("cannot read %s: %s"), name, reason);

    note_status(session, up_cli_fail(error));
  }
  if (file != NULL && file != stdin)
    (void)fclose(file);
}

UpExit up_cli_eval(char **arguments) {
  g_auto(GStrv) paths = NULL;
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
      {"file", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths,
       N_("Evaluate each line of a file, where - is standard input"), N_("FILE")},
      {"format", 0, 0, G_OPTION_ARG_STRING, &format,
       N_("Print as ascii (the default), unicode, latex or json"), N_("FORMAT")},
      {0},
  };
  g_autoptr(UpCli) cli = up_cli_new(arguments, _("eval EXPRESSION..."),
                                    _("Prints one line for each expression."), entries);

  if (cli == NULL)
    return UP_EXIT_USAGE;

  const char *const *expressions = up_cli_operands(cli);
  Session session = {.cli = cli, .format = find_format(format != NULL ? format : "ascii")};
  if (session.format == NULL)
    return up_cli_usage_error(_("--format needs ascii, unicode, latex or json, not “%s”"), format);
  if ((paths == NULL) == (expressions[0] == NULL))
    return up_cli_usage_error(_("eval needs either expressions or --file"));

  for (char **path = paths; path != NULL && *path != NULL && !session.output_failed; path++)
    evaluate_file(&session, *path);
  for (; *expressions != NULL && !session.output_failed; expressions++)
    evaluate_line(&session, *expressions, -1);
  return session.status;
}
