/* GameTree(G, depth): the explorer. Step n expands the first n levels, and choices do the rest. */
#include "widgets/figures/exhibit.h"
#include "widgets/figures/tree/tree-figure.h"
#include "widgets/figures/tree/tree-words.h"

#include <glib/gi18n-lib.h>

/* A drawing reads well if it is within these, so that a small screen shows it whole. */
#define READABLE_WIDTH 920.0
#define READABLE_HEIGHT 440.0

/* It may be this much larger if it is then a whole game. */
#define WHOLE_GAME_SLACK 1.3

enum {
  READABLE_CROSSINGS = 24, /* edges beyond those of a plain tree */
  SMALL_GAME_NODES = 50,
};

typedef struct {
  UpExhibit exhibit;
  UpTreeRequest request; /* without choices, or an earlier tree */
  bool is_small;         /* the whole tree has few nodes */
  UpGameTree *tree;
  UpTreePlan *plan;
} GameTree;

static bool read_depth(const UpResult *figure, guint *depth, GError **error) {
  mpq_srcptr number = figure->items[1]->form->number;

  if (mpq_sgn(number) < 0 || mpz_cmp_ui(mpq_denref(number), 1) != 0) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("the depth of a game tree is a whole number, from 0"));
    return false;
  }
  *depth = mpz_fits_sint_p(mpq_numref(number)) ? mpz_get_ui(mpq_numref(number)) : UP_LAST_STEP;
  return true;
}

static UpTreeRequest request_of(const UpExhibit *exhibit) {
  const UpSettings *settings = exhibit->settings;
  const UpSharing sharing = up_settings_is_on(settings, "by-value")     ? UP_SHARE_VALUES
                            : up_settings_is_on(settings, "no-sharing") ? UP_SHARE_NOTHING
                                                                        : UP_SHARE_POSITIONS;
  const bool needs_values = sharing == UP_SHARE_VALUES || !up_settings_is_on(settings, "no-values");

  return (UpTreeRequest){.root = exhibit->figure->items[0]->sum,
                         .sharing = sharing,
                         .solving = !needs_values ? UP_SOLVE_NONE
                                    : up_settings_is_on(settings, "solve-all")
                                        ? UP_SOLVE_ALL
                                        : UP_SOLVE_WITHIN_REACH};
}

static UpNodeLook look_of(const UpExhibit *exhibit) {
  const UpSettings *settings = exhibit->settings;
  const bool is_bare = up_settings_is_on(settings, "no-values");
  UpNodeLook look = {.has_values = !is_bare,
                     .has_names = up_settings_is_on(settings, "moves"),
                     .is_dimming = !is_bare && !up_settings_is_on(settings, "no-dimming")};

  up_node_look_fit_boards(&look, exhibit->figure->items[0]->sum);
  return look;
}

/* Replaces the tree and the plan with those of a depth, and takes what it can from them. */
static void grow(GameTree *self, UpWorker *worker, const GameTree *earlier, guint depth,
                 GStrv choices) {
  const UpNodeLook look = look_of(&self->exhibit);
  g_autoptr(UpGameTree) old_tree = self->tree;
  g_autoptr(UpTreePlan) old_plan = self->plan;
  const bool is_first = old_tree == NULL && earlier != NULL;
  UpTreeRequest request = self->request;

  request.depth = depth;
  request.choices = (const char *const *)choices;
  request.earlier = is_first ? earlier->tree : old_tree;
  self->tree = up_game_tree_grow(worker, &request);
  self->plan = up_tree_plan_new(worker, self->tree, &look, is_first ? earlier->plan : old_plan);
}

/* Sets a step for each level that there is, or that fits within the limits. */
static void count_steps(GameTree *self, UpWorker *worker) {
  UpTreeRequest request = self->request;

  request.depth = G_MAXUINT;
  if (request.sharing != UP_SHARE_VALUES)
    request.solving = UP_SOLVE_NONE;

  g_autoptr(UpGameTree) tree = up_game_tree_grow(worker, &request);
  self->exhibit.n_steps = tree->n_levels + 1;
  self->is_small = tree->n_nodes <= SMALL_GAME_NODES && up_game_tree_is_whole(tree);
}

static bool reads_well(GameTree *self, UpWorker *worker, const GameTree *earlier, guint depth,
                       double slack) {
  grow(self, worker, earlier, depth, NULL);
  return self->plan->size.width <= slack * READABLE_WIDTH &&
         self->plan->size.height <= slack * READABLE_HEIGHT &&
         self->tree->n_edges < self->tree->n_nodes + READABLE_CROSSINGS;
}

static guint find_readable_depth(GameTree *self, UpWorker *worker, const GameTree *earlier) {
  const guint last = self->exhibit.n_steps - 1;
  guint depth = 1;

  if (self->is_small && reads_well(self, worker, earlier, last, WHOLE_GAME_SLACK))
    return last;
  while (depth < last && !up_worker_should_stop(worker) &&
         reads_well(self, worker, earlier, depth + 1, 1))
    depth++;
  return depth;
}

