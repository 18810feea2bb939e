/* NumberTree(day). The choice is the end of a path: a rational such as 3/4 or 1/3, w, or 1/w. */
#include "widgets/figures/census/number-tree.h"

#include "engine/explain/census/signs.h"
#include "widgets/figures/census/common.h"
#include "widgets/figures/sketch.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_DAY = 3,
  FIRST_LOOK = 7, /* the day on which an endless path is first shown */
  LONGEST_WORD = 40,
};

typedef enum {
  GOAL_NONE,
  GOAL_SHOWN,
  GOAL_LATE, /* a dyadic number that is born after the last day of a path */
  GOAL_NOT_DYADIC,
  GOAL_OMEGA,
  GOAL_OVER_OMEGA,
} GoalKind;

typedef struct {
  GoalKind kind;
  char *signs; /* at most one more than a path shows */
  UpMaths *name;
} Goal;

static void clear_goal(Goal *goal) {
  g_free(goal->signs);
  g_clear_pointer(&goal->name, up_maths_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Goal, clear_goal)

static UpMaths *say_omega(void) {
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_symbol(builder, UP_SYMBOL_OMEGA);
  return up_maths_builder_finish(builder);
}

static Goal rational_goal(const char *word) {
  Goal goal = {GOAL_NONE};
  mpq_t number;

  mpq_init(number);
  if (strlen(word) <= LONGEST_WORD && mpq_set_str(number, word, 10) == 0 &&
      mpz_sgn(mpq_denref(number)) != 0) {
    mpq_canonicalize(number);
    goal.signs = up_sign_expansion(number, UP_PATH_LAST_DAY + 1);
    goal.name = up_maths_new_rational(number);
    goal.kind = mpz_popcount(mpq_denref(number)) != 1   ? GOAL_NOT_DYADIC
                : strlen(goal.signs) > UP_PATH_LAST_DAY ? GOAL_LATE
                                                        : GOAL_SHOWN;
  }
  mpq_clear(number);
  return goal;
}

static Goal read_goal(const char *word) {
  if (g_str_equal(word, "w"))
    return (Goal){GOAL_OMEGA, g_strnfill(UP_PATH_LAST_DAY + 1, '+'), say_omega()};
  if (!g_str_equal(word, "1/w"))
    return rational_goal(word);

  char *signs = g_strnfill(UP_PATH_LAST_DAY + 1, '-');
  signs[0] = '+';
  return (Goal){GOAL_OVER_OMEGA, signs, up_sentence("1/$1", say_omega(), NULL)};
}

static UpMaths *tell_day(guint day) {
  if (day == 0)
    return up_sentence(_("On day 0 there is nothing to move to, so the only form is $1. It is the "
                         "number 0."),
                       up_say_node_form(UP_TREE_ROOT), NULL);
  return up_sentence(day == 1 ? _("Day $1 adds a number on each side of 0. That makes $3 in all.")
                              : _("Day $1 adds $2 numbers: the next integer beyond each end, and "
                                  "the midpoint of each gap. That makes $3 in all."),
                     up_say_count(day), up_say_count(1U << day), up_say_count((2U << day) - 1),
                     NULL);
}

static UpMaths *tell_simplest(UpNumberNode node) {
  const UpNumberNode lower = up_number_node_option(node, UP_LEFT);
  const UpNumberNode upper = up_number_node_option(node, UP_RIGHT);

  if (lower == 0)
    return up_sentence(_("the simplest number below $1"), up_say_node(upper), NULL);
  if (upper == 0)
    return up_sentence(_("the simplest number above $1"), up_say_node(lower), NULL);
  return up_sentence(_("the simplest number between $1 and $2"), up_say_node(lower),
                     up_say_node(upper), NULL);
}

static UpMaths *say_equation(UpNumberNode node) {
  return up_say_equal(up_say_node(node), up_say_node_form(node));
}

static UpMaths *tell_number(UpNumberNode node) {
  if (node == UP_TREE_ROOT)
    return up_sentence(_("$1 is born on day 0. Every path starts there, so its sign expansion is "
                         "empty."),
                       say_equation(node), NULL);
  return up_sentence(
      _("$1 is born on day $2, as $3. Its sign expansion is $4: its path from 0, "
        "with a plus for each step to a greater number and a minus for each to a lesser."),
      say_equation(node), up_say_count(up_number_node_day(node)), tell_simplest(node),
      up_say_node_signs(node), NULL);
}

static const char *goal_remark(GoalKind kind) {
  switch (kind) {
  case GOAL_LATE:
    return _("The figure stops at day $3, before $1 is born.");
  case GOAL_NOT_DYADIC:
    return _("Halving never gives $1, so the path has no end: $1 is born on day $2, and is "
             "not a short game.");
  case GOAL_OMEGA:
    return _("Every integer is too small, so every sign is a plus: $1 is born on day $2, and is "
             "not a short game.");
  case GOAL_OVER_OMEGA:
    return _("Every positive fraction is too great, so one plus is followed by minuses for ever: "
             "$1 is born on day $2, and is not a short game.");
  default:
    return _("The path ends on day $3.");
  }
}

static UpMaths *tell_progress(const UpNumberTree *self, const Goal *goal) {
  const guint day = up_number_node_day(self->focus);
  UpMaths *progress = up_sentence(
      goal->signs[day] == '+'
          ? _("On day $1 the path to $2 is at $3, which is too small, so the next sign is a plus.")
          : _("On day $1 the path to $2 is at $3, which is too great, so the next sign is a "
              "minus."),
      up_say_count(day), up_maths_ref(goal->name), say_equation(self->focus), NULL);
  UpMaths *remark = up_sentence(goal_remark(goal->kind), up_maths_ref(goal->name), say_omega(),
                                up_say_count(up_number_node_day(self->end)), NULL);

  return up_sentence("$1 $2", progress, remark, NULL);
}

static UpOffer *offer_goal(const UpNumberTree *self, UpMaths *title, const char *word, guint step) {
  g_autoptr(UpSettings) chosen = up_settings_with_choice(self->exhibit.settings, 0, word);

  return up_offer_settings(title, up_settings_with_step(chosen, step));
}

/* The whole tree stays as far grown as it is. */
static UpOffer *offer_node(const UpNumberTree *self, const char *title, UpNumberNode node) {
  g_autoptr(UpForm) number = up_number_node_number(node);
  g_autofree char *word = up_word_for(number);
  const guint grown = MIN(up_exhibit_step(&self->exhibit), self->day);

  return offer_goal(self, up_sentence(title, up_say_node(node), NULL), word,
                    MAX(grown, up_number_node_day(node)));
}

static void add_endless_offers(UpNumberTree *self) {
  static const char *const words[] = {"1/3", "w", "1/w"};

  for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
    g_auto(Goal) goal = read_goal(words[i]);
    UpMaths *title = up_sentence(_("Towards $1"), up_maths_ref(goal.name), NULL);

    g_ptr_array_add(self->exhibit.offers, offer_goal(self, title, words[i], FIRST_LOOK));
  }
}

