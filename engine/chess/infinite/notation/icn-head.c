/* The sections of ICN that give a game's rules and circumstances. Each is known by its shape. */
#include "engine/chess/infinite/notation/icn-private.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

static const char *string_end(const char *quote) {
  const char *at = quote + 1;

  while (*at != '\0' && *at != '"')
    at += *at == '\\' && at[1] != '\0' ? 2 : 1;
  return at;
}

/* Of a group in brackets, or 0 if it is not closed. */
static gsize group_length(const char *start) {
  gsize depth = 0;

  for (const char *at = start; *at != '\0'; at++) {
    if (*at == '"' && *(at = string_end(at)) == '\0')
      break;
    depth += strchr("[({", *at) != NULL;
    if (strchr("])}", *at) != NULL && --depth == 0)
      return (gsize)(at + 1 - start);
  }
  return 0;
}

static gsize count_of(char c, const char *word, gsize length) {
  gsize count = 0;

  for (gsize i = 0; i < length; i++)
    count += word[i] == c;
  return count;
}

static bool starts_with(const char *at, const char *start) {
  return strncmp(at, start, strlen(start)) == 0;
}

/* A coordinate move may have spaces round its sign. */
static bool is_before_target(const char *word_end) {
  const char *next = up_chess_skip_space(word_end);

  return (*next == '>' || *next == 'x') && up_chess_is_at_coord(up_chess_skip_space(next + 1));
}

static char **numeric_field(UpIcnHead *head, const char *at, gsize length) {
  const gsize commas = count_of(',', at, length);

  if (strspn(at, DIGITS) == length)
    return &head->move_number;
  if (strspn(at, DIGITS "/") == length && count_of('/', at, length) == 1)
    return &head->move_rule;
  if (strspn(at, DIGITS "-,_") != length || is_before_target(at + length))
    return NULL;
  if (commas == 1 && up_chess_is_at_coord(at))
    return &head->passant;
  return commas == 3 ? &head->border : NULL;
}

static bool is_at_win_condition(const char *at) {
  static const char *const conditions[] = {"checkmate",         "royalcapture", "allroyalscaptured",
                                           "allpiecescaptured", "threecheck",   "koth"};

  for (gsize i = 0; i < G_N_ELEMENTS(conditions); i++)
    if (starts_with(at, conditions[i]))
      return true;
  return false;
}

/* Where the section that starts here is kept, or NULL if none does. */
static char **field_at(UpIcnHead *head, const char *at, gsize *length) {
  if (*at != '\0' && strchr("[({", *at) != NULL) {
    *length = group_length(at);
    if (*length == 0)
      return NULL;
    if (*at == '(')
      return g_ascii_isalpha(at[1]) ? &head->win_condition : &head->promotion;
    return *at == '['                                    ? &head->tags
           : strchr("\"}", *up_chess_skip_space(at + 1)) ? &head->rules
                                                         : NULL;
  }
  *length = strcspn(at, " \n");
  if (starts_with(at, "Squares:") || starts_with(at, "Rays:"))
    return *at == 'S' ? &head->squares : &head->rays;
  if (!g_ascii_islower(*at))
    return *length > 0 ? numeric_field(head, at, *length) : NULL;
  if (*length == 1 ? strchr("wb", *at) != NULL
                   : strspn(at, SMALL_LETTERS ":") == *length && count_of(':', at, *length) > 0)
    return &head->turn;
  return is_at_win_condition(at) && strspn(at, SMALL_LETTERS ",") == *length ? &head->win_condition
                                                                             : NULL;
}

gsize up_icn_head_section_length(const char *at) {
  gsize length = 0;

  return field_at(&(UpIcnHead){0}, at, &length) != NULL ? length : 0;
}

static void add_tag(UpIcnHead *head, const char *tag) {
  const char *name = up_chess_skip_space(tag + 1);
  const gsize length = strcspn(name, " \n\":]");
  GString *names = g_string_new(head->tags);

  head->has_variant |= length == strlen("Variant") && starts_with(name, "Variant");
  up_list_word(names, name, length);
  g_free(head->tags);
  head->tags = g_string_free(names, FALSE);
}

