// Custom elements. https://html.spec.whatwg.org/#custom-elements
#pragma once
#include "bindings/dom/node.h"

typedef enum {
  UPGRADE_LATER, // with the reactions of the running API
  CONSTRUCT_NOW,
  CONSTRUCT_IN_PARSER, // with the checkpoints that an empty stack brings
} Creation;

// https://dom.spec.whatwg.org/#concept-create-element. `is` may be NULL.
Element *create_element(Document *document, QualifiedName name, Name *is, Creation creation);
// `:defined`
bool element_is_defined(const Element *element);

// Whatever reactions they get from the running API come before those of other elements.
void let_descendants_react_first(Node *root);
// For the parser, which is no API: runs the reactions that were queued since it last did.
void run_parser_reactions(void);
