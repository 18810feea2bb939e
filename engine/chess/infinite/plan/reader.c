#include "engine/chess/infinite/plan/steps.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  LONGEST_QUOTE = 20
};

typedef struct {
  const char *text;
  const char *at; /* never at a space */
  guint dimensions;
  guint n_steps;
  guint nesting;
  guint32 variables; /* a bit for each letter that has a value here */
  GError **error;
} Reader;

/* Returns false. */
G_GNUC_PRINTF(4, 5)
static bool fail(const Reader *reader, const char *at, UpError code, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_set_error(reader->error, UP_ERROR, code, _("in the plan, at character %u: %s"),
              (guint)(at - reader->text) + 1, cause);
  return false;
}

static bool fail_expecting(const Reader *reader, const char *wanted) {
  if (*reader->at == '\0')
    return fail(reader, reader->at, UP_ERROR_INPUT, _("expected %s, but the plan ends"), wanted);

  const gsize length = strcspn(reader->at + 1, " \t\r\n;{}") + 1;
  g_autofree char *found = g_utf8_make_valid(reader->at, (gssize)MIN(length, LONGEST_QUOTE));
  return fail(reader, reader->at, UP_ERROR_INPUT, _("expected %s, but found “%s”"), wanted, found);
}

static const char *past_spaces(const char *at) {
  while (g_ascii_isspace(*at))
    at++;
  return at;
}

static bool starts_with(const char *at, const char *token) {
  const gsize length = strlen(token);

  return strncmp(at, token, length) == 0 &&
         !(g_ascii_isalpha(token[0]) && g_ascii_isalpha(at[length]));
}

static bool accept(Reader *reader, const char *token) {
  const bool is_there = starts_with(reader->at, token);

  if (is_there)
    reader->at = past_spaces(reader->at + strlen(token));
  return is_there;
}

static bool expect(Reader *reader, const char *token) {
  if (accept(reader, token))
    return true;

  g_autofree char *quoted = g_strdup_printf(_("“%s”"), token);
  return fail_expecting(reader, quoted);
}

static bool is_variable(const char *at) {
  return at[0] >= 'a' && at[0] <= 'z' && !g_ascii_isalpha(at[1]);
}

static guint32 bit_of(char variable) {
  return 1U << (variable - 'a');
}

/* It stops right after the digits. */
static bool read_digits(Reader *reader, gint64 most, gint64 *number) {
  const char *start = reader->at;
  UpWide value = 0;

  if (!g_ascii_isdigit(*start))
    return fail_expecting(reader, _("a number"));
  for (; g_ascii_isdigit(*reader->at); reader->at++)
    if ((value = 10 * value + (*reader->at - '0')) > most) {
      g_autofree char *limit = g_strdup_printf("%" G_GINT64_FORMAT, most);

      return fail(reader, start, UP_ERROR_LIMIT, _("the number passes the limit of %s"), limit);
    }
  *number = (gint64)value;
  return true;
}

static bool read_stride(Reader *reader, gint64 most, gint64 *stride) {
  const char *start = reader->at;

  if (!read_digits(reader, most, stride))
    return false;
  reader->at = past_spaces(reader->at);
  return *stride > 0 || fail(reader, start, UP_ERROR_INPUT, _("this number cannot be 0"));
}

static bool add_variable(Reader *reader, gint64 factor, UpPlanSum *sum) {
  const char *at = reader->at;

  if (!is_variable(at))
    return fail_expecting(reader, _("a number or a variable"));
  if ((reader->variables & bit_of(*at)) == 0)
    return fail(reader, at, UP_ERROR_INPUT,
                _("the variable %c has no value here: “for” or “announce” gives it one"), *at);
  if (up_plan_sum_factor(sum, *at) != 0)
    return fail(reader, at, UP_ERROR_INPUT, _("the variable %c comes twice in one sum"), *at);
  if (sum->n_terms == UP_PLAN_MOST_TERMS)
    return fail(reader, at, UP_ERROR_LIMIT, _("the sum has more than the limit of %d variables"),
                UP_PLAN_MOST_TERMS);
  if (ABS(factor) > UP_LIMIT_PERIOD)
    return fail(reader, at, UP_ERROR_LIMIT, _("the factor of %c passes the limit of %d"), *at,
                UP_LIMIT_PERIOD);
  if (factor != 0)
    sum->terms[sum->n_terms++] = (UpPlanTerm){*at, (gint32)factor};
  reader->at = past_spaces(at + 1);
  return true;
}

static bool read_term(Reader *reader, int sign, UpPlanSum *sum) {
  const char *start = reader->at;
  gint64 number = 0;

  if (!g_ascii_isdigit(*start))
    return add_variable(reader, sign, sum);
  if (!read_digits(reader, G_MAXINT64, &number))
    return false;

  const bool is_factor = is_variable(reader->at);
  reader->at = past_spaces(reader->at);
  if (is_factor || accept(reader, "*"))
    return add_variable(reader, sign * number, sum);

  const UpWide total = (UpWide)sum->constant + sign * number;
  sum->constant = up_plan_constant(total);
  return sum->constant == total ||
         fail(reader, start, UP_ERROR_LIMIT, _("the sum passes the limit of 2⁶³"));
}

