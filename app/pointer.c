#include "app/pointer.h"

struct _UpPointer {
  GObject parent_instance;
  UpSum *sum; /* that the ghost is a move of */
  UpMove *ghost;
  UpMove *aim;
  bool has_man;
  UpCoord man;
  GArray *labels;
};

static guint changed_signal;
static guint ghosted_signal;
static guint chosen_signal;

G_DEFINE_FINAL_TYPE(UpPointer, up_pointer, G_TYPE_OBJECT)

/* False if both are NULL. */
static bool replace(UpMove **slot, const UpMove *move) {
  g_autoptr(UpMove) old = *slot;

  *slot = move != NULL ? up_move_copy(move) : NULL;
  return old != NULL || move != NULL;
}

void up_pointer_set_ghost(UpPointer *self, const UpMove *move) {
  if (!replace(&self->ghost, move))
    return;
  g_signal_emit(self, ghosted_signal, 0);
  g_signal_emit(self, changed_signal, 0);
}

void up_pointer_set_aim(UpPointer *self, const UpMove *move) {
  if (replace(&self->aim, move))
    g_signal_emit(self, changed_signal, 0);
}

const UpMove *up_pointer_ghost(const UpPointer *self) {
  return self->ghost;
}

const UpMove *up_pointer_move(const UpPointer *self) {
  return self->aim != NULL ? self->aim : self->ghost;
}

void up_pointer_set_man(UpPointer *self, const UpCoord *square) {
  self->has_man = square != NULL;
  self->man = square != NULL ? *square : (UpCoord){0};
  g_signal_emit(self, chosen_signal, 0);
}

const UpCoord *up_pointer_man(const UpPointer *self) {
  return self->has_man ? &self->man : NULL;
}

void up_pointer_set_labels(UpPointer *self, GArray *labels) {
  g_autoptr(GArray) old = self->labels;

  self->labels = labels != NULL ? g_array_ref(labels) : NULL;
  if (old != NULL || labels != NULL)
    g_signal_emit(self, ghosted_signal, 0);
}

const GArray *up_pointer_labels(const UpPointer *self) {
  return self->labels;
}

/* It emits nothing: the views are about to hear from the workbench. */
static void follow_workbench(UpPointer *self, UpWorkbench *workbench) {
  const UpSum *sum = up_sum_block_shown(up_workbench_block(workbench));

  if (sum == self->sum)
    return;
  g_clear_pointer(&self->sum, up_sum_unref);
  self->sum = up_sum_ref(sum);
  self->has_man = false;
  g_clear_pointer(&self->labels, g_array_unref);
  replace(&self->ghost, NULL);
}

UpPointer *up_pointer_new(UpWorkbench *workbench) {
  UpPointer *self = g_object_new(UP_TYPE_POINTER, NULL);

  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow_workbench), self,
                          G_CONNECT_SWAPPED);
  follow_workbench(self, workbench);
  return self;
}

static void up_pointer_finalize(GObject *object) {
  UpPointer *self = UP_POINTER(object);

  g_clear_pointer(&self->sum, up_sum_unref);
  replace(&self->ghost, NULL);
  replace(&self->aim, NULL);
  g_clear_pointer(&self->labels, g_array_unref);
  G_OBJECT_CLASS(up_pointer_parent_class)->finalize(object);
}

static void up_pointer_class_init(UpPointerClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_pointer_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_POINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  chosen_signal = g_signal_new("chosen", UP_TYPE_POINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  ghosted_signal = g_signal_new("ghosted", UP_TYPE_POINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void up_pointer_init(UpPointer *self G_GNUC_UNUSED) {
}
