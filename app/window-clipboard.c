#include "app/window-private.h"

#include "app/reading.h"
#include "app/wording.h"
#include "engine/language/print.h"

#include <glib/gi18n-lib.h>

static void refuse(UpWindow *self, const char *lead, const char *why) {
  g_autofree char *sentence = g_strconcat(lead, " ", why, NULL);

  up_workbench_notice(self->models.workbench, sentence);
}

bool up_window_copy_text(UpWindow *self, char *text, const GError *error, const char *notice) {
  g_autofree char *taken = text;

  if (taken == NULL) {
    g_autofree char *why = up_error_sentence(error);
    refuse(self, _("Nothing was copied."), why);
    return false;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), taken);
  up_workbench_notice(self->models.workbench, notice);
  return true;
}

static UpNotation notation_named(GVariant *parameter) {
  const char *name = g_variant_get_string(parameter, NULL);

  if (g_str_equal(name, "latex"))
    return UP_NOTATION_LATEX;
  return g_str_equal(name, "unicode") ? UP_NOTATION_UNICODE : UP_NOTATION_ASCII;
}

static const UpSum *shown_sum(const UpWindow *self) {
  return up_sum_block_shown(up_workbench_block(self->models.workbench));
}

static bool copy_selection(UpWindow *self) {
  guint selected = up_workbench_block(self->models.workbench)->selected;
  g_autoptr(GError) error = NULL;
  char *text = up_position_to_text(shown_sum(self)->terms[selected], &error);

  return up_window_copy_text(self, text, error, _("Copied the board"));
}

UP_ACTION(copy) {
  if (up_box_editor_has_selection(self->models.box_editor))
    up_window_copy_box(self, false);
  else
    copy_selection(self);
}

UP_ACTION(cut) {
  if (up_box_editor_has_selection(self->models.box_editor))
    up_window_copy_box(self, true);
  else if (copy_selection(self))
    g_action_group_activate_action(G_ACTION_GROUP(self), "remove", NULL);
}

UP_ACTION(copy_position) {
  g_autoptr(GError) error = NULL;
  const UpFigureBlock *block = up_workbench_figure(self->models.workbench);
  char *text = block != NULL ? up_result_to_text(block->figure, UP_NOTATION_ASCII, &error)
                             : up_sum_to_text(shown_sum(self), &error);

  up_window_copy_text(self, text, error,
                      block != NULL ? _("Copied the figure's expression")
                                    : _("Copied the position"));
}

/* It borrows its fields, and may not be known. */
static UpWorth worth_on_view(const UpWindow *self) {
  const UpSumFacts *total = up_appraiser_get(self->models.appraiser).total;
  const UpChessVerdict *verdict = up_analyst_get(self->models.analyst).verdict;

  if (verdict != NULL)
    return (UpWorth){.game_value = verdict->value, .is_bound = verdict->is_bound};
  return total != NULL ? total->worth : (UpWorth){0};
}

UP_ACTION(copy_value) {
  const UpWorth worth = worth_on_view(self);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpMaths) nimber = worth.form == NULL ? up_worth_maths(&worth, G_MAXUINT) : NULL;
  char *text = nimber != NULL ? up_maths_to_text(nimber, notation_named(parameter))
                              : up_form_to_text(worth.form, notation_named(parameter), &error);

  up_window_copy_text(self, text, error, _("Copied the value"));
}

UP_ACTION(copy_result) {
  const UpResult *result = up_expression_line_result(self->line);
  g_autoptr(GError) error = NULL;

  if (result != NULL) {
    char *text = up_result_to_text(result, notation_named(parameter), &error);
    up_window_copy_text(self, text, error, _("Copied the result"));
  }
}

static void paste_read(gpointer result, const GError *error, gpointer data) {
  UpWindow *self = data;
  g_autoptr(UpEvaluation) evaluation = result;
  g_autofree char *why = NULL;
  const UpSum *sum = up_reading_sum(evaluation, error, &why);

  if (sum == NULL) {
    refuse(self, _("Nothing was pasted."), why);
  } else if (up_window_shows_chess(self) ||
             (up_sum_has_camera(sum) && shown_sum(self)->n_terms > 0)) {
    /* An unbounded board has no sum with anything. */
    g_autoptr(UpPage) page = up_page_new_for_sum(sum);

    up_workbench_add_page(self->models.workbench, page);
  } else {
    up_workbench_add_sum(self->models.workbench, sum);
  }
}

static void paste_arrived(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(UpWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  if (text == NULL || *g_strstrip(text) == '\0') {
    refuse(self, _("Nothing was pasted."), _("The clipboard holds no text."));
    return;
  }
  if (up_window_paste_chess(self, text))
    return;

  UpJobSpec spec = up_reading_job(text, up_expression_line_scope(self->line));
  up_jobs_start(self->models.jobs, &self->pasting, &spec, paste_read, self);
}

UP_ACTION(paste) {
  if (up_window_paste_box(self))
    return;
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, paste_arrived,
                                g_object_ref(self));
}

void up_window_add_clipboard_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "copy", .activate = copy},
      {.name = "cut", .activate = cut},
      {.name = "copy-position", .activate = copy_position},
      {.name = "copy-value", .activate = copy_value, .parameter_type = "s"},
      {.name = "copy-result", .activate = copy_result, .parameter_type = "s"},
      {.name = "paste", .activate = paste},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_clipboard_actions(UpWindow *self) {
  bool some = shown_sum(self)->n_terms > 0;
  bool figure = up_workbench_figure(self->models.workbench) != NULL;
  const UpWorth worth = worth_on_view(self);

  up_window_enable(self, "copy", some);
  up_window_enable(self, "copy-position", some || figure);
  up_window_enable(self, "cut", g_action_group_get_action_enabled(G_ACTION_GROUP(self), "remove"));
  up_window_enable(self, "copy-value",
                   self->scene != UP_SCENE_GALLERY && !figure && up_worth_is_known(&worth));
}
