/* The typesetter of mathematics. It sets all the tokens in one row, noting where a line may end,
 * and then cuts the row into lines. The LaTeX is written alongside with explicit spaces, so that
 * TeX arrives at the same widths. */
#include "widgets/figures/setter.h"

#include <math.h>

enum {
  MOST_LINES = 60,
  DEEPEST_SCRIPT = 4, /* deeper ones are bracketed in the row */
  WORD_SPACE = 6,     /* in mu */
  LONGEST_UNGROUPED = 6,
  LONGEST_STACKED = 24, /* a fraction with more digits is written with a slash, and can wrap */
};

/* In ems. */
#define MU (1.0 / 18)
#define AXIS 0.25
#define FRACTION_SIZE 0.8

typedef enum {
  BREAK_NEVER,
  BREAK_POOR,  /* between any two signs */
  BREAK_GOOD,  /* after a comma, bars or an operator */
  BREAK_TERM,  /* before a plus or an equals sign that no bracket encloses */
  BREAK_SPACE, /* between the words of a sentence */
} BreakQuality;

/* A place in the row. */
typedef struct {
  BreakQuality quality;
  double end; /* of the line that ends here */
  double start;
  guint run;
  guint rule;
  gsize latex_end;
  gsize latex_start;
} Break;

typedef struct {
  double size;
  double baseline;
} Level;

typedef struct {
  UpLabel *label;
  GString *latex;
  bool spelt; /* the LaTeX is complete */
  GArray *breaks;
  double x;
  guint depth;
  int open_brackets;
  Level levels[DEEPEST_SCRIPT + 1];
} Setter;

typedef struct {
  const char *glyph;
  const char *latex;
  int before; /* in mu */
  int after;
} Sign;

static const Sign signs[] = {
    [UP_SYMBOL_NEGATIVE] = {"−", "{-}", 0, 0},
    [UP_SYMBOL_PLUS_MINUS] = {"±", "{\\pm}", 0, 0},
    [UP_SYMBOL_UP] = {"↑", "{\\uparrow}", 0, 0},
    [UP_SYMBOL_DOWN] = {"↓", "{\\downarrow}", 0, 0},
    [UP_SYMBOL_DOUBLE_UP] = {"⇑", "{\\Uparrow}", 0, 0},
    [UP_SYMBOL_DOUBLE_DOWN] = {"⇓", "{\\Downarrow}", 0, 0},
    [UP_SYMBOL_STAR] = {"∗", "{\\ast}", 0, 0},
    [UP_SYMBOL_OPEN_BRACE] = {"{", "\\{", 0, 0},
    [UP_SYMBOL_CLOSE_BRACE] = {"}", "\\}", 0, 0},
    [UP_SYMBOL_OPEN_PARENTHESIS] = {"(", "(", 0, 0},
    [UP_SYMBOL_CLOSE_PARENTHESIS] = {")", ")", 0, 0},
    [UP_SYMBOL_OPEN_BRACKET] = {"[", "[", 0, 0},
    [UP_SYMBOL_CLOSE_BRACKET] = {"]", "]", 0, 0},
    [UP_SYMBOL_OPEN_ANGLE] = {"⟨", "{\\langle}", 0, 0},
    [UP_SYMBOL_CLOSE_ANGLE] = {"⟩", "{\\rangle}", 0, 0},
    [UP_SYMBOL_ELLIPSIS] = {"…", "{\\ldotp\\!\\ldotp\\!\\ldotp}", 1, 1},
    [UP_SYMBOL_OMEGA] = {"𝜔", "{\\omega}", 0, 0},
    [UP_SYMBOL_TIMES] = {"⋅", "{\\cdot}", 1, 1},
    [UP_SYMBOL_ORDINAL_PLUS] = {"+", "{+}", 3, 3},
    [UP_SYMBOL_UPPER_BOUND] = {"at most", "\\mathrm{at\\ most}", 0, 6},
    [UP_SYMBOL_COMMA] = {",", "{,}", 0, 4},
    [UP_SYMBOL_PLUS] = {"+", "{+}", 4, 4},
    [UP_SYMBOL_MINUS] = {"−", "{-}", 4, 4},
    [UP_SYMBOL_NATURAL_PLUS] = {"⊕", "{\\oplus}", 4, 4},
    [UP_SYMBOL_NATURAL_TIMES] = {"⊗", "{\\otimes}", 4, 4},
    [UP_SYMBOL_EQUAL] = {"=", "{=}", 5, 5},
    [UP_SYMBOL_LESS] = {"<", "{<}", 5, 5},
    [UP_SYMBOL_GREATER] = {">", "{>}", 5, 5},
    [UP_SYMBOL_AT_MOST] = {"≤", "{\\leq}", 5, 5},
    [UP_SYMBOL_IN] = {"∈", "{\\in}", 5, 5},
    [UP_SYMBOL_NOT_IN] = {"∉", "{\\notin}", 5, 5},
    [UP_SYMBOL_CONFUSED] = {"∥", "{\\parallel}", 5, 5},
};

