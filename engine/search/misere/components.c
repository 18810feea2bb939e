#include "engine/search/misere/components.h"

#include "engine/rules/heaps.h"
#include "engine/rules/kernel.h"
#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

enum {
  /* More would take too long to free when a job is stopped. */
  MOST_PLAIN_POSITIONS = 400000,
  BYTES_PER_PLAIN_POSITION = 128, /* without the position and its text */
};

typedef struct {
  UpPosition *position;
  guint32 *options; /* optional */
} Plain;

static void plain_free(gpointer data) {
  Plain *plain = data;

  up_position_unref(plain->position);
  g_free(plain->options);
  g_free(plain);
}

void up_components_init(UpComponents *self, UpWorker *worker) {
  *self = (UpComponents){worker, g_hash_table_new_full(NULL, NULL, NULL, plain_free),
                         g_array_new(FALSE, FALSE, sizeof(guint32))};
}

void up_components_clear(UpComponents *self) {
  g_hash_table_unref(self->plain);
  g_array_unref(self->options);
}

int up_compare_refs(gconstpointer first, gconstpointer second) {
  const UpRef a = *(const UpRef *)first;
  const UpRef b = *(const UpRef *)second;

  return (a > b) - (a < b);
}

void up_misere_halt_for_moves(UpWorker *worker) {
  up_worker_halt(worker, UP_ERROR_REACH,
                 _("a position has more than %d moves, which is the limit of the misère search"),
                 UP_MISERE_MOST_MOVES);
}

static UpKey key_of(const guint32 *words, gsize n_words) {
  return up_key(UP_TABLE_MISERE, sizeof(UpMisereRecord), words, n_words);
}

static UpRef intern(UpWorker *worker, const guint32 *words, gsize n_words, guint32 size) {
  const UpKey key = key_of(words, n_words);
  const UpRef known = up_table_find(worker, &key);

  return known != 0 ? known : up_table_add(worker, &key, &(UpMisereRecord){size, 0}, NULL);
}

static void append(GArray *components, UpRef component) {
  if (component != 0)
    g_array_append_val(components, component);
}

/* Heaps and typed forms */

static UpRef heap_of(UpWorker *worker, guint32 size) {
  return size > 0 ? intern(worker, (const guint32[]){UP_MISERE_HEAP, size}, 2, size) : 0;
}

void up_components_add_heap(UpComponents *self, mpz_srcptr size, GArray *components) {
  append(components, heap_of(self->worker, mpz_cmp_ui(size, UP_MISERE_LARGEST_HEAP) < 0
                                               ? (guint32)mpz_get_ui(size)
                                               : UP_MISERE_LARGEST_HEAP));
}

/* `known` has the components of its options. A form that spells out a Nim heap is that heap. */
static UpRef tree_of(UpWorker *worker, const UpForm *form, GHashTable *known) {
  const guint32 n_listed = form->n_listed[UP_LEFT];
  g_autofree guint32 *key = g_new(guint32, 2 + (gsize)n_listed);
  guint32 *options = key + 2;
  guint32 count = 0;

  for (guint32 i = 0; i < n_listed; i++)
    options[i] = GPOINTER_TO_UINT(g_hash_table_lookup(known, form->listed[UP_LEFT][i]));
  qsort(options, n_listed, sizeof *options, up_compare_refs);
  for (guint32 i = 0; i < n_listed; i++)
    if (count == 0 || options[i] != options[count - 1])
      options[count++] = options[i];

  bool is_heap = true;
  for (guint32 i = 0; i < count; i++) {
    const guint32 size = options[i] != 0 ? up_component_heap(worker, options[i]) : 0;

    is_heap &= options[i] == 0 || (size > 0 && size < count);
  }
  key[0] = UP_MISERE_TREE;
  key[1] = count;
  return is_heap ? heap_of(worker, count) : intern(worker, key, 2 + (gsize)count, form->depth);
}

static UpRef component_of_form(UpWorker *worker, UpForm *form) {
  g_autoptr(GPtrArray) followers = up_form_followers(form);
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  UpRef component = 0;

  for (guint i = 0; i < followers->len && !up_worker_tick(worker); i++) {
    const UpForm *follower = followers->pdata[i];

    component = follower->kind == UP_FORM_NUMBER_UP_STAR ? heap_of(worker, follower->nimber)
                                                         : tree_of(worker, follower, known);
    g_hash_table_insert(known, (gpointer)follower, GUINT_TO_POINTER(component));
  }
  return component;
}

