#include "app/cli/export.h"

#include "app/cli/chess-file.h"
#include "app/cli/figure-options.h"
#include "app/cli/window-option.h"
#include "engine/document/file.h"
#include "engine/document/format.h"
#include "engine/language/figures.h"
#include "widgets/figures/export.h"
#include "widgets/figures/page-figure.h"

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
  gboolean no_sentences;
  gboolean misere;
  GStrv shown;
  GStrv hidden;
  int span;
  UpFigureOptions figure;
  char *page_text;
  guint64 page; /* from 1; or 0 for the current one */
  char *window_text;
  UpBox window;
  guint window_block;
} Settings;

typedef enum {
  SUBJECT_BOARDS,
  SUBJECT_FIGURE,
  SUBJECT_PAGE,
  SUBJECT_WINDOW,
} Subject;

static void clear_settings(Settings *settings) {
  g_free(settings->output);
  g_free(settings->page_text);
  g_free(settings->window_text);
  g_strfreev(settings->shown);
  g_strfreev(settings->hidden);
  up_figure_options_clear(&settings->figure);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, clear_settings)

static bool names_document(const char *path) {
  const char *suffix = strrchr(path, '.');
  return suffix != NULL && g_ascii_strcasecmp(suffix, UP_DOCUMENT_SUFFIX) == 0;
}

static UpDocument *read_expression(UpCli *cli, const char *text, const Settings *settings,
                                   Subject *subject, GError **error) {
  g_autoptr(UpResult) given = up_cli_evaluate(cli, text, -1, false, error);
  if (given == NULL)
    return NULL;

  g_autoptr(UpResult) result = up_result_to_show(given);
  if (result == NULL) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("only a position, a value, an ordinal or a figure such as Thermograph(G) can be "
                  "exported"));
    return NULL;
  }
  *subject = result->kind == UP_RESULT_FIGURE ? SUBJECT_FIGURE : SUBJECT_BOARDS;

  /* A document shows a plain thermograph as the window does: beside its game. */
  bool plain = names_document(settings->output) && !up_figure_options_given(&settings->figure);
  g_autoptr(UpBlock) block = *subject == SUBJECT_FIGURE && !plain
                                 ? up_figure_block_new(result, NULL)
                                 : up_block_new_for_result(result);
  g_autoptr(UpPage) page = up_page_new(NULL, &block, 1);
  return up_document_new(&page, 1, 0);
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

/* G_MAXUINT if a name is not an overlay's. */
static guint overlays_named(GStrv names) {
  guint flags = 0;

  for (; names != NULL && *names != NULL; names++)
    flags |=
        up_view_flag_named(*names) >= UP_VIEW_COLOURING ? up_view_flag_named(*names) : G_MAXUINT;
  return flags;
}

static UpBlock *apply_to_sum(const UpSumBlock *block, const Settings *settings, GError **error) {
  UpSumBlock state = *block;

  if (settings->misere && !up_sum_can_be_misere(block->sum)) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("--misere is for impartial games alone, on finite boards"));
    return NULL;
  }
  state.view |= (settings->coordinates ? UP_VIEW_COORDINATES : 0) |
                (settings->regions ? UP_VIEW_REGIONS : 0) |
                (settings->flip ? UP_VIEW_THERMOGRAPH_FLIPPED : 0) |
                overlays_named(settings->shown);
  state.view &= ~overlays_named(settings->hidden);
  state.span = settings->span != 0 ? (guint)settings->span : state.span;
  state.is_misere |= settings->misere;
  return up_sum_block_from_state(&state);
}

static UpBlock *apply_options(UpCli *cli, const UpBlock *block, const Settings *settings,
                              GError **error) {
  if (up_block_as_sum(block) != NULL)
    return apply_to_sum(up_block_as_sum(block), settings, error);
  if (up_block_as_figure(block) != NULL)
    return up_figure_options_apply(&settings->figure, settings->flip, cli,
                                   up_block_as_figure(block), error);
  return up_block_ref(block);
}

