/* What every exhibit owes to the window and to export. A seeded user wanders through each one. */
#include "engine/document/figure-block.h"
#include "engine/language/evaluate.h"
#include "engine/language/functions.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/exhibit.h"
#include "widgets/figures/export.h"

enum {
  N_ACTIONS = 4
};

static const char *const games[] = {
    "Sum()",
    "-3/4",
    "{0,*,-1|1,^}",
    "{6|2||1|-3}",
    "Domineering(2,3)",
    "Hackenbush(\"0 L a R b E 0a, a L a\") + Col(\"a-b\")",
    "Cutcake(2,3) + PartizanSubtraction(\"1,3\", \"2\", 4)",
    "Clobber(\"xxo\") + Nim(2) + 1",
};

typedef struct {
  UpEngine *warm; /* has two threads, and is given each earlier exhibit */
  GRand *random;
  const char *text;
} Walk;

static void read_figure(UpWorker *worker, gpointer data) {
  gpointer *slot = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(UpEvaluation) evaluation =
      up_evaluate(worker, &(UpRequest){.text = *slot, .length = -1}, &error);

  g_assert_no_error(error);
  *slot = up_result_ref(evaluation->result);
}

static UpExhibit *compute(UpEngine *engine, const UpResult *figure, const UpSettings *settings,
                          const UpExhibit *earlier) {
  g_autoptr(GError) error = NULL;
  UpJobSpec spec = up_exhibit_job(figure, settings, earlier);
  UpExhibit *exhibit = up_engine_run(engine, &spec, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(exhibit->n_steps, >=, 1);
  return exhibit;
}

static char *account_of(const UpExhibit *exhibit) {
  g_autoptr(GError) error = NULL;
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 0);
  g_autoptr(GBytes) tikz =
      up_figure_export(figure, &(UpExportOptions){.format = UP_EXPORT_TIKZ}, &error);
  g_autofree char *sentence = exhibit->sentence != NULL
                                  ? up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE)
                                  : g_strdup("");

  g_assert_no_error(error);
  g_assert_null(strchr(sentence, '$'));

  g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, tikz);
  return g_strdup_printf("%u/%u %s %s", up_exhibit_step(exhibit), exhibit->n_steps, sentence,
                         digest);
}

static void collect_part(const UpPart *part, G_GNUC_UNUSED UpRect rect, gpointer parts) {
  g_array_append_val((GArray *)parts, *part);
}

/* The view clips to the figure's size. Returns the offers of one of its parts. */
static GPtrArray *check_drawing(Walk *walk, const UpExhibit *exhibit) {
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 1.8);
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(UpPart));
  UpRect whole = {0, 0, figure->size.width, figure->size.height};
  UpRect room = up_rect_grow(whole, 3);
  UpRect both = up_rect_union(room, up_figure_ink(figure));
  UpPart part = {0};

  g_assert_cmpfloat(both.width * both.height, <=, room.width * room.height + 1e-3);
  up_figure_list_parts(figure, whole, collect_part, parts);
  if (parts->len > 0) {
    part = g_array_index(parts, UpPart, g_rand_int_range(walk->random, 0, (gint32)parts->len));
    g_autofree char *description = up_figure_describe(figure, &part);
    g_assert_nonnull(description);
  }
  return up_exhibit_offers_at(exhibit, &part);
}

static UpSettings *take_offer(Walk *walk, const UpExhibit *exhibit, const GPtrArray *offers) {
  const UpOffer *offer = offers->pdata[g_rand_int_range(walk->random, 0, (gint32)offers->len)];
  g_autoptr(UpSettings) own = up_settings_new();

  g_assert_cmpuint(offer->title->n_tokens, >, 0);
  if (offer->opened == NULL)
    return up_settings_ref(offer->settings);
  if (!up_result_is_game(offer->opened))
    up_exhibit_unref(
        compute(walk->warm, offer->opened, offer->settings != NULL ? offer->settings : own, NULL));
  return up_settings_for_step(exhibit->settings, up_exhibit_step(exhibit) + 1);
}

