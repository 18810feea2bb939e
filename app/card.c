#include "app/card.h"

#include "engine/games/registry.h"
#include "engine/rules/literal.h"
#include "widgets/painting.h"
#include "widgets/thumbnail.h"

#include <glib/gi18n-lib.h>

struct _UpCard {
  GtkButton parent_instance;
  UpThumbnail *picture;
  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE(UpCard, up_card, GTK_TYPE_BUTTON)

UpCard *up_card_new(const char *title, const char *words) {
  UpCard *self = g_object_new(UP_TYPE_CARD, NULL);

  gtk_label_set_text(self->title, title);
  up_widget_set_name(self, title);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                 -1);
  return self;
}

void up_card_set_sum(UpCard *self, const UpSum *sum) {
  up_thumbnail_set_sum(self->picture, sum);
}

void up_card_set_figure(UpCard *self, UpJobs *jobs, const UpExample *example) {
  up_preview_example(self->picture, jobs, example);
}

static GtkWidget *card_for_game(const UpRuleset *game, const char *action) {
  UpCard *card = up_card_new(_(game->title), _(game->rules));
  g_autoptr(UpPosition) example = up_ruleset_example(game);
  g_autoptr(UpSum) sum = up_sum_new(&example, 1);

  up_card_set_sum(card, sum);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", game->name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(card), action);
  return GTK_WIDGET(card);
}

void up_card_add_games(GtkFlowBox *box, bool impartial, const char *action) {
  for (const UpRuleset *const *game = up_rulesets(); *game != NULL; game++)
    if (up_ruleset_is_impartial(*game) == impartial)
      up_flow_box_add(box, card_for_game(*game, action));
}

static UpForm *number_new(long numerator, gulong denominator) {
  mpq_t number;

  mpq_init(number);
  mpq_set_si(number, numerator, denominator);
  UpForm *form = up_form_new_number_up_star(number, 0, 0);
  mpq_clear(number);
  return form;
}

UpSum *up_card_example_value(void) {
  g_autoptr(UpForm) left = number_new(2, 1);
  g_autoptr(UpForm) right = number_new(-1, 2);
  g_autoptr(UpForm) form = up_form_new_braces(&left, 1, &right, 1);

  return up_sum_of_form(form);
}

UpCard *up_card_new_for_values(void) {
  UpCard *self = up_card_new(_("Typed Value"), _(up_literal_ruleset.rules));
  g_autoptr(UpSum) sum = up_card_example_value();

  up_card_set_sum(self, sum);
  return self;
}

static void up_card_class_init(UpCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(UP_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/card.ui");
  gtk_widget_class_bind_template_child(widget_class, UpCard, picture);
  gtk_widget_class_bind_template_child(widget_class, UpCard, title);
}

static void up_card_init(UpCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
