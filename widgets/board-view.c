#include "widgets/board-view-private.h"

#include "engine/rules/open.h"
#include "widgets/figures/board-kind.h"
#include "widgets/painting.h"
#include "widgets/value-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN 10.0
#define MOST_LARGE_SCALE 8.0
#define LARGE_FILLED_SCALE 1.4
#define LEAST_FILLED_SIDE 120.0
#define SLOT_COST 0.8
#define SLIGHT_SLOT_COST 0.95

enum {
  NAMED_TERMS = 8,  /* the accessible name lists no more */
  NAMED_VALUE = 80, /* characters */
};

G_DEFINE_FINAL_TYPE(UpBoardView, up_board_view, UP_TYPE_VIEWPORT)

UpAim up_board_aim_at_pixel(const UpBoardView *self, UpPoint pixel) {
  UpPoint point = up_placement_to_figure(self->placement, pixel.x, pixel.y);
  UpAim aim = {up_figure_part_at(self->figure, point), point, self->shifted};
  const UpBoardShape *shape = up_board_shape_at(self, &aim.part);

  if (shape->pick != NULL)
    aim.part = shape->pick(self, aim);
  return aim;
}

/* A little below and right of the centre, so that a tile starts at the focus if it can. */
UpAim up_board_aim_at_focus(const UpBoardView *self) {
  UpRect rect;

  if (!up_figure_part_rect(self->figure, &self->focus, &rect))
    return (UpAim){0};
  return (UpAim){self->focus, .point = up_rect_centre(up_rect_move(rect, (UpPoint){1, 1}))};
}

static void append_term_name(GString *name, const UpPosition *term) {
  const UpBoardShape *shape = up_board_shape_of(term);
  g_autofree char *own = shape->name != NULL ? shape->name(term) : NULL;

  g_string_append(name, own != NULL ? own : _(term->ruleset->title));
}

static void update_name(UpBoardView *self, const UpPart *focus) {
  g_autoptr(GString) name = g_string_new(_("Board"));
  g_autofree char *place =
      focus->kind != UP_PART_NONE ? up_figure_describe(self->figure, focus) : NULL;

  for (guint i = 0; i < MIN(self->sum->n_terms, NAMED_TERMS); i++) {
    g_string_append(name, i == 0 ? ": " : " + ");
    append_term_name(name, self->sum->terms[i]);
  }
  if (self->sum->n_terms > NAMED_TERMS)
    g_string_append(name, " + …");
  if (place != NULL) {
    g_string_append_printf(name, "; %s", place);
    up_board_annotate_describe(self, name);
  }
  up_widget_set_name(self, name->str);
}

/* The values under the boards, in order, with a question mark for each that is not shown. */
static void update_description(UpBoardView *self) {
  g_autoptr(GString) values = g_string_new(NULL);

  for (guint i = 0; i < MIN(self->sum->n_terms, NAMED_TERMS); i++) {
    const UpTermFacts *facts = self->scene.terms != NULL ? self->scene.terms[i] : NULL;
    g_autoptr(UpMaths) maths = facts != NULL ? up_worth_maths(&facts->worth, NAMED_VALUE) : NULL;
    g_autofree char *text = maths != NULL ? up_maths_to_text(maths, UP_NOTATION_UNICODE) : NULL;
    g_string_append_printf(values, i == 0 ? "%s" : " + %s", text != NULL ? text : "?");
  }
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 values->str, -1);
}

static const char *cursor_name(const UpPart *part, bool completes_move) {
  if (part->kind == UP_PART_EDGE)
    return part->index == UP_EDGE_TOP || part->index == UP_EDGE_BOTTOM ? "ns-resize" : "ew-resize";
  if (part->kind == UP_PART_BOX)
    return "zoom-in";
  return completes_move || part->kind == UP_PART_ADD || part->kind == UP_PART_HEAP ||
                 part->kind == UP_PART_TOOL || part->kind == UP_PART_BUTTON ||
                 part->kind == UP_PART_MOVE || part->kind == UP_PART_SIDE
             ? "pointer"
             : NULL;
}

