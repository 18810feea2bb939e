#include "engine/language/parser.h"

#include "engine/games/registry.h"

#include <glib/gi18n-lib.h>
#include <string.h>

bool up_chain_add(UpChain *chain, UpNode *node) {
  if (node == NULL)
    return false;
  if (chain->last != NULL)
    chain->last->next = node;
  else
    chain->first = node;
  chain->last = node;
  chain->length++;
  return true;
}

bool up_parser_take(UpParser *parser, UpTokenKind kind) {
  if (!up_parser_at(parser, kind))
    return false;
  up_lexer_advance(&parser->lexer);
  return true;
}

gpointer up_parser_expected(UpParser *parser, const char *expected) {
  const UpToken *token = up_parser_token(parser);
  g_autofree char *found = up_source_excerpt(token->span.start, token->span.end);

  if (token->kind == UP_TOKEN_END)
    return up_source_fail(parser->source, token->span.start, _("expected %s, but the text ends"),
                          expected);
  if (token->kind == UP_TOKEN_ELLIPSIS)
    return up_source_fail(parser->source, token->span.start,
                          _("“%s” leaves something out, and a game must be written in full"),
                          found);
  if (token->kind == UP_TOKEN_SLASH)
    return up_source_fail(parser->source, token->span.start,
                          _("a slash must stand between two whole numbers, as in -3/4"));
  return up_source_fail(parser->source, token->span.start, _("expected %s, but found “%s”"),
                        expected, found);
}

bool up_parser_enter(UpParser *parser, UpNesting nesting) {
  if (++parser->nesting[nesting] > UP_LIMIT_NESTING) {
    up_source_fail_nesting(parser->source, up_parser_place(parser));
    return false;
  }
  up_lexer_advance(&parser->lexer);
  return true;
}

bool up_parser_leave(UpParser *parser, UpTokenKind closing, const char *opening) {
  bool brace = closing == UP_TOKEN_CLOSE_BRACE;

  parser->nesting[brace ? UP_NESTING_BRACES : UP_NESTING_BRACKETS]--;
  if (up_parser_take(parser, closing))
    return true;

  const char *bracket = brace ? "}" : closing == UP_TOKEN_CLOSE_BRACKET ? "]" : ")";
  g_autofree char *expected = g_strdup_printf(_("“%s” to close the bracket in column %u"), bracket,
                                              up_source_column(parser->source, opening));
  up_parser_expected(parser, expected);
  return false;
}

bool up_token_starts_operand(UpTokenKind kind) {
  return (kind >= UP_TOKEN_NUMBER && kind <= UP_TOKEN_STRING && kind != UP_TOKEN_INDEX) ||
         kind == UP_TOKEN_OPEN_BRACE || kind == UP_TOKEN_OPEN_PARENTHESIS ||
         kind == UP_TOKEN_OPEN_BRACKET;
}

bool up_parser_at_times_star(const UpParser *parser) {
  const UpToken *token = up_parser_token(parser);

  if (token->kind != UP_TOKEN_STAR || !token->spaced || token->span.start[0] != '*' ||
      !g_unichar_isspace(g_utf8_get_char(token->span.end)))
    return false;

  UpTokenKind next = up_lexer_peek(&parser->lexer);
  return up_token_starts_operand(next) || next == UP_TOKEN_PLUS || next == UP_TOKEN_MINUS ||
         next == UP_TOKEN_PLUS_MINUS;
}

/* One node, or a node of this kind over several. */
static UpNode *join(UpParser *parser, UpNodeKind kind, const char *place, const UpChain *chain) {
  return chain->length == 1 ? chain->first : up_tree_node(parser->tree, kind, place, chain->first);
}

static UpNode *parse_product(UpParser *parser, UpNode *first) {
  const char *place = up_parser_place(parser);
  UpChain factors = {0};

  if (!up_chain_add(&factors, first))
    return NULL;
  while (up_parser_at(parser, UP_TOKEN_TIMES) || up_parser_at_times_star(parser)) {
    up_lexer_advance(&parser->lexer);
    if (!up_chain_add(&factors, up_parse_signed(parser)))
      return NULL;
  }
  return join(parser, UP_NODE_PRODUCT, place, &factors);
}

