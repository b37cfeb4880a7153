// https://dom.spec.whatwg.org/#interface-document, https://html.spec.whatwg.org/#the-document-object
#include "bindings/dom/document.h"
#include "bindings/dom/collection.h"
#include "bindings/dom/interfaces.h"
#include "bindings/dom_exception.h"
#include "bindings/network/url.h"
#include "bindings/ui/install.h"
#include "engine/realm.h"

static Document *self(const Call *call) { return call->self; }

static Value get_child(const Call *call) { return node_object(child_of_type(call->self, (NodeType)call->magic)); }
static Value get_head(const Call *call) { return node_object(document_head(self(call))); }
static Value get_body(const Call *call) { return node_object(document_body(self(call))); }
static Value get_view(const Call *call) { return target_object(self(call)->window); }
static Value get_url(const Call *call) { return make_text(self(call)->window ? page_url() : text_of("about:blank")); }
static Value get_location(const Call *call) {
  return self(call)->window ? property(realm_global(), "location") : NULL_VALUE;
}
static Value get_content_type(const Call *call) { return name_string(self(call)->content_type); }
static Value get_compat_mode(const Call *call) { return make_string(self(call)->quirks ? "BackCompat" : "CSS1Compat"); }
static Value get_encoding(const Call *call) { return make_string("UTF-8"); }
static Value get_referrer(const Call *call) { return make_string(""); }
static Value get_hidden(const Call *call) { return make_bool(!self(call)->window); }
static Value get_visibility(const Call *call) { return make_string(self(call)->window ? "visible" : "hidden"); }

static Value set_body(const Call *call) {
  Node *body = unwrap_or_throw(arg(call, 0), &html_element_interface), *old = (Node *)document_body(self(call));
  Node *root = child_of_type(call->self, NODE_ELEMENT);
  if (!root || !(is_html(body, NAME("body")) || is_html(body, NAME("frameset"))))
    return throw_dom_exception("HierarchyRequestError", "The new body must be a 'body' or 'frameset' element.");
  if (!old)
    pre_insert(root, body, NULL);
  else if (old != body && check_insertion(root, body, old, true))
    tree_replace(old, body);
  return UNDEFINED;
}

static Node *title_element(const Node *document) {
  Node *node = document->first_child;
  while (node && !is_html(node, NAME("title"))) node = node_following(node, document);
  return node;
}

static Value get_title(const Call *call) {
  Buffer text = {0}, collapsed = {0};
  Node *title = title_element(call->self);
  if (title) add_child_text(&text, title);
  for (Text rest = buffer_text(&text), word; next_token(&rest, &word);) {
    if (collapsed.count) buffer_add_string(&collapsed, " ");
    buffer_add(&collapsed, word);
  }
  vector_free(&text);
  return take_buffer(&collapsed);
}

static Value set_title(const Call *call) {
  Text text = to_text(arg(call, 0));
  if (threw()) return UNDEFINED;
  Node *title = title_element(call->self), *head = (Node *)document_head(self(call));
  if (!title && head) title = append_html_element(head, NAME("title"));
  if (title) tree_replace_all_with_text(title, text);
  return UNDEFINED;
}

static bool has_tag_and_href(Element *element, Node *root, Name *tags) {
  return has_any_tag(element, root, tags) && has_attribute(element, NAME("href"));
}

static Value get_collection(const Call *call) {
  static const char *const TAGS[] = {"form", "img", "script", "a area"};
  enum { LINKS = 3 };
  Value known = node_companion(call->self, call->member->name);
  if (is_object(known)) return known;
  Name *tags = name_of(text_of(TAGS[call->magic]));
  Value collection = call->magic == LINKS ? live_list(call->self, has_tag_and_href, tags, &dom_version)
                                          : live_descendants(call->self, has_any_tag, tags);
  return node_set_companion(call->self, call->member->name, collection);
}

static Value construct_document(const Call *call) {
  Value document = node_object(document_new(NAME("application/xml")));
  set_prototype(document, interface_prototype(&document_interface));
  return document;
}

static const Member members[] = {
    GETTER("doctype", get_child, .magic = NODE_DOCTYPE),
    GETTER("documentElement", get_child, .magic = NODE_ELEMENT),
    GETTER("head", get_head),
    ACCESSOR("body", get_body, set_body),
    ACCESSOR("title", get_title, set_title),
    GETTER("defaultView", get_view),
    GETTER("URL", get_url),
    GETTER("documentURI", get_url),
    GETTER("location", get_location),
    GETTER("referrer", get_referrer),
    GETTER("contentType", get_content_type),
    GETTER("compatMode", get_compat_mode),
    GETTER("characterSet", get_encoding),
    GETTER("charset", get_encoding),
    GETTER("inputEncoding", get_encoding),
    GETTER("hidden", get_hidden),
    GETTER("visibilityState", get_visibility),
    GETTER("forms", get_collection, .magic = 0),
    GETTER("images", get_collection, .magic = 1),
    GETTER("scripts", get_collection, .magic = 2),
    GETTER("links", get_collection, .magic = 3),
    METHOD("getElementById", 1, get_element_by_id),
    EVENT_HANDLER("onreadystatechange"),
    EVENT_HANDLER("onvisibilitychange"),
    {0},
};

extern const Member factory_members[], loading_members[], range_members[], traversal_members[], query_members[],
    elements_by_members[], elements_by_name_members[];

static const Member *const mixins[] = {
    active_element_members, create_event_members,
    document_focus_members, document_scroll_members,
    global_event_handlers,  factory_members,
    loading_members,        range_members,
    traversal_members,      query_members,
    elements_by_members,    elements_by_name_members,
    parent_node_members,    NULL,
};

Interface document_interface = {"Document", &node_interface, construct_document, 0, members, mixins};
Interface html_document_interface = {"HTMLDocument", &document_interface};
Interface xml_document_interface = {"XMLDocument", &document_interface};
