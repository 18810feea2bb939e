/* The functions that build a tree into a position of infinite chess. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/trees/verify.h"
#include "engine/games/chess/position.h"
#include "engine/language/functions.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_WIDTH = 3,
};

typedef struct {
  UpTreeStyle style;
  guint width; /* 0 unless it is given */
} Options;

static bool read_dimensions(const UpResult *argument, Options *options, GError **error) {
  const bool is_flat = mpq_cmp_ui(argument->form->number, 2, 1) == 0;

  options->style = is_flat ? UP_BY_CHECKS : UP_BY_STAIRS;
  if (is_flat || mpq_cmp_ui(argument->form->number, 3, 1) == 0)
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("a tree is built in 2 dimensions or in 3"));
  return false;
}

static bool read_style(const char *name, Options *options, GError **error) {
  const bool is_flat = options->style != UP_BY_STAIRS;

  for (UpTreeStyle style = 0; style < UP_N_TREE_STYLES; style++)
    if (g_ascii_strcasecmp(name, up_tree_style_name(style)) == 0 &&
        is_flat == (style != UP_BY_STAIRS)) {
      options->style = style;
      return true;
    }
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("the styles are \"checks\", \"zugzwang\" and \"both\" in 2 dimensions, and "
                "\"stairs\" in 3"));
  return false;
}

static bool read_width(const UpCall *call, const UpResult *argument, Options *options,
                       GError **error) {
  g_autoptr(UpOrdinal) ordinal = up_result_as_ordinal(call->worker, argument, NULL);
  gulong width = 0;

  if (ordinal == NULL || !up_ordinal_is_finite(ordinal) || up_ordinal_is_zero(ordinal)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the width is a whole number from 1"));
    return false;
  }
  /* A family that is wider passes the limit on nodes anyway. */
  options->width =
      up_ordinal_get_ui(ordinal, UP_LIMIT_FINITE_TREE, &width) ? width : UP_LIMIT_FINITE_TREE;
  return true;
}

static bool read_options(const UpCall *call, Options *options, GError **error) {
  if (!read_dimensions(call->arguments[1], options, error))
    return false;
  for (guint i = 2; i < call->n_arguments; i++) {
    const UpResult *argument = call->arguments[i];

    if (argument->kind == UP_RESULT_STRING ? !read_style(argument->text, options, error)
                                           : !read_width(call, argument, options, error))
      return false;
  }
  return true;
}

static UpEmbedding *build(const UpCall *call, GError **error) {
  const UpWellTree *whole = up_call_tree(call, 0, error);
  Options options = {0};

  if (whole == NULL || !read_options(call, &options, error))
    return NULL;

  g_autoptr(UpFiniteTree) tree =
      up_finite_tree_prune(whole, options.width > 0 ? options.width : USUAL_WIDTH, error);
  if (tree == NULL)
    return NULL;
  if (options.style != UP_BY_STAIRS && options.width == 0 && !up_finite_tree_is_whole(tree)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("a flat board holds no endless branching: build the tree in 3 dimensions, or "
                  "give a width, as in %s(T, 2, 3)"),
                call->name);
    return NULL;
  }

  UpEmbedding *embedding = up_embedding_new(tree, options.style, error);
  if (embedding != NULL)
    up_worker_charge(call->worker, up_chess_bytes(embedding->chess));
  up_worker_should_stop_now(call->worker);
  return embedding;
}

static UpResult *chess_from_tree(const UpCall *call, GError **error) {
  g_autoptr(UpEmbedding) embedding = build(call, error);

  if (embedding == NULL)
    return NULL;
  return up_result_of_position(up_chess_position_new(
      &(UpChessGame){.study.chess = embedding->chess, .frame = embedding->frame}));
}

static UpResult *verify(const UpCall *call, GError **error) {
  g_autoptr(UpEmbedding) embedding = build(call, error);
  g_autoptr(UpDrive) drive =
      embedding != NULL ? up_embedding_verify(call->worker, embedding, error) : NULL;

  if (drive == NULL)
    return NULL;
  return up_result_resting_on(
      up_result_new_ordinal(drive->value),
      g_strdup(drive->is_sampled
                   ? _("the main line; White’s plan mates against every reply, with samples of the "
                       "endless diagonals, and every leaf that is built can be reached")
                   : _("the main line; White’s plan mates against every reply, and every leaf can "
                       "be reached")));
}

const UpFunction *up_chess_tree_functions(void) {
  static const UpFunction functions[] = {
      {"ChessFromTree", "ChessFromTree(T, 3, width, style)",
       N_("The chess position, in 2 or 3 dimensions, in which Black’s king must climb a tree"),
       "xnxx??", chess_from_tree},
      {"VerifyChessFromTree", "VerifyChessFromTree(T, 3, width, style)",
       N_("Checks that position by the rules, and gives the length of its main line"), "xnxx??",
       verify},
      {0},
  };

  return functions;
}
