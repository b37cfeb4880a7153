// NodeList and HTMLCollection.
#pragma once
#include "bindings/dom/node.h"
#include "dom/mutation.h"

extern Interface node_list_interface, html_collection_interface;

Value static_node_list(Nodes nodes);
Value child_node_list(Node *parent);
Value child_element_list(Node *parent);

// `key` is the collection's own, such as a tag name.
typedef bool ElementFilter(Element *element, Node *root, Name *key);
// A live HTMLCollection of the descendants of `root`, or only its children, that pass a filter of tags.
Value live_descendants(Node *root, ElementFilter *filter, Name *key);
Value live_children(Node *root, ElementFilter *filter, Name *key);
// For a filter of descendants that looks at more: `changes` is a version of dom/node.h that covers it.
Value live_list(Node *root, ElementFilter *filter, Name *key, const uint32_t *changes);
// Passes the HTML elements that have any of the tags in `key`, which are separated by spaces.
ElementFilter has_any_tag;

// For Interface.finish. Both give Array.prototype's iterator; the second also `forEach`, `keys` and the like.
void make_iterable(Value prototype, Value constructor);
void make_list_like(Value prototype, Value constructor);
// The key of a dynamic property as an index; UINT32_MAX for a string.
static inline uint32_t index_of_key(Value key) { return is_number(key) ? (uint32_t)to_int32(key) : UINT32_MAX; }
Value indices_up_to(uint32_t count);
Value static_object_list(const Value *objects, uint32_t count);
// The strings of an iterable, separated by spaces.
Name *to_token_list(Value iterable);
