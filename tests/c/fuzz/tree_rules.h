// What must hold in any tree, worked out the slow and plain way.
#pragma once
#include "dom/node.h"

// Its links, its cached facts, and that it is allowed where it is.
void check_node(Node *node);
// A deep copy equals the original, and has the same markup.
void check_copy(Node *node);
// Every box of the page has a finite place and size.
void check_layout(Document *page);
