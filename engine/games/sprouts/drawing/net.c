#include "engine/games/sprouts/drawing/net.h"

#define CELL 200.0

UpNet *up_net_new(UpDot size) {
  UpNet net = {size, g_array_new(FALSE, FALSE, sizeof(UpNode)),
               g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};

  return g_memdup2(&net, sizeof net);
}

void up_net_free(UpNet *net) {
  g_array_unref(net->nodes);
  g_ptr_array_unref(net->lines);
  g_free(net);
}

guint up_net_add_node(UpNet *net, UpNode node) {
  g_array_append_val(net->nodes, node);
  return net->nodes->len - 1;
}

GArray *up_net_add_line(UpNet *net, guint from, const GArray *bends, guint to) {
  GArray *line = g_array_sized_new(FALSE, FALSE, sizeof(guint), bends->len + 2);

  g_array_append_val(line, from);
  for (guint i = 0; i < bends->len; i++) {
    const guint bend =
        up_net_add_node(net, (UpNode){g_array_index(bends, UpVec, i), .is_mobile = true});

    g_array_append_val(line, bend);
  }
  g_array_append_val(line, to);
  g_ptr_array_add(net->lines, line);
  return line;
}

UpNet *up_net_of(const UpDrawing *drawing) {
  UpNet *net = up_net_new(drawing->size);
  g_autoptr(GArray) bends = g_array_new(FALSE, FALSE, sizeof(UpVec));

  for (guint i = 0; i < drawing->n_spots; i++)
    up_net_add_node(net, (UpNode){up_vec(drawing->spots[i]), .is_spot = true});
  for (const UpDrawnLine *line = drawing->lines; line < drawing->lines + drawing->n_lines; line++) {
    g_array_set_size(bends, line->n_dots - 2);
    for (guint i = 0; i < bends->len; i++)
      g_array_index(bends, UpVec, i) = up_vec(line->dots[i + 1]);
    up_net_add_line(net, line->from, bends, line->to);
  }
  for (guint i = 0; i < net->nodes->len; i++)
    up_net_node(net, i)->is_mobile = false;
  return net;
}

void up_net_subdivide(UpNet *net, GArray *line, double most) {
  for (guint step = 0; step + 1 < line->len;) {
    const UpNode a = *up_net_node(net, up_line_node(line, step));
    const UpNode b = *up_net_node(net, up_line_node(line, step + 1));

    if (up_vec_distance(a.at, b.at) <= most) {
      step++;
      continue;
    }

    const guint middle = up_net_add_node(
        net, (UpNode){up_vec_mix(a.at, b.at, 0.5), .is_mobile = a.is_mobile || b.is_mobile});
    g_array_insert_val(line, step + 1, middle);
  }
}

/* The index */

typedef struct {
  guint first;
  guint last;
} Range;

static Range range_of(double a, double b, double reach, guint count) {
  const double low = (MIN(a, b) - reach) / CELL;
  const double high = (MAX(a, b) + reach) / CELL;

  return (Range){(guint)CLAMP(low, 0, count - 1), (guint)CLAMP(high, 0, count - 1)};
}

/* The cells of one row that lie within reach of a segment. */
static Range cells_in_row(const UpIndex *index, UpVec a, UpVec b, double reach, guint row) {
  double from = a.x;
  double to = b.x;

  if (fabs(b.y - a.y) > CELL) {
    const double top = (row * CELL - reach - a.y) / (b.y - a.y);
    const double bottom = ((row + 1) * CELL + reach - a.y) / (b.y - a.y);

    from = up_vec_mix(a, b, CLAMP(top, 0, 1)).x;
    to = up_vec_mix(a, b, CLAMP(bottom, 0, 1)).x;
  }

  const Range columns = range_of(from, to, reach, index->columns);
  return (Range){row * index->columns + columns.first, row * index->columns + columns.last};
}

static void list_segments(UpIndex *index, const UpNet *net) {
  gsize most = net->nodes->len;

  for (guint i = 0; i < net->lines->len; i++)
    most += ((const GArray *)net->lines->pdata[i])->len;
  index->segments = g_new0(UpSegment, most + 1);
  for (guint i = 0; i < net->nodes->len; i++)
    if (up_net_node(net, i)->is_spot)
      index->segments[index->n_segments++] = (UpSegment){i, i, G_MAXUINT, 0};
  for (guint i = 0; i < net->lines->len; i++) {
    const GArray *line = net->lines->pdata[i];

    for (guint step = 0; step + 1 < line->len; step++)
      index->segments[index->n_segments++] =
          (UpSegment){up_line_node(line, step), up_line_node(line, step + 1), i, step};
  }
}

/* Counts each cell's segments; or once there is room for them, enters them from its end down. */
static void enter_segments(UpIndex *index, const UpNet *net) {
  for (guint i = 0; i < index->n_segments; i++) {
    const UpVec a = up_net_at(net, index->segments[i].a);
    const UpVec b = up_net_at(net, index->segments[i].b);
    const Range rows = range_of(a.y, b.y, 1, index->rows);

    for (guint row = rows.first; row <= rows.last; row++) {
      const Range cells = cells_in_row(index, a, b, 1, row);

      for (guint cell = cells.first; cell <= cells.last; cell++)
        if (index->entries == NULL)
          index->starts[cell]++;
        else
          index->entries[--index->starts[cell]] = i;
    }
  }
}

UpIndex *up_index_new(const UpNet *net) {
  UpIndex *index = g_new0(UpIndex, 1);

  index->columns = (guint)(net->size.x / CELL) + 1;
  index->rows = (guint)(net->size.y / CELL) + 1;

  const guint n_cells = index->columns * index->rows;
  index->starts = g_new0(guint, n_cells + 1);
  list_segments(index, net);
  enter_segments(index, net);
  for (guint cell = 1; cell <= n_cells; cell++)
    index->starts[cell] += index->starts[cell - 1];
  index->entries = g_new(guint, index->starts[n_cells] + 1);
  enter_segments(index, net);
  index->seen = g_new0(guint, index->n_segments + 1);
  index->found = g_new(const UpSegment *, index->n_segments + 1);
  return index;
}

void up_index_free(UpIndex *index) {
  g_free(index->segments);
  g_free(index->starts);
  g_free(index->entries);
  g_free(index->seen);
  g_free(index->found);
  g_free(index);
}

guint up_index_find(UpIndex *index, UpVec a, UpVec b, double reach) {
  const Range rows = range_of(a.y, b.y, reach, index->rows);
  const guint query = ++index->n_queries;
  guint count = 0;

  for (guint row = rows.first; row <= rows.last; row++) {
    const Range cells = cells_in_row(index, a, b, reach, row);

    for (guint i = index->starts[cells.first]; i < index->starts[cells.last + 1]; i++) {
      const guint segment = index->entries[i];

      if (index->seen[segment] != query)
        index->found[count++] = &index->segments[segment];
      index->seen[segment] = query;
    }
  }
  return count;
}
