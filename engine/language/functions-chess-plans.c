/* The functions of infinite chess that attach and show plans. */
#include "engine/games/chess/towers.h"
#include "engine/language/functions.h"

#include <glib/gi18n-lib.h>

static UpResult *plan(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);
  if (position == NULL)
    return NULL;

  const UpChessPlan *attached = up_position_chess(position)->study.plan;
  g_autoptr(GString) text = g_string_new(NULL);
  if (attached != NULL)
    up_chess_plan_print(attached, text);
  return up_result_new_string(text->str);
}

static UpResult *with_plan(const UpCall *call, GError **error) {
  const UpPosition *position = up_call_chess(call, error);

  if (position == NULL)
    return NULL;
  return up_result_of_position(
      up_chess_position_with_plan(position, call->arguments[1]->text, error));
}

static UpResult *towers(const UpCall *call, GError **error) {
  guint64 k = 0;

  return up_read_count(call->arguments[0], 1, &k, error)
             ? up_result_of_position(up_chess_towers(k, error))
             : NULL;
}

const UpFunction *up_chess_plan_functions(void) {
  static const UpFunction functions[] = {
      {"Plan", "Plan(P)", N_("What is left of a chess position’s plan, as a text"), "g", plan},
      {"WithPlan", "WithPlan(P, \"3,3>5,3\")",
       N_("A chess position with a plan that its value is derived from; an empty text removes it"),
       "gs", with_plan},
      {"Towers", "Towers(k)", N_("Evans and Hamkins’s Figure 9 with k towers, and its plan"), "n",
       towers},
      {0},
  };

  return functions;
}
