#include "dom/replay.h"
#include "dom/attribute.h"
#include "loop/cut.h"

typedef struct {
  Node *parent, *before;
} Spot;

// The steps come from outside the module, and a document.write() replaces them on the way.
static void expect(bool holds) {
  if (!holds) cut_unsupported("the parsing of this markup");
}

static char peek(const Replay *replay) {
  return replay->at < replay->steps.length ? replay->steps.data[replay->at] : '\0';
}

static char read_code(Replay *replay) {
  char code = peek(replay);
  replay->at++;
  return code;
}

static Text read_text(Replay *replay) {
  expect(replay->at < replay->steps.length);
  Text text = text_of(replay->steps.data + replay->at);
  replay->at += text.length + 1;
  return text;
}

static uint32_t read_number(Replay *replay) {
  uint32_t number = 0;
  for (char digit; (digit = read_code(replay));) number = 10 * number + (uint32_t)(digit - '0');
  return number;
}

static Name *read_optional_name(Replay *replay) {
  Text text = read_text(replay);
  return text.length ? name_of(text) : NULL;
}

static Node *read_optional_node(Replay *replay) {
  bool is_none = !peek(replay);
  uint32_t id = read_number(replay);
  expect(id <= replay->nodes.count);
  return is_none ? NULL : id ? replay->nodes.items[id - 1] : replay->root;
}

static Node *read_node(Replay *replay) {
  Node *node = read_optional_node(replay);
  expect(node);
  return node;
}

static Element *read_element(Replay *replay) {
  Element *element = as_element(read_node(replay));
  expect(element);
  return element;
}

static Spot read_spot(Replay *replay) {
  Node *parent = read_optional_node(replay);
  return (Spot){parent, read_optional_node(replay)};
}

static Document *document_at(const Replay *replay, Spot spot) {
  return (spot.parent ? spot.parent : replay->root)->document;
}

static void number_node(Replay *replay, Node *node) {
  dom_hooks.keep(node->target.wrapper);
  vector_push(&replay->nodes, node);
}

// Scripts may have moved things since the parser saw them.
static void place(Spot spot, Node *node) {
  if (spot.before && spot.before->parent != spot.parent) spot = (Spot){spot.before->parent, spot.before};
  if (spot.parent && tree_check(spot.parent, node, spot.before, false) == TREE_OK)
    tree_insert(spot.parent, node, spot.before);
}

static QualifiedName read_attribute_name(Replay *replay) {
  Name *namespace = read_optional_name(replay), *prefix = read_optional_name(replay);
  QualifiedName name = plain_name(namespace, name_of(read_text(replay)));
  if (!prefix) return name;
  Buffer qualified = {0};
  buffer_add(&qualified, prefix->text);
  buffer_add_string(&qualified, ":");
  buffer_add(&qualified, name.local->text);
  name.prefix = prefix;
  name.qualified = name_of(buffer_text(&qualified));
  vector_free(&qualified);
  return name;
}

static void read_attributes(Replay *replay, Element *element) {
  for (uint32_t left = read_number(replay); left; left--) {
    QualifiedName name = read_attribute_name(replay);
    Text value = read_text(replay);
    if (!attribute_find(element, name.namespace, name.local)) attribute_append(element, name, value);
  }
}

static Text peek_is_attribute(Replay ahead) {
  for (uint32_t left = read_number(&ahead); left; left--) {
    read_text(&ahead);
    read_text(&ahead);
    Text name = read_text(&ahead), value = read_text(&ahead);
    if (text_is(name, "is")) return value;
  }
  return NO_TEXT;
}

// https://html.spec.whatwg.org/#create-an-element-for-the-token
static void make_element(Replay *replay) {
  Spot spot = read_spot(replay);
  char code = read_code(replay);
  Name *namespace = code == 's' ? SVG_NAMESPACE : code == 'm' ? MATHML_NAMESPACE : HTML_NAMESPACE;
  QualifiedName name = plain_name(namespace, name_of(read_text(replay)));
  Element *element = replay->create(document_at(replay, spot), name, peek_is_attribute(*replay));
  number_node(replay, &element->node);
  read_attributes(replay, element);
  if (replay->settle) replay->settle(element);
  place(spot, &element->node);
  if (replay->settle) replay->settle(element);
}

static void make_comment(Replay *replay) {
  Spot spot = read_spot(replay);
  Node *comment = character_data_new(document_at(replay, spot), NODE_COMMENT, read_text(replay));
  number_node(replay, comment);
  place(spot, comment);
}

static void make_doctype(Replay *replay) {
  Name *name = name_of(read_text(replay)), *public_id = name_of(read_text(replay));
  place((Spot){replay->root}, doctype_new(replay->root->document, name, public_id, name_of(read_text(replay))));
}

static void add_text(Replay *replay) {
  Spot spot = read_spot(replay);
  Text text = read_text(replay);
  expect(spot.parent);
  Node *previous = spot.before ? spot.before->previous : spot.parent->last_child;
  if (is_text(previous))
    data_replace(previous, data_of(previous).length, data_of(previous).length, text);
  else
    place(spot, character_data_new(spot.parent->document, NODE_TEXT, text));
}

static void number_content(Replay *replay) {
  Fragment *content = read_element(replay)->content;
  expect(content);
  number_node(replay, &content->node);
}

static void move_node(Replay *replay) {
  Spot spot = read_spot(replay);
  place(spot, read_node(replay));
}

static void move_children(Replay *replay) {
  Node *from = read_node(replay), *to = read_node(replay);
  for (uint32_t left = from->child_count; left && from->first_child; left--) place((Spot){to}, from->first_child);
}

static void add_missing_attributes(Replay *replay) {
  Element *element = as_element(read_node(replay));
  read_attributes(replay, element ? element : element_new(replay->root->document, plain_name(NULL, NAME("html"))));
}

ReplayStop replay_continue(Replay *replay) {
  while (peek(replay)) {
    switch (read_code(replay)) {
    case 'e':
      make_element(replay);
      break;
    case 't':
      add_text(replay);
      break;
    case 'c':
      make_comment(replay);
      break;
    case 'd':
      make_doctype(replay);
      break;
    case 'k':
      number_content(replay);
      break;
    case 'i':
      move_node(replay);
      break;
    case 'm':
      move_children(replay);
      break;
    case 'r':
      tree_remove(read_node(replay));
      break;
    case 'a':
      add_missing_attributes(replay);
      break;
    case 'q':
      replay->root->document->quirks = true;
      break;
    case 'p':
      return REPLAY_AT_END_OF_WRITE;
    default:
      replay->script = read_element(replay);
      replay->script_start.line = read_number(replay);
      replay->script_start.column = read_number(replay);
      replay->script_end = read_number(replay);
      return REPLAY_AT_SCRIPT;
    }
  }
  return REPLAY_ENDED;
}

bool replay_has_more_elements(const Replay *replay) {
  Replay ahead = *replay;
  while (peek(&ahead) == 't')
    for (int field = 0; field < 3; field++) read_text(&ahead);
  return peek(&ahead);
}

void replay_release(Replay *replay) {
  for (uint32_t i = 0; i < replay->nodes.count; i++) dom_hooks.release_later(replay->nodes.items[i]->target.wrapper);
  vector_free(&replay->nodes);
  text_free(replay->steps);
}