static UpSettings *act(Walk *walk, const UpExhibit *exhibit) {
  g_autoptr(GPtrArray) offers = check_drawing(walk, exhibit);
  const UpSettings *settings = exhibit->settings;
  const UpSwitch *switches = exhibit->kind->switches;
  gint32 n_switches = 0;
  gint32 action = g_rand_int_range(walk->random, 0, 6);

  while (switches != NULL && switches[n_switches].name != NULL)
    n_switches++;
  if (action <= 1 && offers->len > 0)
    return take_offer(walk, exhibit, offers);
  if (action == 2 && exhibit->offers->len > 0)
    return take_offer(walk, exhibit, exhibit->offers);
  if (action == 3 && exhibit->dial.title != NULL)
    return up_settings_with_dial(settings, exhibit->dial.most->number);
  if (action == 4 && n_switches > 0)
    return up_settings_with_switch(
        settings, switches[g_rand_int_range(walk->random, 0, n_switches)].name, true);
  return up_settings_for_step(settings,
                              g_rand_int_range(walk->random, 0, (gint32)MIN(exhibit->n_steps, 6)));
}

/* As a file from another release, or one edited by hand, may have them. */
static UpSettings *strange_settings(void) {
  static const char *const words[] = {"L", "R99999999999", "-", "+", "x:y/z", "0", "L1.L1", NULL};
  UpSettings *settings = up_settings_new();
  mpq_t dial;

  mpq_init(dial);
  mpq_set_si(dial, -1000001, 2);
  up_settings_replace(&settings, up_settings_with_dial(settings, dial));
  up_settings_replace(&settings, up_settings_with_choices(settings, words));
  up_settings_replace(&settings, up_settings_with_switch(settings, "from-the-future", true));
  mpq_clear(dial);
  return settings;
}

static void wander(Walk *walk) {
  g_autoptr(UpEngine) cold = test_engine_new(1);
  g_autoptr(UpSettings) settings = up_settings_new();
  gpointer slot = (gpointer)walk->text;

  g_test_message("%s", walk->text);
  test_run(walk->warm, read_figure, &slot);
  g_autoptr(UpResult) figure = slot;
  g_autoptr(UpExhibit) exhibit = compute(walk->warm, figure, settings, NULL);

  for (guint i = 0; i < N_ACTIONS; i++) {
    g_autoptr(UpExhibit) earlier = exhibit;
    up_settings_replace(&settings, act(walk, earlier));
    exhibit = compute(walk->warm, figure, settings, earlier);
  }

  g_autoptr(UpExhibit) afresh = compute(cold, figure, settings, NULL);
  g_autofree char *seen = account_of(exhibit);
  g_autofree char *reopened = account_of(afresh);
  g_assert_cmpstr(seen, ==, reopened);

  g_autoptr(UpSettings) strange = strange_settings();
  g_autoptr(UpExhibit) tolerant = compute(walk->warm, figure, strange, exhibit);
  g_ptr_array_unref(check_drawing(walk, tolerant));
}

static gpointer read_sum(UpWorker *worker, gpointer text, GError **error) {
  return up_read_sum(worker, text, error);
}

/* For a figure that is about some games only. */
static void wander_where_suited(const UpExhibitKind *kind, UpEngine *engine, GRand *random) {
  static const char *const candidates[] = {
      "Nim()",
      "Kayles(9)",
      "SubtractSquare(37)",
      "Subtraction(\"1,3,4\", 5000)",
      "Octal(\"0.007\")",
      "Chomp(3, 4)",
      "Chomp(2, 2, 2)",
      "Chomp(1, 1)",
      "Divisors(60)",
      "Divisors(2)",
      "Poset(\"\")",
      "Poset(\"a<b a<c b<d c<d\")",
      "Poset(\"a<b c<d\")",
      "Monoid(\"3,5\", w)",
      "Monoid(\"3,5\", 2)",
      "Example(\"evans-hamkins-17\")",
      "Monoid(\"w+1\", 2)",
      "Monoid(\"2,3,w^2+w+1\", 3)",
  };
  guint n_suited = 0;

  for (guint i = 0; i < G_N_ELEMENTS(candidates); i++) {
    UpJobSpec job = {.run = read_sum,
                     .data = (gpointer)candidates[i],
                     .free_result = (GDestroyNotify)up_sum_unref};
    g_autoptr(UpSum) game = up_engine_run(engine, &job, NULL);
    g_autofree char *text = g_strdup_printf("%s(%s)", kind->name, candidates[i]);

    if (kind->suits(game)) {
      wander(&(Walk){engine, random, text});
      n_suited++;
    }
  }
  g_assert_cmpuint(n_suited, >=, 3);
}

