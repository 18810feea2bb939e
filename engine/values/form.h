/* Forms: games written out as options, independent of the store.
 *
 * A form is an immutable, reference-counted graph that any thread may read. It is how a value
 * leaves a job, and how a typed brace form keeps its literal options. Subgraphs are shared, so a
 * form can be exponentially smaller than its text, and it can be very deep: walk one with
 * up_form_followers() or an explicit stack, never by recursion outside a worker. */
#pragma once

#include "engine/values/value.h"

/* How a form is written. Every kind has its options as well. */
typedef enum {
  UP_FORM_NUMBER_UP_STAR, /* number + ups·↑ + ∗nimber */
  UP_FORM_BRACES,         /* {Left options | Right options} */
  UP_FORM_SWITCH,         /* ±(Left options): the Right options are their negatives */
  UP_FORM_TINY,           /* number + Tiny(argument) */
  UP_FORM_MINY,           /* number + Miny(argument) */
  UP_FORM_UP_POWER,       /* number + ^<ups> + ∗nimber; v<-ups> if ups is negative; |ups| ≥ 2 */
  UP_FORM_UP_POWER_SUM,   /* number + ^[ups] + ∗nimber; v[-ups] if ups is negative; |ups| ≥ 2 */
} UpFormKind;

typedef struct UpForm UpForm;

/* Read the fields freely, and change none. Those that the kind does not use are zero. */
struct UpForm {
  gatomicrefcount references;
  UpFormKind kind;
  mpq_t number;
  gint32 ups;
  guint32 nimber;
  UpForm *argument;
  guint32 depth;       /* the longest chain of listed options; 0 for UP_FORM_NUMBER_UP_STAR */
  guint32 n_listed[2]; /* by UpSide; 0 for UP_FORM_NUMBER_UP_STAR, whose options are implied */
  UpForm **listed[2];
};

/* `number` is dyadic and in lowest terms, or NULL for 0. The caller checks the limits. */
UpForm *up_form_new_number_up_star(mpq_srcptr number, gint32 ups, guint32 nimber);

/* Literal forms: nothing is simplified or reordered. They take new references to the options. */
UpForm *up_form_new_braces(UpForm *const *left, guint32 n_left, UpForm *const *right,
                           guint32 n_right);
UpForm *up_form_new_switch(UpForm *const *left, guint32 n_left);

UpForm *up_form_negative(UpForm *form);

/* For budgets: the memory of this form alone, and of all that up_form_negative() would make. */
gsize up_form_bytes(const UpForm *form);
gsize up_form_negative_bytes(UpForm *form);

UpForm *up_form_ref(UpForm *form);
void up_form_unref(UpForm *form);

bool up_form_is_number(const UpForm *form);

/* The options, whether listed or implied. up_form_option() returns a new reference. */
guint32 up_form_n_options(const UpForm *form, UpSide side);
UpForm *up_form_option(const UpForm *form, UpSide side, guint32 index);

/* Each distinct form reached through listed options and arguments, after all that it reaches; so
 * `form` is last. The array borrows the forms. */
GPtrArray *up_form_followers(UpForm *form);

/* The canonical form of `g`, with each follower under its usual name. Options come in an order
 * that depends on their values alone. Never NULL. */
UpForm *up_value_to_form(UpWorker *worker, UpValue g);

/* Puts values in the order of a form's options: numbers first, and the older before the younger. */
void up_values_sort(UpWorker *worker, UpValue *values, gsize count);

UpValue up_form_value(UpWorker *worker, UpForm *form);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpForm, up_form_unref)
