/* WythoffColouring(side). Its last step shows the whole board, and a choice "x,y" is a square,
 * counted from 0, whose reason is shown. */
#include "engine/explain/grundy/colouring.h"
#include "engine/explain/grundy/subject.h"
#include "engine/language/sentence.h"
#include "widgets/figures/exhibit.h"
#include "widgets/figures/wythoff/squares.h"

#include <glib/gi18n-lib.h>

#define SCALE 1.5

enum {
  USUAL_SIDE = 8,
};

typedef struct {
  UpExhibit exhibit;
  UpColouring *colouring;
  bool has_focus;
  UpSquare focus;
} Colouring;

typedef struct {
  UpFigure figure;
  const Colouring *self;
} Drawing;

static bool counts_from_one(const Colouring *self) {
  return up_settings_is_on(self->exhibit.settings, "from-one");
}

static char *square_name(const Colouring *self, UpSquare square) {
  return g_strdup_printf("(%u,\u00a0%u)", square.x + counts_from_one(self),
                         square.y + counts_from_one(self));
}

static UpMaths *say_square(const Colouring *self, UpSquare square) {
  g_autofree char *name = square_name(self, square);

  return up_sentence(name, NULL);
}

static UpSquare square_at(const Colouring *self, guint index) {
  return (UpSquare){index % self->colouring->side, index / self->colouring->side};
}

static guint n_squares(const Colouring *self) {
  return self->colouring->side * self->colouring->side;
}

static UpMaths *say_reason(const Colouring *self, UpSquare square) {
  const UpColour *colour = up_colouring_at(self->colouring, square);

  if (colour->step == 0)
    return up_sentence(_("On the corner $1 the queen has no move, so the player to move has lost. "
                         "It gets a cross."),
                       say_square(self, square), NULL);
  if (up_colour_is_losing(colour))
    return up_sentence(_("$1 is losing: every move from it lands on a circle."),
                       say_square(self, square), NULL);
  return up_sentence(_("$1 is winning: the queen can move to the cross on $2."),
                     say_square(self, square), say_square(self, colour->target), NULL);
}

static UpMaths *say_step(const Colouring *self, guint step) {
  guint first = 0;

  if (step == self->colouring->n_steps)
    return up_sentence(_("Every square is decided. From a circle, move to a cross: the reply must "
                         "land on a circle again, until you reach the corner."),
                       NULL);
  while (self->colouring->squares[first].step != step - step % 2)
    first++;

  const UpSquare cross = square_at(self, first);
  if (step == 0)
    return say_reason(self, cross);
  if (step == 1)
    return up_sentence(_("From its row, its column and its diagonal, one move reaches the corner. "
                         "Those squares are winning, and get circles."),
                       NULL);
  return up_sentence(step % 2 == 0 ? _("Every move from $1 or $2 lands on a circle, and hands the "
                                       "opponent a win. They are losing, and get crosses.")
                                   : _("A square with a move to $1 or $2 leaves the opponent on a "
                                       "cross. Those squares are winning, and get circles."),
                     say_square(self, cross), say_square(self, (UpSquare){cross.y, cross.x}), NULL);
}

static char *choice_of(UpSquare square) {
  return g_strdup_printf("%u,%u", square.x, square.y);
}

/* Only the last step has one. */
static void find_focus(Colouring *self) {
  const char *choice = self->exhibit.settings->choices[0];

  for (guint i = 0; choice != NULL && i < n_squares(self); i++) {
    g_autofree char *word = choice_of(square_at(self, i));

    if (g_str_equal(word, choice) && up_exhibit_step(&self->exhibit) == self->colouring->n_steps) {
      self->has_focus = true;
      self->focus = square_at(self, i);
    }
  }
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Colouring *self = (Colouring *)exhibit;
  const UpResult *given = call->figure->n_items > 0 ? call->figure->items[0] : NULL;
  guint32 side = USUAL_SIDE;

  if (given != NULL &&
      (!up_heap_count_read(given->form->number, UP_LIMIT_COLOURED_SIDE, &side, NULL) ||
       side == 0)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("the side is a whole number of squares, from 1 to the limit of %d"),
                UP_LIMIT_COLOURED_SIDE);
    return false;
  }
  self->colouring = up_colouring_new(side);
  exhibit->n_steps = self->colouring->n_steps + 1;
  exhibit->own_step = exhibit->settings->choices[0] != NULL ? exhibit->n_steps - 1 : 0;
  find_focus(self);
  exhibit->sentence =
      self->has_focus ? say_reason(self, self->focus) : say_step(self, up_exhibit_step(exhibit));
  return true;
}

/* The lines that the queen can leave a square by, or come to it by. */
static void draw_lines(UpCanvas *canvas, guint side, UpSquare square, bool is_leaving) {
  for (UpLine line = 0; line < UP_N_QUEEN_LINES; line++) {
    const guint across = is_leaving ? square.x : side - 1 - square.x;
    const guint up = is_leaving ? square.y : side - 1 - square.y;
    const guint reach =
        MIN(up_line_changes_x(line) ? across : side, up_line_changes_y(line) ? up : side);
    const guint shift = is_leaving ? -reach : reach;
    const UpSquare end = {square.x + shift * up_line_changes_x(line),
                          square.y + shift * up_line_changes_y(line)};

    if (reach > 0)
      up_squares_draw_arrow(canvas, side, is_leaving ? square : end, is_leaving ? end : square,
                            UP_ROLE_ACCENT);
  }
}

