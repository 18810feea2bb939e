/* Exhibits: what a figure of the language, such as GameTree(G), shows under some settings.
 *
 * A kind of exhibit computes its facts, draws them, and says what can be done next. Stepping,
 * zooming, saving, undo and export are written once, against that table. Any change of settings
 * computes a new exhibit, in a job.
 *
 * An exhibit is immutable, reference-counted and independent of the store, so any thread may read
 * it. It depends on the figure and the settings alone: never on threads, or on earlier work. */
#pragma once

#include "engine/document/document.h"
#include "engine/document/settings.h"
#include "engine/explain/valuer.h"
#include "engine/language/result.h"
#include "engine/language/sentence.h"
#include "widgets/figures/figure.h"

typedef struct UpExhibit UpExhibit;

/* Something that the user can do. It changes the settings, or opens something on a new page. */
typedef struct {
  UpMaths *title; /* short, as for a button */
  UpSettings *settings;
  UpResult *opened; /* a figure, which starts with `settings` if there are any; or a game */
  bool play;        /* the game opens in Play mode, with the user against the computer */
  UpSide user;
  UpSide first;
  const char *heading; /* optional, and marked for gettext: the new page's title */
  UpMaths *challenge;  /* optional: a sentence for that page, on what to try there */
  UpPage *page;        /* optional: the new page itself, which shows the game that is opened */
} UpOffer;

/* These take the references that they are given. */
UpOffer *up_offer_settings(UpMaths *title, UpSettings *settings);
UpOffer *up_offer_open(UpMaths *title, UpResult *opened);
UpOffer *up_offer_play(UpMaths *title, UpSum *sum, UpSide user, UpSide first);

/* These take the mathematics, and borrow the games. The figure's second game may be NULL. */
UpOffer *up_offer_figure(UpMaths *title, const char *name, const UpSum *first, const UpSum *second);
UpOffer *up_offer_difference(UpMaths *title, UpMaths *challenge, const UpSum *difference,
                             UpSide user, UpSide first);

/* Makes a word the exhibit's only choice, or with NULL leaves it none. It takes the title. */
UpOffer *up_offer_choice(const UpExhibit *exhibit, UpMaths *title, const char *word);

void up_offer_free(UpOffer *offer);

/* A slider over dyadic numbers, with a few thousand stops at most. The exhibit owns the forms. */
typedef struct {
  const char *title; /* marked for gettext; NULL if there is no dial */
  UpForm *least;
  UpForm *most;
  UpForm *stride;
  UpForm *value; /* the one in use */
} UpDial;

/* A switch is off until it is set. One that takes something away is named "no-…", but its title
 * names that thing, so its box is ticked while it is off. */
typedef struct {
  const char *name;  /* in settings: lower case, with hyphens */
  const char *title; /* marked for gettext */
  const char *hint;  /* marked too: what a tick does */
} UpSwitch;

/* Whether the box is ticked, given whether the switch is on; and equally the reverse. */
static inline bool up_switch_tick(const char *name, bool on) {
  return on != g_str_has_prefix(name, "no-");
}

#define UP_FLIP_SWITCH                                                                             \
  { "flipped", N_("Flip"), N_("Put positive values on the right") }

typedef struct {
  UpWorker *worker;
  const UpResult *figure; /* its `items` are the arguments, which fit the function's entry */
  const UpSettings *settings;
  const UpExhibit *earlier; /* optional: the same figure under other settings, to share work with */
} UpExhibitCall;

/* An exhibit's drawing for a window, with the layer view that is in it, or is all of it. */
typedef struct {
  UpFigure *whole;        /* the caller's to free */
  const UpFigure *layers; /* see layers/figure.h; or NULL if it has none just now */
  UpPoint origin;         /* of that, in the whole */
} UpOrbited;

