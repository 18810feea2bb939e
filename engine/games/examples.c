#include "engine/games/examples.h"

#include <glib/gi18n-lib.h>

const UpNamedExample *up_example_at(guint index) {
  const UpNamedExample *const lists[] = {up_pawn_examples(), up_tree_examples(),
                                         up_monoid_examples(), up_chess_examples()};

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    for (const UpNamedExample *example = lists[i]; example->name != NULL; example++)
      if (index-- == 0)
        return example;
  return NULL;
}

const UpNamedExample *up_example_find(const char *name) {
  for (guint i = 0; up_example_at(i) != NULL; i++)
    if (g_ascii_strcasecmp(up_example_at(i)->name, name) == 0)
      return up_example_at(i);
  return NULL;
}

UpPosition *up_example_position(const UpNamedExample *example) {
  const UpArgument arguments[] = {
      {.string = example->text}, {.string = example->more[0]}, {.string = example->more[1]}};
  const guint count = 1 + (example->more[0] != NULL) + (example->more[1] != NULL);
  g_autoptr(GError) error = NULL;
  UpPosition *position = example->ruleset->read(example->ruleset, arguments, count, &error);

  g_assert_no_error(error);
  return position;
}

bool up_is_example_title(const char *title) {
  for (guint i = 0; up_example_at(i) != NULL; i++)
    if (g_str_equal(_(up_example_at(i)->title), title))
      return true;
  return false;
}
