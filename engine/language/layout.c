#include "engine/language/layout.h"

#include "engine/language/notation.h"
#include "engine/language/print.h"
#include "engine/rules/literal.h"

enum {
  MOST_BARS = 4 /* a form with this many keeps its braces inside another */
};

typedef enum {
  ITEM_SYMBOL,      /* `number` is the UpSymbol */
  ITEM_LONE_SYMBOL, /* likewise, with no room around it */
  ITEM_BARS,        /* `number` of them */
  ITEM_COUNT,       /* the digits of `number` */
  ITEM_SUBSCRIPT,   /* `number` is the UpScriptStyle, in these three */
  ITEM_SUPERSCRIPT,
  ITEM_END_SCRIPT,
  ITEM_SPACE,
  ITEM_MAGNITUDE, /* `subject` is an mpq_t */
  ITEM_NATURAL,   /* `subject` is an mpz_t */
  ITEM_TERMS,     /* `subject` is an UpOrdinal, from term `number` on */
  ITEM_WORD,      /* `subject` is the text */
  ITEM_POSITION,  /* `subject` is an UpPosition that is not literal */
  ITEM_FORM,      /* `subject` is an UpForm, written without its own braces */
  ITEM_RESULT,
  ITEM_OPEN_FORM, /* the two above, once UP_STEP_ENTER has been given */
  ITEM_OPEN_RESULT,
  ITEM_LEAVE,
} ItemKind;

typedef struct {
  ItemKind kind;
  guint32 number;
  gconstpointer subject;
} Item;

struct UpLayout {
  GArray *stack;    /* of Item: the next is last, except while a subject is being opened */
  GHashTable *bars; /* the length of the run that splits each form with braces */
  char *text;       /* of the latest token */
  char *denominator;
  bool too_deep;
};

static void add(UpLayout *layout, ItemKind kind, guint32 number, gconstpointer subject) {
  Item item = {kind, number, subject};

  g_array_append_val(layout->stack, item);
}

static void add_symbol(UpLayout *layout, UpSymbol symbol) {
  add(layout, ITEM_SYMBOL, symbol, NULL);
}

/* Items are added in reading order, and then turned so that the first is on top. */
static void turn_over(UpLayout *layout, guint first) {
  Item *items = (Item *)layout->stack->data;

  for (guint low = first, high = layout->stack->len; low + 1 < high; low++, high--) {
    Item item = items[low];

    items[low] = items[high - 1];
    items[high - 1] = item;
  }
}

/* An empty side would let two runs of bars meet. */
static bool can_share_bars(const UpForm *form) {
  return form->kind == UP_FORM_BRACES && form->n_listed[UP_LEFT] > 0 &&
         form->n_listed[UP_RIGHT] > 0;
}

/* The only option on a side, if bars could stand for its braces; or NULL. */
static const UpForm *lone_option(const UpForm *form, UpSide side) {
  if (!can_share_bars(form) || form->n_listed[side] != 1 || !can_share_bars(form->listed[side][0]))
    return NULL;
  return form->listed[side][0];
}

static guint known_bars(const UpLayout *layout, const UpForm *form) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(layout->bars, form));
}

/* One more bar than any option that is written without braces. */
static guint count_bars(UpLayout *layout, const UpForm *form) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();

  g_ptr_array_add(pending, (gpointer)form);
  while (pending->len > 0) {
    guint height = pending->len;
    UpForm *next = pending->pdata[height - 1];
    guint bars = 1;

    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const UpForm *option = lone_option(next, side);
      guint inner = option != NULL ? known_bars(layout, option) : MOST_BARS;

      if (inner == 0)
        g_ptr_array_add(pending, (gpointer)option);
      else if (inner < MOST_BARS)
        bars = MAX(bars, inner + 1);
    }
    if (pending->len == height) {
      g_hash_table_insert(layout->bars, next, GUINT_TO_POINTER(bars));
      g_ptr_array_remove_index(pending, height - 1);
    }
  }
  return known_bars(layout, form);
}

static void add_form(UpLayout *layout, const UpForm *form) {
  if (form->kind == UP_FORM_BRACES)
    add_symbol(layout, UP_SYMBOL_OPEN_BRACE);
  add(layout, ITEM_FORM, 0, form);
  if (form->kind == UP_FORM_BRACES)
    add_symbol(layout, UP_SYMBOL_CLOSE_BRACE);
}

