#include "engine/chess/infinite/mate/hunt.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/mate/prover.h"
#include "engine/chess/infinite/mate/tasks.h"

enum {
  FIRST_SHARE = 1000,
  LEADERS_SHARES = 8,  /* beside his own, for the prover that has looked deepest */
  LEAST_LEAD = 12,     /* and at least so many moves deep */
  POLISH_PER_FIND = 1, /* shorter mates get so many times the effort that the first one took */
};

/* The narrowest come first, and win ties. */
static const struct {
  UpStyle style;
  guint shares;
} styles[] = {
    {{.replies = 1}, 4},
    {{.replies = 2}, 2},
    {{.replies = UP_ANY_REPLIES}, 1},
    {{.replies = 1, .walks = true, .finish = 1}, 1},
    {{.replies = 1, .follows_up = true, .finish = 1}, 1},
    {{.replies = 1, .follows_up = true, .finish = 2}, 1},
    {{.replies = 1, .follows_up = true, .walks = true, .finish = 3}, 1},
    {{.replies = 1, .follows_up = true, .walks = true, .finish = 4}, 2},
    {{.replies = 1, .follows_up = true, .walks = true, .liberties = 1, .finish = 3}, 1},
    {{.replies = 1, .liberties = 1}, 1},
    {{.replies = UP_ANY_REPLIES, .liberties = 1}, 1},
    {{.replies = UP_ANY_REPLIES, .liberties = 2}, 1},
    {{.replies = UP_ANY_REPLIES, .liberties = UP_ANY_MOVES}, 4},
};

enum {
  N_STYLES = G_N_ELEMENTS(styles),
  FORCING = 0,
  FULL = N_STYLES - 1,
};

G_STATIC_ASSERT(UP_WIDE_STYLES >> FULL == 1);

typedef struct {
  UpProver *provers[N_STYLES]; /* NULL for styles that are left out */
  guint best;                  /* the style with the shortest mate */
  guint length;
  UpEffort spent;
  UpEffort spent_to_find;
  UpEffort share; /* in this round */
  guint n_active;
  guint active[N_STYLES];
  guint leader; /* until a mate is found; or N_STYLES */
} Race;

static guint longest_of_use(const Race *race, guint style) {
  return style <= race->best || race->length == 0 ? race->length : race->length - 1;
}

/* No mate by White's moves in the window is shorter. */
static guint lower_bound(const Race *race) {
  if (race->provers[FULL] == NULL)
    return 0;

  const UpStanding standing = up_prover_standing(race->provers[FULL]);
  return standing.has_waived ? 0 : standing.least;
}

static void take_stock(Race *race) {
  race->spent = 0;
  for (guint style = N_STYLES; style-- > 0;) {
    if (race->provers[style] == NULL)
      continue;

    const UpStanding standing = up_prover_standing(race->provers[style]);
    race->spent += standing.spent;
    if (standing.length <= race->length) {
      race->length = standing.length;
      race->best = style;
    }
  }
  if (race->length != UP_NO_MATE && race->spent_to_find == 0)
    race->spent_to_find = race->spent;
}

static guint shares_of(const Race *race, guint style) {
  return styles[style].shares + (style == race->leader ? LEADERS_SHARES : 0);
}

static void choose_leader(Race *race) {
  guint deepest = LEAST_LEAD;

  race->leader = N_STYLES;
  for (guint i = 0; i < race->n_active && race->length == UP_NO_MATE; i++) {
    const guint least = up_prover_standing(race->provers[race->active[i]]).least;

    if (least >= deepest) {
      deepest = least;
      race->leader = race->active[i];
    }
  }
}

/* Chooses who works in the next round, and returns their shares. */
static guint call_up(Race *race, guint32 wanted) {
  guint shares = 0;

  race->n_active = 0;
  for (guint style = N_STYLES; style-- > 0 && lower_bound(race) < race->length;)
    if ((wanted >> style & 1) != 0 && race->provers[style] != NULL &&
        up_prover_has_work(race->provers[style], longest_of_use(race, style)))
      race->active[race->n_active++] = style;
  choose_leader(race);
  for (guint i = 0; i < race->n_active; i++)
    shares += shares_of(race, race->active[i]);
  return shares;
}

static void run_prover(UpWorker *worker, guint index, gpointer data) {
  const Race *race = data;
  const guint style = race->active[index];

  up_prover_work(worker, race->provers[style], longest_of_use(race, style),
                 race->share * shares_of(race, style));
}

/* False if no one had work, or effort to do it with. */
static bool run_round(UpWorker *worker, Race *race, const UpHunt *hunt, guint32 wanted,
                      UpEffort share) {
  const UpEffort polished = hunt->polish + (1 + POLISH_PER_FIND) * race->spent_to_find;
  const UpEffort limit = race->length == UP_NO_MATE ? hunt->effort : MIN(hunt->effort, polished);
  const guint shares = call_up(race, wanted);

  if (shares == 0 || limit - race->spent < shares || up_worker_should_stop(worker))
    return false;
  race->share = MIN(share, (limit - race->spent) / shares);
  up_run_tasks(worker, hunt->is_alone, race->n_active, run_prover, race);
  take_stock(race);
  return true;
}

static void run_race(UpWorker *worker, Race *race, const UpHunt *hunt) {
  UpEffort share = FIRST_SHARE;

  /* Most of Black's moves lose at once. */
  run_round(worker, race, hunt, 1U << FULL, share);
  while (run_round(worker, race, hunt, UP_ALL_STYLES, share))
    share += share / 2;
}

static void report_mate(UpWorker *worker, const Race *race, UpFinding *finding) {
  UpChessVerdict *verdict = finding->verdict;
  UpProof proof;

  if (!up_prover_prove(worker, race->provers[race->best], &proof))
    return;
  verdict->basis = proof.is_complete ? UP_CHESS_PROVED : UP_CHESS_IN_WINDOW;
  verdict->value = up_ordinal_new_ui(proof.length);
  verdict->is_bound =
      proof.length > 1 && (finding->least < proof.length || !finding->window_is_all);
  g_array_append_vals(verdict->line, proof.line->data, proof.line->len);
  if (proof.is_complete)
    verdict->tree = up_mating_tree_ref(proof.tree);
  finding->style = race->best;
  finding->effort = race->spent_to_find;
  g_array_unref(proof.line);
  up_mating_tree_unref(proof.tree);
}

UpFinding *up_hunt_mate(UpWorker *worker, const UpMateField *field, const UpHunt *hunt,
                        UpEffort *spent) {
  UpFinding *finding = up_finding_new();
  Race race = {.best = FULL, .length = UP_NO_MATE};

  for (guint style = 0; style < N_STYLES; style++)
    if (hunt->styles >> style & 1)
      race.provers[style] = up_prover_new(field, &styles[style].style, hunt->goes_far);
  run_race(worker, &race, hunt);

  finding->window = field->window;
  finding->window_is_all = field->window_is_all;
  finding->least = lower_bound(&race);
  if (race.provers[FORCING] != NULL)
    finding->deepest = up_prover_standing(race.provers[FORCING]).least;
  /* One prover may have met a far move of Black's that another's sample lacks. */
  if (race.length != UP_NO_MATE && race.length >= finding->least)
    report_mate(worker, &race, finding);
  take_stock(&race);
  *spent += race.spent;
  for (guint style = 0; style < N_STYLES; style++)
    if (race.provers[style] != NULL)
      up_prover_free(worker, race.provers[style]);
  return finding;
}
