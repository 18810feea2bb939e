/* MatingTree(P). A step is a ply. A choice "ply:reply" leaves the longest defence there. */
#include "widgets/figures/mates/tree-exhibit.h"

#include "engine/base/halt.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

static void clear_reply(gpointer reply) {
  g_free(((UpTreeReply *)reply)->text);
}

static void clear_stop(gpointer data) {
  UpTreeStop *stop = data;

  up_position_unref(stop->position);
  g_array_unref(stop->replies);
}

/* The plies of the longest line from each node. A node's branches lead to earlier nodes. */
static guint *measure_nodes(const UpMatingTree *tree) {
  const guint root = up_mating_tree_root(tree);
  guint *heights = g_new0(guint, root + 1);

  for (guint node = 0; node <= root; node++) {
    guint count;
    const UpMatingBranch *branches = up_mating_tree_branches(tree, node, &count);

    for (guint i = 0; i < count; i++)
      heights[node] = MAX(heights[node], heights[branches[i].node] + 1);
  }
  return heights;
}

static int compare_highest_first(gconstpointer a, gconstpointer b, gpointer data) {
  const guint *heights = data;

  return (int)heights[((const UpMatingBranch *)b)->node] -
         (int)heights[((const UpMatingBranch *)a)->node];
}

static char *choice_of(guint ply, guint reply) {
  return g_strdup_printf("%u:%u", ply, reply);
}

static guint chosen_reply(const UpSettings *settings, guint ply, guint count) {
  for (guint i = 1; i < count; i++) {
    g_autofree char *word = choice_of(ply, i);

    if (g_strv_contains((const char *const *)settings->choices, word))
      return i;
  }
  return 0;
}

/* Takes the position, and returns the next node. */
static guint add_stop(UpTreeExhibit *self, UpPosition *position, guint node, const guint *heights) {
  guint count;
  const UpMatingBranch *own = up_mating_tree_branches(self->verdict->tree, node, &count);
  g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof *own);
  const UpTreeStop stop = {position, g_array_new(FALSE, FALSE, sizeof(UpTreeReply)),
                           chosen_reply(self->exhibit.settings, self->path->len, count)};

  g_array_append_vals(branches, own, count);
  g_array_sort_with_data(branches, compare_highest_first, (gpointer)heights);
  g_array_set_clear_func(stop.replies, clear_reply);
  for (guint i = 0; i < count; i++) {
    const UpMatingBranch *branch = &g_array_index(branches, UpMatingBranch, i);
    const UpTreeReply reply = {branch->move, up_chess_move_text(position, branch->move),
                               (heights[branch->node] + 1) / 2};

    g_array_append_val(stop.replies, reply);
  }
  g_array_append_val(self->path, stop);
  return count > 0 ? g_array_index(branches, UpMatingBranch, stop.taken).node : node;
}

static void walk(UpTreeExhibit *self, UpWorker *worker, const UpPosition *start) {
  g_autofree guint *heights = measure_nodes(self->verdict->tree);
  UpPosition *position = up_position_ref(start);
  guint node = up_mating_tree_root(self->verdict->tree);

  self->path = g_array_new(FALSE, FALSE, sizeof(UpTreeStop));
  g_array_set_clear_func(self->path, clear_stop);
  while (position != NULL) {
    node = add_stop(self, position, node, heights);

    const UpTreeStop *stop = up_tree_stop(self, self->path->len - 1);
    position = stop->replies->len > 0 && !up_worker_should_stop(worker)
                   ? up_chess_position_play(position, up_tree_reply(stop, stop->taken)->move, NULL)
                   : NULL;
  }
}

static bool find_tree(UpTreeExhibit *self, UpWorker *worker, const UpPosition *position,
                      GError **error) {
  guint length;

  self->verdict = up_chess_appraise_either(worker, position, &self->winner);
  if (!up_verdict_require_value(self->verdict, error))
    return false;
  if (self->verdict->tree != NULL)
    return up_mating_tree_check(worker, self->verdict->tree, up_position_men(position), &length,
                                error);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("there is no finite mating tree: the value’s basis is “%s”"), self->verdict->words);
  return false;
}

static UpMaths *say_step(const UpTreeExhibit *self) {
  const UpTreeStop *stop = up_tree_stop(self, up_exhibit_step(&self->exhibit));
  const UpSide mover = up_chess_turn(up_position_men(stop->position));
  UpMaths *name = up_maths_new_word(up_colour_name(mover));

  if (stop->replies->len == 0)
    return up_sentence(_("$1 is mated."), name, NULL);
  if (mover == self->winner)
    return up_sentence(_("$1 plays $2, and mates in at most $3."), name,
                       up_maths_new_word(up_tree_reply(stop, 0)->text),
                       up_say_count(up_tree_reply(stop, 0)->length + 1), NULL);
  if (stop->replies->len == 1)
    return up_sentence(_("$1 has only one legal move."), name, NULL);
  return up_sentence(_("$1 has $2 legal moves, and the tree answers each."), name,
                     up_say_count(stop->replies->len), NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  UpTreeExhibit *self = (UpTreeExhibit *)exhibit;
  const UpTreeExhibit *earlier = (const UpTreeExhibit *)call->earlier;
  const UpPosition *position = up_chess_subject(call, error);

  if (earlier != NULL) {
    self->verdict = up_chess_verdict_ref(earlier->verdict);
    self->winner = earlier->winner;
  } else if (position == NULL || !find_tree(self, call->worker, position, error)) {
    return false;
  }
  walk(self, call->worker, position);
  exhibit->n_steps = self->path->len;
  exhibit->sentence = say_step(self);
  exhibit->assumption = _("a separate checker has replayed the whole tree by the rules alone");
  g_ptr_array_add(exhibit->offers,
                  up_offer_position(_("Open This Position"),
                                    up_tree_stop(self, up_exhibit_step(exhibit))->position));
  return true;
}

/* A move of the path keeps what follows it. */
static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpTreeExhibit *self = (const UpTreeExhibit *)exhibit;
  const bool is_taken = up_tree_stop(self, part->term)->taken == part->index;
  UpSettings *settings = up_settings_for_step(exhibit->settings, part->term + 1);
  guint kept = 0;

  for (guint ply = 0; ply <= part->term && !is_taken; ply++) {
    const guint reply = ply < part->term ? up_tree_stop(self, ply)->taken : part->index;
    g_autofree char *word = choice_of(ply, reply);

    if (reply > 0 || ply == part->term)
      up_settings_replace(&settings, up_settings_with_choice(settings, kept++, word));
  }
  g_ptr_array_add(offers, up_offer_settings(up_maths_new_word(_("Follow This Move")), settings));
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((UpTreeExhibit *)exhibit)->verdict, up_chess_verdict_unref);
  g_clear_pointer(&((UpTreeExhibit *)exhibit)->path, g_array_unref);
}

const UpExhibitKind up_mating_tree_exhibit = {
    .name = "MatingTree",
    .title = N_("Mating Tree"),
    .hint = N_("Click a reply to follow it. Its small number says how many moves the mate then "
               "takes in this tree."),
    .size = sizeof(UpTreeExhibit),
    .compute = compute,
    .draw = up_mating_tree_draw,
    .offer = offer,
    .clear = clear,
};
