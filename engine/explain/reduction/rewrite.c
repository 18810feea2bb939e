#include "engine/explain/reduction/rewrite.h"

#include "engine/values/order.h"

enum {
  /* Options of one side that the usual order strikes out one at a time. Moves repeat themselves
   * more than typed options do. */
  MOST_UNSWEPT_TYPED = 5,
  MOST_UNSWEPT_PLAYED = 3,
  MOST_REWRITES = 2 * UP_DRAFT_MOST_TYPED,
};

static const char *const kind_words[UP_N_CHOSEN_REWRITES] = {"strike", "bypass", "number", "name"};

/* Of the siblings that are at least as good, the first that none of the others beats; or NULL. */
static UpDraftNode *best_sibling(UpWorker *worker, const UpDraftNode *option) {
  const GPtrArray *siblings = option->parent->options[option->side];
  UpDraftNode *best = NULL;

  for (guint i = 0; i < siblings->len && !up_worker_tick(worker); i++) {
    UpDraftNode *sibling = siblings->pdata[i];

    if (sibling != option && (best == NULL || best->value != sibling->value) &&
        up_no_better(worker, option->side, (best != NULL ? best : option)->value, sibling->value))
      best = sibling;
  }
  return best;
}

/* Of the replies that reverse it, the first that leaves the fewest options; or NULL. */
static UpDraftNode *reversing_reply(UpDraft *draft, UpDraftNode *option) {
  const UpSide side = option->side;
  const UpSide other = up_opponent(side);
  const guint32 count = MIN(up_draft_n_options(option, other), UP_DRAFT_MOST_OPTIONS);
  /* A nimber's options come in that order already. */
  const bool is_sorted = option->settled && option->form->kind == UP_FORM_NUMBER_UP_STAR;
  guint32 fewest = UP_DRAFT_MOST_OPTIONS + 1;
  UpDraftNode *best = NULL;

  for (guint32 i = 0; i < count && !(is_sorted && best != NULL); i++) {
    if (up_worker_tick(draft->worker) ||
        !up_no_better(draft->worker, side, up_draft_option_value(draft, option, other, i),
                      option->parent->value))
      continue;

    UpDraftNode *reply = up_draft_option(draft, option, other, i);
    if (up_draft_n_options(reply, side) < fewest) {
      fewest = up_draft_n_options(reply, side);
      best = reply;
    }
  }
  return best;
}

bool up_rewrite_plan(UpDraft *draft, UpDraftNode *node, UpRewriteKind kind, UpRewrite *rewrite) {
  const bool removes = kind == UP_REWRITE_STRIKE || kind == UP_REWRITE_BYPASS;
  UpDraftNode *host = removes ? node->parent : node;

  *rewrite = (UpRewrite){kind, host, .option = removes ? node : NULL};
  if (host == NULL || host->settled)
    return false;
  if (!removes)
    return up_value_is_number(draft->worker, host->value)
               ? kind == UP_REWRITE_NUMBER
               : kind == UP_REWRITE_NAME && up_draft_is_reduced(draft, host);

  rewrite->witness =
      kind == UP_REWRITE_STRIKE ? best_sibling(draft->worker, node) : reversing_reply(draft, node);
  return rewrite->witness != NULL;
}

static guint place_of(const UpDraftNode *option) {
  guint index = 0;

  g_ptr_array_find(option->parent->options[option->side], option, &index);
  return index;
}

/* Of equal options the first stays. */
static bool plan_usual_strike(UpDraft *draft, UpDraftNode *option, UpRewrite *rewrite) {
  option->undominated =
      option->undominated || !up_rewrite_plan(draft, option, UP_REWRITE_STRIKE, rewrite) ||
      (rewrite->witness->value == option->value && place_of(rewrite->witness) > place_of(option));
  rewrite->sweeps = option->parent->options[option->side]->len >
                    (draft->is_played ? MOST_UNSWEPT_PLAYED : MOST_UNSWEPT_TYPED);
  return !option->undominated;
}

static bool plan_usual_bypass(UpDraft *draft, UpDraftNode *option, UpRewrite *rewrite) {
  option->irreversible =
      option->irreversible || !up_rewrite_plan(draft, option, UP_REWRITE_BYPASS, rewrite);
  return !option->irreversible;
}

typedef bool (*OptionTest)(UpDraft *draft, UpDraftNode *option, UpRewrite *rewrite);

static UpDraftNode *find_option(UpDraft *draft, const UpDraftNode *host, OptionTest test,
                                UpRewrite *rewrite) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < host->options[side]->len; i++)
      if (test(draft, host->options[side]->pdata[i], rewrite))
        return host->options[side]->pdata[i];
  return NULL;
}

static bool is_unsettled(G_GNUC_UNUSED UpDraft *draft, UpDraftNode *option,
                         G_GNUC_UNUSED UpRewrite *rewrite) {
  return !option->settled;
}

static bool is_no_number(UpDraft *draft, UpDraftNode *option, G_GNUC_UNUSED UpRewrite *rewrite) {
  return !up_value_is_number(draft->worker, option->value);
}

