#include "engine/language/evaluate.h"

#include "engine/games/chess/exchange.h"
#include "engine/language/evaluator.h"
#include "engine/language/print.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Sets the source's text to a copy that ends with NUL, which the caller frees. */
static char *open_source(UpSource *source, const UpRequest *request) {
  gsize length = request->length < 0 ? strlen(request->text) : (gsize)request->length;
  const char *end = NULL;

  source->text = "";
  if (length > UP_LIMIT_TEXT_BYTES)
    return up_source_fail_limit(source, source->text,
                                _("the text is longer than the limit of %d MB"),
                                UP_LIMIT_TEXT_BYTES >> 20);
  if (!up_worker_charge(source->worker, length))
    return NULL;

  bool valid = g_utf8_validate_len(request->text, length, &end);
  char *copy = g_strndup(request->text, end - request->text);
  source->text = copy;
  if (!valid)
    up_source_fail(source, copy + (end - request->text), "%s",
                   *end == '\0' ? _("the text has a NUL byte") : _("the text is not valid UTF-8"));
  return copy;
}

static UpResult *evaluate_root(UpEvaluator *evaluator, const UpNode *root, bool resolve) {
  if (resolve && root->kind <= UP_NODE_SUM &&
      (root->typed || (root->kind != UP_NODE_SUM && root->kind != UP_NODE_NEGATIVE)))
    return up_result_of_value(evaluator->worker, up_node_value(evaluator, root));

  g_autoptr(UpResult) result = up_node_result_or_bound(evaluator, root);
  if (result == NULL || !resolve)
    return g_steal_pointer(&result);
  return up_result_resolve(evaluator->worker, result);
}

static UpResult *evaluate_line_result(UpEvaluator *evaluator, const UpNode *root, bool resolve) {
  g_autoptr(UpResult) result = evaluate_root(evaluator, root, resolve);

  return result != NULL ? up_result_with_basis(result, *evaluator->basis) : NULL;
}

/* A text that is no expression may be a FEN, a PGN or ICN, as it was pasted. */
static void read_as_chess(UpSource *source, const UpRequest *request, UpEvaluation *evaluation) {
  GError *error = NULL;
  g_autoptr(UpPosition) board =
      up_any_chess_read(source->text, strlen(source->text), UP_LOSS_DETAIL, &error);

  g_clear_error(&source->error);
  if (board == NULL) {
    up_source_take_error(source, source->text, error);
    return;
  }

  g_autoptr(UpSum) sum = up_sum_new(&board, 1);
  g_autoptr(UpResult) position = up_result_new_position(sum);
  evaluation->echo = up_sum_to_text(sum, NULL);
  evaluation->note = g_strdup(up_sum_note(sum));
  evaluation->result =
      request->resolve ? up_result_resolve(source->worker, position) : g_steal_pointer(&position);
}

/* A result that is shared came from an earlier name, and has its warning already. */
static void warn_with_note(UpEvaluation *evaluation) {
  UpResult *result = evaluation->result;

  if (result != NULL && g_atomic_ref_count_compare(&result->references, 1) &&
      result->warning == NULL)
    result->warning = g_strdup(evaluation->note);
}

static UpEvaluation *evaluate_line(UpWorker *worker, const UpRequest *request, bool game_only,
                                   GError **error) {
  UpSource source = {.worker = worker};
  bool has_lost_moves = false;
  g_autofree char *basis = NULL;
  g_autoptr(UpEvaluation) evaluation = g_new0(UpEvaluation, 1);
  UpEvaluator evaluator = {&source,         worker, request,          false,
                           &has_lost_moves, &basis, &evaluation->note};
  g_autofree char *text = open_source(&source, request);
  g_autoptr(UpTree) tree = up_tree_new(worker);
  const bool is_sound = text != NULL && source.error == NULL;
  const char *name = NULL;
  const UpNode *root = text != NULL ? up_parse(&source, tree, request->scope, &name) : NULL;

  if (root == NULL && is_sound && !game_only && up_text_is_any_chess(text, strlen(text))) {
    read_as_chess(&source, request, evaluation);
  } else if (root != NULL && game_only && name != NULL) {
    up_source_fail(&source, text, _("a name cannot be given here"));
  } else if (root != NULL && game_only) {
    evaluation->result = up_node_game(&evaluator, root);
  } else if (root != NULL) {
    evaluation->name = g_strdup(name);
    evaluation->echo = up_echo(root, name, up_tree_ordinal_operators(tree));
    evaluation->result = evaluate_line_result(&evaluator, root, request->resolve && name == NULL);
    up_source_stopped(&source, root->place);
    /* A result that is shared came from an earlier name, and is marked already. */
    if (name != NULL && evaluation->result != NULL &&
        g_atomic_ref_count_compare(&evaluation->result->references, 1))
      evaluation->result->has_lost_moves = has_lost_moves;
  }
  warn_with_note(evaluation);
  return up_source_finish(&source, error) ? g_steal_pointer(&evaluation) : NULL;
}

UpEvaluation *up_evaluate(UpWorker *worker, const UpRequest *request, GError **error) {
  return evaluate_line(worker, request, false, error);
}

void up_evaluation_free(UpEvaluation *evaluation) {
  g_clear_pointer(&evaluation->result, up_result_unref);
  g_free(evaluation->name);
  g_free(evaluation->echo);
  g_free(evaluation->note);
  g_free(evaluation);
}

UpSum *up_read_sum(UpWorker *worker, const char *text, GError **error) {
  UpRequest request = {.text = text, .length = -1};
  g_autoptr(UpEvaluation) evaluation = evaluate_line(worker, &request, true, error);

  if (evaluation == NULL)
    return NULL;
  g_assert(evaluation->result != NULL);
  return up_sum_ref(evaluation->result->sum);
}
