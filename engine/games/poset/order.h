/* Positions of Chomp on a poset: a diagram, and which of its elements are left.
 *
 * A move takes an element and all that lie above it, so what is left is closed downwards, and keeps
 * its lines and its places. A move's text is the element's name, and its one cell is the element.
 * Edits make a new diagram, in which elements may have other numbers. */
#pragma once

#include "engine/games/poset/diagram.h"
#include "engine/rules/editing.h"

typedef struct {
  UpDiagram *diagram;
  UpElements left;
} UpOrder;

extern const UpRuleset up_poset_game;
extern const UpRuleset up_divisors;

/* `position` has UP_SHAPE_POSET in all of these. */

const UpOrder *up_position_order(const UpPosition *position);

/* What is left, but for the poison. */
UpElements up_order_takeable(const UpOrder *order);

/* The move at an element, legal or not. The caller frees its text. */
UpMove up_order_move(const UpOrder *order, UpSide side, guint element);

/* NULL unless the element can be taken. */
UpPosition *up_order_take(const UpPosition *position, guint element);

/* A position with all of a draft's elements. It fails as up_diagram_new() does. */
UpPosition *up_order_new(const UpRuleset *ruleset, const UpDiagramDraft *draft, GError **error);

/* edits.c. Each gives a position of Poset, or NULL with an error. */

/* An element; or with UP_NO_ELEMENT, the place for a new one. */
typedef struct {
  guint element;
  UpGraphPoint at;
} UpOrderEnd;

/* These five fix the places of all the elements, so that nothing else moves. */
UpPosition *up_order_add(const UpPosition *position, UpGraphPoint at, GError **error);
UpPosition *up_order_link(const UpPosition *position, UpOrderEnd lower, UpOrderEnd upper,
                          GError **error);
UpPosition *up_order_unlink(const UpPosition *position, UpCover cover, GError **error);
/* What lay below it stays below what lay above it. */
UpPosition *up_order_remove(const UpPosition *position, guint element, GError **error);
UpPosition *up_order_place(const UpPosition *position, guint element, UpGraphPoint at,
                           GError **error);

/* The same order on some of the elements, in the automatic layout unless it `keeps_places`. */
UpPosition *up_order_restrict(const UpPosition *position, const UpElements *set, bool keeps_places,
                              GError **error);

/* Two copies side by side, which share any poison. In a placed diagram the second is the first's
 * reflection. `names` is optional, and suggests the second copy's names, by element. `twins` is
 * optional too, and is set to each element's twin in the result. */
UpPosition *up_order_double(const UpPosition *position, const char *const *names, guint *twins,
                            GError **error);

/* Poisons the least element, which is added if there is none; or cures it. */
UpPosition *up_order_set_poison(const UpPosition *position, bool poisoned, GError **error);

/* `names` has a word for each element that is left, in their order. */
UpPosition *up_order_rename(const UpPosition *position, const char *names, GError **error);

/* Between the files of these games. */

#define UP_ORDER_RULESET                                                                           \
  .shape = UP_SHAPE_POSET, .clear = up_order_clear, .list_moves = up_order_list_moves,             \
  .read_move = up_order_read_move, .play = up_order_play, .negate = up_position_ref,               \
  .split = up_order_split

/* The same diagram with another set. Only the solver may have one that is not closed downwards. */
UpPosition *up_order_with(const UpPosition *position, const UpElements *left);

void up_order_clear(UpPosition *position);
void up_order_list_moves(const UpPosition *position, UpSide side, UpMoveList *list);
bool up_order_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);
UpPosition *up_order_play(const UpPosition *position, UpSide side, const char *text);

/* text.c */
UpPosition *up_order_read(const char *text, GError **error);
void up_order_print(const UpPosition *position, GString *text);

/* kernel.c */
void up_order_split(const UpPosition *position, UpParts *parts);
void up_order_split_for_misere(const UpPosition *position, UpParts *parts);

/* solver.c */
extern const UpGrundySolver up_order_solver;
extern const UpMisereRules up_order_misere;