/* 0 if there is none. */
static int accept_sign(Reader *reader) {
  return accept(reader, "+") ? 1 : accept(reader, "-") ? -1 : 0;
}

static bool read_sum(Reader *reader, UpPlanSum *sum) {
  for (int sign = accept(reader, "-") ? -1 : 1; sign != 0; sign = accept_sign(reader))
    if (!read_term(reader, sign, sum))
      return false;
  return true;
}

static bool read_square(Reader *reader, UpPlanSquare *square) {
  const char *start = reader->at;

  if (!read_sum(reader, &square->axes[0]) || !expect(reader, ",") ||
      !read_sum(reader, &square->axes[1]))
    return false;

  const guint dimensions = accept(reader, ",") ? 3 : 2;
  if (dimensions == 3 && !read_sum(reader, &square->axes[2]))
    return false;
  if (reader->dimensions == 0)
    reader->dimensions = dimensions;
  return dimensions == reader->dimensions ||
         fail(reader, start, UP_ERROR_INPUT, _("the plan mixes two coordinates with three"));
}

static bool read_move(Reader *reader, const char *between, UpPlanStep *step) {
  return read_square(reader, &step->from) && expect(reader, between) &&
         read_square(reader, &step->to);
}

static bool read_ray(Reader *reader, UpPlanStep *step) {
  UpPlanSquare vector = {0};
  guint64 steps = 0;

  if (!read_square(reader, &step->from) || !expect(reader, "by"))
    return false;

  const char *start = reader->at;
  if (!read_square(reader, &vector))
    return false;
  step->direction = up_direction_between((UpCoord){0}, up_plan_square_value(&vector), &steps);
  return (step->direction < UP_N_LINES && steps == 1 &&
          vector.axes[0].n_terms + vector.axes[1].n_terms + vector.axes[2].n_terms == 0) ||
         fail(reader, start, UP_ERROR_INPUT,
              _("a direction is one step of a king, such as 0,1 or -1,1"));
}

/* `named` gathers the variables that the step's block will have. */
static bool read_new_variable(Reader *reader, char *variable, guint32 *named) {
  if (!is_variable(reader->at))
    return fail_expecting(reader, _("a variable of one small letter"));
  *variable = *reader->at;
  if (((reader->variables | *named) & bit_of(*variable)) != 0)
    return fail(reader, reader->at, UP_ERROR_INPUT, _("the variable %c is already in use"),
                *variable);
  *named |= bit_of(*variable);
  reader->at = past_spaces(reader->at + 1);
  return true;
}

static bool read_steps(Reader *reader, UpPlanStep **steps);

static bool read_block(Reader *reader, guint32 named, UpPlanStep **steps) {
  if (reader->nesting == UP_LIMIT_PLAN_NESTING)
    return fail(reader, reader->at, UP_ERROR_LIMIT,
                _("the blocks nest deeper than the limit of %d"), UP_LIMIT_PLAN_NESTING);
  reader->nesting++;
  reader->variables |= named;

  const bool is_read = expect(reader, "{") && read_steps(reader, steps) && expect(reader, "}");
  reader->variables &= ~named;
  reader->nesting--;
  return is_read;
}

static bool read_announcement(Reader *reader, UpPlanStep *step) {
  guint32 named = 0;

  step->stride = 1;
  if (!read_ray(reader, step) || !expect(reader, "as"))
    return false;

  const bool has_period = g_ascii_isdigit(*reader->at);
  if (has_period && !read_stride(reader, UP_LIMIT_PLAN_PERIOD, &step->stride))
    return false;
  if (has_period)
    accept(reader, "*");
  if (!read_new_variable(reader, &step->variable, &named))
    return false;
  if (has_period) {
    step->stride *= accept_sign(reader);
    if (step->stride == 0)
      return fail_expecting(reader, _("a remainder, as in 3k+r or 3k-r"));
    if (!read_new_variable(reader, &step->remainder, &named))
      return false;
  }
  return read_block(reader, named, &step->body);
}

static bool read_loop(Reader *reader, UpPlanStep *step) {
  guint32 named = 0;

  step->stride = 1;
  if (!read_new_variable(reader, &step->variable, &named) || !expect(reader, "from") ||
      !read_sum(reader, &step->first))
    return false;

  const bool descends = accept(reader, "down");
  if (!expect(reader, "to") || !read_sum(reader, &step->last) ||
      (accept(reader, "by") && !read_stride(reader, UP_LIMIT_PERIOD, &step->stride)))
    return false;
  step->stride *= descends ? -1 : 1;
  return read_block(reader, named, &step->body);
}

