// https://dom.spec.whatwg.org/#old-style-collections
#include "bindings/dom/collection.h"
#include "engine/realm.h"
#include "loop/meter.h"
#include <assert.h>

// A live list remembers its length and its last item until the DOM next changes, so a loop over it is linear.
// Once it has done much walking, it heeds only the changes that can affect it.
typedef struct {
  Node *root; // NULL for a static list
  Value held_root;
  ElementFilter *filter; // NULL for all nodes
  Name *key;
  bool only_children;
  const uint32_t *changes; // the version that counts those
  uint32_t version, changes_seen, visited, length, cursor_index;
  Node *cursor;
  Value items[]; // of a static list
} List;

enum { UNKNOWN_LENGTH = UINT32_MAX, MUCH_WALKING = 4096 };

static List *static_list(uint32_t count) {
  List *list = mem_zeroed(sizeof *list + count * sizeof(Value));
  list->length = count;
  return list;
}

Value static_node_list(Nodes nodes) {
  List *list = static_list(nodes.count);
  for (uint32_t i = 0; i < nodes.count; i++) list->items[i] = value_keep(node_object(nodes.items[i]));
  return wrap(&node_list_interface, list);
}

Value static_object_list(const Value *objects, uint32_t count) {
  List *list = static_list(count);
  for (uint32_t i = 0; i < count; i++) list->items[i] = value_keep(objects[i]);
  return wrap(&node_list_interface, list);
}

Name *to_token_list(Value iterable) {
  Value list = to_list(iterable);
  Buffer tokens = {0};
  for (uint32_t i = 0, count = length_of(list); i < count; i++) {
    buffer_add(&tokens, to_text(property_at(list, i)));
    buffer_add_string(&tokens, " ");
  }
  return to_name(take_buffer(&tokens));
}

Value live_list(Node *root, ElementFilter *filter, Name *key, const uint32_t *changes) {
  List *list = mem_alloc(sizeof *list);
  *list = (List){root, value_keep(node_object(root)), filter, key, changes == &root->children_version, changes};
  return wrap(filter ? &html_collection_interface : &node_list_interface, list);
}

static bool is_any(Element *element, Node *root, Name *key) { return true; }

Value live_children(Node *root, ElementFilter *filter, Name *key) {
  return live_list(root, filter, key, &root->children_version);
}
Value child_node_list(Node *parent) { return live_children(parent, NULL, NULL); }
Value child_element_list(Node *parent) { return live_children(parent, is_any, NULL); }
Value live_descendants(Node *root, ElementFilter *filter, Name *key) {
  return live_list(root, filter, key, &dom_tree_version);
}

bool has_any_tag(Element *element, Node *root, Name *key) {
  return element->name.namespace == HTML_NAMESPACE && has_token(key->text, element->name.local->text);
}

static bool is_listed(List *list, Node *node) {
  meter_add(1);
  list->visited += list->visited < MUCH_WALKING;
  return !list->filter || (as_element(node) && list->filter((Element *)node, list->root, list->key));
}

// The first for NULL.
static Node *next_item(List *list, Node *node) {
  do node = !node ? list->root->first_child : list->only_children ? node->next : node_following(node, list->root);
  while (node && !is_listed(list, node));
  return node;
}

static Node *previous_item(List *list, Node *node) {
  do {
    assert(node); // the caller knows that an earlier item exists
    Node *previous = node->previous;
    while (!list->only_children && previous && previous->last_child) previous = previous->last_child;
    node = previous ? previous : node->parent;
  } while (!is_listed(list, node));
  return node;
}

static void refresh(List *list) {
  if (!list->root || list->version == dom_version) return;
  bool is_busy = list->visited == MUCH_WALKING;
  if (is_busy && list->version && list->changes_seen == *list->changes) return;
  list->version = dom_version;
  list->changes_seen = *list->changes;
  list->length = !list->filter                       ? list->root->child_count
                 : list->filter == is_any && is_busy ? list->root->element_child_count
                                                     : UNKNOWN_LENGTH;
  list->cursor = NULL;
}

