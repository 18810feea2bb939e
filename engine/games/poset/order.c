/* Positions on a poset, and their plain moves. */
#include "engine/games/poset/order.h"

typedef struct {
  UpPosition position;
  UpOrder order;
} OrderPosition;

const UpOrder *up_position_order(const UpPosition *position) {
  return &((const OrderPosition *)position)->order;
}

UpPosition *up_order_new(const UpRuleset *ruleset, const UpDiagramDraft *draft, GError **error) {
  UpDiagram *diagram = up_diagram_new(draft, error);

  if (diagram == NULL)
    return NULL;

  OrderPosition *self = up_position_alloc(ruleset, sizeof *self);
  self->order.diagram = diagram;
  for (guint i = 0; i < diagram->size; i++)
    up_elements_put(&self->order.left, i);
  return &self->position;
}

UpPosition *up_order_with(const UpPosition *position, const UpElements *left) {
  OrderPosition *self = up_position_alloc(position->ruleset, sizeof *self);

  self->order = (UpOrder){up_diagram_ref(up_position_order(position)->diagram), *left};
  return &self->position;
}

void up_order_clear(UpPosition *position) {
  up_diagram_unref(up_position_order(position)->diagram);
}

UpElements up_order_takeable(const UpOrder *order) {
  UpElements takeable = order->left;

  if (order->diagram->has_poison)
    up_elements_drop(&takeable, 0);
  return takeable;
}

static bool can_take(const UpOrder *order, guint element) {
  return up_elements_has(&order->left, element) && !up_diagram_is_poison(order->diagram, element);
}

UpMove up_order_move(const UpOrder *order, UpSide side, guint element) {
  return (UpMove){.side = side,
                  .text = g_strdup(order->diagram->elements[element].name),
                  .n_cells = 1,
                  .cells = {element}};
}

UpPosition *up_order_take(const UpPosition *position, guint element) {
  const UpOrder *order = up_position_order(position);
  UpElements left = order->left;

  if (!can_take(order, element))
    return NULL;
  up_elements_remove(&left, &order->diagram->above[element]);
  return up_order_with(position, &left);
}

void up_order_list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const UpOrder *order = up_position_order(position);

  for (guint i = 0; i < order->diagram->size && !list->truncated; i++)
    if (can_take(order, i))
      up_move_list_take(list, up_order_move(order, side, i));
}

bool up_order_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  const UpOrder *order = up_position_order(position);
  const guint element = up_diagram_find(order->diagram, text);

  if (!can_take(order, element))
    return false;
  *move = up_order_move(order, side, element);
  return true;
}

UpPosition *up_order_play(const UpPosition *position, G_GNUC_UNUSED UpSide side, const char *text) {
  return up_order_take(position, up_diagram_find(up_position_order(position)->diagram, text));
}
