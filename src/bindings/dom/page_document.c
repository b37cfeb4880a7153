// The page's document, and its elements as globals. https://html.spec.whatwg.org/#named-access-on-the-window-object
#include "bindings/dom/collection.h"
#include "bindings/dom/document.h"
#include "bindings/page.h"
#include "bindings/window.h"
#include "dom/ids.h"

static Document *document;

Document *page_document_if_built(void) { return document; }

Document *page_document(void) {
  if (document) return document;
  document = document_new(NAME("text/html"));
  page_fill_document(document);
  document->window = &window;
  return document;
}

static bool has_name(Element *element, Node *root, Name *name) {
  if (element->id == name) return true;
  return text_equal(attribute_get(element, NAME("name")), name->text) &&
         has_any_tag(element, root, NAME("form img embed object"));
}

Value named_element(Value key) {
  if (!document) return ABSENT;
  Name *name = to_name(key);
  Node *root = &document->node;
  if (!name->text.length) return ABSENT;
  if (name->id_uses > 1) return live_list(root, has_name, name, &dom_naming_version);
  Element *element = name->id_uses ? element_by_id(root, name) : element_following(root, root);
  while (element && !has_name(element, root, name)) element = element_following(&element->node, root);
  return element ? node_object(element) : ABSENT;
}
