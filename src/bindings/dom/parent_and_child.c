// The mixins ParentNode and ChildNode. https://dom.spec.whatwg.org/#interface-parentnode
#include "bindings/dom/collection.h"

static Node *self(const Call *call) { return call->self; }

// "convert nodes into a node". NULL if that throws.
static Node *node_from_arguments(const Call *call) {
  Document *document = self(call)->document;
  Node **nodes = mem_alloc((size_t)call->count * sizeof *nodes);
  for (int i = 0; i < call->count; i++) {
    nodes[i] = unwrap(arg(call, i), &node_interface);
    if (!nodes[i]) nodes[i] = character_data_new(document, NODE_TEXT, to_text(arg(call, i)));
  }
  Node *result = call->count == 1 ? nodes[0] : &fragment_new(document)->node;
  for (int i = 0; call->count > 1 && i < call->count; i++) pre_insert(result, nodes[i], NULL);
  mem_free(nodes);
  return threw() ? NULL : result;
}

static Value prepend_nodes(const Call *call) {
  Node *node = node_from_arguments(call);
  pre_insert(self(call), node, self(call)->first_child);
  return UNDEFINED;
}

static Value append_nodes(const Call *call) {
  pre_insert(self(call), node_from_arguments(call), NULL);
  return UNDEFINED;
}

static Value replace_children(const Call *call) {
  Node *node = node_from_arguments(call);
  if (check_insertion(self(call), node, NULL, false)) tree_replace_all(self(call), node);
  return UNDEFINED;
}

static Value get_children(const Call *call) {
  Value list = node_companion(self(call), "children");
  return is_object(list) ? list : node_set_companion(self(call), "children", child_element_list(self(call)));
}

static Value get_child_count(const Call *call) { return property(get_children(call), "length"); }
static Value get_first(const Call *call) { return node_object(element_at_or_after(self(call)->first_child)); }
static Value get_last(const Call *call) { return node_object(element_at_or_before(self(call)->last_child)); }

const Member parent_node_members[] = {
    GETTER("children", get_children),
    GETTER("firstElementChild", get_first),
    GETTER("lastElementChild", get_last),
    GETTER("childElementCount", get_child_count),
    METHOD("prepend", 0, prepend_nodes),
    METHOD("append", 0, append_nodes),
    METHOD("replaceChildren", 0, replace_children),
    {0},
};

// The nearest sibling that is not about to be moved.
static Node *viable_sibling(const Call *call, bool forwards) {
  Node *sibling = self(call);
  for (bool is_given = true; is_given;) {
    sibling = forwards ? sibling->next : sibling->previous;
    is_given = false;
    for (int i = 0; sibling && i < call->count; i++) is_given |= arg(call, i) == node_object(sibling);
  }
  return sibling;
}

static Value before(const Call *call) {
  Node *parent = self(call)->parent, *previous = viable_sibling(call, false);
  if (!parent) return UNDEFINED;
  Node *node = node_from_arguments(call);
  pre_insert(parent, node, previous ? previous->next : parent->first_child);
  return UNDEFINED;
}

static Value after_or_instead(const Call *call) {
  Node *parent = self(call)->parent, *next = viable_sibling(call, true);
  if (!parent) return UNDEFINED;
  Node *node = node_from_arguments(call);
  if (!call->magic || self(call)->parent != parent)
    pre_insert(parent, node, next);
  else if (check_insertion(parent, node, self(call), true))
    tree_replace(self(call), node);
  return UNDEFINED;
}

static Value remove_self(const Call *call) {
  tree_remove(self(call));
  return UNDEFINED;
}

const Member child_node_members[] = {
    METHOD("before", 0, before),
    METHOD("after", 0, after_or_instead),
    METHOD("replaceWith", 0, after_or_instead, .magic = true),
    METHOD("remove", 0, remove_self),
    {0},
};

static Value get_previous(const Call *call) { return node_object(element_at_or_before(self(call)->previous)); }
static Value get_next(const Call *call) { return node_object(element_at_or_after(self(call)->next)); }

static Value get_assigned_slot(const Call *call) {
  Element *slot = self(call)->assigned_slot;
  return node_object(slot && !((Fragment *)slot->node.scope)->closed ? slot : NULL);
}

const Member sibling_members[] = {
    GETTER("previousElementSibling", get_previous),
    GETTER("nextElementSibling", get_next),
    GETTER("assignedSlot", get_assigned_slot),
    {0},
};
