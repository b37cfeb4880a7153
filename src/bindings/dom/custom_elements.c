// Making and upgrading custom elements, and their reactions. https://html.spec.whatwg.org/#custom-element-reactions
//
// Every native function counts as [CEReactions]: the engine calls back when one returns with elements queued.
#include "bindings/callback.h"
#include "bindings/dom/custom_definition.h"
#include "bindings/dom/document.h"
#include "bindings/dom/interfaces.h"
#include "bindings/dom/names.h"
#include "bindings/dom_exception.h"
#include "bindings/errors.h"
#include "loop/microtasks.h"

enum { MOST_ARGUMENTS = 4 };

typedef struct Reaction {
  struct Reaction *next;
  Definition *upgrade; // or else a callback
  Value callback, arguments[MOST_ARGUMENTS];
  int count;
} Reaction;

// An element with reactions is in the queue, which keeps it, so the list is empty by the time it is freed.
typedef struct CustomState {
  Name *is;
  Definition *definition;
  Reaction *first, *last;
  bool failed, is_custom;
} CustomState;

// The stack of element queues, end to end. Its length is `realm_deferred_count`.
static VECTOR(Element *) queued;

static CustomState *state_of(Element *element) {
  return element->custom ? element->custom : (element->custom = NEW(CustomState));
}
static bool is_custom(const Element *element) { return element->custom && element->custom->is_custom; }

bool element_is_defined(const Element *element) {
  if (element->custom) return element->custom->is_custom;
  return element->name.namespace != HTML_NAMESPACE || !is_custom_element_name(element->name.local->text);
}

static void add_to_queue(Element *element) {
  value_keep(node_object(element));
  vector_push(&queued, element);
  realm_deferred_count = queued.count;
}

void let_descendants_react_first(Node *root) {
  for (Element *each = element_following(root, root); each; each = element_following(&each->node, root))
    if (is_custom(each)) add_to_queue(each);
}

static Reaction *enqueue(Element *element) {
  CustomState *state = state_of(element);
  Reaction *reaction = NEW(Reaction);
  *(state->first ? &state->last->next : &state->first) = reaction;
  add_to_queue(element);
  return state->last = reaction;
}

static void enqueue_callback(Element *element, Callback which, int count, const Value *arguments) {
  Value callback = element->custom->definition->callbacks[which];
  if (is_undefined(callback)) return;
  Reaction *reaction = enqueue(element);
  reaction->callback = callback;
  reaction->count = count;
  for (int i = 0; i < count; i++) reaction->arguments[i] = value_keep(arguments[i]);
}

static void enqueue_attribute_change(Element *element, const AttributeChange *change) {
  if (!has_token(element->custom->definition->observed->text, change->name->text)) return;
  enqueue_callback(element, ATTRIBUTE_CHANGED,
                   ARGS(name_string(change->name), text_or_null(change->old_value), text_or_null(change->value),
                        name_or_null(change->namespace)));
}

// False if there is none. The arguments become temporary.
static bool take_reaction(CustomState *state, Reaction *taken) {
  if (!state->first) return false;
  *taken = *state->first;
  mem_free(state->first);
  state->first = taken->next;
  for (int i = 0; i < taken->count; i++) value_lend(taken->arguments[i]);
  return true;
}

// https://html.spec.whatwg.org/#concept-upgrade-an-element
static void upgrade(Element *element, Definition *definition) {
  CustomState *state = state_of(element);
  if (state->definition || state->failed) return;
  state->definition = definition;
  state->failed = true;
  for (uint32_t i = 0; i < element->attributes.count; i++) {
    const Attribute *attribute = &element->attributes.items[i];
    enqueue_attribute_change(
        element, &(AttributeChange){attribute->name.local, attribute->name.namespace, NO_TEXT, attribute->value});
  }
  if (element->node.connected) enqueue_callback(element, CONNECTED, 0, NULL);

  Definition outer = *definition;
  definition->upgrading = element;
  definition->already_constructed = false;
  if (construct(definition->constructor, 0, NULL) != node_object(element))
    throw_type_error("A custom element's constructor must call super() first, and return no other object.");
  definition->upgrading = outer.upgrading;
  definition->already_constructed = outer.already_constructed;

  state->failed = threw();
  state->is_custom = !state->failed;
  for (Reaction dropped; state->failed && take_reaction(state, &dropped);) continue;
  clean_up_after_script();
}

