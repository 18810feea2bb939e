#include "engine/explain/reduction/scene.h"

/* A leaf takes one unit of breadth if it is a short name, and otherwise two. */
typedef struct {
  guint levels;
  guint breadth;
  guint options; /* of one side of one node */
} Room;

static const Room narrow_room = {5, 24, 8};
static const Room wide_room = {24, 1200, 300};

enum {
  MOST_BYSTANDERS = 3 /* options of one side, in a narrow scene, where the step is elsewhere */
};

typedef struct {
  UpDraftNode *node; /* NULL for omitted options */
  guint parent;
  UpSide side;
  guint level;
  guint32 n_omitted;
  bool is_open;
} Place;

typedef struct {
  UpDraft *draft;
  const UpRewrite *rewrite;
  GPtrArray *needed; /* the nodes from the top to those that the step is about */
  GArray *places;
  guint breadth;
} Stage;

static Place *place_at(const Stage *stage, guint index) {
  return &g_array_index(stage->places, Place, index);
}

static guint breadth_of(const UpDraftNode *node) {
  return node != NULL && node->settled && node->origin == NULL &&
                 node->form->kind == UP_FORM_NUMBER_UP_STAR
             ? 1
             : 2;
}

static void add_place(Stage *stage, guint parent, UpSide side, UpDraftNode *node,
                      guint32 n_omitted) {
  const Place place = {node, parent, side, place_at(stage, parent)->level + 1, n_omitted, false};

  g_array_append_val(stage->places, place);
  stage->breadth += breadth_of(node);
}

static bool is_needed(const Stage *stage, const UpDraftNode *node) {
  return node != NULL && g_ptr_array_find(stage->needed, node, NULL);
}

/* Adds the options that are needed, and the first others up to `most` in all. */
static void add_side(Stage *stage, guint parent, UpSide side, guint most) {
  UpDraftNode *node = place_at(stage, parent)->node;
  const GPtrArray *made = node->options[side];
  const guint32 count = up_draft_n_options(node, side);
  guint spare = count <= most + 1 ? count : most;
  guint32 n_shown = 0;

  for (guint i = 0; i < made->len; i++)
    spare -= spare > 0 && is_needed(stage, made->pdata[i]);
  for (guint32 i = 0; i < count && (spare > 0 || i < made->len); i++) {
    const bool needed = i < made->len && is_needed(stage, made->pdata[i]);

    if (needed || spare > 0) {
      add_place(stage, parent, side, up_draft_option(stage->draft, node, side, i), 0);
      spare -= !needed;
      n_shown++;
    }
  }
  if (n_shown < count)
    add_place(stage, parent, side, NULL, count - n_shown);
}

static void open_place(Stage *stage, guint index, guint most) {
  const guint before = stage->places->len;

  add_side(stage, index, UP_LEFT, most);
  add_side(stage, index, UP_RIGHT, most);
  place_at(stage, index)->is_open = true;
  if (stage->places->len > before)
    stage->breadth -= breadth_of(place_at(stage, index)->node);
}

/* Opens what the step cannot be shown without. */
static void open_needed(Stage *stage, UpDraftNode *top, guint most, guint most_bystanders) {
  const UpRewrite *rewrite = stage->rewrite;

  g_array_set_size(stage->places, 1);
  *place_at(stage, 0) = (Place){.node = top};
  stage->breadth = breadth_of(top);
  for (guint i = 0; i < stage->places->len; i++) {
    const UpDraftNode *node = place_at(stage, i)->node;
    const bool is_compared = node == rewrite->option || node == rewrite->witness;

    if (is_needed(stage, node) && !(is_compared && rewrite->kind == UP_REWRITE_STRIKE))
      open_place(stage, i, node == rewrite->host ? most : most_bystanders);
  }
}

/* Opens other nodes, row by row, where all their options fit. */
static void open_others(Stage *stage, Room room) {
  for (guint i = 0; i < stage->places->len; i++) {
    const Place place = *place_at(stage, i);
    const guint n_places = stage->places->len;
    const guint breadth = stage->breadth;

    if (place.node == NULL || place.is_open || place.node->folded || place.level >= room.levels ||
        MAX(up_draft_n_options(place.node, UP_LEFT), up_draft_n_options(place.node, UP_RIGHT)) >
            room.options)
      continue;
    open_place(stage, i, room.options);
    if (stage->breadth > room.breadth || stage->places->len > 2 * room.breadth) {
      g_array_set_size(stage->places, n_places);
      *place_at(stage, i) = place;
      stage->breadth = breadth;
    }
  }
}

