#include "app/cli/export.h"

#include "engine/document/format.h"
#include "widgets/figures/export.h"
#include "widgets/figures/page-figure.h"
#include "widgets/figures/thermograph-figure.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* Seconds for values that nobody asked for in so many words, unless --time-limit is given. */
static const double PATIENCE = 10;

typedef struct {
  char *output;
  gboolean greyscale;
  gboolean values;
  gboolean no_values;
  gboolean coordinates;
  gboolean regions;
  gboolean flip;
  char *page_text;
  guint64 page; /* from 1; or 0 for the current one */
} Settings;

typedef enum {
  SUBJECT_BOARDS,
  SUBJECT_THERMOGRAPH,
  SUBJECT_PAGE,
} Subject;

static void clear_settings(Settings *settings) {
  g_free(settings->output);
  g_free(settings->page_text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, clear_settings)

static bool names_document(const char *path) {
  const char *suffix = strrchr(path, '.');
  return suffix != NULL && g_ascii_strcasecmp(suffix, UP_DOCUMENT_SUFFIX) == 0;
}

static UpDocument *read_expression(UpCli *cli, const char *text, Subject *subject, GError **error) {
  g_autoptr(UpResult) result = up_cli_evaluate(cli, text, -1, false, error);
  if (result == NULL)
    return NULL;
  if (result->kind != UP_RESULT_FIGURE && !up_result_is_game(result)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("only a position, a value or a figure such as Thermograph(G) can be exported"));
    return NULL;
  }
  *subject = result->kind == UP_RESULT_FIGURE ? SUBJECT_THERMOGRAPH : SUBJECT_BOARDS;
  return up_document_new_for_sum(result->n_items > 0 ? result->items[0]->sum : result->sum);
}

static UpDocument *read_file(UpCli *cli, const char *path, guint64 page, GError **error) {
  UpJobSpec job = up_document_load_job(path);
  g_autoptr(UpDocument) document = up_cli_run(cli, &job, error);
  if (document != NULL && page <= document->n_pages)
    return up_document_turn_to(document, page > 0 ? page - 1 : document->current);
  if (document != NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("there is no page %u: the last is %u"),
                (guint)page, document->n_pages);
  g_prefix_error(error, "%.200s: ", path);
  return NULL;
}

/* Takes the document, and returns it with the options' views turned on in its current page. */
static UpDocument *apply_views(UpDocument *document, const Settings *settings) {
  guint flags = (settings->coordinates ? UP_VIEW_COORDINATES : 0) |
                (settings->regions ? UP_VIEW_REGIONS : 0) |
                (settings->flip ? UP_VIEW_THERMOGRAPH_FLIPPED : 0);
  for (guint i = 0; i < up_document_current_page(document)->n_blocks; i++) {
    const UpSumBlock *sum = up_block_as_sum(up_document_current_page(document)->blocks[i]);
    if (sum == NULL)
      continue;
    g_autoptr(UpDocument) before = document;
    g_autoptr(UpBlock) block = up_sum_block_set_view(sum, flags, true);
    document = up_document_replace_block(before, before->current, i, block);
  }
  return document;
}

/* A file is the same in every locale, so its words are not translated. */
static UpFigure *new_figure(Subject subject, const UpPage *page, const UpPageFacts *facts) {
  const UpSumBlock *block = up_page_find_sum(page, NULL);
  if (subject == SUBJECT_THERMOGRAPH)
    return up_thermograph_figure_new(
        facts->blocks[0]->analysis,
        &(UpThermographStyle){.flipped = block->view & UP_VIEW_THERMOGRAPH_FLIPPED});
  if (subject == SUBJECT_BOARDS)
    return up_block_figure_new(block, facts != NULL ? facts->blocks[0] : NULL);

  locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  locale_t before = uselocale(plain);
  UpFigure *figure = up_page_figure_new(page, facts);
  uselocale(before);
  if (plain != (locale_t)0)
    freelocale(plain);
  return figure;
}

static UpExit fail_to_write(const char *path, GError **error) {
  g_prefix_error(error, "%.200s: ", path);
  return up_cli_fail(*error);
}

