#include "widgets/figures/reduction/simplification-figure.h"

#include "engine/language/print.h"
#include "engine/language/sentence.h"
#include "widgets/figures/reduction/pictures.h"
#include "widgets/figures/reduction/scene-figure.h"

#include <glib/gi18n-lib.h>

#define TYPE_SIZE 10.0
#define NOTE_SIZE 8.0
#define FOOT_LINE 13.0
#define LINE_GAP 4.0
#define GAP 12.0
#define INDENT 14.0
#define COLUMN_WIDTH 230.0
#define WIDEST_LINE 640.0
#define SPARE_WIDTH 420.0
#define PAGE_ASPECT 1.8
#define BESIDE_ALLOWANCE 1.35 /* in size */

enum {
  MOST_CHARACTERS = 110,
  OUTLINED_OPTIONS = 6, /* of each side */
  LINES_BESIDE = 6,
  LINES_BELOW = 2,
};

/* What the largest step needs. */
typedef struct {
  double left; /* of the top node, and right of it */
  double right;
  UpSize tree;
  double foot_width;
} Extent;

static const UpStepScene *scene_at(const UpSimplification *self, guint index) {
  return self->scenes->pdata[index];
}

/* On a screen the steps keep one size, so that nothing jumps. On paper each takes its own room. */
static bool needs_room(const UpSimplification *self, guint index, double aspect) {
  return aspect > 0 || index == self->on_view;
}

static bool are_written_alike(UpForm *a, UpForm *b) {
  g_autofree char *first = up_form_to_short_text(a, UP_NOTATION_ASCII, MOST_CHARACTERS);
  g_autofree char *second = up_form_to_short_text(b, UP_NOTATION_ASCII, MOST_CHARACTERS);

  return g_str_equal(first, second);
}

/* The last forms that the top of a scene has had, latest first. */
static GPtrArray *list_forms(const UpSimplification *self, guint index, guint most) {
  GPtrArray *forms = g_ptr_array_new();

  g_ptr_array_add(forms, scene_at(self, index)->after);
  for (guint i = index + 1; i-- > 0 && forms->len < most;) {
    const UpStepScene *scene = scene_at(self, i);
    UpForm *before = up_scene_node(scene, 0)->form;

    if (i < index && MAX(scene->top_depth, scene_at(self, index)->top_depth) > 0)
      break;
    if (scene->reason.option != NULL || !are_written_alike(before, scene->after))
      g_ptr_array_add(forms, before);
  }
  return forms;
}

/* A long form is cut in each option, and not at its end, so that both of its sides are seen. */
static UpMaths *say_outline(UpForm *form) {
  g_autoptr(UpMaths) whole = up_form_to_maths(form, MOST_CHARACTERS);

  if (!whole->cut || form->kind != UP_FORM_BRACES)
    return g_steal_pointer(&whole);

  const guint n_shown = MIN(form->n_listed[UP_LEFT], OUTLINED_OPTIONS) +
                        MIN(form->n_listed[UP_RIGHT], OUTLINED_OPTIONS);
  const guint limit = MOST_CHARACTERS / n_shown;
  g_autoptr(UpMaths) left = up_say_options(form, UP_LEFT, OUTLINED_OPTIONS, limit);
  g_autoptr(UpMaths) right = up_say_options(form, UP_RIGHT, OUTLINED_OPTIONS, limit);
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_symbol(builder, UP_SYMBOL_OPEN_BRACE);
  up_maths_add_maths(builder, left);
  up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_BARS, .n_bars = 1});
  up_maths_add_maths(builder, right);
  up_maths_add_symbol(builder, UP_SYMBOL_CLOSE_BRACE);
  return up_maths_builder_finish(builder);
}

static UpFigure *chain_new(const UpSimplification *self, guint index, guint most, double width) {
  g_autoptr(GPtrArray) forms = list_forms(self, index, most);
  const bool is_root = scene_at(self, index)->top_depth == 0;
  UpFigure *chain = up_collage_new();
  double y = LINE_GAP / 2;

  for (guint i = forms->len; i-- > 0;) {
    const bool is_first = i + 1 == forms->len;
    const UpTypeStyle style = {TYPE_SIZE, width, 3, .role = i > 1 ? UP_ROLE_MUTED : UP_ROLE_INK};
    const UpRect line =
        up_collage_add(chain, up_line_figure_new(say_outline(forms->pdata[i]), style),
                       (UpPoint){2 * INDENT, y}, UP_ANCHOR_TOP_LEFT);
    const double middle = up_rect_centre(line).y;

    if (is_root || !is_first)
      up_collage_add(chain, up_line_figure_new(up_say_relation(UP_EQUAL), style),
                     (UpPoint){INDENT, middle}, UP_ANCHOR_LEFT);
    if (is_root && is_first)
      up_collage_add(chain, up_line_figure_new(up_maths_new_variable("G"), style),
                     (UpPoint){2, middle}, UP_ANCHOR_LEFT);
    if (i == 0 && !is_first)
      up_collage_add_plate(chain, up_rect_grow(line, LINE_GAP / 2),
                           (UpStyle){.fill = UP_ROLE_SHADE});
    y = up_rect_bottom(line) + LINE_GAP;
  }
  return chain;
}

static UpSize measure_chains(const UpSimplification *self, guint most, double width,
                             double aspect) {
  UpSize size = {0, 0};

  for (guint i = 0; i < self->scenes->len; i++) {
    if (!needs_room(self, i, aspect))
      continue;

    g_autoptr(UpFigure) chain = chain_new(self, i, most, width);

    size = (UpSize){MAX(size.width, chain->size.width), MAX(size.height, chain->size.height)};
  }
  return size;
}

