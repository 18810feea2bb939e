/* Mathematics that belongs to no notation: what is typeset on the screen, and what is written as
 * ASCII, Unicode or LaTeX.
 *
 * It is a flat row of tokens, in which scripts open and close, so that nothing recurses. It is
 * immutable and reference-counted, and any thread may read it. */
#pragma once

#include "engine/base/error.h"

#include <gmp.h>

typedef enum {
  UP_NOTATION_ASCII,
  UP_NOTATION_UNICODE,
  UP_NOTATION_LATEX, /* for maths mode, without the dollars; it needs amsmath and amssymb */
} UpNotation;

typedef enum {
  UP_SYMBOL_NEGATIVE,   /* − as a sign */
  UP_SYMBOL_PLUS_MINUS, /* ± as a sign */
  UP_SYMBOL_UP,
  UP_SYMBOL_DOWN,
  UP_SYMBOL_DOUBLE_UP,
  UP_SYMBOL_DOUBLE_DOWN,
  UP_SYMBOL_STAR,
  UP_SYMBOL_TINY, /* ⧾, which most fonts lack */
  UP_SYMBOL_MINY, /* ⧿, likewise */
  UP_SYMBOL_OPEN_BRACE,
  UP_SYMBOL_CLOSE_BRACE,
  UP_SYMBOL_OPEN_PARENTHESIS,
  UP_SYMBOL_CLOSE_PARENTHESIS,
  UP_SYMBOL_OPEN_BRACKET,
  UP_SYMBOL_CLOSE_BRACKET,
  UP_SYMBOL_OPEN_ANGLE,
  UP_SYMBOL_CLOSE_ANGLE,
  UP_SYMBOL_ELLIPSIS,
  UP_SYMBOL_OMEGA,
  UP_SYMBOL_TIMES,        /* · */
  UP_SYMBOL_ORDINAL_PLUS, /* with room only where it is typeset */
  UP_SYMBOL_UPPER_BOUND,  /* the words "at most", with room after them */
  UP_SYMBOL_COMMA,        /* with room after it */
  UP_SYMBOL_PLUS,         /* this and the rest stand between two things, with room on both sides */
  UP_SYMBOL_MINUS,
  UP_SYMBOL_NATURAL_PLUS,
  UP_SYMBOL_NATURAL_TIMES,
  UP_SYMBOL_EQUAL,
  UP_SYMBOL_LESS,
  UP_SYMBOL_GREATER,
  UP_SYMBOL_AT_MOST,
  UP_SYMBOL_IN,
  UP_SYMBOL_NOT_IN,
  UP_SYMBOL_CONFUSED,
} UpSymbol;

typedef enum {
  UP_MATHS_DIGITS,      /* `text` */
  UP_MATHS_FRACTION,    /* `text` over `denominator`; both are digits */
  UP_MATHS_WORD,        /* `text`, upright; any UTF-8 */
  UP_MATHS_VARIABLE,    /* `text`, in italics */
  UP_MATHS_SYMBOL,      /* `symbol` */
  UP_MATHS_BARS,        /* a run of `n_bars` bars, with room on both sides */
  UP_MATHS_SUBSCRIPT,   /* what follows is a subscript, up to the matching end; scripts nest */
  UP_MATHS_SUPERSCRIPT, /* likewise */
  UP_MATHS_END_SCRIPT,
} UpMathsKind;

/* How plain text spells a script. A typesetter ignores it. */
typedef enum {
  UP_SCRIPT_GENERAL,  /* x^(…) or x_(…) */
  UP_SCRIPT_POWER,    /* digits alone: ^<2> and ↑² */
  UP_SCRIPT_INDEX,    /* digits alone: Tiny(2) and ⧾₂ */
  UP_SCRIPT_ARGUMENT, /* Tiny(1/2) and ⧾(½) */
  UP_SCRIPT_BARE,     /* it has brackets of its own: ^[2] and ↑[2] */
  UP_SCRIPT_DEGREE,   /* digits alone: w^2 and ω² */
  UP_SCRIPT_LETTER,   /* one symbol: w^w and ω^ω */
} UpScriptStyle;

/* The fields that the kind does not use are zero. */
typedef struct {
  UpMathsKind kind;
  UpSymbol symbol;
  bool is_lone;         /* the symbol stands between nothing */
  UpScriptStyle script; /* on a script's start and on its end */
  guint n_bars;
  const char *text;
  const char *denominator;
} UpMathsToken;

typedef struct {
  guint n_tokens;
  const UpMathsToken *tokens; /* every script is closed */
  bool cut;                   /* something was left out, and an ellipsis says so */
} UpMaths;

UpMaths *up_maths_new_rational(mpq_srcptr number);
UpMaths *up_maths_new_word(const char *text);
UpMaths *up_maths_new_variable(const char *text);

UpMaths *up_maths_ref(const UpMaths *maths);
void up_maths_unref(UpMaths *maths);

char *up_maths_to_text(const UpMaths *maths, UpNotation notation);

/* The symbol alone, with no room around it. */
const char *up_symbol_text(UpSymbol symbol, UpNotation notation);

/* A builder belongs to one thread. It copies the texts that it is given. */
typedef struct UpMathsBuilder UpMathsBuilder;

UpMathsBuilder *up_maths_builder_new(void);
void up_maths_add_token(UpMathsBuilder *builder, const UpMathsToken *token);
void up_maths_add_symbol(UpMathsBuilder *builder, UpSymbol symbol);
void up_maths_add_word(UpMathsBuilder *builder, const char *text);
void up_maths_add_variable(UpMathsBuilder *builder, const char *text);
void up_maths_add_rational(UpMathsBuilder *builder, mpq_srcptr number);
void up_maths_add_maths(UpMathsBuilder *builder, const UpMaths *maths);

/* Closes the open scripts, adds an ellipsis, and marks the result as cut. */
void up_maths_cut(UpMathsBuilder *builder);

/* Closes the open scripts, and frees the builder. */
UpMaths *up_maths_builder_finish(UpMathsBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpMaths, up_maths_unref)