static void draw_reasons(const Colouring *self, UpCanvas *canvas, guint step) {
  const guint side = self->colouring->side;
  const UpColour *focus = self->has_focus ? up_colouring_at(self->colouring, self->focus) : NULL;
  const double opacity = canvas->opacity;

  canvas->opacity *= 0.75;
  if (focus != NULL && up_colour_is_losing(focus))
    draw_lines(canvas, side, self->focus, true);
  else if (focus != NULL)
    up_squares_draw_arrow(canvas, side, self->focus, focus->target, UP_ROLE_ACCENT);
  for (guint i = 0; step < self->colouring->n_steps && i < n_squares(self); i++)
    if (self->colouring->squares[i].step == step - step % 2)
      draw_lines(canvas, side, square_at(self, i), step % 2 == 0);
  canvas->opacity = opacity;
}

static void draw_board(const UpFigure *figure, UpCanvas *canvas) {
  const Colouring *self = ((const Drawing *)figure)->self;
  const UpColour *squares = self->colouring->squares;
  const guint side = self->colouring->side;
  const guint step = up_exhibit_step(&self->exhibit);
  const UpFrame outer = up_canvas_enter(canvas, (UpPoint){SCALE * UP_SQUARES_MARGIN, 2}, SCALE);

  up_squares_draw(canvas, side);
  for (guint i = 0; i < n_squares(self); i++)
    if (squares[i].step == step ||
        (self->has_focus && up_square_equal(self->focus, square_at(self, i))))
      up_canvas_rect(canvas, up_square_rect(side, square_at(self, i)));
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
  if (up_settings_is_on(self->exhibit.settings, "golden-lines"))
    up_squares_draw_golden_lines(canvas, side);
  draw_reasons(self, canvas, step);
  for (guint i = 0; i < n_squares(self); i++)
    if (squares[i].step <= step && !up_colour_is_losing(&squares[i]))
      up_square_trace_circle(canvas, side, square_at(self, i));
  up_squares_paint_circles(canvas, side);
  for (guint i = 0; i < n_squares(self); i++)
    if (squares[i].step <= step && up_colour_is_losing(&squares[i]))
      up_square_trace_cross(canvas, side, square_at(self, i));
  up_squares_paint_crosses(canvas, side);
  up_squares_draw_frame(canvas);
  up_squares_draw_coordinates(canvas, side, counts_from_one(self));
  up_canvas_leave(canvas, outer);
}

static void list_parts(const UpFigure *figure, UpRect area G_GNUC_UNUSED, UpPartFunc visit,
                       gpointer data) {
  const Colouring *self = ((const Drawing *)figure)->self;
  const UpFrame frame = {{SCALE * UP_SQUARES_MARGIN, 2}, SCALE};

  for (guint i = 0; i < n_squares(self); i++)
    visit(&(UpPart){UP_PART_ITEM, .index = i},
          up_frame_rect(frame, up_square_rect(self->colouring->side, square_at(self, i))), data);
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const Colouring *self = ((const Drawing *)figure)->self;
  const UpColour *colour = &self->colouring->squares[part->index];
  g_autofree char *name = square_name(self, square_at(self, part->index));

  return g_strdup_printf(colour->step > up_exhibit_step(&self->exhibit) ? _("%s, not decided yet")
                         : up_colour_is_losing(colour)                  ? _("%s, losing")
                                                                        : _("%s, winning"),
                         name);
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect G_GNUC_UNUSED) {
  static const UpFigureKind kind = {
      .draw = draw_board, .list_parts = list_parts, .describe = describe};
  Drawing *drawing = up_figure_alloc(&kind, sizeof *drawing);

  drawing->self = (const Colouring *)exhibit;
  drawing->figure.size = (UpSize){SCALE * (UP_SQUARES_SIDE + 2 * UP_SQUARES_MARGIN),
                                  SCALE * (UP_SQUARES_SIDE + UP_SQUARES_MARGIN)};
  return &drawing->figure;
}

/* On the last step a click shows a square's reason. Before it, it goes to the square's own step. */
static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Colouring *self = (const Colouring *)exhibit;
  const UpSquare square = square_at(self, part->index);
  g_autofree char *word = choice_of(square);
  g_autoptr(UpPosition) empty = up_wythoff.read(&up_wythoff, &(UpArgument){.string = ""}, 1, NULL);
  g_autoptr(UpPosition) queen = up_queens_place(empty, 0, square, self->colouring->side);

  if (up_exhibit_step(exhibit) == self->colouring->n_steps)
    g_ptr_array_add(offers,
                    up_offer_choice(exhibit, up_sentence(_("Show Its Reason"), NULL), word));
  g_ptr_array_add(
      offers, up_offer_settings(up_sentence(_("Go to Its Step"), NULL),
                                up_settings_for_step(exhibit->settings,
                                                     self->colouring->squares[part->index].step)));
  g_ptr_array_add(offers, up_offer_play(up_sentence(_("Play From Here"), NULL),
                                        up_sum_new(&queen, 1), UP_LEFT, UP_LEFT));
}

static void clear(UpExhibit *exhibit) {
  g_free(((Colouring *)exhibit)->colouring);
}

static bool suits(const UpSum *game) {
  return game->n_terms == 1 && game->terms[0]->ruleset == &up_wythoff;
}

const UpExhibitKind up_colouring_exhibit = {
    .name = "WythoffColouring",
    .title = N_("Colouring Wythoff’s Board"),
    .hint = N_("A cross is a losing square for the player to move, and a circle is a winning one. "
               "Click a square to see why."),
    .switches =
        (const UpSwitch[]){
            {"from-one", N_("Count From 1"), N_("Call the corner (1, 1)")},
            {"golden-lines", N_("Golden Lines"),
             N_("Draw the lines whose slope is the golden ratio")},
            {0},
        },
    .size = sizeof(Colouring),
    .invitation = N_("Colour the Board"),
    .suits = suits,
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
