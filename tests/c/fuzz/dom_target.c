// Operations on trees, attributes, observers and events, with scripts that do more of them wherever a script can run.
#include "dom/clone.h"
#include "dom/event_path.h"
#include "dom/mutation.h"
#include "dom/style.h"
#include "dom/tree.h"
#include "fuzz/collector.h"
#include "fuzz/input.h"
#include "fuzz/targets.h"
#include "fuzz/tree_rules.h"
#include "test.h"

enum { VARIABLES = 12, OBSERVERS = 2, DEEPEST_SCRIPT = 3 };

static Node *variables[VARIABLES]; // the nodes that the script holds
static Document *documents[2];
static Observer observers[OBSERVERS];
static EventTarget window;
static int script_depth;

static void act(void);

static void assign(Node **variable, Node *node) {
  dom_hooks.keep(node->target.wrapper);
  if (*variable) dom_hooks.release_later((*variable)->target.wrapper);
  *variable = node;
}

static void store(Node *node) { assign(&TAKE_FROM(variables), node); }

static Node *take_node(void) {
  Node *node = TAKE_FROM(variables);
  Element *element = as_element(node);
  Fragment *inside = !element ? NULL : element->content ? element->content : element->shadow_root;
  Node *near[] = {node, node, node->first_child, node->last_child, node->next, node->parent, (Node *)inside, node};
  Node *found = TAKE_FROM(near);
  return collector_lend(found ? found : node);
}

static Name *take_name(void) {
  static const char *const names[] = {"id", "slot", "name", "style", "hidden", "open"};
  return name_of(text_of(TAKE_FROM(names)));
}

static Text take_value(void) {
  static const char *const values[] = {"", "a", "b"};
  return take(4) == 3 ? take_text() : text_of(TAKE_FROM(values));
}

static void create(void) {
  static const char *const tags[] = {"div", "slot", "script", "template", "span", "details", "summary", "br"};
  Document *document = TAKE_FROM(documents);
  uint32_t type = take(8);
  if (type < 4) store(&element_new(document, plain_name(HTML_NAMESPACE, name_of(text_of(TAKE_FROM(tags)))))->node);
  if (type == 4 || type == 5) store(character_data_new(document, type == 4 ? NODE_TEXT : NODE_COMMENT, take_value()));
  if (type == 6) store(&fragment_new(document)->node);
  if (type == 7) store(doctype_new(document, NAME("html"), NAME(""), NAME("")));
}

static void insert(void) {
  Node *parent = take_node(), *node = take_node(), *before = take(2) ? take_node() : NULL;
  if (tree_check(parent, node, before, false) == TREE_OK) tree_insert(parent, node, before);
}

static void replace(void) {
  Node *child = take_node(), *node = take_node(), *parent = collector_lend(child->parent);
  if (parent && tree_check(parent, node, child, true) == TREE_OK) tree_replace(child, node);
}

static void replace_all(void) {
  Node *parent = take_node(), *node = take_node();
  if (tree_check(parent, node, NULL, false) == TREE_OK) tree_replace_all(parent, node);
}

static void set_text(void) {
  Node *node = take_node();
  if (as_element(node) || node->type == NODE_FRAGMENT) tree_replace_all_with_text(node, take_value());
  if (!has_data(node)) return;
  size_t from = take(256) % (data_of(node).length + 1), to = from + take(256) % (data_of(node).length - from + 1);
  data_replace(node, from, to, take_value());
}

static void remove_node(void) { tree_remove(take_node()); }
static void remember(void) { store(take_node()); }

static void adopt(void) {
  Node *node = take_node();
  bool is_hosted = node->type == NODE_FRAGMENT && ((Fragment *)node)->host;
  if (node->type != NODE_DOCUMENT && node->type != NODE_ATTRIBUTE && !is_hosted) tree_adopt(node, TAKE_FROM(documents));
}

static void clone(void) {
  Node *node = take_node();
  if (node->is_shadow_root || !collector_has_room()) return;
  check_copy(node);
  store(node_clone(node, node->document, take(2)));
}

static void attach_shadow(void) {
  Node *host = take_node();
  if (!is_html(host, NAME("div")) || ((Element *)host)->shadow_root) return;
  Fragment *root = shadow_root_attach((Element *)host);
  root->closed = take(2);
  root->clonable = take(2);
  store(&root->node);
}

static void use_attribute(void) {
  Element *element = as_element(take_node());
  Name *name = take_name();
  uint32_t use = take(5);
  if (!element) return;
  if (use < 2) attribute_set(element, name, take_value());
  if (use == 2) attribute_remove(element, name);
  if (use == 3) style_set(element, (Declaration){name->text, take_value(), take(2)});
  Attribute *attribute = use == 4 ? attribute_find(element, NULL, name) : NULL;
  if (!attribute || attribute->attr) return;
  attribute_set_node(element, attribute, attr_new(element->node.document, attribute->name, attribute->value));
  store(&attribute->attr->node);
}

