#include "fuzz/tree_rules.h"
#include "dom/clone.h"
#include "dom/ids.h"
#include "dom/layout.h"
#include "dom/serialize.h"
#include "test.h"
#include <math.h>

static void check_children(const Node *node) {
  uint32_t count = 0, elements = 0, doctypes = 0;
  for (Node *child = node->first_child; child; child = child->next, count++) {
    CHECK(child->parent == node && (child->next ? child->next->previous : node->last_child) == child);
    CHECK(child->document == node->document);
    CHECK(child->type == NODE_ELEMENT || child->type == NODE_DOCTYPE || has_data(child));
    CHECK(node->type == NODE_DOCUMENT ? !is_text(child) : child->type != NODE_DOCTYPE);
    CHECK(child->type != NODE_DOCTYPE || (!elements && !doctypes++));
    elements += child->type == NODE_ELEMENT;
  }
  CHECK(count == node->child_count && (count || !node->last_child));
  CHECK(node->type != NODE_DOCUMENT || elements <= 1);
}

static Element *slot_for(Node *node) {
  Element *host = as_element(node->parent);
  if (!host || !host->shadow_root || !(as_element(node) || is_text(node))) return NULL;
  Text name = as_element(node) ? attribute_get((Element *)node, NAME("slot")) : NO_TEXT;
  Node *root = &host->shadow_root->node, *slot = root;
  while (slot && !(is_html(slot, NAME("slot")) && text_equal(attribute_get((Element *)slot, NAME("name")), name)))
    slot = node_following(slot, root);
  return (Element *)slot;
}

static void check_element(Element *element) {
  Node *page = &element->node.document->node;
  Text id = attribute_get(element, NAME("id"));
  CHECK(element->id == (id.length ? name_of(id) : NULL));
  if (element->id) {
    Element *first = element_following(page, page);
    while (first && first->id != element->id) first = element_following(&first->node, page);
    CHECK(element_by_id(page, element->id) == first);
  }
  for (uint32_t i = 0; i < element->attributes.count; i++) {
    const Attribute *attribute = &element->attributes.items[i];
    CHECK(attribute_find(element, attribute->name.namespace, attribute->name.local) == attribute);
    CHECK(attribute->value.data[attribute->value.length] == '\0');
    const Attr *attr = attribute->attr;
    CHECK(!attr || (attr->owner == element && attr->node.document == element->node.document &&
                    text_equal(attr->value, attribute->value)));
  }
  CHECK(!element->content || element->content->node.document == document_for_templates(element->node.document));
  CHECK(!element->shadow_root || element->shadow_root->node.document == element->node.document);
}

void check_node(Node *node) {
  check_children(node);
  Node *root = node, *top = node;
  for (int depth = 0; node_parent_or_host(top); top = node_parent_or_host(top)) CHECK(++depth < 1 << 16);
  while (root->parent) root = root->parent;
  CHECK(node->connected == (top->type == NODE_DOCUMENT));
  CHECK(node->scope == (root->type == NODE_DOCUMENT || root->is_shadow_root ? root : NULL));
  CHECK(node->assigned_slot == slot_for(node));
  CHECK(!has_data(node) || data_of(node).data[data_of(node).length] == '\0');
  if (as_element(node)) check_element((Element *)node);
}

void check_copy(Node *node) {
  if (node->is_shadow_root) return;
  Node *copy = node_clone(node, node->document, true);
  Buffer markup = {0}, copied = {0};
  serialize_children(&markup, node);
  serialize_children(&copied, copy);
  CHECK(nodes_are_equal(node, copy) && text_equal(buffer_text(&markup), buffer_text(&copied)));
  vector_free(&markup);
  vector_free(&copied);
}

void check_layout(Document *page) {
  layout_update(page);
  for (Node *node = &page->node; node; node = node_following_through_shadows(node, &page->node)) {
    const Box *box = as_element(node) ? box_of((Element *)node) : NULL;
    if (!box) continue;
    CHECK(&box->element->node == node);
    Rectangle border = box_border_rectangle(box);
    CHECK(box_at_point(box, border.at));
    for (Axis axis = ACROSS; axis < AXIS_COUNT; axis++)
      CHECK(isfinite(border.at[axis]) && isfinite(border.size[axis]) && isfinite(box_scroll_size(box, axis)));
  }
}
