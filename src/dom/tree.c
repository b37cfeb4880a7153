#include "dom/tree.h"
#include "dom/attribute.h"
#include "dom/ids.h"
#include "dom/mutation.h"
#include "dom/slots.h"
#include "loop/meter.h"

enum { STEPS_PER_MOVE = 22, STEPS_PER_MOVED_NODE = 8 };
typedef VECTOR(Node *) NodeVector;

// Either may be NULL.
static void join(Node *parent, Node *left, Node *right) {
  *(left ? &left->next : &parent->first_child) = right;
  *(right ? &right->previous : &parent->last_child) = left;
  node_hold(left ? left : parent, left ? HELD_NEXT : HELD_FIRST_CHILD, right);
}

static void count_child(Node *parent, Node *child, int change) {
  parent->child_count += change;
  parent->children_version++;
  if (!as_element(child)) return;
  parent->element_child_count += change;
  dom_tree_version++;
  dom_naming_version++;
}

static void link_child(Node *parent, Node *node, Node *before) {
  join(parent, before ? before->previous : parent->last_child, node);
  join(parent, node, before);
  node->parent = parent;
  node_hold(node, HELD_UP, parent);
  count_child(parent, node, 1);
}

static void unlink_child(Node *parent, Node *node) {
  join(parent, node->previous, node->next);
  node->parent = node->previous = node->next = NULL;
  node_hold(node, HELD_NEXT, NULL);
  node_hold(node, HELD_UP, NULL);
  count_child(parent, node, -1);
}

// Brings a subtree that has just been linked or unlinked up to date. Returns whether it has a slot.
static bool settle(Node *root) {
  meter_charge(STEPS_PER_MOVE);
  bool has_slots = false;
  for (Node *node = root; node; node = node_following_through_shadows(node, root)) {
    meter_add(STEPS_PER_MOVED_NODE);
    Node *above = node_parent_or_host(node);
    Element *element = as_element(node);
    if (element) id_leave(element);
    node->connected = above && above->connected;
    if (!node->is_shadow_root) node->scope = above ? above->scope : NULL;
    if (element) id_enter(element);
    has_slots |= is_html(node, NAME("slot"));
  }
  return has_slots;
}

static void children_changed(Node *parent) {
  Element *element = as_element(parent);
  if (element) RUN_STEPS(children_changed, element);
}

static void remove_unobserved(Node *node) {
  Node *parent = node->parent;
  unlink_child(parent, node);
  slots_node_removed(node, parent, settle(node));
  for (Node *each = node; each; each = node_following_through_shadows(each, node))
    if (as_element(each)) RUN_STEPS(removed, (Element *)each, parent->connected);
  mutation_follow_removed(node, parent);
  dom_changed(parent);
}

static void record_children(Node *parent, Nodes added, Nodes removed, Node *previous, Node *next) {
  if (!added.count && !removed.count) return;
  mutation_queue(
      &(Mutation){MUTATION_CHILD_LIST, parent, .added = added, .removed = removed, .previous = previous, .next = next});
}

// A script that is about to run could drop the last reference to it.
static void keep_through_script(Node *node) { dom_hooks.release_later(dom_hooks.keep(node->target.wrapper)); }

static void announce_removal(Node *node) {
  if (!dom_hooks.removing || !node->connected) return;
  keep_through_script(node);
  dom_hooks.removing(node);
}

void tree_remove(Node *node) {
  announce_removal(node);
  Node *parent = node->parent, *previous = node->previous, *next = node->next;
  if (!parent) return;
  remove_unobserved(node);
  record_children(parent, (Nodes){0}, (Nodes){&node, 1}, previous, next);
  children_changed(parent);
}

static void change_document(Node *first_root, Document *first_document) {
  typedef struct {
    Node *root;
    Document *document;
  } Move;
  VECTOR(Move) contents = {0};
  for (Move move = {first_root, first_document};; move = contents.items[--contents.count]) {
    Document *from = move.root->document;
    for (Node *node = move.root; node && from != move.document;
         node = node_following_through_shadows(node, move.root)) {
      node->document = move.document;
      Element *element = as_element(node);
      if (!element) continue;
      for (uint32_t i = 0; i < element->attributes.count; i++)
        if (element->attributes.items[i].attr) element->attributes.items[i].attr->node.document = move.document;
      if (element->content)
        vector_push(&contents, (Move){&element->content->node, document_for_templates(move.document)});
      RUN_STEPS(adopted, element, from);
    }
    if (!contents.count) break;
  }
  vector_free(&contents);
}

void tree_adopt(Node *node, Document *document) {
  tree_remove(node);
  // Leaving its parent can run a script, which may have put it somewhere else.
  if (!node->parent) change_document(node, document);
}

static NodeVector take_children(Node *parent) {
  NodeVector children = {0};
  while (parent->first_child) {
    vector_push(&children, parent->first_child);
    remove_unobserved(parent->first_child);
  }
  return children;
}