static void set_stage(Stage *stage, bool is_wide) {
  const Room room = is_wide ? wide_room : narrow_room;
  const UpRewrite *rewrite = stage->rewrite;
  UpDraftNode *top = rewrite->host;

  g_ptr_array_add(stage->needed, rewrite->option);
  g_ptr_array_add(stage->needed, rewrite->witness);
  g_ptr_array_add(stage->needed, top);
  for (guint levels = rewrite->kind == UP_REWRITE_BYPASS ? 3 : 1;
       levels < room.levels && top->parent != NULL; levels++) {
    top = top->parent;
    g_ptr_array_add(stage->needed, top);
  }

  guint most = room.options;
  do {
    open_needed(stage, top, most, is_wide ? most : MIN(most / 2, MOST_BYSTANDERS));
    most = most * 7 / 8;
  } while (stage->breadth > room.breadth && most > 0);
  open_others(stage, room);
}

static UpCast cast_of(const Stage *stage, const UpDraftNode *node) {
  const UpRewrite *rewrite = stage->rewrite;

  if (node == rewrite->host)
    return UP_CAST_HOST;
  if (node == rewrite->witness)
    return UP_CAST_WITNESS;
  if (up_rewrite_removes(stage->draft, rewrite, node))
    return UP_CAST_REMOVED;
  return rewrite->kind == UP_REWRITE_BYPASS && node->parent == rewrite->witness &&
                 node->side == rewrite->option->side
             ? UP_CAST_REPLACEMENT
             : UP_CAST_NONE;
}

static bool is_on_stage(const Stage *stage, const UpDraftNode *node) {
  for (guint i = 0; i < stage->places->len; i++)
    if (place_at(stage, i)->node == node)
      return true;
  return false;
}

/* The part that they all play, if they play the same. */
static UpCast cast_of_omitted(const Stage *stage, const Place *place) {
  const UpRewrite *rewrite = stage->rewrite;
  const UpDraftNode *parent = place_at(stage, place->parent)->node;
  const GPtrArray *options = parent->options[place->side];

  if (rewrite->option == NULL || place->side != rewrite->option->side)
    return UP_CAST_NONE;
  if (parent != rewrite->host)
    return parent == rewrite->witness && rewrite->kind == UP_REWRITE_BYPASS ? UP_CAST_REPLACEMENT
                                                                            : UP_CAST_NONE;
  for (guint i = 0; i < options->len; i++)
    if (!up_rewrite_removes(stage->draft, rewrite, options->pdata[i]) &&
        !is_on_stage(stage, options->pdata[i]))
      return UP_CAST_NONE;
  return UP_CAST_REMOVED;
}

static bool is_lost_below(const UpRewrite *rewrite, const UpSceneNode *parent) {
  return parent->is_lost || parent->cast == UP_CAST_REMOVED ||
         (parent->cast == UP_CAST_WITNESS && rewrite->kind == UP_REWRITE_BYPASS);
}

static void add_node(UpStepScene *scene, const Stage *stage, const Place *place) {
  UpDraftNode *node = place->node;
  UpSceneNode shown = {place->parent, place->side, .n_omitted = place->n_omitted,
                       .is_open = place->is_open};

  if (node != NULL) {
    shown.cast = scene->is_opening ? UP_CAST_NONE : cast_of(stage, node);
    shown.form = up_form_ref(up_draft_form(stage->draft, node));
    shown.origin = up_origin_ref(node->origin);
    shown.is_settled = node->settled;
  } else {
    shown.cast = cast_of_omitted(stage, place);
  }
  shown.is_lost = place->level > 0 && shown.cast == UP_CAST_NONE &&
                  is_lost_below(stage->rewrite, up_scene_node(scene, place->parent));
  g_array_append_val(scene->nodes, shown);
}

/* A position is more convincing to play than its value. */
static UpSum *game_of(UpDraft *draft, UpDraftNode *node) {
  return draft->is_played && node->origin != NULL ? up_sum_ref(node->origin->game)
                                                  : up_sum_of_form(up_draft_form(draft, node));
}

static guint depth_of(const UpDraftNode *node) {
  guint depth = 0;

  for (; node->parent != NULL; node = node->parent)
    depth++;
  return depth;
}

