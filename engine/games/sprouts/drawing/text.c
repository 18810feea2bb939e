/* A drawing as text: the sheet, each spot, and then each line with its bends between the numbers of
 * its spots. For example 900x600(100,300)(800,300)/1(450,200)2. */
#include "engine/games/sprouts/drawing/net.h"

#include <glib/gi18n-lib.h>

static void print_dots(const UpDot *dots, guint first, guint end, GString *text) {
  for (guint i = first; i < end; i++)
    g_string_append_printf(text, "(%d,%d)", dots[i].x, dots[i].y);
}

static void print_from(const UpDrawing *drawing, guint spot, guint line, GString *text) {
  print_dots(drawing->spots, spot, drawing->n_spots, text);
  for (const UpDrawnLine *at = drawing->lines + line; at < drawing->lines + drawing->n_lines;
       at++) {
    g_string_append_printf(text, "/%u", at->from + 1);
    print_dots(at->dots, 1, at->n_dots - 1, text);
    g_string_append_printf(text, "%u", at->to + 1);
  }
}

void up_drawing_print(const UpDrawing *drawing, GString *text) {
  g_string_append_printf(text, "%dx%d", drawing->size.x, drawing->size.y);
  print_from(drawing, 0, 0, text);
}

void up_drawing_print_step(const UpDrawing *before, const UpDrawing *after, GString *text) {
  if (up_drawing_extends(after, before))
    print_from(after, before->n_spots, before->n_lines, text);
  else
    up_drawing_print(after, text);
}

static bool skip(const char **text, char c) {
  const bool is_there = **text == c;

  *text += is_there;
  return is_there;
}

static bool read_number(const char **text, int most, int *number) {
  const char *start = *text;

  for (*number = 0; g_ascii_isdigit(**text) && *number <= most; (*text)++)
    *number = *number * 10 + (**text - '0');
  return *text > start && *number <= most;
}

static bool read_pair(const char **text, char between, UpDot *dot) {
  return read_number(text, UP_DRAWING_MAX_SIDE, &dot->x) && skip(text, between) &&
         read_number(text, UP_DRAWING_MAX_SIDE, &dot->y);
}

static bool read_dots(const char **text, GArray *places) {
  g_array_set_size(places, 0);
  while (skip(text, '(')) {
    UpDot dot = {0};

    if (!read_pair(text, ',', &dot) || !skip(text, ')'))
      return false;
    g_array_append_vals(places, &(UpVec){dot.x, dot.y}, 1);
  }
  return true;
}

/* Adds spots and lines to a net. */
static bool read_rest(const char *text, UpNet *net) {
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(UpVec));
  g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(guint));

  if (!read_dots(&text, places))
    return false;
  for (guint i = 0; i < places->len; i++)
    up_net_add_node(net, (UpNode){g_array_index(places, UpVec, i), .is_spot = true});
  for (guint i = 0; i < net->nodes->len; i++)
    if (up_net_node(net, i)->is_spot)
      g_array_append_val(spots, i);

  const int most = (int)MIN(spots->len, UP_DRAWING_MAX_SIDE);
  while (skip(&text, '/')) {
    int from = 0;
    int to = 0;

    if (!read_number(&text, most, &from) || !read_dots(&text, places) ||
        !read_number(&text, most, &to) || from == 0 || to == 0 || from == to)
      return false;
    up_net_add_line(net, up_line_node(spots, from - 1), places, up_line_node(spots, to - 1));
  }
  return *text == '\0';
}

static UpDrawing *finish(bool is_read, const UpNet *net, GError **error) {
  UpFault fault = {0};
  UpDrawing *drawing = is_read ? up_net_to_drawing(net, &fault) : NULL;

  if (!is_read)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("Sprouts needs a number of spots, or a drawing such as "
                  "900x600(100,300)(800,300)/1(450,200)2 with sides up to %d"),
                UP_DRAWING_MAX_SIDE);
  else if (fault.kind == UP_FAULT_LIMIT)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the limit for a drawing is a game of %d spots, and %d bends"),
                UP_SPROUTS_MAX_START, UP_DRAWING_MAX_BENDS);
  else if (drawing == NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the drawing is wrong near (%d,%d): %s"),
                fault.at.x, fault.at.y, up_fault_message(fault.kind));
  return drawing;
}

UpDrawing *up_drawing_read(const char *text, GError **error) {
  UpDot size = {0};
  const bool has_size = read_pair(&text, 'x', &size) && size.x > 0 && size.y > 0;
  g_autoptr(UpNet) net = up_net_new(size);

  return finish(has_size && read_rest(text, net), net, error);
}

UpDrawing *up_drawing_read_step(const UpDrawing *before, const char *text, GError **error) {
  if (g_ascii_isdigit(*text))
    return up_drawing_read(text, error);

  g_autoptr(UpNet) net = up_net_of(before);
  return finish(read_rest(text, net), net, error);
}
