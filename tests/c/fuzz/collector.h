// Stands in for the engine's wrappers. It frees a node as soon as the engine might, so that ASan sees any later use.
#pragma once
#include "dom/node.h"

// Sets the hooks that `dom_hooks` needs for wrappers.
void collector_install(void);
// A handle that wraps no node.
Handle collector_new_handle(void);
// Keeps a node, or NULL, until the running native function returns.
Node *collector_lend(Node *node);
uint32_t collector_mark(void);
// What the return of a native function does: releases what was lent since `mark`, and frees all that is out of reach.
void collector_release(uint32_t mark);
// Checks what must hold for every living node.
void collector_check_nodes(void);
// How many nodes are alive that no document holds.
uint32_t collector_stray_count(void);
// Whether more nodes can be made than there are now.
bool collector_has_room(void);