static UpNode *parse_ordinal_sum(UpParser *parser, UpNode *first) {
  UpChain parts = {0};

  if (!up_chain_add(&parts, parse_product(parser, first)))
    return NULL;

  const char *place = up_parser_place(parser);
  while (up_parser_take(parser, UP_TOKEN_COLON))
    if (!up_chain_add(&parts, parse_product(parser, up_parse_signed(parser))))
      return NULL;
  return join(parser, UP_NODE_ORDINAL_SUM, place, &parts);
}

/* A term after the first, with the operator before it. */
static UpNode *parse_term(UpParser *parser) {
  const char *place = up_parser_place(parser);
  UpTokenKind sign = up_parser_token(parser)->kind;

  if (sign == UP_TOKEN_PLUS_MINUS) {
    bool listed = false;
    UpNode *operand = parse_ordinal_sum(parser, up_parse_switch_operand(parser, &listed));

    if (operand == NULL || listed)
      return operand;
    return up_parser_options_node(parser, UP_NODE_SWITCH, place, operand);
  }

  up_lexer_advance(&parser->lexer);
  UpNode *operand = parse_ordinal_sum(parser, up_parse_signed(parser));
  if (operand == NULL || sign == UP_TOKEN_PLUS)
    return operand;
  return up_tree_node(parser->tree, UP_NODE_NEGATIVE, place, operand);
}

UpNode *up_parse_sum(UpParser *parser) {
  const char *place = up_parser_place(parser);
  UpChain terms = {0};

  if (!up_chain_add(&terms, parse_ordinal_sum(parser, up_parse_signed(parser))))
    return NULL;
  while (up_parser_at(parser, UP_TOKEN_PLUS) || up_parser_at(parser, UP_TOKEN_MINUS) ||
         up_parser_at(parser, UP_TOKEN_PLUS_MINUS))
    if (!up_chain_add(&terms, parse_term(parser)))
      return NULL;
  return join(parser, UP_NODE_SUM, place, &terms);
}

/* The relations that the token stands for, or 0. Options have no relations in them, so two bars
 * can only mean "confused with" here. */
static guint relations_at(const UpParser *parser) {
  const UpToken *token = up_parser_token(parser);

  if (token->kind == UP_TOKEN_BARS && token->count == 2)
    return UP_IF_CONFUSED;
  return token->kind == UP_TOKEN_RELATION ? (guint)token->count : 0;
}

static UpNode *parse_expression(UpParser *parser) {
  UpNode *left = up_parse_sum(parser);
  const char *place = up_parser_place(parser);
  guint relations = relations_at(parser);

  if (left == NULL || relations == 0)
    return left;
  up_lexer_advance(&parser->lexer);
  left->next = up_parse_sum(parser);
  if (left->next == NULL)
    return NULL;
  if (relations_at(parser) != 0)
    return up_source_fail(parser->source, up_parser_place(parser),
                          _("relations cannot be chained: ask about one at a time"));

  UpNode *node = up_tree_node(parser->tree, UP_NODE_RELATION, place, left);
  node->relations = relations;
  return node;
}

bool up_parse_bracketed(UpParser *parser, UpChain *items) {
  const char *opening = up_parser_place(parser);
  UpTokenKind closing = up_parser_at(parser, UP_TOKEN_OPEN_BRACKET) ? UP_TOKEN_CLOSE_BRACKET
                                                                    : UP_TOKEN_CLOSE_PARENTHESIS;

  if (!up_parser_enter(parser, UP_NESTING_BRACKETS))
    return false;
  if (!up_parser_at(parser, closing)) {
    do {
      if (!up_chain_add(items, parse_expression(parser)))
        return false;
    } while (up_parser_take(parser, UP_TOKEN_COMMA));
  }
  return up_parser_leave(parser, closing, opening);
}

static bool is_loopy_name(const char *name) {
  static const char *const names[] = {"on", "off", "over", "under", "dud"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_ascii_strcasecmp(names[i], name) == 0)
      return true;
  return false;
}

static gpointer fail_unknown_name(UpParser *parser, const char *place, const char *name) {
  g_autofree char *excerpt = up_source_excerpt(name, name + strlen(name));
  const char *suggestion = up_name_suggest(name, parser->scope);

  if (is_loopy_name(name))
    return up_source_fail(parser->source, place,
                          _("“%s” is a loopy game, and only games that must end have values here"),
                          excerpt);
  if (suggestion != NULL)
    return up_source_fail(parser->source, place, _("the name “%s” is not known; did you mean %s?"),
                          excerpt, suggestion);
  return up_source_fail(parser->source, place, _("the name “%s” is not known"), excerpt);
}