/* GTK tells a widget that it has the focus before the window knows. */
static bool holds_focus(UpBoardView *self) {
  return gtk_widget_is_focus(GTK_WIDGET(self)) || gtk_widget_has_focus(GTK_WIDGET(self));
}

static UpAim current_aim(UpBoardView *self) {
  if (self->keyboard)
    return holds_focus(self) ? up_board_aim_at_focus(self) : (UpAim){0};
  if (!self->pointing || self->dragging != NULL || self->marker.is_dragged)
    return (UpAim){0};

  UpAim aim = up_board_aim_at_pixel(self, self->pointer);
  if (up_part_equal(&aim.part, &self->spent))
    return (UpAim){0};
  self->spent = (UpPart){0};
  return aim;
}

static gboolean tell_host(gpointer data) {
  UpBoardView *self = data;
  g_autoptr(UpMove) move = self->pointed != NULL ? up_move_copy(self->pointed) : NULL;

  self->telling = 0;
  self->host->point(move, self->host_data);
  return G_SOURCE_REMOVE;
}

/* The host hears of it later, since marks also change in the middle of a layout. */
static void point_at(UpBoardView *self, const UpMove *move) {
  const UpMove *old = self->pointed;

  if (move == NULL || old == NULL ? move == old
                                  : move->side == old->side && move->term == old->term &&
                                        g_strcmp0(move->text, old->text) == 0)
    return;
  g_clear_pointer(&self->pointed, up_move_free);
  self->pointed = move != NULL ? up_move_copy(move) : NULL;
  if (self->telling == 0)
    self->telling = g_idle_add_full(G_PRIORITY_HIGH_IDLE, tell_host, self, NULL);
}

void up_board_update_marks(UpBoardView *self) {
  const UpSumBlock *block = self->scene.block;
  UpAim aim = current_aim(self);
  const UpBoardShape *shape = up_board_shape_at(self, &aim.part);
  UpSumMarks marks = {.focus = self->keyboard ? aim.part : (UpPart){0}, .fall = self->faller.fall};
  g_autoptr(UpMove) ghost = NULL;
  g_autoptr(GArray) targets = up_board_play_targets(self);

  if (up_board_is_playing(self)) {
    UpSide side = up_play_to_move(block->play);
    ghost = shape->play_preview(self, aim);
    marks.hover = self->scene.human_to_move ? aim.part : (UpPart){0};
    marks.chosen = self->pick.candidates != NULL ? &self->pick.chosen : NULL;
    marks.targets = (const UpPart *)(gpointer)targets->data;
    marks.n_targets = targets->len;
    marks.legal[side] = self->scene.legal;
    marks.winning[side] = self->scene.winning;
  } else {
    marks.winning[UP_LEFT] = self->scene.key_moves[UP_LEFT];
    marks.winning[UP_RIGHT] = self->scene.key_moves[UP_RIGHT];
    if (self->sum->n_terms > 1 && !self->scene.large)
      marks.selected = (UpPart){.kind = UP_PART_TERM, .term = block->selected};
    if (!self->keyboard)
      (self->dragging != NULL ? self->dragging : shape)->edit_preview(self, aim, &marks);
    else if (shape->edit_focus != NULL)
      shape->edit_focus(self, &marks);
  }

  marks.ghost = ghost != NULL ? ghost : self->scene.ghost;
  up_board_add_shapes_marks(self, aim, &marks);
  up_board_annotate_preview(self, &marks);
  point_at(self, ghost != NULL ? ghost : marks.chosen);
  up_sum_figure_set_marks(self->figure, &marks);
  g_bytes_unref(marks.gesture);
  update_name(self, &marks.focus);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor_name(&marks.hover, ghost != NULL));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Returns how far the view is scrolled. */