/* Tiny is a cross with a bar at each end, and miny is its level stroke: the first three. In ems,
 * about the centre. */
static const UpRect tiny_rules[] = {
    {-0.32, -0.028, 0.64, 0.056}, {-0.34, -0.08, 0.05, 0.16}, {0.29, -0.08, 0.05, 0.16},
    {-0.028, -0.32, 0.056, 0.64}, {-0.08, -0.34, 0.16, 0.05}, {-0.08, 0.29, 0.16, 0.05},
};

#define TINY_WIDTH 0.84

static Level level(const Setter *setter) {
  return setter->levels[MIN(setter->depth, DEEPEST_SCRIPT)];
}

static void add_glyphs(Setter *setter, const char *text, UpFace face, const char *latex) {
  Level here = level(setter);
  setter->x +=
      up_label_add_run(setter->label, text, face, (UpPoint){setter->x, here.baseline}, here.size);
  g_string_append(setter->latex, latex);
}

static void add_space(Setter *setter, int mu) {
  static const char *const named[] = {[3] = "\\,", [4] = "\\:", [5] = "\\;"};
  if (mu == 0 || setter->x == 0)
    return;
  setter->x += mu * MU * level(setter).size;
  if (mu >= 3 && mu < (int)G_N_ELEMENTS(named))
    g_string_append(setter->latex, named[mu]);
  else
    g_string_append_printf(setter->latex, "\\mkern%dmu", mu);
}

/* The space is dropped if the line ends here. */
static void add_break(Setter *setter, BreakQuality quality, int mu) {
  Break place = {quality, .end = setter->x, .run = setter->label->runs->len,
                 .rule = setter->label->rules->len, .latex_end = setter->latex->len};
  add_space(setter, mu);
  place.start = setter->x;
  place.latex_start = setter->latex->len;
  if (setter->depth == 0 && quality != BREAK_NEVER)
    g_array_append_val(setter->breaks, place);
}

static void add_digits(Setter *setter, const char *digits) {
  gsize left = strlen(digits);
  gsize group = left <= LONGEST_UNGROUPED ? left : (left - 1) % 3 + 1;
  while (left > 0) {
    g_autofree char *text = g_strndup(digits, group);
    add_glyphs(setter, text, UP_FACE_MATHS, text);
    digits += group;
    left -= group;
    group = 3;
    if (left > 0)
      add_break(setter, BREAK_POOR, 3);
  }
}

static void add_fraction(Setter *setter, const char *numerator, const char *denominator) {
  if (MAX(strlen(numerator), strlen(denominator)) > LONGEST_STACKED) {
    add_digits(setter, numerator);
    add_glyphs(setter, "/", UP_FACE_MATHS, "/");
    add_break(setter, BREAK_POOR, 0);
    add_digits(setter, denominator);
    return;
  }
  Level here = level(setter);
  double size = FRACTION_SIZE * here.size;
  double axis = here.baseline - AXIS * here.size;
  double above = up_text_width(numerator, UP_FACE_MATHS, size);
  double below = up_text_width(denominator, UP_FACE_MATHS, size);
  double width = MAX(above, below) + 0.24 * here.size;
  UpPoint centre = {setter->x + width / 2, axis};
  UpRect bar = up_rect_around(centre, width - 0.18 * here.size, 0.045 * here.size);

  up_label_add_run(setter->label, numerator, UP_FACE_MATHS,
                   (UpPoint){centre.x - above / 2, axis - 0.17 * size}, size);
  up_label_add_run(setter->label, denominator, UP_FACE_MATHS,
                   (UpPoint){centre.x - below / 2, axis + 0.84 * size}, size);
  g_array_append_val(setter->label->rules, bar);
  g_string_append_printf(setter->latex, "\\frac{%s}{%s}", numerator, denominator);
  setter->x += width;
}

static void append_length(GString *latex, const char *before, double points) {
  g_string_append(latex, before);
  up_append_decimal(latex, points);
  g_string_append(latex, "pt");
}

