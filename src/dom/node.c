#include "dom/node.h"
#include "dom/attribute.h"
#include "dom/event.h"
#include "dom/mutation.h"
#include "loop/meter.h"

enum { STEPS_PER_NODE = 40 };

DomHooks dom_hooks;
const ElementSteps *dom_watchers[MOST_WATCHERS + 1];
uint32_t dom_version = 1, dom_tree_version, dom_naming_version;

void dom_watch(const ElementSteps *steps) {
  const ElementSteps **place = dom_watchers;
  while (*place) place++;
  *place = steps;
}

void dom_changed(Node *node) {
  dom_version++;
  if (dom_hooks.page_changed && is_in_page(node)) dom_hooks.page_changed(node);
}

// https://dom.spec.whatwg.org/#get-the-parent
static EventTarget *parent_for_event(EventTarget *target, const Event *event) {
  Node *node = (Node *)target;
  if (node->type == NODE_DOCUMENT) return event->type == NAME("load") ? NULL : node->document->window;
  if (node->is_shadow_root && !event->composed && ((Node *)event->target)->scope == node) return NULL;
  return (EventTarget *)(node->assigned_slot ? &node->assigned_slot->node : node_parent_or_host(node));
}

void *node_allocate(Document *document, NodeType type, size_t size) {
  meter_charge(STEPS_PER_NODE);
  Node *node = mem_zeroed(size);
  node->target.parent_for = parent_for_event;
  node->type = type;
  node->document = document;
  return node;
}

static void *wrapped(void *node) {
  dom_hooks.wrap(node);
  return node;
}

void node_hold(Node *node, int which, Node *other) {
  Handle old = node->held[which];
  node->held[which] = other ? dom_hooks.keep(other->target.wrapper) : 0;
  if (old) dom_hooks.release_later(old);
}

Document *document_new(Name *content_type) {
  Document *document = node_allocate(NULL, NODE_DOCUMENT, sizeof *document);
  document->node.document = document;
  document->node.scope = &document->node;
  document->node.connected = true;
  document->content_type = content_type;
  document->is_html = content_type == NAME("text/html");
  dom_hooks.wrap(&document->node);
  dom_hooks.keep(document->node.target.wrapper);
  return document;
}

Document *document_for_templates(Document *document) {
  if (!document->inert) {
    document->inert = document_new(document->content_type);
    document->inert->inert = document->inert;
  }
  return document->inert;
}

static Fragment *hosted_by(Element *host, Fragment *fragment) {
  fragment->host = host;
  node_hold(&fragment->node, HELD_UP, &host->node);
  node_hold(&host->node, HELD_INSIDE, &fragment->node);
  return fragment;
}

Element *element_new(Document *document, QualifiedName name) {
  const ElementKind *kind = dom_hooks.kind_of(&name);
  Element *element = node_allocate(document, NODE_ELEMENT, kind->size ? kind->size : sizeof *element);
  element->name = name;
  element->kind = kind;
  dom_hooks.wrap(&element->node);
  if (is_html(&element->node, NAME("template")))
    element->content = hosted_by(element, fragment_new(document_for_templates(document)));
  return element;
}

Node *character_data_new(Document *document, NodeType type, Text data) {
  CharacterData *node = node_allocate(document, type, sizeof *node);
  node->data = text_copy(data);
  return wrapped(node);
}

Node *doctype_new(Document *document, Name *name, Name *public_id, Name *system_id) {
  Doctype *doctype = node_allocate(document, NODE_DOCTYPE, sizeof *doctype);
  *doctype = (Doctype){doctype->node, name, public_id, system_id};
  return wrapped(doctype);
}

Fragment *fragment_new(Document *document) { return wrapped(node_allocate(document, NODE_FRAGMENT, sizeof(Fragment))); }

Fragment *shadow_root_attach(Element *host) {
  Fragment *root = node_allocate(host->node.document, NODE_FRAGMENT, sizeof *root);
  root->node.is_shadow_root = true;
  root->node.scope = &root->node;
  root->node.connected = host->node.connected;
  host->shadow_root = hosted_by(host, wrapped(root));
  dom_changed(&host->node);
  return root;
}

void node_visit(void *self, void (*visit)(Handle *handle)) {
  Node *node = self;
  for (int i = 0; i < HELD_COUNT; i++)
    if (node->held[i]) visit(&node->held[i]);
  for (Registration *each = node->registrations; each; each = each->next) visit(&each->held_observer);
  Element *element = as_element(node);
  for (uint32_t i = 0; element && i < element->attributes.count; i++) visit(&element->attributes.items[i].held_attr);
}

void node_destroy(void *self) {
  Node *node = self;
  registrations_free(node);
  if (has_data(node)) text_free(data_of(node));
  if (node->type == NODE_ATTRIBUTE) text_free(((Attr *)node)->value);
  Element *element = as_element(node);
  if (!element) return;
  for (uint32_t i = 0; i < element->attributes.count; i++) text_free(element->attributes.items[i].value);
  vector_free(&element->attributes);
  mem_free(element->custom);
}