static void run_reactions(uint32_t from) {
  for (uint32_t i = from; i < queued.count; i++) {
    uint32_t mark = scope_mark();
    Element *element = queued.items[i];
    Value object = value_lend(node_object(element));
    for (Reaction reaction; take_reaction(element->custom, &reaction);) {
      if (reaction.upgrade)
        upgrade(element, reaction.upgrade);
      else
        invoke_callback(reaction.callback, object, reaction.count, reaction.arguments);
    }
    scope_release(mark);
  }
  realm_deferred_count = queued.count = from;
}

void run_parser_reactions(void) {
  if (queued.count && !realm_is_running_script()) run_reactions(0);
}

void try_to_upgrade(Element *element) {
  if (element->custom && (element->custom->definition || element->custom->failed)) return;
  Definition *definition =
      definition_for(element->node.document, &element->name, element->custom ? element->custom->is : NULL);
  if (definition) enqueue(element)->upgrade = definition;
}

static void on_inserted(Element *element) {
  if (!element->node.connected) return;
  if (is_custom(element))
    enqueue_callback(element, CONNECTED, 0, NULL);
  else
    try_to_upgrade(element);
}

static void on_removed(Element *element, bool was_connected) {
  if (was_connected && is_custom(element)) enqueue_callback(element, DISCONNECTED, 0, NULL);
}

static void on_adopted(Element *element, Document *from) {
  if (is_custom(element))
    enqueue_callback(element, ADOPTED, ARGS(node_object(from), node_object(element->node.document)));
}

static void on_cloned(Element *copy, Element *original) {
  if (original->custom && original->custom->is) state_of(copy)->is = original->custom->is;
  try_to_upgrade(copy);
}

static void on_attribute_changed(Element *element, const AttributeChange *change) {
  if (is_custom(element)) enqueue_attribute_change(element, change);
}

void start_reactions(void) {
  static const ElementSteps steps = {on_inserted, on_removed, on_adopted, on_cloned,
                                     .attribute_changed = on_attribute_changed};
  dom_watch(&steps);
  realm_hooks.run_deferred = run_reactions;
}

static void check_constructed(const Element *element, const Document *document, const Name *local) {
  if (element && (element->attributes.count || element->node.first_child || element->node.parent ||
                  element->node.document != document || element->name.local != local))
    throw_dom_exception("NotSupportedError",
                        "A custom element's constructor must leave it without attributes, children or a parent.");
}

static Element *construct_autonomous(Document *document, QualifiedName name, const Definition *definition) {
  Value object = construct(definition->constructor, 0, NULL);
  if (!threw()) clean_up_after_script();
  Element *element = unwrap_or_throw(object, &html_element_interface);
  check_constructed(element, document, name.local);
  if (!threw()) {
    element->name = name;
    return element;
  }
  clean_up_after_script();
  element = element_new(document, plain_name(HTML_NAMESPACE, NAME("unknown")));
  element->name = name;
  state_of(element)->failed = true;
  return element;
}

Element *create_element(Document *document, QualifiedName name, Name *is, Creation creation) {
  Definition *definition = definition_for(document, &name, is);
  if (definition && creation == CONSTRUCT_IN_PARSER && !realm_is_running_script()) microtasks_checkpoint();
  if (definition && creation != UPGRADE_LATER && definition->name == name.local)
    return construct_autonomous(document, name, definition);
  Element *element = element_new(document, name);
  if (is) state_of(element)->is = is;
  if (definition && creation == UPGRADE_LATER) enqueue(element)->upgrade = definition;
  if (definition && creation != UPGRADE_LATER) upgrade(element, definition);
  return element;
}

// https://html.spec.whatwg.org/#html-element-constructors. The engine then sets the prototype.
Value construct_html_element(const Call *call) {
  Definition *definition = definition_of_constructor(call->this_value);
  if (!definition || call->this_value == call->interface->constructor) return throw_type_error("Illegal constructor");
  QualifiedName name = plain_name(HTML_NAMESPACE, definition->local);
  if (element_kind_of(&name)->interface != call->interface) return throw_type_error("Illegal constructor");
  if (definition->upgrading) {
    if (definition->already_constructed) return throw_type_error("This instance is already constructed.");
    definition->already_constructed = true;
    return node_object(definition->upgrading);
  }
  Element *element = element_new(page_document(), name);
  *state_of(element) =
      (CustomState){definition->name == name.local ? NULL : definition->name, definition, .is_custom = true};
  return node_object(element);
}
