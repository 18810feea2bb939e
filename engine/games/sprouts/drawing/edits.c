#include "engine/games/sprouts/drawing/net.h"

enum {
  SPOT_ROOM = 2 * UP_DRAWING_SPOT_RADIUS,
};

UpDrawing *up_drawing_tidy(const UpDrawing *drawing) {
  g_autoptr(UpNet) net = up_net_of(drawing);

  for (guint i = 0; i < net->nodes->len; i++)
    up_net_node(net, i)->is_mobile = true;
  up_net_relax(net, (UpEase){120, 300, 0.5});

  UpDrawing *tidy = up_net_to_drawing(net, &(UpFault){0});
  if (tidy != NULL && !up_sprouts_map_equal(&tidy->map, &drawing->map))
    g_clear_pointer(&tidy, up_drawing_unref);
  return tidy != NULL ? tidy : up_drawing_ref(drawing);
}

static bool has_room(const UpDrawing *drawing, UpDot place, UpFault *fault) {
  const bool is_inside = place.x >= SPOT_ROOM && place.x <= drawing->size.x - SPOT_ROOM &&
                         place.y >= SPOT_ROOM && place.y <= drawing->size.y - SPOT_ROOM;

  *fault = (UpFault){is_inside ? UP_FAULT_CRAMPED : UP_FAULT_OFF_SHEET, place};
  return is_inside && up_drawing_spot_at(drawing, place, 2 * SPOT_ROOM) < 0 &&
         up_drawing_line_at(drawing, place, SPOT_ROOM) < 0;
}

UpDrawing *up_drawing_add_spot(const UpDrawing *drawing, UpDot place, UpFault *fault) {
  g_autoptr(UpNet) net = up_net_of(drawing);

  up_net_add_node(net, (UpNode){up_vec(place), .is_spot = true});
  return has_room(drawing, place, fault) ? up_net_to_drawing(net, fault) : NULL;
}

UpDrawing *up_drawing_move_spot(const UpDrawing *drawing, guint spot, UpDot place, UpFault *fault) {
  g_autoptr(UpDrawing) others = up_drawing_remove_spot(drawing, spot);
  g_autoptr(UpNet) net = up_net_of(drawing);

  up_net_node(net, spot)->at = up_vec(place);
  return has_room(others, place, fault) ? up_net_to_drawing(net, fault) : NULL;
}

UpDrawing *up_drawing_remove_spot(const UpDrawing *drawing, guint spot) {
  g_autoptr(UpNet) net = up_net_of(drawing);

  up_net_node(net, spot)->is_spot = false;
  for (guint i = drawing->n_lines; i-- > 0;)
    if (drawing->lines[i].from == spot || drawing->lines[i].to == spot)
      g_ptr_array_remove_index(net->lines, i);
  return up_net_to_drawing(net, &(UpFault){0});
}

UpDrawing *up_drawing_remove_line(const UpDrawing *drawing, guint line) {
  g_autoptr(UpNet) net = up_net_of(drawing);

  g_ptr_array_remove_index(net->lines, line);
  return up_net_to_drawing(net, &(UpFault){0});
}