static bool read_condition(Reader *reader, UpPlanStep *step) {
  const UpMan man = up_man_of_letter(*reader->at);

  if (man.kind != UP_NO_MAN && starts_with(past_spaces(reader->at + 1), "on")) {
    step->kind = UP_PLAN_IF_MAN;
    step->man = man;
    reader->at = past_spaces(reader->at + 1);
    return expect(reader, "on") && read_square(reader, &step->from);
  }
  if (!read_sum(reader, &step->first))
    return false;
  step->kind = accept(reader, "<") ? UP_PLAN_IF_LESS : UP_PLAN_IF_EQUAL;
  if (step->kind == UP_PLAN_IF_EQUAL && !accept(reader, "="))
    return fail_expecting(reader, _("“=” or “<”"));
  return read_sum(reader, &step->last);
}

static bool read_choice(Reader *reader, UpPlanStep *step) {
  return read_condition(reader, step) && read_block(reader, 0, &step->body) &&
         (!accept(reader, "else") || read_block(reader, 0, &step->otherwise));
}

static bool read_jump(Reader *reader, UpPlanStep *step) {
  return read_move(reader, ">", step);
}

static bool read_column(Reader *reader, UpPlanStep *step) {
  return read_move(reader, "to", step);
}

static const struct {
  const char *word;
  UpPlanStepKind kind;
  bool (*read)(Reader *reader, UpPlanStep *step);
} keywords[] = {
    {"advance", UP_PLAN_ADVANCE, read_column}, {"announce", UP_PLAN_ANNOUNCE, read_announcement},
    {"for", UP_PLAN_FOR, read_loop},           {"if", UP_PLAN_IF_EQUAL, read_choice},
    {"may", UP_PLAN_MAY, read_jump},           {"spare", UP_PLAN_SPARE, read_ray},
};

static bool read_step(Reader *reader, UpPlanStep *step) {
  if (++reader->n_steps > UP_LIMIT_PLAN_STEPS)
    return fail(reader, reader->at, UP_ERROR_LIMIT, _("there are more than the limit of %d steps"),
                UP_LIMIT_PLAN_STEPS);
  for (guint i = 0; i < G_N_ELEMENTS(keywords); i++)
    if (accept(reader, keywords[i].word)) {
      step->kind = keywords[i].kind;
      return keywords[i].read(reader, step);
    }
  if (starts_with(reader->at, "harass") || starts_with(reader->at, "White") ||
      starts_with(reader->at, "Black"))
    return fail(reader, reader->at, UP_ERROR_INPUT,
                _("the winner and then “harass” come once, before all steps"));
  if (!g_ascii_isdigit(*reader->at) && *reader->at != '-' && !is_variable(reader->at))
    return fail_expecting(reader,
                          _("a move such as 5,6>5,7, or advance, announce, for, if, may or spare"));
  step->kind = UP_PLAN_MOVE;
  return read_jump(reader, step);
}

static bool is_at_end(const Reader *reader) {
  return *reader->at == '\0' || *reader->at == '}';
}

static bool end_step(Reader *reader) {
  return is_at_end(reader) || expect(reader, ";");
}

/* The caller frees the list, even after a failure. */
static bool read_steps(Reader *reader, UpPlanStep **steps) {
  for (; !is_at_end(reader); steps = &(*steps)->next) {
    *steps = up_plan_step_new(&(UpPlanStep){0});
    if (!read_step(reader, *steps))
      return false;
    if (up_plan_step_has_block(*steps))
      accept(reader, ";");
    else if (!end_step(reader))
      return false;
  }
  return true;
}

static bool read_winner(Reader *reader, UpChessPlan *plan) {
  plan->winner = starts_with(reader->at, "Black") ? UP_RIGHT : UP_LEFT;
  if (!accept(reader, "Black") && !accept(reader, "White"))
    return true;
  return expect(reader, "wins") && end_step(reader);
}

static bool read_free_region(Reader *reader, UpChessPlan *plan) {
  if (!accept(reader, "harass"))
    return true;
  if (!expect(reader, "x"))
    return false;
  plan->free_side = accept(reader, ">") ? 1 : accept(reader, "<") ? -1 : 0;
  if (plan->free_side == 0)
    return fail_expecting(reader, _("“>” or “<”"));

  const int sign = accept(reader, "-") ? -1 : 1;
  if (!read_digits(reader, UP_LIMIT_COORDINATE, &plan->wall))
    return false;
  plan->wall *= sign;
  reader->at = past_spaces(reader->at);
  return end_step(reader);
}

UpChessPlan *up_chess_plan_read(const char *text, GError **error) {
  Reader reader = {.text = text, .at = past_spaces(text), .error = error};
  g_autoptr(UpChessPlan) plan = up_chess_plan_new(&(UpChessPlan){0});

  if (*reader.at == '\0') {
    fail_expecting(&reader, _("a step"));
    return NULL;
  }
  if (!read_winner(&reader, plan) || !read_free_region(&reader, plan) ||
      !read_steps(&reader, &plan->rest.steps))
    return NULL;
  if (*reader.at != '\0') {
    fail(&reader, reader.at, UP_ERROR_INPUT, _("this “}” closes no block"));
    return NULL;
  }
  plan->dimensions = reader.dimensions;
  return g_steal_pointer(&plan);
}