static void add_path_offers(UpNumberTree *self) {
  GPtrArray *offers = self->exhibit.offers;
  g_autoptr(UpSettings) cleared =
      up_settings_with_choices(self->exhibit.settings, (const char *const[]){NULL});

  if (up_number_node_day(self->focus) < UP_PATH_LAST_DAY) {
    g_ptr_array_add(offers, offer_node(self, _("Minus, to $1"), 2 * self->focus));
    g_ptr_array_add(offers, offer_node(self, _("Plus, to $1"), 2 * self->focus + 1));
  }
  g_ptr_array_add(offers, up_offer_settings(up_sentence(_("Leave the Path"), NULL),
                                            up_settings_with_step(cleared, self->day)));
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  UpNumberTree *self = (UpNumberTree *)exhibit;

  self->day = USUAL_DAY;
  if (!up_read_day(call, UP_TREE_LAST_DAY,
                   _("the whole tree is too wide to draw, but a path can be followed further"),
                   &self->day, error))
    return false;

  g_auto(Goal) goal = read_goal(up_choice_of(exhibit));
  if (goal.kind == GOAL_NONE) {
    exhibit->n_steps = self->day + 1;
    exhibit->own_step = self->day;
    exhibit->sentence = tell_day(up_exhibit_step(exhibit));
    add_endless_offers(self);
    return true;
  }

  self->end = up_number_node_of_signs(goal.signs);

  const guint length = up_number_node_day(self->end);
  exhibit->n_steps = MAX(self->day, length) + 1;
  exhibit->own_step = goal.kind == GOAL_SHOWN ? exhibit->n_steps - 1 : FIRST_LOOK;
  self->focus = self->end >> (length - MIN(length, up_exhibit_step(exhibit)));
  exhibit->spotlight = up_item(0, self->focus);
  exhibit->sentence = goal.kind == GOAL_SHOWN && self->focus == self->end
                          ? tell_number(self->focus)
                          : tell_progress(self, &goal);
  add_path_offers(self);
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpNumberTree *self = (const UpNumberTree *)exhibit;
  const UpNumberNode node = part->index;
  const guint day = up_number_node_day(node);
  g_autoptr(UpForm) form = up_number_node_form(node);

  if (day > self->day && up_number_node_leads_to(node, self->end))
    g_ptr_array_add(offers,
                    up_offer_settings(up_sentence(_("Go to Day $1"), up_say_count(day), NULL),
                                      up_settings_with_step(exhibit->settings, day)));
  else
    g_ptr_array_add(offers, offer_node(self, _("Show the Path to $1"), node));
  g_ptr_array_add(offers, up_offer_simplification(form));
}

const UpExhibitKind up_number_tree_exhibit = {
    .name = "NumberTree",
    .title = N_("Number Tree"),
    .hint = N_("Each row holds the numbers born on one day. Click a number to see its path from 0, "
               "and follow the path beyond the tree."),
    .switches =
        (const UpSwitch[]){
            {"signs", N_("Signs"), N_("Write each number’s sign expansion under it")}, {0}},
    .size = sizeof(UpNumberTree),
    .compute = compute,
    .draw = up_number_tree_draw,
    .offer = offer,
};