static void wander_among_ordinals(const UpFunction *function, UpEngine *engine, GRand *random) {
  static const char *const ordinals[] = {"0", "\"10^40\"", "w", "w^2*3+w+4", "w^w^w", "(w+1)^300"};

  for (guint i = 0; i < G_N_ELEMENTS(ordinals); i++) {
    const bool of_two = function->parameters[1] == 'o';
    g_autofree char *text =
        g_strdup_printf("%s(%s%s%s)", function->name, ordinals[i], of_two ? ", " : "",
                        of_two ? ordinals[(i + 2) % G_N_ELEMENTS(ordinals)] : "");

    wander(&(Walk){engine, random, text});
  }
}

/* Whether it is a figure of infinite chess, which needs positions of its own. */
static bool wander_on_chess(const UpFunction *function, UpEngine *engine, GRand *random) {
  static const char *const texts[] = {
      "MatePlot(Example(\"evans-hamkins-3\"))",
      "MatingTree(Example(\"evans-hamkins-2-final\"))",
      "MatingTree(Play(Example(\"evans-hamkins-3\"), \"Re9\"))",
      "ChessClimb(Tree(\"(()(()()))\"))",
      "ChessClimb(Tree(w), \"stairs\", 1)",
  };
  bool is_chess = false;

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
    if (g_str_has_prefix(texts[i], function->name) && texts[i][strlen(function->name)] == '(') {
      wander(&(Walk){engine, random, texts[i]});
      is_chess = true;
    }
  return is_chess;
}

static void test_function(gconstpointer data) {
  const UpFunction *function = data;
  g_autoptr(UpEngine) engine = test_engine_new(2);
  g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(function->name));
  bool of_games = function->parameters[0] == 'g';
  bool of_two = g_str_has_prefix(function->parameters, "gg");

  g_autoptr(UpResult) figure = up_result_new_figure(function->name, NULL, 0);
  const UpExhibitKind *kind = up_exhibit_kind_of(figure);

  if (wander_on_chess(function, engine, random))
    return;
  if (of_games && kind->suits != NULL) {
    wander_where_suited(kind, engine, random);
    return;
  }
  if (function->parameters[0] == 'o') {
    wander_among_ordinals(function, engine, random);
    return;
  }
  for (guint i = 0; i < (of_games ? G_N_ELEMENTS(games) : 2); i++) {
    g_autofree char *text =
        g_strdup_printf("%s(%s%s%s)", function->name, of_games ? games[i] : "", of_two ? ", " : "",
                        of_two ? games[(i + 2) % G_N_ELEMENTS(games)] : "");
    wander(&(Walk){engine, random, text});
  }
}

static void test_registry(void) {
  const UpExhibitKind *const *kinds = up_exhibit_kinds();
  guint n_kinds = 0;
  guint n_functions = 0;

  while (kinds[n_kinds] != NULL)
    n_kinds++;
  for (const UpFunction *function = up_figure_functions(); function->name != NULL; function++) {
    g_autoptr(UpResult) figure = up_result_new_figure(function->name, NULL, 0);
    g_assert_nonnull(up_exhibit_kind_of(figure));
    n_functions++;
  }
  g_assert_cmpuint(n_kinds, ==, n_functions);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/exhibits/registry", test_registry);
  for (const UpFunction *function = up_figure_functions(); function->name != NULL; function++) {
    g_autofree char *path = g_strconcat("/exhibits/", function->name, NULL);
    g_test_add_data_func(path, function, test_function);
  }
  return g_test_run();
}