typedef struct {
  const char *name;         /* of the function, in engine/language/figures.c */
  const char *title;        /* marked for gettext */
  const char *hint;         /* optional, and marked: a sentence on how to read it and use it */
  const UpSwitch *switches; /* optional; it ends with an entry that has no name */
  bool is_argument;         /* the steps make one argument, so paper shows them all */
  gsize size;               /* of the kind's struct, which starts with an UpExhibit */

  /* Optional, for a figure of one game: the inspector offers it for the games that it suits. */
  const char *invitation; /* marked for gettext: "Show the Nim-Sum" */
  bool (*suits)(const UpSum *game);

  /* Fills in an exhibit that is zeroed, but for the fields above `n_steps`, and has one step and an
   * empty array of offers. It runs in a job, and gives up when the worker halts. It may then return
   * anything. It sets `error` and returns false for what it cannot show. */
  bool (*compute)(UpExhibit *exhibit, const UpExhibitCall *call, GError **error);

  /* The drawing alone, without the sentence, in points, with type of about 10 points. The exhibit
   * outlives it. `aspect` is the room's width over its height, or 0 for a page. It must be quick
   * however large the exhibit is. Parts are UP_PART_ITEM. The steps of one explanation should keep
   * one size and layout as far as they can. */
  UpFigure *(*draw)(const UpExhibit *exhibit, double aspect);

  /* Optional, for an exhibit with a layer view: a window draws it with this, to fill a room of so
   * many pixels, under an orbit that runs ahead of `settings->orbit` while the user drags. The
   * window supplies the input and the controls, and saves the orbit in the settings. */
  UpOrbited (*draw_orbited)(const UpExhibit *exhibit, const UpOrbit *orbit, UpSize room);

  /* Optional: appends what can be done with a part. A click does the first, and a menu lists all.
   */
  void (*offer)(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers);

  /* Optional, for a sequence: its terms as a b-file of the OEIS, with an index and a term on each
   * line. */
  GString *(*b_file)(const UpExhibit *exhibit);

  /* Frees what the kind's own state points to, however far `compute` came. */
  void (*clear)(UpExhibit *exhibit);
} UpExhibitKind;

/* The exhibit owns all that these point to. */
struct UpExhibit {
  const UpExhibitKind *kind;
  UpResult *figure;
  UpSettings *settings;
  const char *assumption; /* optional, and static: a clause that is shown wherever the drawing is */

  guint n_steps;     /* which choices may change */
  guint own_step;    /* the one on view until the user picks one */
  UpMaths *sentence; /* optional: what this step shows, and why, in three lines at most */
  UpDial dial;
  GPtrArray *offers; /* of UpOffer: a few that are always on view, as buttons */
  UpPart spotlight;  /* optional: what was last clicked or changed, which the view keeps in sight */
};

/* The step on view. In `compute`, call it once `n_steps` is set. A dial that the user has set
 * outranks the step, and the exhibit's own step follows it. */
static inline guint up_exhibit_step(const UpExhibit *exhibit) {
  const UpSettings *settings = exhibit->settings;
  const bool is_dialled = exhibit->dial.title != NULL && settings->dial != NULL;

  return MIN(settings->has_step && !is_dialled ? settings->step : exhibit->own_step,
             exhibit->n_steps - 1);
}

/* Ends with NULL. */
const UpExhibitKind *const *up_exhibit_kinds(void);

/* NULL if the result is no figure. */
const UpExhibitKind *up_exhibit_kind_of(const UpResult *figure);

/* Fails if the worker has halted, too. */
UpExhibit *up_exhibit_compute(const UpExhibitCall *call, GError **error);

/* A job, for up_engine_start() or up_engine_run(), whose result is that exhibit. `earlier` may be
 * NULL. The job owns what the spec points to, so start it exactly once. */
UpJobSpec up_exhibit_job(const UpResult *figure, const UpSettings *settings,
                         const UpExhibit *earlier);

UpExhibit *up_exhibit_ref(const UpExhibit *exhibit);
void up_exhibit_unref(UpExhibit *exhibit);

/* The sentence and then the assumption; or NULL if it has neither. */
UpMaths *up_exhibit_words(const UpExhibit *exhibit);

/* Of UpOffer: what can be done with a part of the drawing. */
GPtrArray *up_exhibit_offers_at(const UpExhibit *exhibit, const UpPart *part);

#define UP_B_FILE_SUFFIX ".txt"

/* For an exhibit whose kind has `b_file`. On failure the old file is whole. */
bool up_exhibit_save_b_file(const UpExhibit *exhibit, const char *path, GError **error);

/* For a sentence, and cut at `limit` characters. */
UpMaths *up_say_found_value(const UpFoundValue *value, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpExhibit, up_exhibit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpOffer, up_offer_free)
