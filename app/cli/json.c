#include "app/cli/json.h"

#include "app/cli/cli.h"
#include "engine/language/print.h"

#include <json-glib/json-glib.h>

static const char *const kinds[] = {
    [UP_RESULT_POSITION] = "position", [UP_RESULT_VALUE] = "value",
    [UP_RESULT_TRUTH] = "truth",       [UP_RESULT_OUTCOME] = "outcome",
    [UP_RESULT_RELATION] = "relation", [UP_RESULT_PLAYER] = "player",
    [UP_RESULT_STRING] = "string",     [UP_RESULT_MOVE] = "move",
    [UP_RESULT_LIST] = "list",         [UP_RESULT_FIGURE] = "figure",
    [UP_RESULT_ORDINAL] = "ordinal",   [UP_RESULT_NIMBER] = "value",
};

static char *write_object(JsonObject *object) {
  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);

  return json_to_string(node, FALSE);
}

/* An item is no longer than its list, which has been printed. */
static JsonArray *items_of(const UpResult *list) {
  JsonArray *items = json_array_sized_new(list->n_items);

  for (guint i = 0; i < list->n_items; i++) {
    g_autofree char *text = up_result_to_text(list->items[i], UP_NOTATION_ASCII, NULL);

    json_array_add_string_element(items, text);
  }
  return items;
}

char *up_json_of_result(const UpResult *result, GError **error) {
  g_autofree char *ascii = up_result_to_text(result, UP_NOTATION_ASCII, error);

  if (ascii == NULL)
    return NULL;

  /* The other notations are longer, and become null if they pass the limit. */
  g_autofree char *unicode = up_result_to_text(result, UP_NOTATION_UNICODE, NULL);
  g_autofree char *latex = up_result_to_text(result, UP_NOTATION_LATEX, NULL);
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_string_member(object, "status", "ok");
  json_object_set_string_member(object, "kind", kinds[result->kind]);
  json_object_set_string_member(object, "ascii", ascii);
  json_object_set_string_member(object, "unicode", unicode);
  json_object_set_string_member(object, "latex", latex);
  if (result->kind == UP_RESULT_LIST)
    json_object_set_array_member(object, "items", items_of(result));
  json_object_set_string_member(object, "basis", result->basis != NULL ? result->basis : "exact");
  if (result->is_bound)
    json_object_set_boolean_member(object, "at_most", TRUE);
  if (result->warning != NULL)
    json_object_set_string_member(object, "warning", result->warning);
  return write_object(object);
}

char *up_json_of_error(const GError *error) {
  g_autoptr(JsonObject) object = json_object_new();
  g_autofree char *message = g_utf8_make_valid(error->message, -1);

  json_object_set_string_member(object, "status", up_cli_error_label(error));
  json_object_set_string_member(object, "message", message);
  if (up_error_column(error) > 0)
    json_object_set_int_member(object, "column", up_error_column(error));
  if (up_cli_error_budget(error) != NULL)
    json_object_set_string_member(object, "budget", up_cli_error_budget(error));
  return write_object(object);
}