static void add_tiny(Setter *setter, guint n_rules) {
  Level here = level(setter);
  double em = UP_LATEX_SIZE * here.size / setter->label->size;

  g_string_append(setter->latex, "\\hbox{");
  for (guint i = 0; i < n_rules; i++) {
    UpRect unit = up_rect_move(tiny_rules[i], (UpPoint){TINY_WIDTH / 2, -AXIS});
    UpRect rule = {setter->x + unit.x * here.size, here.baseline + unit.y * here.size,
                   unit.width * here.size, unit.height * here.size};
    g_array_append_val(setter->label->rules, rule);
    append_length(setter->latex, "\\rlap{\\kern", unit.x * em);
    append_length(setter->latex, "\\rule[", -up_rect_bottom(unit) * em);
    append_length(setter->latex, "]{", unit.width * em);
    append_length(setter->latex, "}{", unit.height * em);
    g_string_append(setter->latex, "}}");
  }
  append_length(setter->latex, "\\kern", TINY_WIDTH * em);
  g_string_append_c(setter->latex, '}');
  setter->x += TINY_WIDTH * here.size;
}

static void add_sign(Setter *setter, UpSymbol symbol) {
  if (symbol == UP_SYMBOL_TINY || symbol == UP_SYMBOL_MINY) {
    add_tiny(setter, symbol == UP_SYMBOL_TINY ? G_N_ELEMENTS(tiny_rules) : 3);
    return;
  }
  const Sign *sign = &signs[symbol];
  add_space(setter, sign->before);
  add_glyphs(setter, sign->glyph, UP_FACE_MATHS, sign->latex);
}

static void add_bars(Setter *setter, guint n_bars) {
  add_space(setter, 3);
  for (guint i = 0; i < n_bars; i++) {
    if (i > 0)
      add_space(setter, -1);
    add_glyphs(setter, "|", UP_FACE_MATHS, "{\\vert}");
  }
}

static void add_word(Setter *setter, const char *text, UpFace face) {
  g_autofree char *escaped = up_latex_escape(text);
  g_autofree char *latex = g_strdup_printf("\\%s{%s}", face == UP_FACE_ITALIC ? "textit" : "mbox",
                                           escaped != NULL ? escaped : "");
  setter->spelt &= escaped != NULL;
  add_glyphs(setter, text, face, latex);
}

static void open_script(Setter *setter, bool raised) {
  Level outer = level(setter);
  if (setter->depth >= DEEPEST_SCRIPT) {
    if (raised)
      add_word(setter, "^", UP_FACE_TEXT);
    add_sign(setter, UP_SYMBOL_OPEN_PARENTHESIS);
  } else {
    setter->levels[setter->depth + 1] =
        (Level){MAX(0.74 * outer.size, 0.55 * setter->label->size),
                outer.baseline + (raised ? -0.4 : 0.22) * outer.size};
    g_string_append(setter->latex, raised ? "{}^{" : "{}_{");
  }
  setter->depth++;
}

static void close_script(Setter *setter) {
  if (--setter->depth >= DEEPEST_SCRIPT) {
    add_sign(setter, UP_SYMBOL_CLOSE_PARENTHESIS);
  } else {
    g_string_append_c(setter->latex, '}');
    setter->x += 0.05 * level(setter).size;
  }
}

static void add_token(Setter *setter, const UpMathsToken *token) {
  switch (token->kind) {
  case UP_MATHS_DIGITS:
    add_digits(setter, token->text);
    break;
  case UP_MATHS_FRACTION:
    add_fraction(setter, token->text, token->denominator);
    break;
  case UP_MATHS_WORD:
  case UP_MATHS_VARIABLE:
    if (g_str_equal(token->text, " "))
      add_break(setter, BREAK_SPACE, WORD_SPACE);
    else
      add_word(setter, token->text, token->kind == UP_MATHS_WORD ? UP_FACE_TEXT : UP_FACE_ITALIC);
    break;
  case UP_MATHS_SYMBOL:
    add_sign(setter, token->symbol);
    break;
  case UP_MATHS_BARS:
    add_bars(setter, token->n_bars);
    break;
  case UP_MATHS_SUBSCRIPT:
  case UP_MATHS_SUPERSCRIPT:
    open_script(setter, token->kind == UP_MATHS_SUPERSCRIPT);
    break;
  case UP_MATHS_END_SCRIPT:
    close_script(setter);
    break;
  }
}

static bool is_symbol(const UpMathsToken *token, UpSymbol symbol) {
  return token->kind == UP_MATHS_SYMBOL && token->symbol == symbol;
}

