// innerHTML and its kin. https://html.spec.whatwg.org/#dom-parsing-and-serialization
#include "bindings/dom/markup.h"
#include "bindings/dom/custom_elements.h"
#include "bindings/dom_exception.h"
#include "bindings/host.h"
#include "bindings/loading/script.h"
#include "dom/replay.h"
#include "dom/serialize.h"
#include "loop/cut.h"
#include "loop/profile.h"

static Element *create(Document *document, QualifiedName name, Text is) {
  return create_element(document, name, is.data ? name_of(is) : NULL, UPGRADE_LATER);
}

static Element *create_inert(Document *document, QualifiedName name, Text is) {
  Element *element = create(document, name, is);
  script_disable(element);
  return element;
}

static void add_field(Buffer *request, Text text) {
  buffer_add(request, text);
  vector_push(request, '\0');
}

static void build(Node *root, Buffer *request, Text markup, FragmentScripts scripts) {
  buffer_add(request, markup);
  Replay replay = {root, scripts == SCRIPTS_RUN ? create : create_inert,
                   .steps = host_ask("html", buffer_text(request))};
  replay_continue(&replay);
  replay_release(&replay);
  vector_free(request);
}

// Most of what scripts assign to innerHTML needs no parser.
static bool is_plain_text(const Element *context, Text markup) {
  if (!markup.length) return !is_html((Node *)context, NAME("html"));
  if (context && has_token(text_of("html head frameset colgroup"), context->name.local->text)) return false;
  return !text_has(markup, '<') && !text_has(markup, '&') && !text_has(markup, '\r') && !text_has(markup, '\0');
}

Node *parse_fragment(Document *document, const Element *context, Text markup, FragmentScripts scripts) {
  Node *fragment = &fragment_new(document)->node;
  if (is_plain_text(context, markup)) {
    tree_replace_all_with_text(fragment, markup);
    return fragment;
  }
  Buffer request = {0};
  add_field(&request, text_of("fragment"));
  add_field(&request, (context && context->name.namespace ? context->name.namespace : HTML_NAMESPACE)->text);
  add_field(&request, context ? context->name.local->text : text_of("body"));
  build(fragment, &request, markup, scripts);
  return fragment;
}

static Value serialized(Node *node, void (*serialize)(Buffer *out, Node *node)) {
  Buffer out = {0};
  serialize(&out, node);
  return take_buffer(&out);
}

static Value get_inner_html(const Call *call) { return serialized(call->self, serialize_children); }
static Value get_outer_html(const Call *call) { return serialized(call->self, serialize_node); }

static Value set_inner_html(const Call *call) {
  Text markup = to_text_or_empty(arg(call, 0));
  if (threw()) return UNDEFINED;
  Node *parent = call->self;
  Element *context = parent->is_shadow_root ? ((Fragment *)parent)->host : call->self;
  if (context->content) parent = &context->content->node;
  if (profile->inner_html_disconnects_first) let_descendants_react_first(parent);
  tree_replace_all(parent, parse_fragment(parent->document, context, markup, SCRIPTS_INERT));
  return UNDEFINED;
}

static Value refuse_outside_element(void) {
  return throw_dom_exception("NoModificationAllowedError", "The element has no parent element.");
}

static Value set_outer_html(const Call *call) {
  Text markup = to_text_or_empty(arg(call, 0));
  Node *node = call->self;
  if (threw() || !node->parent) return UNDEFINED;
  if (node->parent->type == NODE_DOCUMENT) return refuse_outside_element();
  tree_replace(node, parse_fragment(node->document, as_element(node->parent), markup, SCRIPTS_INERT));
  return UNDEFINED;
}

typedef struct {
  Node *parent, *before;
} Spot;

static Spot adjacent_spot(Node *node, Text where) {
  if (text_is_ignoring_case(where, "beforebegin")) return (Spot){node->parent, node};
  if (text_is_ignoring_case(where, "afterbegin")) return (Spot){node, node->first_child};
  if (text_is_ignoring_case(where, "beforeend")) return (Spot){node, NULL};
  if (text_is_ignoring_case(where, "afterend")) return (Spot){node->parent, node->next};
  throw_dom_exception("SyntaxError", "The position must be 'beforebegin', 'afterbegin', 'beforeend' or 'afterend'.");
  return (Spot){0};
}

static Value insert_adjacent_html(const Call *call) {
  Text where = to_text(arg(call, 0)), markup = to_text(arg(call, 1));
  Spot spot = adjacent_spot(call->self, where);
  if (threw() || !spot.parent || spot.parent->type == NODE_DOCUMENT) return refuse_outside_element();
  Element *context = is_html(spot.parent, NAME("html")) ? NULL : as_element(spot.parent);
  tree_insert(spot.parent, parse_fragment(spot.parent->document, context, markup, SCRIPTS_INERT), spot.before);
  return UNDEFINED;
}

static Value insert_adjacent_element(const Call *call) {
  Text where = to_text(arg(call, 0));
  Node *element = unwrap_or_throw(arg(call, 1), &element_interface);
  Spot spot = adjacent_spot(call->self, where);
  return node_object(spot.parent && pre_insert(spot.parent, element, spot.before) ? element : NULL);
}

static Value insert_adjacent_text(const Call *call) {
  Text where = to_text(arg(call, 0));
  Node *text = character_data_new(((Node *)call->self)->document, NODE_TEXT, to_text(arg(call, 1)));
  Spot spot = adjacent_spot(call->self, where);
  if (spot.parent) pre_insert(spot.parent, text, spot.before);
  return UNDEFINED;
}

const Member inner_html_members[] = {
    ACCESSOR("innerHTML", get_inner_html, set_inner_html), METHOD("getHTML", 0, get_inner_html), {0}};

const Member element_markup_members[] = {
    ACCESSOR("outerHTML", get_outer_html, set_outer_html),
    METHOD("insertAdjacentHTML", 2, insert_adjacent_html),
    METHOD("insertAdjacentElement", 2, insert_adjacent_element),
    METHOD("insertAdjacentText", 2, insert_adjacent_text),
    {0},
};

static Value parse_from_string(const Call *call) {
  Text markup = to_text(arg(call, 0)), type = to_text(arg(call, 1));
  if (has_token(text_of("text/xml application/xml application/xhtml+xml image/svg+xml"), type))
    cut_unsupported("XML parsing");
  if (!text_is(type, "text/html")) return throw_type_error("The type is not one that DOMParser supports.");
  Document *document = document_new(NAME("text/html"));
  Buffer request = {0};
  add_field(&request, text_of("document"));
  build(&document->node, &request, markup, SCRIPTS_INERT);
  return node_object(document);
}

static Value construct_parser(const Call *call) { return wrap(call->interface, mem_alloc(1)); }

static Interface parser_interface = {"DOMParser", NULL, construct_parser, 0,
                                     (const Member[]){METHOD("parseFromString", 2, parse_from_string), {0}}};

const Member markup_globals[] = {EXPOSE("DOMParser", parser_interface), {0}};