/* Takes the document, and returns it with the options set in its current page. */
static UpDocument *apply_to_page(UpCli *cli, UpDocument *taken, const Settings *settings,
                                 GError **error) {
  g_autoptr(UpDocument) document = taken;

  for (guint i = 0; i < up_document_current_page(document)->n_blocks; i++) {
    g_autoptr(UpDocument) before = g_steal_pointer(&document);
    g_autoptr(UpBlock) block =
        apply_options(cli, up_document_current_page(before)->blocks[i], settings, error);
    if (block == NULL)
      return NULL;
    document = up_document_replace_block(before, before->current, i, block);
  }
  return g_steal_pointer(&document);
}

/* A file is the same in every locale, so between these two the thread translates no words. */
static locale_t leave_locale(void) {
  return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void restore_locale(locale_t before) {
  locale_t plain = uselocale(before);

  if (plain != before)
    freelocale(plain);
}

typedef struct {
  const UpPage *page;
  UpSteps steps;
  const UpPageFacts *bare;
} Question;

static gpointer find_figures(UpWorker *worker, gpointer data, GError **error) {
  const Question *question = data;
  locale_t before = leave_locale();
  UpPageFacts *facts =
      up_page_facts_compute(worker, question->page, (UpPageNeeds){.steps = question->steps}, error);

  restore_locale(before);
  return facts;
}

static gpointer find_values(UpWorker *worker, gpointer data, G_GNUC_UNUSED GError **error) {
  const Question *question = data;

  return up_page_facts_add_values(worker, question->page, question->bare);
}

static UpPageFacts *ask(UpCli *cli, UpJobFunc find, Question question, double seconds,
                        GError **error) {
  UpJobSpec job = {.run = find,
                   .data = &question,
                   .free_result = (GDestroyNotify)up_page_facts_unref,
                   .time_limit = seconds};

  return up_cli_run(cli, &job, error);
}

static bool has_dial(const UpPageFacts *facts) {
  for (guint i = 0; i < facts->n_blocks; i++) {
    const GPtrArray *exhibits = facts->blocks[i].exhibits;
    if (exhibits != NULL && ((const UpExhibit *)exhibits->pdata[0])->dial.title != NULL)
      return true;
  }
  return false;
}

static UpFigure *new_figure(const Settings *settings, Subject subject, const UpPage *page,
                            const UpPageFacts *facts) {
  locale_t before = leave_locale();
  UpFigure *figure =
      subject == SUBJECT_PAGE ? up_page_figure_new(page, facts)
      : subject == SUBJECT_WINDOW
          ? up_block_window_figure_new(up_page_find_sum(page, NULL), settings->window,
                                       &facts->blocks[settings->window_block])
      : subject == SUBJECT_BOARDS
          ? up_block_figure_new(up_page_find_sum(page, NULL), &facts->blocks[0])
          : up_exhibits_figure_new(facts->blocks[0].exhibits, !settings->no_sentences);

  restore_locale(before);
  return figure;
}

/* No value is an answer to `eval`, but here it leaves nothing to draw. */
static UpExit fail(const GError *error) {
  return up_cli_fail(error) == UP_EXIT_UNKNOWN ? UP_EXIT_UNKNOWN : UP_EXIT_BAD_INPUT;
}

static UpExit fail_to_write(const char *path, GError **error) {
  g_prefix_error(error, "%.200s: ", path);
  return up_cli_fail(*error);
}

static bool names_b_file(const char *path) {
  return g_str_has_suffix(path, UP_B_FILE_SUFFIX);
}

static UpExit export_b_file(const UpPageFacts *facts, const char *path) {
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < facts->n_blocks; i++) {
    const UpExhibit *exhibit =
        facts->blocks[i].exhibits != NULL ? facts->blocks[i].exhibits->pdata[0] : NULL;

    if (exhibit != NULL && exhibit->kind->b_file != NULL)
      return up_exhibit_save_b_file(exhibit, path, &error) ? UP_EXIT_ANSWERED
                                                           : fail_to_write(path, &error);
  }
  return up_cli_usage_error(
      _("a .txt file is the b-file of a sequence, such as GrundyPlot(Kayles(), 100)"));
}