/* What the drawing leaves out, or NULL. */
static UpFigure *note_new(const UpSimplification *self, const UpStepScene *scene) {
  const UpTypeStyle style = {NOTE_SIZE, .role = UP_ROLE_MUTED};

  if (scene->top_depth > 0)
    return up_line_figure_new(up_sentence(_("This is a part of $1, at depth $2."),
                                          up_maths_new_variable("G"),
                                          up_say_count(scene->top_depth), NULL),
                              style);
  if (!self->is_abridged || self->n_steps == 1)
    return NULL;
  return up_line_figure_new(
      up_sentence(self->is_played ? _("Each option stands for its value.")
                                  : _("The deepest or widest parts stand for their values."),
                  NULL),
      style);
}

static void widen(Extent *extent, const UpFigure *tree, double top) {
  extent->left = MAX(extent->left, top);
  extent->right = MAX(extent->right, tree->size.width - top);
  extent->tree = (UpSize){MAX(extent->tree.width, tree->size.width),
                          MAX(extent->tree.height, tree->size.height)};
}

/* Any step may have marks, so each key is measured with their entry. */
static Extent measure_steps(const UpSimplification *self, UpSceneStyle style, double aspect,
                            bool *has_notes) {
  Extent extent = {0};

  for (guint i = 0; i < self->scenes->len; i++) {
    if (!needs_room(self, i, aspect))
      continue;

    UpStepScene scene = *scene_at(self, i);
    double top = 0;

    scene.has_choices = self->n_steps > 1;
    g_autoptr(UpFigure) key = up_scene_key_new(&scene, style);
    g_autoptr(UpFigure) note = note_new(self, &scene);
    extent.foot_width =
        MAX(extent.foot_width, MAX(key->size.width, note != NULL ? note->size.width : 0));
    *has_notes |= note != NULL;
    if (i != self->on_view) {
      g_autoptr(UpFigure) tree = up_scene_figure_new(&scene, style, &top);

      widen(&extent, tree, top);
    }
  }
  return extent;
}

static double height_to_hold(double width, double height, double aspect) {
  return MAX(height, width / (aspect > 0 ? aspect : PAGE_ASPECT));
}

/* Beside the tree, unless the whole can then be shown only much smaller. Returns the steady size.
 */
static UpSize add_chain(UpFigure *figure, const UpSimplification *self, UpSize tree, double top,
                        double aspect) {
  const double line_width = CLAMP(tree.width, COLUMN_WIDTH, WIDEST_LINE);
  const UpSize column = measure_chains(self, LINES_BESIDE, COLUMN_WIDTH, aspect);
  const UpSize strip = measure_chains(self, LINES_BELOW, line_width, aspect);
  const UpSize beside = {tree.width + GAP + column.width, MAX(tree.height, column.height)};
  const UpSize below = {MAX(tree.width, strip.width), tree.height + GAP + strip.height};

  if (beside.width <= WIDEST_LINE + COLUMN_WIDTH &&
      height_to_hold(beside.width, beside.height, aspect) <=
          BESIDE_ALLOWANCE * height_to_hold(below.width, below.height, aspect)) {
    up_collage_add(figure, chain_new(self, self->on_view, LINES_BESIDE, COLUMN_WIDTH),
                   (UpPoint){tree.width + GAP, 0}, UP_ANCHOR_TOP_LEFT);
    return beside;
  }
  up_collage_add(
      figure, chain_new(self, self->on_view, LINES_BELOW, line_width),
      (UpPoint){CLAMP(top - strip.width / 2, 0, below.width - strip.width), tree.height + GAP},
      UP_ANCHOR_TOP_LEFT);
  return below;
}

UpFigure *up_simplification_figure_new(const UpSimplification *simplification, bool has_marks,
                                       double aspect) {
  const UpStepScene *scene = up_simplification_scene(simplification);
  const UpSceneStyle style = {simplification->is_played, has_marks};
  bool has_notes = false;
  Extent extent = measure_steps(simplification, style, aspect, &has_notes);
  UpFigure *figure = up_collage_new();
  double top = 0;
  UpFigure *tree = up_scene_figure_new(scene, style, &top);

  widen(&extent, tree, top);

  /* The top node stays put from step to step, as far as that costs no more than spare room. */
  const UpSize room = {MAX(extent.tree.width, MIN(extent.left + extent.right, SPARE_WIDTH)),
                       extent.tree.height};
  const double axis = room.width * extent.left / (extent.left + extent.right);
  up_collage_add(figure, tree, (UpPoint){CLAMP(axis - top, 0, room.width - tree->size.width), 0},
                 UP_ANCHOR_TOP_LEFT);

  const bool is_only_named = simplification->n_steps == 1 && scene->after->kind != UP_FORM_BRACES;
  UpSize size = is_only_named ? room : add_chain(figure, simplification, room, axis, aspect);
  if (extent.foot_width > 0) {
    UpFigure *note = note_new(simplification, scene);

    size.width = MAX(size.width, extent.foot_width);
    const UpPoint foot = {CLAMP(axis, extent.foot_width / 2, size.width - extent.foot_width / 2),
                          size.height + GAP / 2};
    up_collage_add(figure, up_scene_key_new(scene, style), foot, UP_ANCHOR_TOP);
    if (note != NULL)
      up_collage_add(figure, note, (UpPoint){foot.x, foot.y + FOOT_LINE}, UP_ANCHOR_TOP);
    size.height = foot.y + (has_notes ? 2 : 1) * FOOT_LINE;
  }
  figure->size = size;
  return figure;
}
