/* The text form of a poset: chains such as a<b<d, with spaces or commas between them.
 *
 * Square brackets mark the poison, and a place may follow a name, as in [p](0,0)<a(-0.5,1). */
#include "engine/games/poset/order.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
  const char *text;
  const char *at;
  UpDiagramDraft *draft;
  GHashTable *numbers; /* from a name in the draft to its index, plus 1 */
  UpElements placed;
} Reader;

static bool accept(Reader *reader, char sign) {
  while (g_ascii_isspace(*reader->at))
    reader->at++;
  if (*reader->at != sign)
    return false;
  reader->at += sign != '\0';
  return true;
}

static bool fail_expecting(const Reader *reader, const char *what, GError **error) {
  if (*reader->at == '\0')
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the poset's text ends where %s is expected"),
                what);
  else
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("%s is expected at character %ld of the poset's text"), what,
                (long)(reader->at - reader->text + 1));
  return false;
}

static bool expect(Reader *reader, char sign, GError **error) {
  return accept(reader, sign) || fail_expecting(reader, (char[]){'\'', sign, '\'', '\0'}, error);
}

static bool read_coordinate(Reader *reader, gint32 *coordinate, GError **error) {
  const bool is_negative = accept(reader, '-');
  char *end = NULL;

  if (!g_ascii_isdigit(*reader->at))
    return fail_expecting(reader, _("a coordinate"), error);

  /* One that is too large stays so, and the diagram refuses it. */
  const double size = g_ascii_strtod(reader->at, &end);
  const gint32 steps = (gint32)lround(MIN(size, 2.0 * UP_LIMIT_GRAPH_REACH) * UP_GRAPH_UNIT);
  reader->at = end;
  *coordinate = is_negative ? -steps : steps;
  return true;
}

static bool read_place(Reader *reader, guint element, GError **error) {
  UpElement *own = &reader->draft->elements[element];
  UpGraphPoint at = {0};

  if (!read_coordinate(reader, &at.x, error) || !expect(reader, ',', error) ||
      !read_coordinate(reader, &at.y, error) || !expect(reader, ')', error))
    return false;
  if (up_elements_has(&reader->placed, element) && (at.x != own->at.x || at.y != own->at.y)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s is given two places"), own->name);
    return false;
  }
  own->at = at;
  up_elements_put(&reader->placed, element);
  return true;
}

static bool read_name(Reader *reader, guint *element, GError **error) {
  char name[UP_LIMIT_POSET_NAME + 2] = "";

  accept(reader, '\0');

  const gsize length = up_element_name_length(reader->at);
  if (length == 0)
    return fail_expecting(reader, _("the name of an element"), error);
  memcpy(name, reader->at, MIN(length, sizeof name - 1));
  reader->at += length;
  *element = GPOINTER_TO_UINT(g_hash_table_lookup(reader->numbers, name)) - 1;
  if (*element != UP_NO_ELEMENT)
    return true;
  if (!up_element_check_name(name, error))
    return false;
  *element = up_diagram_draft_add(reader->draft, name, (UpGraphPoint){0}, error);
  if (*element == UP_NO_ELEMENT)
    return false;
  g_hash_table_insert(reader->numbers, reader->draft->elements[*element].name,
                      GUINT_TO_POINTER(*element + 1));
  return true;
}

static bool set_poison(UpDiagramDraft *draft, guint element, GError **error) {
  if (draft->poison != UP_NO_ELEMENT && draft->poison != element) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("a poset has one poison at most, but both %s and %s are marked"),
                draft->elements[draft->poison].name, draft->elements[element].name);
    return false;
  }
  draft->poison = element;
  return true;
}

static bool read_element(Reader *reader, guint *element, GError **error) {
  const bool is_poison = accept(reader, '[');

  if (!read_name(reader, element, error))
    return false;
  if (is_poison && (!expect(reader, ']', error) || !set_poison(reader->draft, *element, error)))
    return false;
  return !accept(reader, '(') || read_place(reader, *element, error);
}