static uint32_t list_length(List *list) {
  refresh(list);
  if (list->length != UNKNOWN_LENGTH) return list->length;
  list->length = 0;
  for (Node *node = next_item(list, NULL); node; node = next_item(list, node)) list->length++;
  return list->length;
}

static Value item_at(List *list, uint32_t index) {
  refresh(list);
  if (index >= list->length) return ABSENT;
  if (!list->root) return list->items[index];
  if (!list->cursor || index < list->cursor_index / 2) {
    bool has_known_end = !list->filter || (list->filter == is_any && list->visited == MUCH_WALKING);
    bool from_end = has_known_end && list->length != UNKNOWN_LENGTH && index > list->length / 2;
    Node *last = list->root->last_child;
    list->cursor = !from_end ? next_item(list, NULL) : list->filter ? (Node *)element_at_or_before(last) : last;
    list->cursor_index = from_end ? list->length - 1 : 0;
  }
  for (; list->cursor && list->cursor_index < index; list->cursor_index++) list->cursor = next_item(list, list->cursor);
  for (; list->cursor_index > index; list->cursor_index--) list->cursor = previous_item(list, list->cursor);
  return list->cursor ? node_object(list->cursor) : ABSENT;
}

static Value item_named(List *list, Text name) {
  for (Node *node = next_item(list, NULL); node && name.length; node = next_item(list, node)) {
    Element *element = (Element *)node;
    if ((element->id && text_equal(element->id->text, name)) || text_equal(attribute_get(element, NAME("name")), name))
      return node_object(node);
  }
  return ABSENT;
}

static Value get_dynamic(void *self, Value key) {
  List *list = self;
  if (is_number(key)) return item_at(list, index_of_key(key));
  if (!list->filter) return ABSENT;
  Text name = to_text(key);
  bool is_member = text_is(name, "length") || text_is(name, "item") || text_is(name, "namedItem");
  return is_member ? ABSENT : item_named(list, name);
}

Value indices_up_to(uint32_t count) {
  Value indices = make_array();
  for (uint32_t i = 0; i < count; i++) append(indices, make_int((int32_t)i));
  return indices;
}

static Value get_keys(void *self) { return indices_up_to(list_length(self)); }
static Value or_null(Value value) { return value == ABSENT ? NULL_VALUE : value; }
static Value get_length(const Call *call) { return make_int((int32_t)list_length(call->self)); }
static Value item(const Call *call) { return or_null(item_at(call->self, (uint32_t)to_int32(arg(call, 0)))); }
static Value named_item(const Call *call) { return or_null(item_named(call->self, to_text(arg(call, 0)))); }

static void visit(void *self, Visitor *visit_value) {
  List *list = self;
  visit_value(&list->held_root);
  for (uint32_t i = 0; !list->root && i < list->length; i++) visit_value(&list->items[i]);
}

// Web IDL gives indexed lists the functions of arrays.
static Value array_function(const Call *call) { return property(make_array(), call->member->name); }
static Value array_values(const Call *call) { return property(make_array(), "values"); }

void make_iterable(Value prototype, Value constructor) {
  static const Member members[] = {LAZY("[Symbol.iterator]", array_values), {0}};
  install_members(prototype, members);
}

void make_list_like(Value prototype, Value constructor) {
  static const Member members[] = {LAZY("entries", array_function),
                                   LAZY("keys", array_function),
                                   LAZY("values", array_function),
                                   LAZY("forEach", array_function),
                                   {0}};
  install_members(prototype, members);
  make_iterable(prototype, constructor);
}

static const DynamicProperties items = {get_dynamic, .keys = get_keys};

Interface node_list_interface = {
    "NodeList",
    .members = (const Member[]){GETTER("length", get_length), METHOD("item", 1, item), {0}},
    .dynamic = &items,
    .visit = visit,
    .finish = make_list_like,
};

Interface html_collection_interface = {
    "HTMLCollection",
    .members =
        (const Member[]){
            GETTER("length", get_length), METHOD("item", 1, item), METHOD("namedItem", 1, named_item), {0}},
    .dynamic = &items,
    .visit = visit,
    .finish = make_iterable,
};