static double configure_scrolling(UpBoardView *self, GtkOrientation orientation, double room,
                                  double content) {
  UpViewport *viewport = UP_VIEWPORT(self);

  return round(up_viewport_configure(viewport, orientation,
                                     up_viewport_offset(viewport, orientation), room,
                                     content + 2 * MARGIN));
}

static UpSize inner_room(UpBoardView *self) {
  UpSize room = up_widget_room(GTK_WIDGET(self));

  return (UpSize){MAX(1, room.width - 2 * MARGIN), MAX(1, room.height - 2 * MARGIN)};
}

static UpPlacement fit_figure(UpBoardView *self, const UpFigure *figure) {
  return up_figure_fit(figure, inner_room(self), UP_LEAST_BOARD_SCALE,
                       self->scene.large ? MOST_LARGE_SCALE : UP_MOST_BOARD_SCALE);
}

bool up_board_is_filled(const UpBoardView *self) {
  return self->sum->n_terms == 1 && up_board_kind(self->sum->terms[0]->ruleset)->fills_room;
}

static double filled_scale(const UpBoardView *self) {
  return self->scene.large ? LARGE_FILLED_SCALE : 1;
}

static void place_filled(UpBoardView *self) {
  UpSize room = up_widget_room(GTK_WIDGET(self));

  up_viewport_configure(UP_VIEWPORT(self), GTK_ORIENTATION_HORIZONTAL, 0, room.width, 0);
  up_viewport_configure(UP_VIEWPORT(self), GTK_ORIENTATION_VERTICAL, 0, room.height, 0);
  self->placement = (UpPlacement){.scale = filled_scale(self)};
  up_board_update_marks(self);
}

static void place(UpBoardView *self) {
  UpSize room = up_widget_room(GTK_WIDGET(self));
  UpSize size = self->figure->size;
  double scale = fit_figure(self, self->figure).scale;

  if (up_board_is_filled(self)) {
    place_filled(self);
    return;
  }
  scale = MAX(scale, MIN(scale * self->zoom, MOST_LARGE_SCALE));
  UpPlacement fit = up_figure_fit(self->figure, inner_room(self), scale, scale);
  fit.origin.x += MARGIN - configure_scrolling(self, GTK_ORIENTATION_HORIZONTAL, room.width,
                                               size.width * fit.scale);
  fit.origin.y += MARGIN - configure_scrolling(self, GTK_ORIENTATION_VERTICAL, room.height,
                                               size.height * fit.scale);
  self->placement = fit;
  if (self->dragging != NULL && !self->dragging_in_play && self->dragging->edit_anchor != NULL)
    self->dragging->edit_anchor(self);
  up_board_update_marks(self);
}

static void up_board_view_scrolled(UpViewport *viewport, GtkOrientation orientation G_GNUC_UNUSED) {
  UpBoardView *self = UP_BOARD_VIEW(viewport);

  if (self->figure != NULL)
    place(self);
}

void up_board_zoom(UpBoardView *self, double factor, UpPoint pixel) {
  UpSize room = up_widget_room(GTK_WIDGET(self));
  UpPoint still = up_placement_to_figure(self->placement, pixel.x, pixel.y);

  if (self->dragging != NULL)
    return;
  self->zoom =
      CLAMP(self->zoom * factor, 1, MOST_LARGE_SCALE / fit_figure(self, self->figure).scale);
  place(self);

  /* To reveal a rectangle of the view's size is to scroll by its corner. */
  UpRect moved = up_placement_to_pixels(self->placement, (UpRect){still.x, still.y, 0, 0});
  up_viewport_reveal(UP_VIEWPORT(self), GTK_ORIENTATION_HORIZONTAL, moved.x - pixel.x, room.width);
  up_viewport_reveal(UP_VIEWPORT(self), GTK_ORIENTATION_VERTICAL, moved.y - pixel.y, room.height);
}

