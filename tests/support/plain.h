/* The plain twin of the engine: short games straight from the definitions, with no closed forms,
 * stops, splitting or threads. A game is an index, and equal forms share one. */
#pragma once

#include "engine/rules/sum.h"
#include "engine/values/form.h"

typedef struct Plain Plain;

Plain *plain_new(void);
void plain_free(Plain *plain);

/* The form as written, with its closed forms spelt out. */
guint plain_of_form(Plain *plain, const UpForm *form);

/* The canonical form of a position, from its plain moves. */
guint plain_of_position(Plain *plain, const UpPosition *position);

guint plain_canonical(Plain *plain, guint g);
guint plain_negative(Plain *plain, guint g);
bool plain_at_most(Plain *plain, guint g, guint h);

/* The rest take and give canonical forms. */

guint plain_add(Plain *plain, guint g, guint h);
guint plain_birthday(Plain *plain, guint g);

/* Walls at each temperature from -1 in steps of 1/PLAIN_STEPS, in those units. The thermograph's
 * corners must lie on that grid. */
enum {
  PLAIN_STEPS = 256,
  PLAIN_TEMPERATURES = 16 * PLAIN_STEPS,
};

typedef struct {
  int wall[2][PLAIN_TEMPERATURES];
  int temperature;
} PlainThermograph;

const PlainThermograph *plain_thermograph(Plain *plain, guint g);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plain, plain_free)
