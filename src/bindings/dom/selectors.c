// Finding elements. css-select does the matching, in src/host/selectors.ts, and reads the tree through the exports
// here.
#include "bindings/dom/collection.h"
#include "bindings/dom/custom_elements.h"
#include "bindings/dom/names.h"
#include "bindings/dom_exception.h"
#include "bindings/forms/control.h"
#include "bindings/host.h"
#include "bindings/ui/focus.h"
#include "bindings/ui/toggle.h"
#include "dom/ids.h"
#include "loop/cut.h"
#include "loop/meter.h"
#include <stdio.h>

#define EXPORT(name) __attribute__((export_name(name)))

typedef enum { LINK_PARENT, LINK_FIRST_CHILD, LINK_NEXT, LINK_PREVIOUS_ELEMENT, LINK_FOLLOWING_ELEMENT } Link;
typedef enum {
  SCOPE,
  DEFINED,
  CHECKED,
  INDETERMINATE,
  DISABLED,
  FOCUS,
  FOCUS_VISIBLE,
  FOCUS_WITHIN,
  POPOVER_OPEN,
  MODAL,
  PLACEHOLDER_SHOWN,
  IS_VALID,
  IS_INVALID
} State;
typedef enum { FIRST, ALL, CLOSEST, MATCHES } Query;

enum { STEPS_PER_READ = 8 };

static Node *scope;

EXPORT("nodeLink") void *export_node_link(Node *node, Link which) {
  meter_charge(STEPS_PER_READ);
  if (which == LINK_FOLLOWING_ELEMENT) return element_following(node, scope);
  if (which == LINK_PREVIOUS_ELEMENT) return element_at_or_before(node->previous);
  return which == LINK_PARENT ? node->parent : which == LINK_NEXT ? node->next : node->first_child;
}

EXPORT("nodeText") const char *export_node_text(Node *node) { return is_text(node) ? data_of(node).data : ""; }

EXPORT("elementName") const char *export_element_name(Node *node) {
  meter_charge(STEPS_PER_READ);
  return as_element(node) ? ((Element *)node)->name.local->text.data : NULL;
}

EXPORT("attributeText") const char *export_attribute_text(Element *element, uint32_t index, bool wants_value) {
  if (index >= element->attributes.count) return NULL;
  const Attribute *attribute = &element->attributes.items[index];
  return wants_value ? attribute->value.data : attribute->name.qualified->text.data;
}

// A host counts as focused when something in its shadow tree is.
static bool holds_focus(const Node *node, bool anywhere_within) {
  bool is_focus_or_host = true;
  for (Node *each = (Node *)focused_element(); each; each = node_parent_or_host(each)) {
    if (each == node) return anywhere_within || is_focus_or_host;
    is_focus_or_host = each->is_shadow_root;
  }
  return false;
}

EXPORT("elementHasState") bool export_element_has_state(Element *element, State state) {
  Node *node = &element->node;
  switch (state) {
  case SCOPE:
    return node == scope || (scope->type == NODE_DOCUMENT && node->parent == scope);
  case DEFINED:
    return element_is_defined(element);
  case CHECKED:
    return is_html(node, NAME("option")) ? option_is_selected((Control *)element)
                                         : is_checkable(element) && ((Control *)element)->checked;
  case INDETERMINATE:
    return is_checkable(element) && ((Control *)element)->indeterminate;
  case DISABLED:
    return is_disabled(element);
  case MODAL:
    return is_modal_dialog(element);
  case PLACEHOLDER_SHOWN:
    return is_text_field(element) && has_attribute(element, NAME("placeholder")) &&
           !text_field_value((Control *)element).length;
  case IS_VALID:
  case IS_INVALID:
    return has_validity(element, state == IS_VALID);
  case POPOVER_OPEN:
    return element->is_popover_open;
  default:
    return holds_focus(node, state == FOCUS_WITHIN);
  }
}

static bool has_tag_name(Element *element, Node *root, Name *name) {
  if (name == NAME("*") || element->name.qualified == name) return true;
  return root->document->is_html && element->name.namespace == HTML_NAMESPACE &&
         element->name.qualified->text.length == name->text.length &&
         element->name.qualified == name_in_lower_case(name->text);
}

// The key is a local name, a space and a namespace.
static bool has_names(Element *element, Node *root, Name *key) {
  Text rest = key->text, local = NO_TEXT;
  next_token(&rest, &local);
  Text namespace = text_trim(rest);
  return (text_is(local, "*") || text_equal(local, element->name.local->text)) &&
         (text_is(namespace, "*") ||
          text_equal(namespace, element->name.namespace ? element->name.namespace->text : NO_TEXT));
}