static bool takes(const UpFunction *function, guint n_arguments) {
  guint n_letters = strcspn(function->parameters, "?*");
  char ending = function->parameters[n_letters];

  return n_arguments + strlen(function->parameters + n_letters) >= n_letters &&
         (n_arguments <= n_letters || ending == '*');
}

/* Either `function` or `ruleset` is NULL. */
static UpNode *parse_call(UpParser *parser, const UpFunction *function, const UpRuleset *ruleset,
                          UpNode *receiver) {
  const char *place = up_parser_place(parser);
  UpChain arguments = {0};

  up_chain_add(&arguments, receiver);
  up_lexer_advance(&parser->lexer);

  bool bracketed = up_parser_at(parser, UP_TOKEN_OPEN_PARENTHESIS);
  if (bracketed && !up_parse_bracketed(parser, &arguments))
    return NULL;
  if ((!bracketed && receiver == NULL) || (function != NULL && !takes(function, arguments.length)))
    return up_source_fail(parser->source, place, _("%s is used like this: %s"),
                          function != NULL ? function->name : ruleset->name,
                          function != NULL ? function->usage : ruleset->usage);

  UpNode *node = up_tree_node(parser->tree, function != NULL ? UP_NODE_CALL : UP_NODE_POSITION,
                              place, arguments.first);
  if (function != NULL && g_str_equal(function->parameters, "o"))
    up_parser_note_sums(parser, arguments.first);
  if (function != NULL)
    node->function = function;
  else
    node->ruleset = ruleset;
  return node;
}

static const char *name_at(UpParser *parser) {
  UpSpan content = up_parser_token(parser)->content;

  return up_tree_text(parser->tree, content.start, content.end);
}

UpNode *up_parse_name(UpParser *parser, UpNode *receiver) {
  const char *place = up_parser_place(parser);
  const char *name = name_at(parser);
  const UpFunction *function = up_function_find(name);
  const UpRuleset *ruleset = function == NULL ? up_ruleset_find(name) : NULL;
  bool variable = up_scope_find(parser->scope, name) != NULL;

  /* A result's name hides a function or a ruleset, except in a call. */
  if ((function != NULL || ruleset != NULL) &&
      (!variable || receiver != NULL || up_lexer_peek(&parser->lexer) == UP_TOKEN_OPEN_PARENTHESIS))
    return parse_call(parser, function, ruleset, receiver);
  if (!variable && up_constant_find(name) == NULL)
    return fail_unknown_name(parser, place, name);
  if (receiver != NULL)
    return up_parser_expected(parser, _("a function"));

  UpNode *node =
      up_tree_node(parser->tree, variable ? UP_NODE_VARIABLE : UP_NODE_CONSTANT, place, NULL);
  if (variable)
    node->text = name;
  else
    node->constant = up_constant_find(name);
  up_lexer_advance(&parser->lexer);
  return node;
}

static bool parse_naming(UpParser *parser, const char **name) {
  const UpToken *token = up_parser_token(parser);

  if (!g_ascii_isalpha(*token->span.start) || up_lexer_peek(&parser->lexer) != UP_TOKEN_ASSIGN)
    return true;
  if (token->kind != UP_TOKEN_NAME || up_name_is_reserved(name_at(parser))) {
    g_autofree char *excerpt = up_source_excerpt(token->span.start, token->span.end);

    up_source_fail(parser->source, token->span.start,
                   _("“%s” has a meaning already, so choose another name"), excerpt);
    return false;
  }
  *name = name_at(parser);
  up_lexer_advance(&parser->lexer);
  up_lexer_advance(&parser->lexer);
  return true;
}

UpNode *up_parse(UpSource *source, UpTree *tree, const UpScope *scope, const char **name) {
  g_autoptr(UpOrdinalSpans) spans = up_ordinal_spans_find(source, scope);
  UpParser parser = {.source = source, .tree = tree, .scope = scope, .spans = spans};

  mpq_init(parser.number);
  up_lexer_start(&parser.lexer, source, spans != NULL ? spans->starts : NULL);
  UpNode *root = parse_naming(&parser, name) ? parse_expression(&parser) : NULL;
  mpq_clear(parser.number);

  if (root != NULL && !up_parser_at(&parser, UP_TOKEN_END))
    return up_parser_expected(&parser, _("an operator or the end of the text"));
  return up_source_stopped(source, up_parser_place(&parser)) ? NULL : root;
}