static void print_note(const char *note) {
  if (note != NULL)
    g_printerr("%s: %s\n", _("note"), note);
}

static UpExit export_chess(const UpPage *page, const Settings *settings) {
  const char *path = settings->output;
  const char *complaint = up_chess_file_check(page, path);
  if (complaint != NULL)
    return up_cli_usage_error("%s", complaint);

  g_autofree char *note = NULL;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = up_chess_file_line(
      page, path, settings->window_text != NULL ? &settings->window : NULL, &note, &error);
  if (text == NULL) {
    g_prefix_error(&error, "--window: ");
    return fail(error);
  }

  g_autofree char *line = g_strconcat(text, "\n", NULL);
  if (!up_file_replace(path, line, strlen(line), &error))
    return fail_to_write(path, &error);
  print_note(note);
  return UP_EXIT_ANSWERED;
}

static UpExit export_figure(UpCli *cli, const Settings *settings, Subject subject,
                            const UpPage *page, UpExportFormat format) {
  Question question = {page, up_figure_options_steps(&settings->figure), NULL};
  g_autoptr(GError) error = NULL;
  g_autoptr(UpPageFacts) bare = ask(cli, find_figures, question, 0, &error);
  if (bare == NULL)
    return fail(error);
  if (settings->figure.dial != NULL && !has_dial(bare))
    return up_cli_usage_error(_("--dial is for a figure with a slider, such as Cooling(G)"));
  if (names_b_file(settings->output))
    return export_b_file(bare, settings->output);

  g_autoptr(GError) unknown = NULL;
  g_autoptr(UpPageFacts) valued = NULL;
  question.bare = bare;
  if (up_page_find_sum(page, NULL) != NULL &&
      (subject == SUBJECT_PAGE ? !settings->no_values : settings->values))
    valued = ask(cli, find_values, question, settings->values ? 0 : PATIENCE, &unknown);

  g_autoptr(UpFigure) figure = new_figure(settings, subject, page, valued != NULL ? valued : bare);
  UpExportOptions options = {.format = format, .greyscale = settings->greyscale};
  if (!up_figure_export_file(figure, &options, settings->output, &error))
    return fail_to_write(settings->output, &error);
  if (unknown == NULL)
    return UP_EXIT_ANSWERED;

  g_autofree char *line = up_cli_error_line(unknown);
  g_printerr("%s\n%s\n", line, _("The figure was written without its values."));
  return settings->values ? UP_EXIT_UNKNOWN : UP_EXIT_ANSWERED;
}

/* What is wrong with the arguments, or NULL. Sets the page, and the format of a figure. */
static const char *check_usage(Settings *settings, const char *const *operands,
                               UpExportFormat *format) {
  if (operands[0] == NULL || operands[1] != NULL)
    return _("export takes one expression or file");
  if (settings->output == NULL)
    return _("export needs -o and the name of the file to write");
  if (!names_document(settings->output) && !names_b_file(settings->output) &&
      !up_output_is_chess(settings->output) && !up_export_format_for_path(settings->output, format))
    return _("the output's name must end in .svg, .pdf, .png, .tex, .txt, .fen, .icn or .upstar");
  if (settings->window_text != NULL && !up_output_is_chess(settings->output) &&
      !up_export_format_for_path(settings->output, format))
    return _("--window is for a picture (.svg, .pdf, .png or .tex), or for .fen or .icn");
  if (settings->values && settings->no_values)
    return _("--values and --no-values exclude each other");
  if ((overlays_named(settings->shown) | overlays_named(settings->hidden)) == G_MAXUINT)
    return _("--show and --hide take colouring, grundy, heat-map, golden-lines, from-one, "
             "nim-sum, heap-sizes, pairs, from-black or key-moves");
  if (settings->span != 0 && (settings->span < UP_LEAST_SPAN || settings->span > UP_MOST_SPAN))
    return _("--span takes a number of squares from 8 to 1000");
  if (settings->page_text != NULL &&
      !g_ascii_string_to_unsigned(settings->page_text, 10, 1, G_MAXUINT, &settings->page, NULL))
    return _("--page takes a page's number, counted from 1");
  return up_figure_options_check(&settings->figure);
}