static void add_form_in_parentheses(UpLayout *layout, const UpForm *form, bool needed) {
  if (needed)
    add_symbol(layout, UP_SYMBOL_OPEN_PARENTHESIS);
  add_form(layout, form);
  if (needed)
    add_symbol(layout, UP_SYMBOL_CLOSE_PARENTHESIS);
}

static void add_options(UpLayout *layout, const UpForm *form, UpSide side) {
  const UpForm *lone = lone_option(form, side);

  if (lone != NULL && known_bars(layout, lone) < MOST_BARS) {
    add(layout, ITEM_FORM, 0, lone);
    return;
  }
  for (guint32 i = 0; i < form->n_listed[side]; i++) {
    if (i > 0)
      add_symbol(layout, UP_SYMBOL_COMMA);
    add_form(layout, form->listed[side][i]);
  }
}

static void open_braces(UpLayout *layout, const UpForm *form) {
  guint bars = count_bars(layout, form);

  add_options(layout, form, UP_LEFT);
  add(layout, ITEM_BARS, bars, NULL);
  add_options(layout, form, UP_RIGHT);
}

/* True if no sign before it could be taken to govern a part alone. */
static bool is_one_piece(const UpForm *form) {
  if (form->kind != UP_FORM_NUMBER_UP_STAR)
    return form->kind == UP_FORM_BRACES;
  return mpq_sgn(form->number) >= 0 &&
         mpq_sgn(form->number) + (form->ups != 0) + (form->nimber != 0) <= 1;
}

static void open_switch(UpLayout *layout, const UpForm *form) {
  add_symbol(layout, UP_SYMBOL_PLUS_MINUS);
  if (form->n_listed[UP_LEFT] == 1) {
    const UpForm *option = form->listed[UP_LEFT][0];

    add_form_in_parentheses(layout, option, !is_one_piece(option));
    return;
  }
  add_symbol(layout, UP_SYMBOL_OPEN_BRACE);
  add_options(layout, form, UP_LEFT);
  add_symbol(layout, UP_SYMBOL_CLOSE_BRACE);
}

static void add_ups(UpLayout *layout, gint32 ups) {
  if (ABS(ups) == 2)
    add_symbol(layout, ups > 0 ? UP_SYMBOL_DOUBLE_UP : UP_SYMBOL_DOUBLE_DOWN);
  else if (ups != 0)
    add_symbol(layout, ups > 0 ? UP_SYMBOL_UP : UP_SYMBOL_DOWN);
  if (ABS(ups) > 2)
    add(layout, ITEM_COUNT, ABS(ups), NULL);
}

/* As in the literature, the powers of up are raised and those of down are lowered. */
static void add_power(UpLayout *layout, gint32 power, bool summed) {
  UpScriptStyle style = summed ? UP_SCRIPT_BARE : UP_SCRIPT_POWER;

  add_symbol(layout, power > 0 ? UP_SYMBOL_UP : UP_SYMBOL_DOWN);
  add(layout, power > 0 ? ITEM_SUPERSCRIPT : ITEM_SUBSCRIPT, style, NULL);
  if (summed)
    add_symbol(layout, UP_SYMBOL_OPEN_BRACKET);
  add(layout, ITEM_COUNT, ABS(power), NULL);
  if (summed)
    add_symbol(layout, UP_SYMBOL_CLOSE_BRACKET);
  add(layout, ITEM_END_SCRIPT, style, NULL);
}

static void add_tiny(UpLayout *layout, UpSymbol symbol, const UpForm *argument) {
  bool natural = argument->kind == UP_FORM_NUMBER_UP_STAR && up_form_is_number(argument) &&
                 mpq_sgn(argument->number) >= 0 && mpz_cmp_ui(mpq_denref(argument->number), 1) == 0;
  UpScriptStyle style = natural ? UP_SCRIPT_INDEX : UP_SCRIPT_ARGUMENT;

  add_symbol(layout, symbol);
  add(layout, ITEM_SUBSCRIPT, style, NULL);
  if (natural)
    add(layout, ITEM_MAGNITUDE, 0, argument->number);
  else
    add_form(layout, argument);
  add(layout, ITEM_END_SCRIPT, style, NULL);
}

