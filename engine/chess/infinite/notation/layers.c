#include "engine/chess/infinite/notation/layers.h"

#include "engine/chess/infinite/notation/squares.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  char *name;
  gint64 z;
} Layer;

struct UpLayerNames {
  GArray *layers; /* of Layer, as they were given */
};

static void clear_layer(gpointer layer) {
  g_free(((Layer *)layer)->name);
}

static UpLayerNames *new_names(void) {
  UpLayerNames *names = g_atomic_rc_box_new0(UpLayerNames);

  names->layers = g_array_new(FALSE, FALSE, sizeof(Layer));
  g_array_set_clear_func(names->layers, clear_layer);
  return names;
}

static guint count_of(const UpLayerNames *names) {
  return names != NULL ? names->layers->len : 0;
}

static const Layer *layer_at(const UpLayerNames *names, guint index) {
  return &g_array_index(names->layers, Layer, index);
}

static bool scan_layer(const char **cursor, UpLayerNames *names, GError **error) {
  const char *name = *cursor;
  gint64 z = 0;
  gint64 named_before = 0;

  while (g_unichar_isalnum(g_utf8_get_char(*cursor)))
    *cursor = g_utf8_next_char(*cursor);

  const gsize length = (gsize)(*cursor - name);
  if (length == 0 || **cursor != '=')
    return up_chess_refuse_word(error, _("“%s” does not name a layer, as α=0 does"), name);
  if (g_utf8_strlen(name, (gssize)length) > UP_LIMIT_LAYER_NAME ||
      count_of(names) == UP_LIMIT_LAYER_NAMES) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the limit for layers is %d names, each of %d characters"), UP_LIMIT_LAYER_NAMES,
                UP_LIMIT_LAYER_NAME);
    return false;
  }
  (*cursor)++;
  if (!up_chess_scan_integer(cursor, &z, error))
    return false;
  if (up_layer_find(names, name, length, &named_before) || up_layer_name(names, z) != NULL)
    return up_chess_refuse_word(error, _("“%s” repeats a name or a layer"), name);
  g_array_append_vals(names->layers, &(Layer){g_strndup(name, length), z}, 1);
  return true;
}

UpLayerNames *up_layer_names_scan(const char **cursor, GError **error) {
  g_autoptr(UpLayerNames) names = new_names();

  while (scan_layer(cursor, names, error)) {
    if (**cursor != '|')
      return g_steal_pointer(&names);
    (*cursor)++;
  }
  return NULL;
}

void up_layer_names_print(const UpLayerNames *names, GString *text) {
  for (guint i = 0; i < count_of(names); i++)
    g_string_append_printf(text, "%s%s=%" G_GINT64_FORMAT, i > 0 ? "|" : "",
                           layer_at(names, i)->name, layer_at(names, i)->z);
}

UpLayerNames *up_layer_names_ref(const UpLayerNames *names) {
  return names != NULL ? g_atomic_rc_box_acquire((UpLayerNames *)names) : NULL;
}

static void clear_names(gpointer names) {
  g_array_unref(((UpLayerNames *)names)->layers);
}

void up_layer_names_unref(UpLayerNames *names) {
  if (names != NULL)
    g_atomic_rc_box_release_full(names, clear_names);
}

const char *up_layer_name(const UpLayerNames *names, gint64 z) {
  for (guint i = 0; i < count_of(names); i++)
    if (layer_at(names, i)->z == z)
      return layer_at(names, i)->name;
  return NULL;
}

bool up_layer_find(const UpLayerNames *names, const char *name, gsize length, gint64 *z) {
  for (guint i = 0; i < count_of(names); i++) {
    const Layer *layer = layer_at(names, i);

    if (strncmp(layer->name, name, length) == 0 && layer->name[length] == '\0') {
      *z = layer->z;
      return true;
    }
  }
  return false;
}

UpLayerNames *up_layer_names_shifted(const UpLayerNames *names, gint64 shift) {
  g_autoptr(UpLayerNames) shifted = new_names();

  for (guint i = 0; i < count_of(names); i++) {
    const UpWide z = (UpWide)layer_at(names, i)->z + shift;

    if (ABS(z) <= UP_LIMIT_COORDINATE)
      g_array_append_vals(shifted->layers, &(Layer){g_strdup(layer_at(names, i)->name), (gint64)z},
                          1);
  }
  return count_of(shifted) > 0 ? g_steal_pointer(&shifted) : NULL;
}

static bool check_name(const UpLayerNames *others, const char *name, GError **error) {
  const char *end = name;
  gint64 z = 0;

  while (g_unichar_isalnum(g_utf8_get_char(end)))
    end = g_utf8_next_char(end);
  if (*end == '\0')
    return !up_layer_find(others, name, strlen(name), &z) ||
           up_chess_refuse_word(error, _("another layer is called “%s”"), name);
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                      _("a layer’s name has only letters and digits"));
  return false;
}

bool up_layer_names_rename(const UpLayerNames *names, gint64 z, const char *name,
                           UpLayerNames **renamed, GError **error) {
  g_autoptr(UpLayerNames) others = new_names();
  g_autofree char *entry = g_strdup_printf("%s=%" G_GINT64_FORMAT, name, z);
  guint place = count_of(names);

  for (guint i = 0; i < count_of(names); i++) {
    const Layer *layer = layer_at(names, i);

    if (layer->z == z)
      place = i;
    else
      g_array_append_vals(others->layers, &(Layer){g_strdup(layer->name), layer->z}, 1);
  }
  if (*name != '\0') {
    if (!check_name(others, name, error) || !scan_layer(&(const char *){entry}, others, error))
      return false;

    const Layer added = *layer_at(others, count_of(others) - 1);
    Layer *from = &g_array_index(others->layers, Layer, place);
    memmove(from + 1, from, (count_of(others) - 1 - place) * sizeof *from);
    *from = added;
  }
  *renamed = count_of(others) > 0 ? g_steal_pointer(&others) : NULL;
  return true;
}