static bool read_chain(Reader *reader, GError **error) {
  guint latest = 0;

  if (!read_element(reader, &latest, error))
    return false;
  for (;;) {
    const bool rises = accept(reader, '<');
    guint next = 0;

    if (!rises && !accept(reader, '>'))
      return true;
    if (!read_element(reader, &next, error))
      return false;
    up_elements_put(&reader->draft->uppers[rises ? latest : next], rises ? next : latest);
    latest = next;
  }
}

UpPosition *up_order_read(const char *text, GError **error) {
  g_autofree UpDiagramDraft *draft = up_diagram_draft_new();
  g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
  Reader reader = {text, text, draft, .numbers = numbers};

  while (!accept(&reader, '\0'))
    if (!accept(&reader, ',') && !read_chain(&reader, error))
      return NULL;
  draft->is_placed = !up_elements_are_none(&reader.placed);
  for (guint i = 0; draft->is_placed && i < draft->size; i++)
    if (!up_elements_has(&reader.placed, i)) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("%s has no place: give one to every element, or to none"),
                  draft->elements[i].name);
      return NULL;
    }
  return up_order_new(&up_poset_game, draft, error);
}

/* Printing */

typedef struct {
  const UpOrder *order;
  GString *text;
  UpElements named;
  guint *next; /* by element: the first of its covers that has not been looked at */
} Printer;

static void print_coordinate(GString *text, char before, gint32 coordinate) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_c(text, before);
  g_string_append(
      text, g_ascii_formatd(digits, sizeof digits, "%.9g", (double)coordinate / UP_GRAPH_UNIT));
}

/* Its mark and its place go with its first mention. */
static void print_element(Printer *printer, guint index) {
  const UpDiagram *diagram = printer->order->diagram;
  const UpElement *element = &diagram->elements[index];
  const bool is_first = !up_elements_has(&printer->named, index);

  up_elements_put(&printer->named, index);
  if (is_first && up_diagram_is_poison(diagram, index))
    g_string_append_printf(printer->text, "[%s]", element->name);
  else
    g_string_append(printer->text, element->name);
  if (is_first && diagram->is_placed) {
    print_coordinate(printer->text, '(', element->at.x);
    print_coordinate(printer->text, ',', element->at.y);
    g_string_append_c(printer->text, ')');
  }
}

/* Uses up a line from the element, and returns its upper end; or UP_NO_ELEMENT. */
static guint follow_line(const Printer *printer, guint element) {
  const UpDiagram *diagram = printer->order->diagram;

  for (guint *next = &printer->next[element]; *next < diagram->covers->len;) {
    const UpCover cover = up_diagram_cover(diagram, *next);

    if (cover.lower != element)
      break;
    ++*next;
    if (up_elements_has(&printer->order->left, cover.upper))
      return cover.upper;
  }
  return UP_NO_ELEMENT;
}

void up_order_print(const UpPosition *position, GString *text) {
  const UpOrder *order = up_position_order(position);
  g_autofree guint *next = g_new0(guint, order->diagram->size);
  Printer printer = {order, text, .next = next};

  for (guint i = order->diagram->covers->len; i-- > 0;)
    next[up_diagram_cover(order->diagram, i).lower] = i;
  g_string_append_c(text, '"');
  UP_EACH_ELEMENT (start, &order->left) {
    for (guint upper = follow_line(&printer, start);
         upper != UP_NO_ELEMENT || !up_elements_has(&printer.named, start);
         upper = follow_line(&printer, start)) {
      if (!up_elements_are_none(&printer.named))
        g_string_append_c(text, ' ');
      print_element(&printer, start);
      for (; upper != UP_NO_ELEMENT; upper = follow_line(&printer, upper)) {
        g_string_append_c(text, '<');
        print_element(&printer, upper);
      }
    }
  }
  g_string_append_c(text, '"');
}