static bool find_steps(GameTree *self, UpWorker *worker, const GameTree *earlier, GError **error) {
  UpExhibit *exhibit = &self->exhibit;
  const bool has_depth = exhibit->figure->n_items > 1;
  const bool has_same_levels = earlier != NULL &&
                               earlier->request.sharing == self->request.sharing &&
                               (self->request.sharing != UP_SHARE_VALUES ||
                                earlier->request.solving == self->request.solving);

  if (has_depth && !read_depth(exhibit->figure, &exhibit->own_step, error))
    return false;
  if (has_same_levels) {
    exhibit->n_steps = earlier->exhibit.n_steps;
    self->is_small = earlier->is_small;
  } else {
    count_steps(self, worker);
  }
  if (earlier != NULL && g_strv_equal((const char *const *)earlier->exhibit.settings->switches,
                                      (const char *const *)exhibit->settings->switches))
    exhibit->own_step = earlier->exhibit.own_step;
  else if (!has_depth)
    exhibit->own_step = find_readable_depth(self, worker, earlier);
  return true;
}

/* Takes the choices. */
static UpOffer *offer_choices(const UpExhibit *exhibit, const char *title, GStrv choices) {
  g_auto(GStrv) taken = choices;

  return up_offer_settings(up_sentence(title, NULL),
                           up_settings_with_choices(exhibit->settings, (const char *const *)taken));
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  GameTree *self = (GameTree *)exhibit;
  const GameTree *earlier = (const GameTree *)call->earlier;

  self->request = request_of(exhibit);
  if (earlier != NULL && earlier->request.root != self->request.root)
    earlier = NULL;
  if (!find_steps(self, call->worker, earlier, error))
    return false;

  /* The last step asks for every level, so that the tree says if a limit has cut it. */
  const guint step = up_exhibit_step(exhibit);
  grow(self, call->worker, earlier, step + 1 == exhibit->n_steps ? G_MAXUINT : step,
       exhibit->settings->choices);
  exhibit->sentence = up_tree_sentence(self->tree, self->plan, self->request.sharing);
  exhibit->spotlight = up_tree_node_part(self->tree->spotlight);
  return true;
}

static UpFigure *draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  const GameTree *self = (const GameTree *)exhibit;

  return up_tree_figure_new(self->tree, self->plan);
}

static void offer_position(const UpGameNode *node, GPtrArray *offers) {
  g_ptr_array_add(offers, up_offer_open(up_sentence(_("Open This Position"), NULL),
                                        up_result_new_position(node->sum)));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const char *title =
        side == UP_LEFT ? _("Play from Here as Left") : _("Play from Here as Right");

    if (up_sum_can_move(node->sum, side))
      g_ptr_array_add(offers,
                      up_offer_play(up_sentence(title, NULL), up_sum_ref(node->sum), side, side));
  }
  g_ptr_array_add(offers, up_offer_figure(up_sentence(_("Simplify It"), NULL), "Simplification",
                                          node->sum, NULL));
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpGameTree *tree = ((const GameTree *)exhibit)->tree;
  const guint index = part->index;
  const UpGameNode *node = &tree->nodes[index];

  if (part->counter > 0) {
    if (node->fan->widenings < UP_FAN_MOST_WIDENINGS)
      g_ptr_array_add(
          offers, offer_choices(exhibit, _("Show More Moves"), up_game_tree_widen(tree, index)));
    return;
  }
  if (node->can_move) {
    g_ptr_array_add(offers, offer_choices(exhibit, node->fan != NULL ? _("Collapse") : _("Expand"),
                                          up_game_tree_toggle(tree, index)));
    g_ptr_array_add(offers, offer_choices(exhibit, _("Expand All Below"),
                                          up_game_tree_expand_all(tree, index)));
  }
  offer_position(node, offers);
}

static void clear(UpExhibit *exhibit) {
  GameTree *self = (GameTree *)exhibit;

  g_clear_pointer(&self->plan, up_tree_plan_free);
  g_clear_pointer(&self->tree, up_game_tree_free);
}

const UpExhibitKind up_game_tree_exhibit = {
    .name = "GameTree",
    .title = N_("Game Tree"),
    .hint = N_("Click a position to expand or collapse it. Its letter says who wins: Left, Right, "
               "the Next player or the Previous one."),
    .switches =
        (const UpSwitch[]){
            {"moves", N_("Moves"), N_("Name the move above each position")},
            {"no-values", N_("Values"), N_("Give each position its value and its outcome")},
            {"no-dimming", N_("Dimming"), N_("Dim the dominated and reversible options")},
            {"no-sharing", N_("Sharing"),
             N_("Draw a position once, however many moves lead to it")},
            {"by-value", N_("By Value"), N_("In each row, draw one position for each value")},
            {"solve-all", N_("Solve All"), N_("Find every value, however long it takes")},
            {0}},
    .size = sizeof(GameTree),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