static guint show_flags(const UpBoardView *self) {
  guint view = self->scene.block->view;
  guint show = self->scene.show | UP_SHOW_STEADY | UP_SHOW_VALUES;

  if (view & UP_VIEW_REGIONS)
    show |= UP_SHOW_REGIONS;
  if (view & UP_VIEW_COORDINATES)
    show |= UP_SHOW_COORDINATES;
  /* Moves are listed and typed by their boards' numbers and their cells' names. */
  if ((view & UP_VIEW_MOVES) || (up_board_is_playing(self) && !self->scene.large))
    show |= UP_SHOW_COORDINATES | UP_SHOW_NUMBERS;
  if (up_board_is_playing(self))
    show |= UP_SHOW_OPTIONS;
  else if (!self->scene.large)
    show |=
        UP_SHOW_HANDLES |
        (up_sum_open_rules(self->sum) == NULL && !up_board_is_filled(self) ? UP_SHOW_ADD_SLOT : 0);
  return show;
}

static UpBoardLook look_of(UpBoardView *self) {
  const UpSize room = up_widget_room(GTK_WIDGET(self));
  UpBoardLook look = up_block_look(self->scene.block);

  if (up_board_is_filled(self)) {
    look.room = (UpSize){MAX(LEAST_FILLED_SIDE, room.width / filled_scale(self)),
                         MAX(LEAST_FILLED_SIDE, room.height / filled_scale(self))};
    look.camera = up_board_shape_of(self->sum->terms[0])->camera(self);
    look.has_buttons = !self->scene.large;
  }
  return look;
}

static UpFigure *make_figure(UpBoardView *self, guint show) {
  UpSize room = inner_room(self);

  return up_sum_figure_new(&(UpSumView){
      .sum = self->sum,
      .show = show,
      .aspect = room.width / room.height,
      .play = up_board_is_playing(self) ? self->scene.block->play : NULL,
      .terms = self->scene.terms,
      .look = look_of(self),
      .charts = self->scene.charts,
      .sheets = up_board_sheets(self),
      .annotations = self->scene.block->annotations,
      .ply = up_sum_block_ply(self->scene.block),
  });
}

static double slot_cost(const UpSum *sum) {
  return sum->n_terms == 1 && up_board_shape_of(sum->terms[0])->needs_room ? SLIGHT_SLOT_COST
                                                                           : SLOT_COST;
}

/* The slot for a new term is left out where it would make the boards much smaller. */
void up_board_lay_out(UpBoardView *self) {
  guint show = show_flags(self);

  g_clear_pointer(&self->figure, up_figure_free);
  self->figure = make_figure(self, show);
  if ((show & UP_SHOW_ADD_SLOT) && self->sum->n_terms > 0) {
    UpFigure *bare = make_figure(self, show & ~UP_SHOW_ADD_SLOT);
    double scale = fit_figure(self, self->figure).scale;
    bool cramped =
        scale <= MAX(UP_LEAST_BOARD_SCALE, slot_cost(self->sum) * fit_figure(self, bare).scale);
    up_figure_free(cramped ? self->figure : bare);
    self->figure = cramped ? bare : self->figure;
  }
  place(self);
}

void up_board_view_refresh(UpBoardView *self) {
  g_autoptr(UpSum) old = self->sum;
  guint old_page = self->scene.page;
  guint old_n_terms = self->scene.block != NULL ? old->n_terms : G_MAXUINT;

  self->scene = self->host->scene(self->host_data);
  self->sum = up_sum_ref(up_sum_block_shown(self->scene.block));
  if (old_n_terms != self->sum->n_terms || old_page != self->scene.page)
    self->zoom = 1;
  if (self->sum != old || !self->scene.human_to_move ||
      self->pick.chosen.side != up_board_mover(self))
    up_board_play_cancel(self);
  if (self->sum != old)
    up_board_start_fall(self, old);
  if (self->sum != old || self->mode != self->scene.block->mode) {
    up_board_annotate_cancel(self);
    up_board_tell_shapes(self);
  }
  self->mode = self->scene.block->mode;
  update_description(self);
  up_board_lay_out(self);
  if (up_board_is_filled(self))
    up_board_shape_of(self->sum->terms[0])->refreshed(self);
}