static void observe(void) {
  Observer *observer = &TAKE_FROM(observers);
  Node *node = take_node();
  uint32_t bits = take(64);
  if (!bits) return observer_unregister(observer, node, take(2));
  ObserverOptions options = {{bits & 1, bits & 2, bits & 4}, {bits & 8}, bits & 16, bits & 32 ? NAME("id slot") : NULL};
  observer_register(observer, node, options);
}

static void listen(void) {
  EventTarget *target = take(8) == 7 ? &window : &take_node()->target;
  Listener listener = {NAME("event"), 1 + take(3), .capture = take(2)};
  listener.once = take(2);
  Listener *old = listener_find(target, listener.type, listener.callback, listener.capture);
  if (old)
    listener_remove(target, old);
  else
    listener_add(target, listener);
}

static void dispatch(void) {
  uint32_t bits = take(8);
  Event event = {.type = NAME("event"), .bubbles = bits & 1, .composed = bits & 2};
  if (bits & 4) event.related_target = &take_node()->target;
  event_dispatch(&take_node()->target, &event);
  CHECK(!event.path.count && !event.current_target && !event.dispatching);
}

static void lay_out(void) { check_layout(documents[0]); }

static void act(void) {
  static void (*const actions[])(void) = {create,  create,      insert,        insert,        insert,
                                          replace, replace_all, set_text,      remove_node,   remember,
                                          adopt,   clone,       attach_shadow, use_attribute, use_attribute,
                                          observe, listen,      dispatch,      lay_out};
  uint32_t mark = collector_mark();
  TAKE_FROM(actions)();
  collector_release(mark);
  collector_check_nodes();
}

static void run_script(void) {
  if (script_depth == DEEPEST_SCRIPT) return;
  script_depth++;
  for (uint32_t left = take(4); left; left--) act();
  script_depth--;
}

static void run_in_page(Node *node) {
  if (!is_in_page(node)) return;
  collector_lend(node);
  run_script();
}

static void run_element(Element *element) { run_in_page(&element->node); }
static void run_on_attribute(Element *element, const AttributeChange *change) { run_element(element); }

static const ElementKind *kind_of(const QualifiedName *name) {
  static const ElementSteps steps = {
      .connected = run_element, .children_changed = run_element, .attribute_changed = run_on_attribute};
  static const ElementKind plain, script = {.steps = &steps};
  return name->local == NAME("script") ? &script : &plain;
}

static void note_listening(EventTarget *target, void *sought) {
  if (*(EventTarget **)sought == target) *(EventTarget **)sought = NULL;
}

static void call_listener(const Listener *listener, Event *event) {
  CHECK(event->phase != (listener->capture ? PHASE_BUBBLING : PHASE_CAPTURING));
  EventTarget *sought = event->current_target;
  event_composed_path(event, note_listening, &sought);
  CHECK(!sought);
  event->stopped = take(8) == 7;
  run_script();
}

static void record(Observer *observer, const Mutation *mutation, bool with_old_value) {
  for (uint32_t i = 0; i < mutation->added.count; i++) CHECK(mutation->added.items[i]->parent == mutation->target);
  for (uint32_t i = 0; i < mutation->removed.count; i++) collector_lend(mutation->removed.items[i]);
  collector_lend(mutation->previous);
  collector_lend(mutation->next);
}

static void follow_removed(Observer *observer, Node *node) { CHECK(!node->parent); }
static void signal_slot_change(Element *slot) { CHECK(is_html(&slot->node, NAME("slot"))); }
static void release_callback(Handle handle) {}

void fuzz_dom(void) {
  dom_hooks = (DomHooks){.kind_of = kind_of, .removing = take(2) ? run_in_page : NULL};
  mutation_hooks = (MutationHooks){record, follow_removed, signal_slot_change};
  listener_hooks = (ListenerHooks){call_listener, release_callback};
  collector_install();
  for (int i = 0; i < OBSERVERS; i++) observers[i].wrapper = collector_new_handle();
  for (int i = 0; i < 2; i++) assign(&variables[i], &(documents[i] = document_new(NAME("text/html")))->node);
  documents[0]->window = &window;
  for (int i = 2; i < VARIABLES; i++) {
    Name *tag = i % 4 == 0 ? NAME("script") : i % 4 == 1 ? NAME("slot") : NAME("div");
    assign(&variables[i], &element_new(documents[0], plain_name(HTML_NAMESPACE, tag))->node);
  }
  tree_append(variables[0], variables[2]);
  tree_append(variables[2], variables[3]);

  while (input_is_left()) act();
  for (int i = 0; i < VARIABLES; i++) dom_hooks.release_later(variables[i]->target.wrapper);
  collector_release(0);
  CHECK(collector_stray_count() == 0);
}
