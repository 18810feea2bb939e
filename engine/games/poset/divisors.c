/* Schuh's game of divisors: Chomp on the divisors of a number, with 1 as the poison.
 *
 * In mid-play a position is written as the numbers that divide no other: Divisors("8, 12"). */
#include "engine/games/poset/order.h"

#include <glib/gi18n-lib.h>

enum {
  NUMBER_BITS = 64,
  MOST_TRIED = 1000, /* by plain division */
  /* Each takes milliseconds to factor, at worst. */
  MOST_HARD_FACTORS = 32,
};

/* Factoring */

static guint64 square_and_add(guint64 x, guint64 constant, guint64 modulus) {
  __extension__ typedef unsigned __int128 Wide;

  return (guint64)(((Wide)x * x + constant) % modulus);
}

/* GMP's test is exact below 2^64. */
static bool is_prime(guint64 number) {
  mpz_t big;

  mpz_init(big);
  mpz_import(big, 1, 1, sizeof number, 0, 0, &number);
  const bool prime = mpz_probab_prime_p(big, 25) != 0;
  mpz_clear(big);
  return prime;
}

static guint64 greatest_common_divisor(guint64 a, guint64 b) {
  return b == 0 ? a : greatest_common_divisor(b, a % b);
}

/* Pollard's rho method, for a composite number that has no small factor. */
static guint64 find_factor(guint64 number) {
  guint64 factor = number;

  for (guint64 constant = 1; factor == number; constant++) {
    guint64 slow = 2;
    guint64 fast = 2;

    do {
      slow = square_and_add(slow, constant, number);
      fast = square_and_add(square_and_add(fast, constant, number), constant, number);
      factor = greatest_common_divisor(number, slow > fast ? slow - fast : fast - slow);
    } while (factor == 1);
  }
  return factor;
}

/* Counts the calls of the slow method that may take long. */
static guint64 find_prime_factor(guint64 number, guint *n_hard) {
  for (guint64 trial = 2; trial <= MOST_TRIED; trial++)
    if (number % trial == 0)
      return trial;
  while (!is_prime(number)) {
    *n_hard += number > G_MAXUINT32;
    number = find_factor(number);
  }
  return number;
}

static void insert_prime(UpFactors *factors, guint64 prime, guint exponent) {
  guint i = factors->n_primes++;

  for (; i > 0 && factors->exponents[i - 1] < exponent; i--) {
    factors->primes[i] = factors->primes[i - 1];
    factors->exponents[i] = factors->exponents[i - 1];
  }
  factors->primes[i] = prime;
  factors->exponents[i] = exponent;
}

/* Reading */

typedef struct {
  GArray *numbers; /* of guint64, rising: the divisors so far */
  UpFactors factors;
  guint n_given; /* numbers that added to them */
  guint n_hard;
} Divisors;

/* Whether it is there. Sets the index that it has, or would have. */
static bool find_number(const GArray *numbers, guint64 number, guint *index) {
  guint end = numbers->len;

  for (*index = 0; *index < end;) {
    const guint middle = (*index + end) / 2;

    if (g_array_index(numbers, guint64, middle) < number)
      *index = middle + 1;
    else
      end = middle;
  }
  return end < numbers->len && g_array_index(numbers, guint64, end) == number;
}

/* A number that is there has all of its divisors there, or on their way. */
static void add_divisors(GArray *numbers, guint64 number, const UpFactors *factors) {
  guint index = 0;

  if (find_number(numbers, number, &index))
    return;
  g_array_insert_val(numbers, index, number);
  for (guint i = 0; i < factors->n_primes; i++)
    if (number % factors->primes[i] == 0)
      add_divisors(numbers, number / factors->primes[i], factors);
}

static bool refuse_count(GError **error) {
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("that is beyond the limit of %d divisors"),
              UP_LIMIT_POSET_ELEMENTS);
  return false;
}

static bool add_number(Divisors *divisors, guint64 number, GError **error) {
  UpFactors factors = {0};
  guint count = 1;

  if (number == 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("Divisors needs a number that is at least 1"));
    return false;
  }
  if (find_number(divisors->numbers, number, &(guint){0}))
    return true;
  for (guint64 rest = number; rest > 1;) {
    const guint64 prime = find_prime_factor(rest, &divisors->n_hard);
    guint exponent = 0;

    for (; rest % prime == 0; rest /= prime)
      exponent++;
    if ((count *= exponent + 1) > UP_LIMIT_POSET_ELEMENTS)
      return refuse_count(error);
    insert_prime(&factors, prime, exponent);
  }
  if (divisors->n_hard > MOST_HARD_FACTORS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the numbers are beyond the limit of %d factors that are hard to find"),
                MOST_HARD_FACTORS);
    return false;
  }
  add_divisors(divisors->numbers, number, &factors);
  divisors->factors = divisors->n_given++ == 0 ? factors : (UpFactors){0};
  return divisors->numbers->len <= UP_LIMIT_POSET_ELEMENTS || refuse_count(error);
}