void up_board_view_set_host(UpBoardView *self, const UpBoardHost *host, gpointer data) {
  self->host = host;
  self->host_data = data;
  up_board_view_refresh(self);
}

GdkRectangle up_board_view_locate(UpBoardView *self, const UpPart *part) {
  UpSize room = up_widget_room(GTK_WIDGET(self));
  GdkRectangle all = {0, 0, (int)room.width, (int)room.height};
  UpRect rect;

  if (up_figure_part_rect(self->figure, part, &rect)) {
    rect = up_placement_to_pixels(self->placement, rect);
    GdkRectangle pixels = {(int)rect.x, (int)rect.y, (int)rect.width, (int)rect.height};
    if (gdk_rectangle_intersect(&pixels, &all, &pixels))
      return pixels;
  }
  return (GdkRectangle){all.width / 2, all.height / 2, 1, 1};
}

void up_board_scroll_to_rect(UpBoardView *self, UpRect rect) {
  rect = up_rect_grow(up_placement_to_pixels(self->placement, rect), MARGIN);
  up_viewport_reveal(UP_VIEWPORT(self), GTK_ORIENTATION_HORIZONTAL, rect.x, rect.width);
  up_viewport_reveal(UP_VIEWPORT(self), GTK_ORIENTATION_VERTICAL, rect.y, rect.height);
}

/* A sheet may be far larger than the view, and its editor scrolls to its own cursor. */
void up_board_scroll_to(UpBoardView *self, const UpPart *part) {
  UpRect rect;

  if (part->kind != UP_PART_SHEET && up_figure_part_rect(self->figure, part, &rect))
    up_board_scroll_to_rect(self, rect);
}

static void up_board_view_size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED,
                                        int height G_GNUC_UNUSED, int baseline G_GNUC_UNUSED) {
  up_board_lay_out(UP_BOARD_VIEW(widget));
}

static void up_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  UpBoardView *self = UP_BOARD_VIEW(widget);

  up_widget_paint(widget, snapshot, self->figure, self->placement);
}

/* The view has no focus ring, so arriving by Tab marks a cell. */
static gboolean up_board_view_focus(GtkWidget *widget, GtkDirectionType direction) {
  bool arrived = GTK_WIDGET_CLASS(up_board_view_parent_class)->focus(widget, direction);

  if (arrived)
    up_board_show_focus(UP_BOARD_VIEW(widget));
  return arrived;
}

static void up_board_view_unroot(GtkWidget *widget) {
  g_clear_handle_id(&UP_BOARD_VIEW(widget)->telling, g_source_remove);
  up_board_stop_fall(UP_BOARD_VIEW(widget));
  GTK_WIDGET_CLASS(up_board_view_parent_class)->unroot(widget);
}

static void up_board_view_finalize(GObject *object) {
  UpBoardView *self = UP_BOARD_VIEW(object);

  up_board_play_cancel(self);
  g_clear_handle_id(&self->telling, g_source_remove);
  g_clear_pointer(&self->pointed, up_move_free);
  up_board_sketch_clear(self);
  up_board_clear_states(self);
  g_clear_pointer(&self->stroke.original, up_position_unref);
  g_clear_pointer(&self->stroke.latest, up_position_unref);
  g_clear_pointer(&self->figure, up_figure_free);
  g_clear_pointer(&self->sum, up_sum_unref);
  G_OBJECT_CLASS(up_board_view_parent_class)->finalize(object);
}

static void up_board_view_class_init(UpBoardViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_board_view_finalize;
  UP_VIEWPORT_CLASS(klass)->scrolled = up_board_view_scrolled;
  widget_class->size_allocate = up_board_view_size_allocate;
  widget_class->unroot = up_board_view_unroot;
  widget_class->focus = up_board_view_focus;
  widget_class->snapshot = up_board_view_snapshot;
  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void up_board_view_init(UpBoardView *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), true);
  up_widget_follow_theme(GTK_WIDGET(self));
  up_board_make_states(self);
  up_board_add_controllers(self);
}