static UpExit export_operand(UpCli *cli, Settings *settings, UpExportFormat format) {
  const char *operand = up_cli_operands(cli)[0];
  bool file = names_document(operand) || up_path_is_chess(operand) ||
              (strpbrk(operand, "./") != NULL && g_file_test(operand, G_FILE_TEST_IS_REGULAR));
  if (!file && settings->page > 1)
    return up_cli_usage_error(_("--page is for a document, and not for an expression"));

  Subject subject = SUBJECT_PAGE;
  g_autoptr(GError) error = NULL;
  g_autoptr(UpDocument) document = file ? read_file(cli, operand, settings->page, &error)
                                        : read_expression(cli, operand, settings, &subject, &error);
  if (document == NULL)
    return fail(error);
  if (document->is_imported)
    print_note(up_sum_note(up_page_subject(up_document_current_page(document))));
  if (up_figure_options_given(&settings->figure) &&
      up_page_find_figure(up_document_current_page(document)) == NULL)
    return up_cli_usage_error(
        _("--step, --dial, --switch and --choose are for a figure, such as GameTree(G)"));
  document = apply_to_page(cli, document, settings, &error);
  if (document == NULL)
    return fail(error);
  if (settings->window_text != NULL) {
    subject = SUBJECT_WINDOW;
    if (!up_window_option_read(settings->window_text, up_document_current_page(document),
                               &settings->window, &settings->window_block, &error))
      return fail(error);
  }

  if (up_output_is_chess(settings->output))
    return export_chess(up_document_current_page(document), settings);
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
       N_("The file to write: .svg, .pdf, .png, .tex, .txt, .fen, .icn or .upstar"), N_("OUT")},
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
      {"show", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings.shown,
       N_("Draw an overlay on the boards, such as heat-map"), N_("NAME")},
      {"hide", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings.hidden,
       N_("Leave an overlay off, such as nim-sum"), N_("NAME")},
      {"span", 0, 0, G_OPTION_ARG_INT, &settings.span,
       N_("The squares along a side of an endless board"), "N"},
      {"window", 0, 0, G_OPTION_ARG_STRING, &settings.window_text,
       N_("The squares of infinite chess to draw, such as 1,1:9,11"), N_("BOX")},
      {"misere", 0, 0, G_OPTION_ARG_NONE, &settings.misere,
       N_("Let the last player to move lose, and give the outcome for the values"), NULL},
      {"flip", 0, 0, G_OPTION_ARG_NONE, &settings.flip,
       N_("Put a thermograph's positive values on the right"), NULL},
      {"step", 0, 0, G_OPTION_ARG_STRING, &settings.figure.step,
       N_("Which step of a figure: its number, last or all"), "N"},
      {"dial", 0, 0, G_OPTION_ARG_STRING, &settings.figure.dial,
       N_("Where a figure's slider stands"), "X"},
      {"switch", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings.figure.switches,
       N_("Turn on one of a figure's switches"), N_("NAME")},
      {"choose", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings.figure.choices,
       N_("Make a choice in a figure, as a click does"), N_("WORD")},
      {"view", 0, 0, G_OPTION_ARG_STRING, &settings.figure.view,
       N_("How layers are seen, as in “turn=30 tilt=20 layers=0..5”"), N_("WORDS")},
      {"no-sentences", 0, 0, G_OPTION_ARG_NONE, &settings.no_sentences,
       N_("Draw a figure without the words that explain it"), NULL},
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
