#include "widgets/frame-hold.h"

enum {
  LONGEST_HOLD_MS = 40
};

struct _UpFrameHold {
  AdwBin parent_instance;
  GskRenderNode *frame;
  guint timeout; /* set while the frame is held */
};

G_DEFINE_FINAL_TYPE(UpFrameHold, up_frame_hold, ADW_TYPE_BIN)

static void hold_expired(gpointer data) {
  UpFrameHold *self = data;

  self->timeout = 0;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void up_frame_hold_set_held(UpFrameHold *self, bool held) {
  if (held && self->timeout == 0) {
    self->timeout = g_timeout_add_once(LONGEST_HOLD_MS, hold_expired, self);
  } else if (!held && self->timeout != 0) {
    g_source_remove(self->timeout);
    hold_expired(self);
  }
}

static void up_frame_hold_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  UpFrameHold *self = UP_FRAME_HOLD(widget);

  if (self->timeout == 0 || self->frame == NULL) {
    GtkSnapshot *fresh = gtk_snapshot_new();
    GTK_WIDGET_CLASS(up_frame_hold_parent_class)->snapshot(widget, fresh);
    g_clear_pointer(&self->frame, gsk_render_node_unref);
    self->frame = gtk_snapshot_free_to_node(fresh);
  }
  if (self->frame != NULL)
    gtk_snapshot_append_node(snapshot, self->frame);
}

static void up_frame_hold_dispose(GObject *object) {
  UpFrameHold *self = UP_FRAME_HOLD(object);

  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_pointer(&self->frame, gsk_render_node_unref);
  G_OBJECT_CLASS(up_frame_hold_parent_class)->dispose(object);
}

static void up_frame_hold_class_init(UpFrameHoldClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = up_frame_hold_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = up_frame_hold_snapshot;
}

static void up_frame_hold_init(UpFrameHold *self G_GNUC_UNUSED) {
}
