#include "widgets/figures/climb/scene.h"

#include "engine/chess/infinite/notation/algebraic.h"
#include "widgets/figures/climb/tree-picture.h"
#include "widgets/figures/climb/tubes.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

#define BOARD_WIDTH 350.0
#define COLUMN_WIDTH 280.0
#define HEIGHT 280.0
#define GUTTER 14.0
#define GAP 4.0
#define FACT_HEIGHT 29.0
#define NOTE_SIZE 8.5

enum {
  SCORE_PLIES = 4
};

void up_scene_start(UpClimbScene *scene, UpAscent *ascent, guint own_step) {
  scene->exhibit.n_steps = ascent->stages->len;
  scene->exhibit.own_step = own_step;
  scene->moment = (UpClimbMoment){ascent, up_exhibit_step(&scene->exhibit),
                                  g_array_new(FALSE, FALSE, sizeof(guint)),
                                  up_settings_is_on(scene->exhibit.settings, "whole")};
  scene->chips = up_chips_new();
  scene->spots = up_tree_spots(ascent->embedding->tree);
}

void up_scene_say(UpClimbScene *scene, const char *words) {
  const guint first = scene->moment.ply - MIN(scene->moment.ply, SCORE_PLIES);
  const UpSide starter = up_chess_turn(up_ascent_stage(scene->moment.ascent, 0)->chess);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint ply = first; ply < scene->moment.ply; ply++) {
    g_autofree char *move =
        up_chess_name_move(up_ascent_stage(scene->moment.ascent, ply)->chess, NULL,
                           up_ascent_stage(scene->moment.ascent, ply + 1)->move);

    up_score_append(text, move, ply, starter, ply == first);
  }
  g_string_append_printf(text, "%s%s", text->len > 0 ? ". " : "", words);
  scene->exhibit.sentence = up_sentence(text->str, NULL);
}

static UpMaths *describe_node(const UpFiniteNode *node) {
  UpMaths *place =
      node->depth == 0
          ? up_maths_new_word(_("The root"))
          : up_sentence(node->n_children > 0 ? _("A node at level $1")
                        : node->has_more     ? _("A node at level $1, where the tree goes on")
                                             : _("A leaf at level $1"),
                        up_say_count(node->depth), NULL);

  return node->rank != NULL
             ? up_sentence(_("$1, of rank $2"), place, up_say_ordinal(node->rank), NULL)
             : place;
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const UpClimbScene *scene = (const UpClimbScene *)exhibit;
  const UpEmbedding *embedding = scene->moment.ascent->embedding;

  if (part->term == UP_CLIMB_NODE)
    return describe_node(up_finite_tree_node(embedding->tree, part->index));
  if (part->term == UP_CLIMB_CHIP) {
    const UpChip *chip = &g_array_index(scene->chips, UpChip, part->index);

    return up_sentence("$1: $2", up_maths_new_word(chip->group), up_maths_new_word(chip->title),
                       NULL);
  }

  g_autofree char *square = up_chess_name_square(up_moment_square(&scene->moment, part->index),
                                                 up_chess_dimensions(embedding->chess), NULL);
  return up_sentence(_("$1, in a channel"), up_maths_new_word(square), NULL);
}

/* These stand on the bottom of the column, and take their room from it. */

static void add_note(UpSketch *sketch, const char *text, UpFace face, UpRect *column) {
  if (text == NULL)
    return;

  UpLabel *label =
      up_label_new_text(text, face, &(UpTypeStyle){.size = NOTE_SIZE, .width = column->width});
  column->height -= up_sketch_label(sketch, label, (UpPoint){column->x, up_rect_bottom(*column)},
                                    (UpAnchor){0, 1}, UP_ROLE_INK)
                        .height +
                    GAP;
}

static void add_facts(UpSketch *sketch, const UpClimbFact facts[2], UpRect *column) {
  const double width = (column->width - GAP) / 2;

  for (guint i = 0; i < 2; i++) {
    const UpRect box = {column->x + i * (width + GAP), up_rect_bottom(*column) - FACT_HEIGHT, width,
                        FACT_HEIGHT};

    up_sketch_box(sketch, box, 4, (UpStyle){.fill = UP_ROLE_SHADE});
    up_sketch_label_within(sketch, up_type_text(facts[i].caption, UP_FACE_ITALIC, NOTE_SIZE),
                           (UpRect){box.x + 2, box.y + 1, width - 4, 11}, UP_ANCHOR_CENTRE,
                           UP_ROLE_INK);
    up_sketch_label_within(sketch, up_type_maths(up_maths_ref(facts[i].value), 12),
                           (UpRect){box.x + 4, box.y + 11, width - 8, 17}, UP_ANCHOR_CENTRE,
                           UP_ROLE_INK);
  }
  column->height -= FACT_HEIGHT + GAP;
}

static void draw_board(UpSketch *sketch, const UpClimbScene *scene, UpRect room) {
  const UpClimbMoment *moment = &scene->moment;

  if (moment->ascent->embedding->style != UP_BY_STAIRS)
    up_moment_draw_flat(sketch, moment, room);
  else if (scene->shows_tubes)
    up_tubes_draw(sketch, moment->ascent->embedding, moment, room);
  else
    up_moment_draw_in_space(sketch, moment, &scene->orbit, room);
}

UpFigure *up_scene_draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  const UpClimbScene *scene = (const UpClimbScene *)exhibit;
  const double width = BOARD_WIDTH + GUTTER + COLUMN_WIDTH;
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  const double used = up_chips_draw(sketch, scene->chips, UP_CLIMB_CHIP, width);
  const double top = MAX(used, scene->n_chip_rows * UP_CHIP_ROW) + GAP;
  UpRect column = {BOARD_WIDTH + GUTTER, top, COLUMN_WIDTH, HEIGHT};

  up_sketch_reserve(sketch, (UpRect){0, 0, width, top + HEIGHT});
  draw_board(sketch, scene, (UpRect){0, top, BOARD_WIDTH, HEIGHT});
  add_note(sketch, scene->notes[1], UP_FACE_ITALIC, &column);
  add_note(sketch, scene->notes[0], UP_FACE_TEXT, &column);
  add_facts(sketch, scene->facts, &column);
  up_tree_picture_draw_climb(sketch, &scene->moment, scene->spots, column);
  return up_sketch_finish(sketch);
}

bool up_scene_offer_chip(const UpClimbScene *scene, const UpPart *part, GPtrArray *offers) {
  if (part->term != UP_CLIMB_CHIP)
    return false;

  const UpChip *chip = &g_array_index(scene->chips, UpChip, part->index);
  g_ptr_array_add(
      offers, up_offer_settings(up_maths_new_word(chip->title), up_settings_ref(chip->settings)));
  return true;
}

void up_scene_clear(UpExhibit *exhibit) {
  UpClimbScene *scene = (UpClimbScene *)exhibit;

  g_clear_pointer(&scene->moment.ascent, up_ascent_unref);
  g_clear_pointer(&scene->moment.choices, g_array_unref);
  g_clear_pointer(&scene->chips, g_array_unref);
  g_clear_pointer(&scene->spots, g_array_unref);
  for (guint i = 0; i < 2; i++) {
    g_clear_pointer(&scene->facts[i].value, up_maths_unref);
    g_free(scene->notes[i]);
  }
}
