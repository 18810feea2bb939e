/* The impartial games of heaps, other than Nim. Octal codes are Richard Guy and Cedric Smith's;
 * Kayles is Henry Dudeney's, and two games are named after Thomas Dawson. */

#include "engine/games/games.h"
#include "engine/games/heaps/misere.h"
#include "engine/games/heaps/solver.h"
#include "engine/rules/editing.h"

#include <glib/gi18n-lib.h>

#define TABLED_RULESET(reader)                                                                     \
  UP_HEAPS_RULESET(reader), .list_moves = up_heaps_list_moves, .negate = up_position_ref,          \
                            .solver = &up_heaps_solver, .misere = &up_heaps_misere

static UpPosition *read_chosen(const UpRuleset *ruleset, const UpArgument *arguments,
                               guint n_arguments, GError **error) {
  return up_heaps_read_with_rule(ruleset, ruleset == &up_octal ? UP_HEAPS_CODE : UP_HEAPS_SET,
                                 arguments, n_arguments, error);
}

static UpPosition *read_squares(const UpRuleset *ruleset, const UpArgument *arguments,
                                guint n_arguments, GError **error) {
  return up_heaps_read_under(ruleset, UP_HEAPS_SQUARES, NULL, arguments, n_arguments, error);
}

static UpPosition *read_named(const UpRuleset *ruleset, const UpArgument *arguments,
                              guint n_arguments, GError **error) {
  const char *code = ruleset == &up_kayles           ? "0.77"
                     : ruleset == &up_dawsons_kayles ? "0.07"
                                                     : "0.137";

  return up_heaps_read_under(ruleset, UP_HEAPS_CODE, code, arguments, n_arguments, error);
}

static char *rule_text(const UpPosition *position) {
  return up_heap_rule_text(up_heaps_rule(position), ", ");
}

static const UpCommand set_commands[] = {
    {N_("Amounts…"), N_("Change the amounts that may be taken"), N_("Amounts that may be taken"),
     rule_text, .apply = up_heaps_set_rule},
    {0},
};

static const UpCommand code_commands[] = {
    {N_("Code…"), N_("Change the octal code"), N_("Octal code, such as 0.137"), rule_text,
     .apply = up_heaps_set_rule},
    {0},
};

static const UpEditing set_editing = {.commands = set_commands};
static const UpEditing code_editing = {.commands = code_commands};

const UpRuleset up_subtraction = {
    .name = "Subtraction",
    .usage = "Subtraction(\"1,3,4\", 10, 12)",
    .title = N_("Subtraction"),
    .rules = N_("Take one of the listed amounts from one heap. Whoever cannot move loses."),
    .example = "1,3,4|6,10,12",
    .editing = &set_editing,
    TABLED_RULESET(read_chosen),
};

const UpRuleset up_subtract_square = {
    .name = "SubtractSquare",
    .usage = "SubtractSquare(37)",
    .title = N_("Subtract a Square"),
    .rules = N_("Take a square number of counters from one heap: 1, 4, 9, 16 and so on. Whoever "
                "cannot move loses."),
    .example = "37",
    TABLED_RULESET(read_squares),
};

const UpRuleset up_kayles = {
    .name = "Kayles",
    .usage = "Kayles(7, 11)",
    .title = N_("Kayles"),
    .rules = N_("Knock down one pin, or two that stand side by side. Whoever cannot move loses."),
    .example = "5,10",
    TABLED_RULESET(read_named),
};

const UpRuleset up_dawsons_kayles = {
    .name = "DawsonsKayles",
    .usage = "DawsonsKayles(7, 11)",
    .title = N_("Dawson’s Kayles"),
    .rules = N_("Knock down two pins that stand side by side. Whoever cannot move loses."),
    .example = "6,10",
    TABLED_RULESET(read_named),
};

const UpRuleset up_dawsons_chess = {
    .name = "DawsonsChess",
    .usage = "DawsonsChess(7, 11)",
    .title = N_("Dawson’s Chess"),
    .rules = N_("Take a counter together with any that lie next to it in its row. Whoever cannot "
                "move loses."),
    .example = "5,7,9",
    TABLED_RULESET(read_named),
};

const UpRuleset up_octal = {
    .name = "Octal",
    .usage = "Octal(\"0.77\", 7, 11)",
    .title = N_("Octal Game"),
    .rules =
        N_("The code’s digit in place k says how k neighbouring counters may be taken. It adds "
           "1 if they may be a whole row, 2 if they may leave one row, and 4 if they may leave "
           "two."),
    .example = "0.007|8,11",
    .editing = &code_editing,
    TABLED_RULESET(read_chosen),
};
