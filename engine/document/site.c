#include "engine/document/site.h"

#include "engine/games/monoid/editing.h"
#include "engine/games/ordinal-nim.h"
#include "engine/games/poset/order.h"
#include "engine/games/sprouts/sprouts.h"
#include "engine/rules/cake.h"
#include "engine/rules/heaps.h"

bool up_site_equal(const UpSite *a, const UpSite *b) {
  return a->kind == b->kind && a->term == b->term &&
         memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0;
}

static bool has_extent(const UpPosition *position) {
  return up_editing_of(position)->extent != NULL;
}

static bool has_cell(const UpPosition *position, guint cell) {
  if (!has_extent(position))
    return false;

  const UpExtent extent = up_position_extent(position);
  return cell < (guint64)extent.rows * extent.columns;
}

static bool has_heap(const UpPosition *position, guint heap) {
  if (position->ruleset->shape == UP_SHAPE_ORDINAL_HEAPS)
    return heap < up_position_as_ordinal_heaps(position)->n_heaps;
  return position->ruleset->shape == UP_SHAPE_HEAPS && heap < up_heaps_count(position);
}

bool up_site_fits(const UpSite *site, const UpPosition *position) {
  const UpShape shape = position->ruleset->shape;
  const guint index = (guint)site->numbers[0];

  if ((site->kind == UP_SITE_COORD) != (shape == UP_SHAPE_CHESS))
    return false;
  switch (site->kind) {
  case UP_SITE_NONE:
    return false;
  case UP_SITE_VALUE:
    return shape == UP_SHAPE_FORM;
  case UP_SITE_CELL:
    return has_cell(position, index);
  case UP_SITE_HEAP:
    return has_heap(position, index);
  case UP_SITE_COUNTER:
    return has_heap(position, index) &&
           (shape == UP_SHAPE_ORDINAL_HEAPS ||
            mpz_cmp_ui(up_heaps_size(position, index), (gulong)site->numbers[1]) > 0);
  case UP_SITE_VERTEX:
    return shape == UP_SHAPE_GRAPH && index < up_position_graph(position)->n_vertices;
  case UP_SITE_EDGE:
    return shape == UP_SHAPE_GRAPH && index < up_position_graph(position)->n_edges;
  case UP_SITE_ELEMENT:
    return shape == UP_SHAPE_POSET && index < up_position_order(position)->diagram->size;
  case UP_SITE_POINT:
    return shape == UP_SHAPE_MONOID;
  default:
    return true;
  }
}

static bool same_extent(const UpPosition *a, const UpPosition *b) {
  return up_position_extent(a).rows == up_position_extent(b).rows &&
         up_position_extent(a).columns == up_position_extent(b).columns;
}

static bool same_slices(const UpCake *a, const UpCake *b) {
  return a->n_slices == b->n_slices &&
         memcmp(a->slices, b->slices, a->n_slices * sizeof(UpSlice)) == 0;
}

static bool graphs_agree(const UpGraph *a, const UpGraph *b) {
  for (guint i = 0; i < MIN(a->n_vertices, b->n_vertices); i++)
    if (!g_str_equal(a->vertices[i].name, b->vertices[i].name))
      return false;
  for (guint i = 0; a->rules->style == UP_GRAPH_MOVES_CUT && i < MIN(a->n_edges, b->n_edges); i++)
    if (memcmp(a->edges[i].ends, b->edges[i].ends, sizeof a->edges[i].ends) != 0)
      return false;
  return true;
}

static bool diagrams_agree(const UpDiagram *a, const UpDiagram *b) {
  for (guint i = 0; i < MIN(a->size, b->size); i++)
    if (!g_str_equal(a->elements[i].name, b->elements[i].name))
      return false;
  return true;
}

/* Matchsticks are numbered as they are drawn, which changes with the heap. */
static bool ordinal_heaps_agree(const UpOrdinalHeaps *before, const UpOrdinalHeaps *after) {
  for (guint i = 0; i < before->n_heaps; i++)
    if (i == after->n_heaps || up_ordinal_compare(before->heaps[i], after->heaps[i]) != 0)
      return false;
  return true;
}

/* An impartial version has its game's board, and Divisors becomes Poset when it is edited. */
static bool same_game(const UpRuleset *a, const UpRuleset *b) {
  return (a->partizan != NULL ? a->partizan : a) == (b->partizan != NULL ? b->partizan : b) ||
         (a->shape == UP_SHAPE_POSET && b->shape == UP_SHAPE_POSET);
}

bool up_edit_keeps_sites(const UpPosition *before, const UpPosition *after) {
  if (!same_game(before->ruleset, after->ruleset))
    return false;

  /* Heaps and spots have no names. New ones come last, but any may be the one that went. */
  switch (before->ruleset->shape) {
  case UP_SHAPE_HEAPS:
    return up_heaps_count(after) >= up_heaps_count(before);
  case UP_SHAPE_ORDINAL_HEAPS:
    return ordinal_heaps_agree(up_position_as_ordinal_heaps(before),
                               up_position_as_ordinal_heaps(after));
  case UP_SHAPE_SPROUTS:
    return up_sprouts_map(after)->n_spots >= up_sprouts_map(before)->n_spots;
  case UP_SHAPE_GRAPH:
    return graphs_agree(up_position_graph(before), up_position_graph(after));
  case UP_SHAPE_POSET:
    return diagrams_agree(up_position_order(before)->diagram, up_position_order(after)->diagram);
  case UP_SHAPE_CAKE:
    return same_slices(up_position_cake(before), up_position_cake(after));
  case UP_SHAPE_MONOID:
    return up_monoid_edit_keeps_members(before, after);
  case UP_SHAPE_QUEEN:
  case UP_SHAPE_CHESS:
    return true;
  default:
    return has_extent(before) && same_extent(before, after);
  }
}
