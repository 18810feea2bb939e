/* What is said of the figures and constructions in Evans and Hamkins's "Transfinite game
 * values in infinite chess". It holds the authors' claims, and no computed value. */
#pragma once

#include "engine/document/document.h"
#include "engine/explain/chess/countdown.h"
#include "engine/games/chess/examples.h"
#include "engine/language/maths.h"
#include "engine/language/result.h"
#include "widgets/figures/infinite/diagram.h"

typedef struct {
  const char *title; /* marked for gettext */
  GArray *moves;     /* of UpChessMove */
} UpPaperLine;

/* Positions that a whole number picks. */
typedef struct {
  const char *dial; /* marked for gettext */
  guint least;
  guint usual;
  guint most;
  UpPosition *(*build)(guint number);
} UpPaperFamily;

/* An entry is an example, named after its id; or else a family, or a schematic. Its words are
 * marked for gettext. */
typedef struct {
  const char *id;
  const char *title; /* short */
  const char *explanation;
  const char *claim;   /* an ordinal's text: a schematic's, or that of a family's first member */
  const char *gist;    /* in place of an ordinal: a few words */
  const char *erratum; /* why a computed value may differ from the claim */
  const char *caveat;  /* what a computed value does not show */
  UpChessFigureLine own_line; /* optional: one that the paper does not print */
  UpCoord focus;              /* in space: the middle of its thumbnail */
  const UpPaperFamily *family;
  UpFigure *(*schematic)(void);
  UpResult *(*sequel)(void); /* optional: a figure in which the construction can be played */
} UpPaperEntry;

/* Ends with an entry that has no id. */
const UpPaperEntry *up_paper_entries(void);

/* NULL for an unknown id. */
const UpPaperEntry *up_paper_entry_find(const char *id);

/* NULL for a family or a schematic. */
const UpNamedExample *up_paper_example(const UpPaperEntry *entry);

/* The entry whose flat example this is, with nothing moved or edited; or NULL. */
const UpPaperEntry *up_paper_entry_of(const UpPosition *position);

/* Of an example it has the men that its lines need. Of a family it is the usual member, and of a
 * schematic NULL. */
UpPosition *up_paper_position(const UpPaperEntry *entry);

/* Of UpCoord: the emphasised squares, and perhaps those of the emphasised areas. */
GArray *up_paper_emphasis(const UpPaperEntry *entry, bool with_areas);

/* False if the diagram has none. */
bool up_paper_arrow(const UpPaperEntry *entry, UpChessMove *arrow);

/* Of UpPaperLine, which the array frees: each as far as it is legal from the position. */
GArray *up_paper_lines(const UpPaperEntry *entry, const UpPosition *start);

/* Whether its ordinal rests on the authors' word alone. */
bool up_paper_is_bare_claim(const UpPaperEntry *entry);

/* The claim or the gist. `number` picks a family's member, and is 0 for a whole entry. */
UpMaths *up_paper_say_claim(const UpPaperEntry *entry, guint number);

/* Translated: how a computed verdict stands to the claim, and why; or NULL if there is nothing to
 * add. */
const char *up_paper_remark(const UpPaperEntry *entry, guint number, const UpChessVerdict *verdict);

/* paper-page.c */

/* A page with the entry's title, explanation and marks. If it is `to_play`, it is in Play mode,
 * with the entry's lines as variations. */
UpPage *up_paper_page_new(const UpPaperEntry *entry, const UpPosition *position, bool to_play);

/* Whether a block is the explanation on such a page. */
bool up_paper_is_explanation(const UpBlock *block);