/* Parts */

/* An impartial game is its own negative, so the word for the sign can hold the kind. */
static UpRef component_of_part(UpWorker *worker, UpPart *part) {
  G_STATIC_ASSERT(UP_MISERE_PART == 0);
  part->negated = false;

  const UpKey key = key_of((const guint32 *)part, UP_PART_HEAD_WORDS + part->n_words);
  const UpRef known = up_table_find(worker, &key);
  if (known != 0)
    return known;

  const gint32 size = up_part_kernel(worker, part)->assess(worker, part).size;
  return up_table_add(worker, &key, &(UpMisereRecord){(guint32)MAX(size, 0), 0}, NULL);
}

static void add_parts(UpWorker *worker, const UpOption *option, GArray *components) {
  for (const UpPart *part = up_option_first_part(option);
       part < up_option_end(option) && !up_worker_tick(worker); part = up_part_next(part))
    append(components, component_of_part(worker, (UpPart *)part));
}

static void split_into_parts(UpWorker *worker, const UpPosition *position, GArray *components) {
  guint32 *mark = worker->scratch_top;
  UpParts parts = {.worker = worker};

  if (up_parts_begin_option(&parts)) {
    position->ruleset->misere->split(position, &parts);
    add_parts(worker, parts.option, components);
  }
  worker->scratch_top = mark;
}

/* Plain positions */

static bool can_move(const UpPosition *position) {
  g_autoptr(UpSum) alone = up_sum_new((UpPosition *const *)&position, 1);

  return up_sum_can_move(alone, UP_LEFT);
}

static void hold(UpComponents *self, UpRef component, const UpPosition *position, gsize length) {
  if (g_hash_table_size(self->plain) >= MOST_PLAIN_POSITIONS)
    up_worker_halt(self->worker, UP_ERROR_REACH,
                   _("%s has more than %d positions here, which is the limit of its misère search"),
                   position->ruleset->name, MOST_PLAIN_POSITIONS);
  if (up_worker_charge(self->worker,
                       BYTES_PER_PLAIN_POSITION + up_position_bytes(position) + length))
    g_hash_table_insert(self->plain, GUINT_TO_POINTER(component),
                        g_memdup2(&(Plain){up_position_ref(position), NULL}, sizeof(Plain)));
}

static UpRef component_of_text(UpComponents *self, const UpPosition *position) {
  g_autoptr(GString) text = g_string_new(NULL);

  position->ruleset->print(position, text);

  const gsize n_words = 3 + text->len / sizeof(guint32) + 1;
  g_autofree guint32 *key = g_new0(guint32, n_words);
  key[0] = UP_MISERE_PLAIN;
  key[1] = (guint32)text->len;
  key[2] = up_worker_tag(self->worker, position->ruleset);
  memcpy(key + 3, text->str, text->len);

  const UpRef component = intern(self->worker, key, n_words, (guint32)text->len);
  if (g_hash_table_contains(self->plain, GUINT_TO_POINTER(component)))
    return component;
  if (!can_move(position))
    return 0;
  hold(self, component, position, text->len);
  return component;
}

void up_components_split(UpComponents *self, const UpPosition *position, GArray *components) {
  const UpMisereRules *rules = position->ruleset->misere;

  if (up_position_form(position) != NULL)
    append(components, component_of_form(self->worker, up_position_form(position)));
  else if (rules != NULL && rules->is_nim)
    for (guint i = 0; i < up_heaps_count(position) && !up_worker_tick(self->worker); i++)
      up_components_add_heap(self, up_heaps_size(position, i), components);
  else if (rules != NULL && rules->split != NULL)
    split_into_parts(self->worker, position, components);
  else
    append(components, component_of_text(self, position));
}

bool up_component_wins_alone(UpComponents *self, UpRef component, bool *wins) {
  if (up_misere_key(self->worker, component)[0] != UP_MISERE_PLAIN)
    return false;

  const Plain *plain = g_hash_table_lookup(self->plain, GUINT_TO_POINTER(component));
  const UpMisereRules *rules = plain->position->ruleset->misere;
  return rules != NULL && rules->wins_alone != NULL &&
         rules->wins_alone(self->worker, plain->position, wins);
}