static UpDraftNode *next_host(UpDraft *draft) {
  UpDraftNode *host = draft->cursor;

  while (host->settled)
    host = host->parent;
  for (UpDraftNode *lower = host; lower != NULL;
       lower = find_option(draft, host, is_unsettled, NULL))
    host = lower;
  return host;
}

UpRewrite up_rewrite_usual(UpDraft *draft) {
  UpRewrite rewrite = {UP_REWRITE_NAME, .host = draft->root};

  if (draft->root->settled)
    return rewrite;
  if (draft->n_rewrites >= MOST_REWRITES)
    return (UpRewrite){UP_REWRITE_LEAP, .host = draft->root};

  UpDraftNode *host = draft->cursor = next_host(draft);
  if (up_rewrite_plan(draft, host, UP_REWRITE_NAME, &rewrite) ||
      find_option(draft, host, plan_usual_strike, &rewrite) != NULL ||
      (find_option(draft, host, is_no_number, NULL) != NULL &&
       find_option(draft, host, plan_usual_bypass, &rewrite) != NULL) ||
      up_rewrite_plan(draft, host, UP_REWRITE_NUMBER, &rewrite))
    return rewrite;
  return (UpRewrite){UP_REWRITE_LEAP, .host = host};
}

bool up_rewrite_removes(UpDraft *draft, const UpRewrite *rewrite, const UpDraftNode *node) {
  return node == rewrite->option ||
         (rewrite->sweeps && node->parent == rewrite->host && node != rewrite->witness &&
          node->side == rewrite->option->side &&
          up_no_better(draft->worker, node->side, node->value, rewrite->witness->value));
}

static void add_replacements(UpDraft *draft, const UpRewrite *rewrite, GPtrArray *options) {
  const UpSide side = rewrite->option->side;
  const GPtrArray *siblings = rewrite->host->options[side];
  g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < siblings->len; i++) {
    const UpDraftNode *sibling = siblings->pdata[i];

    if (sibling->settled && sibling != rewrite->option)
      g_hash_table_add(present, GUINT_TO_POINTER(sibling->value));
  }
  for (guint32 i = 0; i < up_draft_n_options(rewrite->witness, side); i++) {
    const UpValue value = up_draft_option_value(draft, rewrite->witness, side, i);
    const bool is_settled =
        rewrite->witness->settled || up_draft_option(draft, rewrite->witness, side, i)->settled;

    if (!is_settled || !g_hash_table_contains(present, GUINT_TO_POINTER(value)))
      g_ptr_array_add(options, up_draft_option(draft, rewrite->witness, side, i));
  }
}

static void remove_options(UpDraft *draft, const UpRewrite *rewrite) {
  UpDraftNode *host = rewrite->host;
  const UpSide side = rewrite->option->side;
  g_autoptr(GPtrArray) before = host->options[side];
  GPtrArray *after = g_ptr_array_new();

  for (guint i = 0; i < before->len; i++) {
    UpDraftNode *option = before->pdata[i];

    if (!up_rewrite_removes(draft, rewrite, option)) {
      g_ptr_array_add(after, option);
      continue;
    }
    option->parent = NULL;
    if (rewrite->kind == UP_REWRITE_BYPASS)
      add_replacements(draft, rewrite, after);
  }
  host->options[side] = after;

  const bool has_newcomers = after->len >= before->len;
  for (guint i = 0; has_newcomers && i < after->len; i++) {
    UpDraftNode *option = after->pdata[i];

    option->undominated = false;
    option->irreversible &= option->parent == host;
    option->parent = host;
  }
}

void up_rewrite_apply(UpDraft *draft, const UpRewrite *rewrite) {
  UpDraftNode *host = rewrite->host;

  draft->n_rewrites++;
  draft->is_finished = rewrite->kind == UP_REWRITE_NAME && host == draft->root;
  if (host != draft->cursor)
    draft->cursor = draft->root;

  if (rewrite->option != NULL)
    remove_options(draft, rewrite);
  else if (!host->settled)
    up_draft_fold(draft, host);
  up_draft_refresh(draft, host);
}

char *up_choice_new(const UpDraft *draft, UpRewriteKind kind, const UpDraftNode *node) {
  g_autofree char *path = up_draft_path(node);

  return g_strdup_printf("%u:%s:%s", up_rewrite_next_step(draft), kind_words[kind], path);
}

guint up_choice_step(const char *choice) {
  char *end = NULL;
  const guint64 step = g_ascii_isdigit(*choice) ? g_ascii_strtoull(choice, &end, 10) : 0;

  return step > 0 && step <= G_MAXINT && *end == ':' ? (guint)step : 0;
}

bool up_choice_plan(UpDraft *draft, const char *choice, UpRewrite *rewrite) {
  g_auto(GStrv) fields = g_strsplit(choice, ":", 3);
  UpDraftNode *node = g_strv_length(fields) == 3 ? up_draft_follow(draft, fields[2]) : NULL;

  for (UpRewriteKind kind = 0; node != NULL && kind < UP_N_CHOSEN_REWRITES; kind++)
    if (g_str_equal(fields[1], kind_words[kind]))
      return up_rewrite_plan(draft, node, kind, rewrite);
  return false;
}
