/* Hasse diagrams, for the board of a poset and for the strategies. */
#pragma once

#include "engine/games/poset/order.h"
#include "widgets/figures/sketch.h"

#define UP_DIAGRAM_UNIT 34.0 /* between rows, and between neighbours */
#define UP_ELEMENT_HEIGHT 17.0

/* Which elements are drawn in which way. Any that is in none of the sets is only a trace. */
typedef struct {
  UpElements left;
  UpElements going[2]; /* by UpSide: what that player's move takes, whether it is left or not */
  UpElements chosen;
} UpDiagramLook;

/* Between a diagram's coordinates and those that it is drawn in. */
UpPoint up_diagram_point(UpGraphPoint at);
UpGraphPoint up_diagram_snap(UpPoint point);

UpRect up_element_rect(const UpDiagram *diagram, guint element);

/* Around a set of elements; or around the origin, if it is empty. */
UpRect up_diagram_bounds(const UpDiagram *diagram, const UpElements *set);

/* `labels` has a place for each element's label, which is made when it is first drawn. */
void up_diagram_draw(UpCanvas *canvas, const UpDiagram *diagram, const UpElements *shown,
                     const UpDiagramLook *look, GPtrArray *labels);
GPtrArray *up_diagram_labels_new(const UpDiagram *diagram);

/* Adds what is left of an order, with up_item(term, element) for each part. Returns its place. */
UpRect up_sketch_diagram(UpSketch *sketch, guint term, UpPoint corner, const UpOrder *order,
                         const UpDiagramLook *look);

/* What taking an element takes of a set. */
static inline UpElements up_diagram_bite(const UpDiagram *diagram, const UpElements *set,
                                         guint element) {
  return up_elements_common(set, &diagram->above[element]);
}