static bool has_classes(Element *element, Node *root, Name *classes) {
  Text own = attribute_get(element, NAME("class")), wanted = NO_TEXT;
  for (Text rest = classes->text; next_token(&rest, &wanted);)
    if (!has_token(own, wanted)) return false;
  return wanted.length > 0;
}

static bool has_id(Element *element, Node *root, Name *id) { return element->id == id; }

static bool has_name_attribute(Element *element, Node *root, Name *name) {
  return has_attribute(element, NAME("name")) && text_equal(attribute_get(element, NAME("name")), name->text);
}

static Value get_elements_by(const Call *call) {
  static ElementFilter *const FILTERS[] = {has_tag_name, has_classes, has_name_attribute};
  return live_list(call->self, FILTERS[call->magic], to_name(arg(call, 0)),
                   call->magic ? &dom_naming_version : &dom_tree_version);
}

static Value get_elements_by_names(const Call *call) {
  Text namespace = to_text(concatenate(text_of(" "), to_text_or_empty(arg(call, 0))));
  return live_descendants(call->self, has_names, to_name(concatenate(to_text(arg(call, 1)), namespace)));
}

// Most selectors are one tag, id or class, and the filters above find those without a call to the host.
static ElementFilter *filter_for(Text selector, Name **key) {
  ElementFilter *filter = selector.data[0] == '#' ? has_id : selector.data[0] == '.' ? has_classes : has_tag_name;
  Text name = text_slice(selector, filter != has_tag_name, selector.length);
  for (size_t i = 0; i < name.length; i++)
    if (!is_lower(to_lower(name.data[i])) && name.data[i] != '_' &&
        !(i && (is_digit(name.data[i]) || name.data[i] == '-')))
      return NULL;
  *key = name_of(name);
  return name.length ? filter : NULL;
}

static Value answer(Query query, Nodes found) {
  if (query == MATCHES) return make_bool(found.count);
  return query == ALL ? static_node_list(found) : node_object(found.count ? found.items[0] : NULL);
}

static Value select_by_filter(Query query, ElementFilter *filter, Name *key) {
  if (query == FIRST && filter == has_id) return node_object(element_by_id(scope, key));
  VECTOR(Node *) found = {0};
  for (Element *each = query >= CLOSEST ? (Element *)scope : element_following(scope, scope); each;
       each = query == CLOSEST ? as_element(each->node.parent) : element_following(&each->node, scope)) {
    meter_add(1);
    if (filter(each, scope, key)) vector_push(&found, &each->node);
    if (query == MATCHES || (found.count && query != ALL)) break;
  }
  Value result = answer(query, (Nodes){found.items, found.count});
  vector_free(&found);
  return result;
}

static Value select_elements(const Call *call) {
  Text selector = to_text(arg(call, 0));
  if (threw()) return UNDEFINED;
  scope = call->self;
  Name *key;
  ElementFilter *filter = filter_for(selector, &key);
  if (filter) return select_by_filter((Query)call->magic, filter, key);

  char head[48];
  snprintf(head, sizeof head, "%s %u ", call->member->name, (unsigned)(uintptr_t)scope);
  Text reply = host_ask("selectors", to_text(concatenate(text_of(head), selector)));
  if (reply.length == 1) cut_unsupported(to_text(concatenate(text_of("the selector "), selector)).data);
  Value result = reply.length
                     ? answer((Query)call->magic, (Nodes){(Node *const *)reply.data, reply.length / sizeof(Node *) - 1})
                     : throw_dom_exception("SyntaxError", "The selector is not valid.");
  text_free(reply);
  return result;
}

const Member query_members[] = {METHOD("querySelector", 1, select_elements, .magic = FIRST),
                                METHOD("querySelectorAll", 1, select_elements, .magic = ALL),
                                {0}};
const Member match_members[] = {METHOD("closest", 1, select_elements, .magic = CLOSEST),
                                METHOD("matches", 1, select_elements, .magic = MATCHES),
                                {0}};
const Member elements_by_members[] = {
    METHOD("getElementsByTagName", 1, get_elements_by, .magic = 0),
    METHOD("getElementsByClassName", 1, get_elements_by, .magic = 1),
    METHOD("getElementsByTagNameNS", 2, get_elements_by_names),
    {0},
};
const Member elements_by_name_members[] = {METHOD("getElementsByName", 1, get_elements_by, .magic = 2), {0}};