bool up_icn_head_scan(UpIcnHead *head, const char **cursor, GError **error) {
  gsize length = 0;
  char **field = field_at(head, *cursor, &length);

  if (field == &head->tags)
    add_tag(head, *cursor);
  else if (*field == NULL)
    *field = g_strndup(*cursor, length);
  else
    return up_chess_refuse(error, _("“%s” is a second section of its kind"), *cursor, length);
  *cursor += length;
  return true;
}

UpSide up_icn_head_turn(const UpIcnHead *head) {
  return head->turn != NULL && head->turn[0] == 'b' ? UP_RIGHT : UP_LEFT;
}

/* The format has one %s. */
static void add_section(UpLosses *losses, UpLoss loss, const char *format, const char *section) {
  if (section == NULL)
    return;

  g_autofree char *excerpt = up_chess_excerpt(section, strlen(section));
  up_losses_add(losses, loss, format, excerpt);
}

/* These say only what holds here anyway. */
static bool is_our_rule(const char *key, const char *value) {
  value += strspn(value, " \n:\"");
  return (starts_with(key, "cannotPassTurn\"") && starts_with(value, "true")) ||
         (starts_with(key, "slideLimit\"") && starts_with(value, "Infinity"));
}

static void add_rules(const char *object, UpLosses *losses) {
  g_autoptr(GString) keys = g_string_new(NULL);

  for (const char *at = object + 1; *at != '\0'; at++) {
    const char *key = at + 1;

    if (strchr("[({", *at) != NULL)
      at += MAX(group_length(at), 1) - 1;
    else if (*at == '"' && *up_chess_skip_space((at = string_end(at)) + 1) == ':' &&
             !is_our_rule(key, at + 1))
      up_list_word(keys, key, (gsize)(at - key));
  }
  if (keys->len > 0)
    up_losses_add(losses, UP_LOSS_RULE, _("other rules (%s)"), keys->str);
}

static bool is_among(const char *section, const char *const *usual) {
  return section == NULL || g_strv_contains(usual, section);
}

void up_icn_head_add_losses(const UpIcnHead *head, bool has_pawns, UpLosses *losses) {
  if (head->tags != NULL)
    up_losses_add(losses, UP_LOSS_DETAIL, _("tags (%s)"), head->tags);
  if (!is_among(head->turn, (const char *[]){"w", "b", "w:b", "b:w", NULL}))
    add_section(losses, UP_LOSS_BOARD, _("the order of turns %s"), head->turn);
  add_section(losses, UP_LOSS_RULE, _("en passant on %s"), head->passant);
  add_section(losses, UP_LOSS_DETAIL, _("the move rule %s"), head->move_rule);
  if (!is_among(head->move_number, (const char *[]){"1", NULL}))
    add_section(losses, UP_LOSS_DETAIL, _("the move number %s"), head->move_number);
  if (!is_among(head->promotion, (const char *[]){"(|)", "()", NULL}))
    add_section(losses, has_pawns ? UP_LOSS_RULE : UP_LOSS_DETAIL, _("promotion %s"),
                head->promotion);
  if (!is_among(head->border, (const char *[]){"_,_,_,_", NULL}))
    add_section(losses, UP_LOSS_BOARD, _("the border %s"), head->border);
  if (!is_among(head->win_condition, (const char *[]){"checkmate", "(checkmate|checkmate)", NULL}))
    add_section(losses, UP_LOSS_BOARD, _("the win condition “%s”"), head->win_condition);
  if (head->rules != NULL)
    add_rules(head->rules, losses);
  add_section(losses, UP_LOSS_DETAIL, _("the marks %s"), head->squares);
  add_section(losses, UP_LOSS_DETAIL, _("the marks %s"), head->rays);
}

void up_icn_head_clear(UpIcnHead *head) {
  char *const sections[] = {head->tags,        head->turn,      head->passant, head->move_rule,
                            head->move_number, head->promotion, head->border,  head->win_condition,
                            head->rules,       head->squares,   head->rays};

  for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
    g_free(sections[i]);
}