/* A number, then an infinitesimal, then a nimber. */
static void open_named(UpLayout *layout, const UpForm *form) {
  bool plain = form->kind == UP_FORM_NUMBER_UP_STAR;

  if (mpq_sgn(form->number) < 0)
    add_symbol(layout, UP_SYMBOL_NEGATIVE);
  if (mpq_sgn(form->number) != 0 || (plain && form->ups == 0 && form->nimber == 0))
    add(layout, ITEM_MAGNITUDE, 0, form->number);

  if (plain)
    add_ups(layout, form->ups);
  else if (form->kind == UP_FORM_TINY || form->kind == UP_FORM_MINY)
    add_tiny(layout, form->kind == UP_FORM_TINY ? UP_SYMBOL_TINY : UP_SYMBOL_MINY, form->argument);
  else
    add_power(layout, form->ups, form->kind == UP_FORM_UP_POWER_SUM);

  if (form->nimber > 0)
    add_symbol(layout, UP_SYMBOL_STAR);
  if (form->nimber > 1)
    add(layout, ITEM_COUNT, form->nimber, NULL);
}

static void open_form(UpLayout *layout, const UpForm *form) {
  layout->too_deep |= form->depth > UP_LIMIT_NESTING;
  if (form->kind == UP_FORM_BRACES)
    open_braces(layout, form);
  else if (form->kind == UP_FORM_SWITCH)
    open_switch(layout, form);
  else
    open_named(layout, form);
}

static void add_sum(UpLayout *layout, UpPosition *const *terms, guint n_terms) {
  if (n_terms == 0)
    add(layout, ITEM_WORD, 0, "Sum()");

  for (guint i = 0; i < n_terms; i++) {
    const UpForm *form = up_position_form(terms[i]);

    if (i > 0)
      add_symbol(layout, UP_SYMBOL_PLUS);
    if (form == NULL)
      add(layout, ITEM_POSITION, 0, terms[i]);
    else
      add_form_in_parentheses(layout, form,
                              i > 0 && (form->kind == UP_FORM_SWITCH || mpq_sgn(form->number) < 0));
  }
}

static void add_items(UpLayout *layout, const UpResult *result, UpSymbol open, UpSymbol close) {
  add_symbol(layout, open);
  for (guint i = 0; i < result->n_items; i++) {
    if (i > 0) {
      add_symbol(layout, UP_SYMBOL_COMMA);
      add(layout, ITEM_SPACE, 0, NULL);
    }
    add(layout, ITEM_RESULT, 0, result->items[i]);
  }
  add_symbol(layout, close);
}

UpSymbol up_relation_symbol(UpRelation relation) {
  static const UpSymbol symbols[] = {[UP_EQUAL] = UP_SYMBOL_EQUAL,
                                     [UP_GREATER] = UP_SYMBOL_GREATER,
                                     [UP_LESS] = UP_SYMBOL_LESS,
                                     [UP_CONFUSED] = UP_SYMBOL_CONFUSED};

  return symbols[relation];
}

static bool is_omega(const UpOrdinal *ordinal) {
  g_autoptr(UpOrdinal) omega = up_ordinal_new_omega();

  return up_ordinal_compare(ordinal, omega) == 0;
}

static void add_ordinal(UpLayout *layout, const UpOrdinal *ordinal) {
  add(layout, up_ordinal_is_zero(ordinal) ? ITEM_COUNT : ITEM_TERMS, 0, ordinal);
}

static void add_power_of_omega(UpLayout *layout, const UpOrdinal *exponent) {
  const UpScriptStyle style = up_ordinal_is_finite(exponent) ? UP_SCRIPT_DEGREE
                              : is_omega(exponent)           ? UP_SCRIPT_LETTER
                                                             : UP_SCRIPT_GENERAL;
  gulong one = 0;

  add_symbol(layout, UP_SYMBOL_OMEGA);
  if (up_ordinal_get_ui(exponent, 1, &one))
    return;
  add(layout, ITEM_SUPERSCRIPT, style, NULL);
  add_ordinal(layout, exponent);
  add(layout, ITEM_END_SCRIPT, style, NULL);
}

/* One term at a time, since there can be a million. */
static void open_terms(UpLayout *layout, const UpOrdinal *ordinal, guint32 index) {
  const UpOrdinalTerm *term = &ordinal->terms[index];
  const bool is_finite = up_ordinal_is_zero(term->exponent);
  const bool is_multiple = mpz_cmp_ui(term->coefficient, 1) != 0;

  if (index > 0)
    add_symbol(layout, UP_SYMBOL_ORDINAL_PLUS);
  if (!is_finite)
    add_power_of_omega(layout, term->exponent);
  if (!is_finite && is_multiple)
    add_symbol(layout, UP_SYMBOL_TIMES);
  if (is_finite || is_multiple)
    add(layout, ITEM_NATURAL, 0, term->coefficient);
  if (index + 1 < ordinal->n_terms)
    add(layout, ITEM_TERMS, index + 1, ordinal);
}