static UpExit export_figure(UpCli *cli, const Settings *settings, Subject subject,
                            const UpPage *page, UpExportFormat format) {
  bool asked = settings->values || subject == SUBJECT_THERMOGRAPH;
  g_autoptr(GError) unknown = NULL;
  g_autoptr(UpPageFacts) facts = NULL;
  if (asked || (subject == SUBJECT_PAGE && !settings->no_values)) {
    UpJobSpec job = up_page_facts_job(page);
    job.time_limit = asked ? 0 : PATIENCE;
    facts = up_cli_run(cli, &job, &unknown);
  }
  if (subject == SUBJECT_THERMOGRAPH && facts != NULL && facts->blocks[0]->analysis == NULL)
    g_set_error(&unknown, UP_ERROR, UP_ERROR_LIMIT, _("the value is beyond the limit on nimbers"));
  if (subject == SUBJECT_THERMOGRAPH && (facts == NULL || unknown != NULL))
    return up_cli_fail(unknown);

  g_autoptr(GError) error = NULL;
  g_autoptr(UpFigure) figure = new_figure(subject, page, facts);
  UpExportOptions options = {.format = format, .greyscale = settings->greyscale};
  if (!up_figure_export_file(figure, &options, settings->output, &error))
    return fail_to_write(settings->output, &error);
  if (unknown == NULL)
    return UP_EXIT_ANSWERED;

  g_autofree char *line = up_cli_error_line(unknown);
  g_printerr("%s\n%s\n", line, _("The figure was written without its values."));
  return asked ? UP_EXIT_UNKNOWN : UP_EXIT_ANSWERED;
}

/* What is wrong with the arguments, or NULL. Sets the page, and the format of a figure. */
static const char *check_usage(Settings *settings, const char *const *operands,
                               UpExportFormat *format) {
  if (operands[0] == NULL || operands[1] != NULL)
    return _("export takes one expression or file");
  if (settings->output == NULL)
    return _("export needs -o and the name of the file to write");
  if (!names_document(settings->output) && !up_export_format_for_path(settings->output, format))
    return _("the output's name must end in .svg, .pdf, .png, .tex or .upstar");
  if (settings->values && settings->no_values)
    return _("--values and --no-values exclude each other");
  if (settings->page_text != NULL &&
      !g_ascii_string_to_unsigned(settings->page_text, 10, 1, G_MAXUINT, &settings->page, NULL))
    return _("--page takes a page's number, counted from 1");
  return NULL;
}

static UpExit export_operand(UpCli *cli, const Settings *settings, UpExportFormat format) {
  const char *operand = up_cli_operands(cli)[0];
  bool file = names_document(operand) ||
              (strpbrk(operand, "./") != NULL && g_file_test(operand, G_FILE_TEST_IS_REGULAR));
  if (!file && settings->page > 1)
    return up_cli_usage_error(_("--page is for a document, and not for an expression"));

  Subject subject = SUBJECT_PAGE;
  g_autoptr(GError) error = NULL;
  g_autoptr(UpDocument) document = file ? read_file(cli, operand, settings->page, &error)
                                        : read_expression(cli, operand, &subject, &error);
  if (document == NULL)
    return up_cli_fail(error) == UP_EXIT_UNKNOWN ? UP_EXIT_UNKNOWN : UP_EXIT_BAD_INPUT;
  document = apply_views(document, settings);

  if (!names_document(settings->output))
    return export_figure(cli, settings, subject, up_document_current_page(document), format);
  if (!up_document_save(document, settings->output, &error))
    return fail_to_write(settings->output, &error);
  return UP_EXIT_ANSWERED;
}

UpExit up_cli_export(char **arguments) {
  g_auto(Settings) settings = {0};
  const GOptionEntry options[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &settings.output,
       N_("The file to write: .svg, .pdf, .png, .tex or .upstar"), N_("OUT")},
      {"greyscale", 0, 0, G_OPTION_ARG_NONE, &settings.greyscale, N_("Use no colour"), NULL},
      {"grayscale", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &settings.greyscale, NULL, NULL},
      {"values", 0, 0, G_OPTION_ARG_NONE, &settings.values,
       N_("Show the values, however long they take"), NULL},
      {"no-values", 0, 0, G_OPTION_ARG_NONE, &settings.no_values,
       N_("Draw a document's page without its values"), NULL},
      {"coordinates", 0, 0, G_OPTION_ARG_NONE, &settings.coordinates,
       N_("Name the rows and columns of boards"), NULL},
      {"regions", 0, 0, G_OPTION_ARG_NONE, &settings.regions,
       N_("Tint the independent regions of boards"), NULL},
      {"flip", 0, 0, G_OPTION_ARG_NONE, &settings.flip,
       N_("Put a thermograph's positive values on the right"), NULL},
      {"page", 0, 0, G_OPTION_ARG_STRING, &settings.page_text,
       N_("The document's page, instead of its current one"), "N"},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(UpCli) cli = up_cli_new(
      arguments, "export EXPRESSION|FILE -o OUT",
      _("Draws a position, a figure such as Thermograph(G), or a document's page."), options);
  if (cli == NULL)
    return UP_EXIT_USAGE;

  UpExportFormat format = UP_EXPORT_SVG;
  const char *complaint = check_usage(&settings, up_cli_operands(cli), &format);
  return complaint != NULL ? up_cli_usage_error("%s", complaint)
                           : export_operand(cli, &settings, format);
}
