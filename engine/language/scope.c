#include "engine/language/result.h"

typedef struct {
  char *name; /* a GRefString */
  UpResult *result;
} Binding;

struct UpScope {
  guint n_bindings;
  Binding bindings[]; /* sorted by name */
};

/* The first binding whose name is not before `name`. */
static guint place_of(const UpScope *scope, const char *name) {
  guint low = 0;
  guint high = up_scope_size(scope);

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (g_ascii_strcasecmp(scope->bindings[middle].name, name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const UpResult *up_scope_find(const UpScope *scope, const char *name) {
  guint place = place_of(scope, name);

  if (place == up_scope_size(scope) || g_ascii_strcasecmp(scope->bindings[place].name, name) != 0)
    return NULL;
  return scope->bindings[place].result;
}

static void copy_bindings(UpScope *copy, const UpScope *scope, guint first, guint end) {
  for (guint i = first; i < end; i++)
    copy->bindings[copy->n_bindings++] = (Binding){g_ref_string_acquire(scope->bindings[i].name),
                                                   up_result_ref(scope->bindings[i].result)};
}

UpScope *up_scope_bind(const UpScope *scope, const char *name, const UpResult *result) {
  guint size = up_scope_size(scope);
  guint place = place_of(scope, name);
  UpScope *copy = g_atomic_rc_box_alloc0(sizeof(UpScope) + (size + 1) * sizeof(Binding));

  copy_bindings(copy, scope, 0, place);
  copy->bindings[copy->n_bindings++] = (Binding){g_ref_string_new(name), up_result_ref(result)};
  copy_bindings(copy, scope, up_scope_find(scope, name) != NULL ? place + 1 : place, size);
  return copy;
}

guint up_scope_size(const UpScope *scope) {
  return scope != NULL ? scope->n_bindings : 0;
}

const char *up_scope_name(const UpScope *scope, guint index) {
  g_assert(scope != NULL && index < scope->n_bindings);
  return scope->bindings[index].name;
}

UpScope *up_scope_ref(const UpScope *scope) {
  return scope != NULL ? g_atomic_rc_box_acquire((UpScope *)scope) : NULL;
}

static void clear_scope(gpointer data) {
  UpScope *scope = data;

  for (guint i = 0; i < scope->n_bindings; i++) {
    g_ref_string_release(scope->bindings[i].name);
    up_result_unref(scope->bindings[i].result);
  }
}

void up_scope_unref(UpScope *scope) {
  if (scope != NULL)
    g_atomic_rc_box_release_full(scope, clear_scope);
}