static void add_nimber(UpLayout *layout, const UpOrdinal *ordinal) {
  const bool is_bare = up_ordinal_is_finite(ordinal) || is_omega(ordinal);

  add_symbol(layout, UP_SYMBOL_STAR);
  if (!is_bare)
    add_symbol(layout, UP_SYMBOL_OPEN_PARENTHESIS);
  add_ordinal(layout, ordinal);
  if (!is_bare)
    add_symbol(layout, UP_SYMBOL_CLOSE_PARENTHESIS);
}

static void open_result(UpLayout *layout, const UpResult *result) {
  switch (result->kind) {
  case UP_RESULT_POSITION:
  case UP_RESULT_VALUE:
    add_sum(layout, result->sum->terms, result->sum->n_terms);
    break;
  case UP_RESULT_ORDINAL:
    if (result->is_bound)
      add_symbol(layout, UP_SYMBOL_UPPER_BOUND);
    add_ordinal(layout, result->ordinal);
    break;
  case UP_RESULT_NIMBER:
    add_nimber(layout, result->ordinal);
    break;
  case UP_RESULT_TRUTH:
    add(layout, ITEM_WORD, 0, result->truth ? "true" : "false");
    break;
  case UP_RESULT_OUTCOME:
    add(layout, ITEM_WORD, 0, up_outcome_text(result->outcome));
    break;
  case UP_RESULT_RELATION:
    add(layout, ITEM_LONE_SYMBOL, up_relation_symbol(result->relation), NULL);
    break;
  case UP_RESULT_PLAYER:
    add(layout, ITEM_WORD, 0, result->player == UP_LEFT ? "Left" : "Right");
    break;
  case UP_RESULT_STRING:
    add(layout, ITEM_WORD, 0, "\"");
    add(layout, ITEM_WORD, 0, result->text);
    add(layout, ITEM_WORD, 0, "\"");
    break;
  case UP_RESULT_MOVE:
    add(layout, ITEM_WORD, 0, result->text);
    break;
  case UP_RESULT_LIST:
    add_items(layout, result, UP_SYMBOL_OPEN_BRACKET, UP_SYMBOL_CLOSE_BRACKET);
    break;
  case UP_RESULT_FIGURE:
    add(layout, ITEM_WORD, 0, result->text);
    add_items(layout, result, UP_SYMBOL_OPEN_PARENTHESIS, UP_SYMBOL_CLOSE_PARENTHESIS);
    break;
  }
}

static UpLayout *layout_new(void) {
  UpLayout *layout = g_new0(UpLayout, 1);

  layout->stack = g_array_new(FALSE, FALSE, sizeof(Item));
  layout->bars = g_hash_table_new(NULL, NULL);
  return layout;
}

UpLayout *up_layout_new_form(UpForm *form) {
  UpLayout *layout = layout_new();

  add_form(layout, form);
  turn_over(layout, 0);
  return layout;
}

UpLayout *up_layout_new_sum(UpPosition *const *terms, guint n_terms) {
  UpLayout *layout = layout_new();

  add_sum(layout, terms, n_terms);
  turn_over(layout, 0);
  return layout;
}

UpLayout *up_layout_new_result(const UpResult *result) {
  UpLayout *layout = layout_new();

  add(layout, ITEM_RESULT, 0, result);
  return layout;
}

UpLayout *up_layout_new_ordinal(const UpOrdinal *ordinal, bool as_nimber) {
  UpLayout *layout = layout_new();

  (as_nimber ? add_nimber : add_ordinal)(layout, ordinal);
  turn_over(layout, 0);
  return layout;
}

void up_layout_free(UpLayout *layout) {
  g_array_unref(layout->stack);
  g_hash_table_unref(layout->bars);
  g_free(layout->text);
  g_free(layout->denominator);
  g_free(layout);
}

