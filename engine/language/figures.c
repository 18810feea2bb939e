/* The functions whose results are figures. They only keep their arguments: what each one shows is
 * the exhibit of the same name, in widgets/figures. */
#include "engine/language/figures.h"

#include "engine/language/functions.h"
#include "engine/rules/open.h"
#include "engine/rules/transfinite.h"

#include <glib/gi18n-lib.h>

static UpResult *any_figure(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_figure(call->name, call->arguments, call->n_arguments);
}

/* For one that goes through all the moves of its games. */
static UpResult *figure(const UpCall *call, GError **error) {
  for (guint i = 0; i < call->n_arguments; i++)
    if (call->arguments[i]->sum != NULL && up_sum_is_transfinite(call->arguments[i]->sum)) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("%s is for short games, and this one is played on an endless board"),
                  call->name);
      return NULL;
    }
  for (guint i = 0; i < call->n_arguments; i++)
    if (call->arguments[i]->sum != NULL && up_sum_open_rules(call->arguments[i]->sum) != NULL) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("%s is for short games, and this one has an ordinal game value"), call->name);
      return NULL;
    }
  return any_figure(call, error);
}

const UpFunction *up_figure_functions(void) {
  static const UpFunction functions[] = {
      {"Thermograph", "Thermograph(G)", N_("The thermograph, as a figure to show or export"), "g",
       figure},
      {"Simplification", "Simplification(G)",
       N_("The steps from G as it is written to its canonical form"), "g", figure},
      {"Comparison", "Comparison(G, H)", N_("How G stands to H, shown by their difference"), "gg",
       figure},
      {"GameTree", "GameTree(G, depth)", N_("The positions that play can reach"), "gn?", figure},
      {"Moves", "Moves(G)", N_("Each move, with its value and incentive, and whether it wins"), "g",
       figure},
      {"BuildThermograph", "BuildThermograph(G)",
       N_("The steps from the options' walls to the thermograph"), "g", figure},
      {"Cooling", "Cooling(G)", N_("G under a tax on moving, and who still wants to move"), "g",
       figure},
      {"Thermographs", "Thermographs(G, H, ...)",
       N_("Several thermographs, side by side or overlaid"), "gg*", figure},
      {"ImaginedSwitch", "ImaginedSwitch(G)",
       N_("The switch with G's mean and temperature, and what is left over"), "g", figure},
      {"Scale", "Scale(G, H, ...)", N_("Infinitesimals, placed against 0, up and one another"),
       "g*", figure},
      {"PlayLengths", "PlayLengths(G, H, ...)", N_("The shortest and longest play of each game"),
       "gg*", figure},
      {"NumberTree", "NumberTree(day)", N_("The numbers by birthday, with their sign expansions"),
       "n?", figure},
      {"Census", "Census()", N_("The counts of forms and values born on days 0 to 3"), "", figure},
      {"FormGrid", "FormGrid()", N_("The 256 forms born by day 2, and their 22 values"), "",
       figure},
      {"HasseDiagram", "HasseDiagram(day)", N_("The order of the values born by a day"), "n?",
       figure},
      {"BirthdayChart", "BirthdayChart(day)",
       N_("Forms by their depth and the birthday of their value"), "n?", figure},
      {"StopBars", "StopBars(day)", N_("The values born by a day, each from stop to stop"), "n?",
       figure},
      {"Portrait", "Portrait(a)", N_("An ordinal as matchsticks, with its fundamental sequence"),
       "o", figure},
      {"Arithmetic", "Arithmetic(a, b)",
       N_("The ordinary and natural sums and products of two ordinals"), "oo", figure},
      {"WythoffColouring", "WythoffColouring(side)",
       N_("The losing and winning squares of Wythoff's queen, found one by one"), "n?", figure},
      {"GrundyPlot", "GrundyPlot(G, last)",
       N_("The Grundy values of a game of heaps, with their period and each mex"), "gn?", figure},
      {"StrategyStealing", "StrategyStealing(G)",
       N_("Why the first player wins on a poset with a greatest element"), "g", figure},
      {"MirrorStrategy", "MirrorStrategy(G)",
       N_("Why the second player wins on two copies of a poset"), "g", figure},
      {"MonoidOrder", "MonoidOrder(M)",
       N_("A monoid's differences: an infinite antichain, or a triple that is not transitive"), "g",
       any_figure},
      {"Layers", "Layers(P)",
       N_("The layers of chess in space, of a box of Chomp, or of a semigroup, as a stack"), "g",
       any_figure},
      {"Compose", "Compose(G, files, ranks, pawns)",
       N_("A gallery of the smallest pawn positions with the value G, within bounds"), "gn*",
       figure},
      {"PawnExamples", "PawnExamples()", N_("A gallery of the built-in pawn endgames"), "", figure},
      {"MatePlot", "MatePlot(P)",
       N_("In infinite chess: the value that an endless slide leaves, against its distance"), "g",
       any_figure},
      {"MatingTree", "MatingTree(P)",
       N_("In infinite chess: the checked tree that answers every defence"), "g", any_figure},
      {"ChessFigures", "ChessFigures(\"6a\")",
       N_("The figures of Evans and Hamkins on infinite chess, or one of them"), "s?", figure},
      {"ChessClimb", "ChessClimb(T, style, width)",
       N_("A tree as a chess position, with Black’s king to be played up it"), "gsn??", any_figure},
      {"ComputableClimb", "ComputableClimb(\"kleene\", \"LLR\", levels)",
       N_("White against a computable strategy for Black, in a tree that is given by a rule"),
       "ssn???", figure},
      {0},
  };

  return functions;
}

UpResult *up_result_to_show(const UpResult *result) {
  if (result->kind == UP_RESULT_ORDINAL && !result->is_bound)
    return up_result_new_figure("Portrait", (UpResult *const *)&result, 1);
  return result->kind == UP_RESULT_FIGURE || up_result_is_game(result) ? up_result_ref(result)
                                                                       : NULL;
}

bool up_figure_takes_game(const char *name) {
  return up_function_find(name)->parameters[0] == 'g';
}

const UpSum *up_figure_subject(const UpResult *figure) {
  bool of_game = figure->n_items > 0 && up_figure_takes_game(figure->text);

  return of_game ? figure->items[0]->sum : NULL;
}