/* Options */

/* Returns where the option's length is to stand. */
static guint begin_option(UpComponents *self) {
  if (++g_array_index(self->options, guint32, 0) > UP_MISERE_MOST_MOVES)
    up_misere_halt_for_moves(self->worker);
  g_array_set_size(self->options, self->options->len + 1);
  return self->options->len - 1;
}

static void end_option(UpComponents *self, guint start) {
  g_array_index(self->options, guint32, start) = self->options->len - start - 1;
}

static void add_lone_option(UpComponents *self, UpRef component) {
  const guint start = begin_option(self);

  append(self->options, component);
  end_option(self, start);
}

static void expand_part(UpComponents *self, const UpPart *part) {
  UpWorker *worker = self->worker;
  guint32 *mark = worker->scratch_top;
  const UpOption *option = (const UpOption *)mark;
  UpParts parts = {.worker = worker};

  up_part_kernel(worker, part)->expand(part, UP_LEFT, &parts);
  for (guint32 i = 0; i < parts.n_options && !up_worker_tick(worker); i++) {
    const guint start = begin_option(self);

    add_parts(worker, option, self->options);
    end_option(self, start);
    option = up_option_next(option);
  }
  worker->scratch_top = mark;
}

typedef struct {
  UpComponents *components;
  const UpPosition *position;
} Listing;

/* Moves are taken as they are listed, since there may be too many to hold. */
static bool take_move(UpMoveList *list, const UpMove *move) {
  const Listing *listing = list->filter_data;
  UpComponents *self = listing->components;
  g_autoptr(UpPosition) after =
      listing->position->ruleset->play(listing->position, move->side, move->text);
  const guint start = begin_option(self);

  up_components_split(self, after, self->options);
  end_option(self, start);
  up_worker_poll(self->worker);
  list->truncated |= self->worker->halted;
  return false;
}

static void expand_position(UpComponents *self, const UpPosition *position) {
  g_autoptr(UpMoveList) none = up_move_list_new(0);
  Listing listing = {self, position};

  none->filter = take_move;
  none->filter_data = &listing;
  position->ruleset->list_moves(position, UP_LEFT, none);
}

static void expand(UpComponents *self, const guint32 *key, const Plain *plain) {
  UpWorker *worker = self->worker;

  g_array_set_size(self->options, 1);
  g_array_index(self->options, guint32, 0) = 0;
  if (plain != NULL)
    expand_position(self, plain->position);
  else if (key[0] == UP_MISERE_PART)
    expand_part(self, (const UpPart *)key);
  else if (key[1] > UP_MISERE_MOST_MOVES)
    up_misere_halt_for_moves(worker);
  else
    for (guint32 i = 0; i < key[1] && !up_worker_tick(worker); i++)
      add_lone_option(self, key[0] == UP_MISERE_HEAP ? heap_of(worker, i) : key[2 + i]);
  if (worker->halted)
    g_array_index(self->options, guint32, 0) = 0;
}

/* A later job lacks the positions of a plain component's options, so those stay out of the arena.
 */
static void keep_options(UpComponents *self, UpMisereRecord *record, Plain *plain) {
  const gsize bytes = self->options->len * sizeof(guint32);

  if (plain == NULL && (record->options = up_worker_alloc(self->worker, bytes)) != 0)
    memcpy(up_worker_at(self->worker, record->options), self->options->data, bytes);
  else if (plain != NULL && up_worker_charge(self->worker, bytes))
    plain->options = g_memdup2(self->options->data, bytes);
}

const guint32 *up_component_options(UpComponents *self, UpRef component, bool keep) {
  UpMisereRecord *record = up_misere_record(self->worker, component);
  const guint32 *key = up_misere_key(self->worker, component);
  Plain *plain = key[0] == UP_MISERE_PLAIN
                     ? g_hash_table_lookup(self->plain, GUINT_TO_POINTER(component))
                     : NULL;

  if (record->options != 0)
    return up_worker_at(self->worker, record->options);
  if (plain != NULL && plain->options != NULL)
    return plain->options;
  expand(self, key, plain);
  if (keep)
    keep_options(self, record, plain);
  return (const guint32 *)self->options->data;
}