static UpMathsToken magnitude_token(UpLayout *layout, mpq_srcptr number) {
  layout->text = up_digits(mpq_numref(number));
  if (mpz_cmp_ui(mpq_denref(number), 1) == 0)
    return (UpMathsToken){.kind = UP_MATHS_DIGITS, .text = layout->text};
  layout->denominator = up_digits(mpq_denref(number));
  return (UpMathsToken){
      .kind = UP_MATHS_FRACTION, .text = layout->text, .denominator = layout->denominator};
}

static UpMathsToken position_token(UpLayout *layout, const UpPosition *position) {
  GString *text = g_string_new(position->ruleset->name);

  g_string_append_c(text, '(');
  position->ruleset->print(position, text);
  g_string_append_c(text, ')');
  layout->text = g_string_free(text, FALSE);
  return (UpMathsToken){.kind = UP_MATHS_WORD, .text = layout->text};
}

static UpMathsToken token_of(UpLayout *layout, Item item) {
  g_clear_pointer(&layout->text, g_free);
  g_clear_pointer(&layout->denominator, g_free);

  switch (item.kind) {
  case ITEM_SYMBOL:
    return (UpMathsToken){.kind = UP_MATHS_SYMBOL, .symbol = item.number};
  case ITEM_LONE_SYMBOL:
    return (UpMathsToken){.kind = UP_MATHS_SYMBOL, .symbol = item.number, .is_lone = true};
  case ITEM_BARS:
    return (UpMathsToken){.kind = UP_MATHS_BARS, .n_bars = item.number};
  case ITEM_COUNT:
    layout->text = g_strdup_printf("%u", item.number);
    return (UpMathsToken){.kind = UP_MATHS_DIGITS, .text = layout->text};
  case ITEM_SUBSCRIPT:
    return (UpMathsToken){.kind = UP_MATHS_SUBSCRIPT, .script = item.number};
  case ITEM_SUPERSCRIPT:
    return (UpMathsToken){.kind = UP_MATHS_SUPERSCRIPT, .script = item.number};
  case ITEM_END_SCRIPT:
    return (UpMathsToken){.kind = UP_MATHS_END_SCRIPT, .script = item.number};
  case ITEM_MAGNITUDE:
    return magnitude_token(layout, item.subject);
  case ITEM_NATURAL:
    layout->text = up_digits(item.subject);
    return (UpMathsToken){.kind = UP_MATHS_DIGITS, .text = layout->text};
  case ITEM_POSITION:
    return position_token(layout, item.subject);
  default:
    g_assert(item.kind == ITEM_WORD);
    return (UpMathsToken){.kind = UP_MATHS_WORD, .text = item.subject};
  }
}

static Item pop(UpLayout *layout) {
  Item item = g_array_index(layout->stack, Item, layout->stack->len - 1);

  g_array_set_size(layout->stack, layout->stack->len - 1);
  return item;
}

bool up_layout_next(UpLayout *layout, UpStep *step) {
  if (layout->stack->len == 0)
    return false;

  Item item = pop(layout);
  if (item.kind == ITEM_OPEN_FORM || item.kind == ITEM_OPEN_RESULT) {
    guint first = layout->stack->len;

    if (item.kind == ITEM_OPEN_FORM)
      open_form(layout, item.subject);
    else
      open_result(layout, item.subject);
    add(layout, ITEM_LEAVE, 0, item.subject);
    turn_over(layout, first);
    item = pop(layout);
  }

  if (item.kind == ITEM_TERMS) {
    guint first = layout->stack->len;

    open_terms(layout, item.subject, item.number);
    turn_over(layout, first);
    item = pop(layout);
  }

  if (item.kind == ITEM_FORM || item.kind == ITEM_RESULT) {
    add(layout, item.kind == ITEM_FORM ? ITEM_OPEN_FORM : ITEM_OPEN_RESULT, 0, item.subject);
    *step = (UpStep){.kind = UP_STEP_ENTER, .subject = item.subject};
  } else if (item.kind == ITEM_LEAVE) {
    *step = (UpStep){.kind = UP_STEP_LEAVE, .subject = item.subject};
  } else if (item.kind == ITEM_SPACE) {
    *step = (UpStep){.kind = UP_STEP_SPACE};
  } else {
    *step = (UpStep){.kind = UP_STEP_TOKEN, .token = token_of(layout, item)};
  }
  return true;
}

void up_layout_skip(UpLayout *layout) {
  pop(layout);
}

bool up_layout_is_too_deep(const UpLayout *layout) {
  return layout->too_deep;
}