static bool refuse_size(GError **error) {
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
              _("the number is beyond the limit of %d bits for Divisors"), NUMBER_BITS);
  return false;
}

static bool add_integer(Divisors *divisors, mpz_srcptr integer, GError **error) {
  guint64 number = 0;

  if (mpz_sgn(integer) > 0 && mpz_sizeinbase(integer, 2) > NUMBER_BITS)
    return refuse_size(error);
  if (mpz_sgn(integer) > 0)
    mpz_export(&number, NULL, 1, sizeof number, 0, 0, integer);
  return add_number(divisors, number, error);
}

static bool add_listed(Divisors *divisors, const char *text, GError **error) {
  while (*(text += strspn(text, ", ")) != '\0') {
    guint64 number = 0;

    if (!g_ascii_isdigit(*text)) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("Divisors needs whole numbers in digits, with commas between them"));
      return false;
    }
    for (; g_ascii_isdigit(*text); text++)
      if (!g_uint64_checked_mul(&number, number, 10) ||
          !g_uint64_checked_add(&number, number, (guint64)(*text - '0')))
        return refuse_size(error);
    if (!add_number(divisors, number, error))
      return false;
  }
  return add_number(divisors, 1, error);
}

static UpPosition *position_of(const Divisors *divisors, GError **error) {
  const guint64 *numbers = (const guint64 *)(gpointer)divisors->numbers->data;
  g_autofree UpDiagramDraft *draft = up_diagram_draft_new();

  draft->poison = 0;
  draft->is_sorted = true;
  draft->factors = divisors->factors;
  for (guint i = 0; i < divisors->numbers->len; i++) {
    g_autofree char *name = g_strdup_printf("%" G_GUINT64_FORMAT, numbers[i]);

    up_diagram_draft_add(draft, name, (UpGraphPoint){0}, NULL);
    for (guint j = 0; j < i; j++)
      if (numbers[i] % numbers[j] == 0)
        up_elements_put(&draft->uppers[j], i);
  }
  return up_order_new(&up_divisors, draft, error);
}

static UpPosition *read_divisors(const UpRuleset *ruleset, const UpArgument *arguments,
                                 guint n_arguments, GError **error) {
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint64));
  Divisors divisors = {.numbers = numbers};

  if (n_arguments != 1)
    return up_ruleset_refuse(ruleset, error);
  if (arguments[0].integer != NULL ? !add_integer(&divisors, arguments[0].integer, error)
                                   : !add_listed(&divisors, arguments[0].string, error))
    return NULL;
  return position_of(&divisors, error);
}

/* Printing */

static char *list_greatest(const UpPosition *position) {
  const UpOrder *order = up_position_order(position);
  GString *text = g_string_new(NULL);

  UP_EACH_ELEMENT (i, &order->left) {
    const UpElements multiples = up_elements_common(&order->left, &order->diagram->above[i]);

    if (up_elements_count(&multiples) == 1)
      g_string_append_printf(text, text->len > 0 ? ", %s" : "%s", order->diagram->elements[i].name);
  }
  return g_string_free(text, FALSE);
}

static void print_divisors(const UpPosition *position, GString *text) {
  g_autofree char *greatest = list_greatest(position);

  g_string_append_printf(text, strchr(greatest, ',') != NULL ? "\"%s\"" : "%s", greatest);
}

/* Editing */

static UpPosition *set_number(const UpPosition *position, const char *answer, GError **error) {
  return read_divisors(position->ruleset, &(UpArgument){.string = answer}, 1, error);
}

static UpPosition *make_poset(const UpPosition *position, G_GNUC_UNUSED const char *answer,
                              GError **error) {
  return up_order_restrict(position, &up_position_order(position)->left, true, error);
}

static const UpEditing editing = {
    .commands =
        (const UpCommand[]){
            {N_("Number…"), N_("Choose the Number"), N_("Number whose divisors are played"),
             list_greatest, .apply = set_number},
            {N_("Edit as Poset"), N_("Turn the Divisors Into a Diagram That Can Be Redrawn"),
             .apply = make_poset},
            {0},
        },
};

const UpRuleset up_divisors = {
    .name = "Divisors",
    .usage = "Divisors(n), or in mid-play Divisors(\"8, 12\")",
    .title = N_("Divisors"),
    .rules = N_("A move takes a divisor above 1, and all of its multiples. Whoever is left with "
                "only 1 loses."),
    .example = "60",
    .editing = &editing,
    .read = read_divisors,
    .print = print_divisors,
    .solver = &up_order_solver,
    .misere = &up_order_misere,
    UP_ORDER_RULESET,
};
