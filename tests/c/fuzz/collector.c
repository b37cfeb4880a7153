#include "fuzz/collector.h"
#include "fuzz/tree_rules.h"
#include "test.h"

enum { MOST_HANDLES = 4096, MOST_LENT = 1 << 16, ROOM = 300 };

static struct {
  Node *node;
  int holds, inner_holds;
  bool is_reached, is_freed;
} handles[MOST_HANDLES];
static uint16_t lent[MOST_LENT];
static uint32_t last_handle, lent_count;

static Handle keep(Handle handle) {
  CHECK(!handles[handle].is_freed);
  handles[handle].holds++;
  return handle;
}

static Handle release_later(Handle handle) {
  if (lent_count == MOST_LENT) cut_run(STATUS_LIMIT, "The fuzz target is full.");
  lent[lent_count++] = (uint16_t)handle;
  return handle;
}

Handle collector_new_handle(void) {
  if (last_handle + 1 == MOST_HANDLES) cut_run(STATUS_LIMIT, "The fuzz target is full.");
  return keep(++last_handle);
}

static void wrap(Node *node) {
  node->target.wrapper = release_later(collector_new_handle());
  handles[last_handle].node = node;
}

void collector_install(void) {
  dom_hooks.wrap = wrap;
  dom_hooks.keep = keep;
  dom_hooks.release_later = release_later;
}

Node *collector_lend(Node *node) {
  if (node) release_later(keep(node->target.wrapper));
  return node;
}

uint32_t collector_mark(void) { return lent_count; }
bool collector_has_room(void) { return last_handle < ROOM; }

static void count_inner(Handle *handle) { handles[*handle].inner_holds++; }
static void let_go(Handle *handle) { handles[*handle].holds -= *handle != 0; }

static void reach(Handle *handle) {
  if (handles[*handle].is_reached) return;
  CHECK(!handles[*handle].is_freed);
  handles[*handle].is_reached = true;
  if (handles[*handle].node) node_visit(handles[*handle].node, reach);
}

static void free_node(Handle handle) {
  Node *node = handles[handle].node;
  node_visit(node, let_go);
  node_destroy(node);
  vector_free(&node->target.listeners);
  mem_free(node);
  handles[handle].node = NULL;
  handles[handle].is_freed = true;
}

void collector_release(uint32_t mark) {
  while (lent_count > mark) CHECK(handles[lent[--lent_count]].holds-- > 0);
  for (Handle each = 1; each <= last_handle; each++) handles[each].inner_holds = handles[each].is_reached = false;
  for (Handle each = 1; each <= last_handle; each++)
    if (handles[each].node) node_visit(handles[each].node, count_inner);
  for (Handle each = 1; each <= last_handle; each++) {
    CHECK(handles[each].holds >= handles[each].inner_holds);
    if (handles[each].holds > handles[each].inner_holds) reach(&each);
  }
  for (Handle each = 1; each <= last_handle; each++)
    if (handles[each].node && !handles[each].is_reached) free_node(each);
}

void collector_check_nodes(void) {
  for (Handle each = 1; each <= last_handle; each++)
    if (handles[each].node) check_node(handles[each].node);
}

uint32_t collector_stray_count(void) {
  uint32_t count = 0;
  for (Handle each = 1; each <= last_handle; each++) {
    Node *top = handles[each].node;
    while (top && top->held[HELD_UP]) top = handles[top->held[HELD_UP]].node;
    count += top && top->type != NODE_DOCUMENT;
  }
  return count;
}