static int brackets_opened(const UpMathsToken *token) {
  return (is_symbol(token, UP_SYMBOL_OPEN_BRACE) || is_symbol(token, UP_SYMBOL_OPEN_PARENTHESIS)) -
         (is_symbol(token, UP_SYMBOL_CLOSE_BRACE) || is_symbol(token, UP_SYMBOL_CLOSE_PARENTHESIS));
}

/* A value such as -1/2^* is never split; a run of braces may be. */
static void add_gap(Setter *setter, const UpMathsToken *token, const UpMathsToken *next) {
  int mu = token->kind == UP_MATHS_BARS     ? 3
           : token->kind == UP_MATHS_SYMBOL ? signs[token->symbol].after
                                            : 0;
  bool braces = is_symbol(next, UP_SYMBOL_OPEN_BRACE) || is_symbol(next, UP_SYMBOL_CLOSE_BRACE) ||
                next->kind == UP_MATHS_BARS;

  setter->open_brackets += brackets_opened(token);
  if (setter->open_brackets == 0 &&
      (is_symbol(next, UP_SYMBOL_PLUS) || is_symbol(next, UP_SYMBOL_ORDINAL_PLUS) ||
       is_symbol(next, UP_SYMBOL_EQUAL)))
    add_break(setter, BREAK_TERM, mu);
  else
    add_break(setter, mu >= 3 ? BREAK_GOOD : braces ? BREAK_POOR : BREAK_NEVER, mu);
}

static const Break *get_break(const Setter *setter, guint index) {
  return &g_array_index(setter->breaks, Break, index);
}

/* The last of the best breaks that fit, unless it leaves the line half empty. */
static guint choose_break(const Setter *setter, guint from, double width) {
  double start = get_break(setter, from)->start;
  guint last = from + 1;
  while (last + 1 < setter->breaks->len && get_break(setter, last + 1)->end - start <= width)
    last++;
  if (last + 1 == setter->breaks->len)
    return last;
  for (BreakQuality quality = BREAK_SPACE; quality >= BREAK_GOOD; quality--)
    for (guint i = last; i > from && get_break(setter, i)->end - start > width / 2; i--)
      if (get_break(setter, i)->quality == quality)
        return i;
  return last;
}

static void add_line(const Setter *setter, guint from, guint to) {
  const Break *first = get_break(setter, from);
  const Break *last = get_break(setter, to);
  UpLabelLine line = {{first->start, 0}, last->end - first->start, last->run, last->rule, NULL};
  if (setter->spelt)
    line.latex = g_strdup_printf("$%.*s{}$", (int)(last->latex_end - first->latex_start),
                                 setter->latex->str + first->latex_start);
  g_array_append_val(setter->label->lines, line);
}

/* Ends the row at a break, with an ellipsis, and returns the break after that. */
static guint fold(Setter *setter, guint at) {
  Break place = *get_break(setter, at);
  up_label_truncate(setter->label, place.run, place.rule);
  g_string_truncate(setter->latex, place.latex_end);
  g_array_set_size(setter->breaks, at);
  setter->x = place.end;
  setter->label->folded = true;
  add_sign(setter, UP_SYMBOL_ELLIPSIS);
  add_break(setter, BREAK_GOOD, 0);
  return at;
}

static void cut_lines(Setter *setter, const UpTypeStyle *style) {
  double width = style->width > 0 ? style->width : INFINITY;
  guint max_lines = style->max_lines > 0 ? style->max_lines : MOST_LINES;
  for (guint from = 0; from + 1 < setter->breaks->len;) {
    guint to = choose_break(setter, from, width);
    if (setter->label->lines->len + 1 == max_lines && to + 1 < setter->breaks->len)
      to = fold(setter, choose_break(setter, from, width - style->size));
    add_line(setter, from, to);
    from = to;
  }
}

UpLabel *up_label_new_maths(const UpMaths *maths, const UpTypeStyle *style) {
  g_autoptr(GString) latex = g_string_new(NULL);
  g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(Break));
  Setter setter = {up_label_alloc(style), latex, true, breaks, .levels = {{style->size, 0}}};

  add_break(&setter, BREAK_GOOD, 0);
  for (guint i = 0; i < maths->n_tokens; i++) {
    if (i > 0)
      add_gap(&setter, &maths->tokens[i - 1], &maths->tokens[i]);
    add_token(&setter, &maths->tokens[i]);
  }
  add_break(&setter, BREAK_GOOD, 0);

  setter.label->folded = maths->cut;
  cut_lines(&setter, style);
  up_label_stack_lines(setter.label);
  return setter.label;
}