// Scripts run here, and may move any of the nodes, so those are listed and kept first.
static void run_post_connection_steps(Nodes roots) {
  NodeVector listed = {0};
  for (uint32_t i = 0; i < roots.count; i++) {
    for (Node *node = roots.items[i]; node; node = node_following_through_shadows(node, roots.items[i])) {
      if (!as_element(node)) continue;
      bool has_steps = ((Element *)node)->kind->steps && ((Element *)node)->kind->steps->connected;
      for (const ElementSteps **each = dom_watchers; *each; each++) has_steps |= (*each)->connected != NULL;
      if (!has_steps) continue;
      dom_hooks.release_later(dom_hooks.keep(node->target.wrapper));
      vector_push(&listed, node);
    }
  }
  for (uint32_t i = 0; i < listed.count; i++)
    if (listed.items[i]->connected) RUN_STEPS(connected, (Element *)listed.items[i]);
  vector_free(&listed);
}

// Inserts a parentless node, or a fragment's children. One record tells of them and of `removed`.
static void insert_in_place_of(Node *parent, Node *node, Node *before, Nodes removed) {
  NodeVector children = {0};
  Nodes added = {&node, node != NULL};
  if (node && node->type == NODE_FRAGMENT) {
    children = take_children(node);
    added = (Nodes){children.items, children.count};
    record_children(node, (Nodes){0}, added, NULL, NULL);
  }
  Node *previous = before ? before->previous : parent->last_child;
  for (uint32_t i = 0; i < added.count; i++) {
    Node *child = added.items[i];
    if (child->document != parent->document) change_document(child, parent->document);
    link_child(parent, child, before);
    slots_node_inserted(child, settle(child));
    for (Node *each = child; each; each = node_following_through_shadows(each, child))
      if (as_element(each)) RUN_STEPS(inserted, (Element *)each);
  }
  if (added.count) dom_changed(parent);
  record_children(parent, added, removed, previous, before);
  if (added.count || removed.count) children_changed(parent);
  if (parent->connected) run_post_connection_steps(added);
  vector_free(&children);
}

// Announcing a removal, or leaving a parent, can run a script, which can undo what the caller checked at `version`.
static bool left_old_parent(Node *node, Node *parent, Node *child, bool replacing, uint32_t version) {
  if (node->parent) {
    keep_through_script(parent);
    if (child) keep_through_script(child);
    tree_remove(node);
    version++;
  }
  return dom_version == version || (!node->parent && tree_check(parent, node, child, replacing) == TREE_OK);
}

void tree_insert(Node *parent, Node *node, Node *before) {
  if (before == node) before = node->next;
  if (left_old_parent(node, parent, before, false, dom_version)) insert_in_place_of(parent, node, before, (Nodes){0});
}

void tree_replace(Node *child, Node *node) {
  Node *parent = child->parent;
  uint32_t version = dom_version;
  announce_removal(child);
  if (child->parent != parent) return;
  if (node == child) {
    tree_insert(parent, node, child);
  } else if (left_old_parent(node, parent, child, true, version)) {
    Node *before = child->next;
    remove_unobserved(child);
    insert_in_place_of(parent, node, before, (Nodes){&child, 1});
  }
}

void tree_replace_all(Node *parent, Node *node) {
  uint32_t version = dom_version;
  for (Node *child = parent->first_child; dom_hooks.removing && child; child = child->next) announce_removal(child);
  if (node && node->parent != parent && !left_old_parent(node, parent, NULL, false, version)) return;
  NodeVector removed = take_children(parent);
  insert_in_place_of(parent, node, NULL, (Nodes){removed.items, removed.count});
  vector_free(&removed);
}

void tree_replace_all_with_text(Node *parent, Text text) {
  tree_replace_all(parent, text.length ? character_data_new(parent->document, NODE_TEXT, text) : NULL);
}

void data_replace(Node *node, size_t from, size_t to, Text text) {
  Text old = data_of(node);
  mutation_queue(&(Mutation){MUTATION_CHARACTER_DATA, node, .old_value = old});
  // A buffer has room to spare, so that appending over and over takes linear time.
  size_t length = old.length - (to - from) + text.length;
  if (length < mem_size_of(old.data) && to == old.length && 2 * length >= old.length) {
    memcpy((char *)old.data + from, text.length ? text.data : "", text.length);
    ((char *)old.data)[length] = '\0';
    ((CharacterData *)node)->data.length = length;
  } else {
    Buffer joined = {0};
    vector_reserve(&joined, length + 1);
    buffer_add(&joined, text_slice(old, 0, from));
    buffer_add(&joined, text);
    buffer_add(&joined, text_slice(old, to, old.length));
    joined.items[joined.count] = '\0';
    ((CharacterData *)node)->data = (Text){joined.items, joined.count};
    text_free(old);
  }
  dom_changed(node);
  children_changed(node->parent);
}

void add_descendant_text(Buffer *buffer, const Node *root) {
  for (const Node *node = root; node; node = node_following(node, root))
    if (is_text(node)) buffer_add(buffer, data_of(node));
}

void add_child_text(Buffer *buffer, const Node *parent) {
  for (const Node *child = parent->first_child; child; child = child->next)
    if (is_text(child)) buffer_add(buffer, data_of(child));
}