static void note_removal(UpReason *reason, UpDraft *draft, const UpRewrite *rewrite) {
  const bool strikes = rewrite->kind == UP_REWRITE_STRIKE;
  UpDraftNode *better = strikes ? rewrite->witness : rewrite->host;
  UpDraftNode *worse = strikes ? rewrite->option : rewrite->witness;

  reason->side = rewrite->option->side;
  reason->option = up_form_ref(up_draft_form(draft, rewrite->option));
  reason->option_origin = up_origin_ref(rewrite->option->origin);
  reason->witness = up_form_ref(up_draft_form(draft, rewrite->witness));
  reason->witness_origin = up_origin_ref(rewrite->witness->origin);
  reason->better = game_of(draft, better);
  reason->worse = game_of(draft, worse);
  reason->are_equal = better->value == worse->value;
}

static void apply_with_reason(UpReason *reason, UpDraft *draft, const UpRewrite *rewrite) {
  reason->kind = rewrite->kind;
  reason->depth = depth_of(rewrite->host);
  reason->host = up_form_ref(up_draft_form(draft, rewrite->host));
  if (rewrite->option != NULL)
    note_removal(reason, draft, rewrite);
  else
    reason->better = game_of(draft, rewrite->host);

  up_rewrite_apply(draft, rewrite);
  reason->result = up_form_ref(up_draft_form(draft, rewrite->host));

  const guint32 before = up_form_n_options(reason->host, reason->side);
  const guint32 after = up_form_n_options(reason->result, reason->side);
  if (rewrite->kind == UP_REWRITE_STRIKE) {
    reason->n_removed = before - after;
  } else if (rewrite->kind == UP_REWRITE_BYPASS) {
    reason->n_removed = 1;
    reason->n_repeated = before - 1 + up_form_n_options(reason->witness, reason->side) - after;
  } else {
    reason->worse = up_sum_of_form(reason->result);
    reason->are_equal = true;
  }
}

static void add_choices(UpStepScene *scene, const Stage *stage) {
  UpDraft *draft = stage->draft;

  for (guint i = 0; i < stage->places->len && !up_worker_should_stop(draft->worker); i++) {
    UpDraftNode *node = place_at(stage, i)->node;
    UpRewrite rewrite;

    if (node == NULL || !up_draft_holds(draft, node))
      continue;
    for (UpRewriteKind kind = 0; kind < UP_N_CHOSEN_REWRITES; kind++)
      if (up_rewrite_plan(draft, node, kind, &rewrite)) {
        g_array_index(scene->nodes, UpSceneNode, i).choices[kind] =
            up_choice_new(draft, kind, node);
        scene->has_choices = true;
      }
  }
}

static void clear_node(gpointer data) {
  UpSceneNode *node = data;

  g_clear_pointer(&node->form, up_form_unref);
  g_clear_pointer(&node->origin, up_origin_unref);
  for (UpRewriteKind kind = 0; kind < UP_N_CHOSEN_REWRITES; kind++)
    g_free(node->choices[kind]);
}

UpStepScene *up_scene_play(UpDraft *draft, const UpRewrite *rewrite, guint flags) {
  const UpRewrite nothing = {UP_REWRITE_NAME, .host = draft->root};
  g_autoptr(GPtrArray) needed = g_ptr_array_new();
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
  Stage stage = {draft, rewrite != NULL ? rewrite : &nothing, needed, places, 0};
  UpStepScene *scene = g_new0(UpStepScene, 1);

  set_stage(&stage, flags & UP_SCENE_WIDE);
  UpDraftNode *top = place_at(&stage, 0)->node;
  scene->is_opening = rewrite == NULL;
  scene->top_depth = depth_of(top);
  scene->nodes = g_array_new(FALSE, FALSE, sizeof(UpSceneNode));
  g_array_set_clear_func(scene->nodes, clear_node);
  for (guint i = 0; i < places->len; i++)
    add_node(scene, &stage, place_at(&stage, i));

  if (rewrite != NULL)
    apply_with_reason(&scene->reason, draft, rewrite);
  scene->after = up_form_ref(up_draft_form(draft, top));
  if (flags & UP_SCENE_CHOICES)
    add_choices(scene, &stage);
  return scene;
}

void up_scene_free(UpStepScene *scene) {
  UpReason *reason = &scene->reason;

  g_clear_pointer(&reason->host, up_form_unref);
  g_clear_pointer(&reason->result, up_form_unref);
  g_clear_pointer(&reason->option, up_form_unref);
  g_clear_pointer(&reason->witness, up_form_unref);
  g_clear_pointer(&reason->better, up_sum_unref);
  g_clear_pointer(&reason->worse, up_sum_unref);
  g_clear_pointer(&reason->option_origin, up_origin_unref);
  g_clear_pointer(&reason->witness_origin, up_origin_unref);
  g_array_unref(scene->nodes);
  up_form_unref(scene->after);
  g_free(scene);
}
