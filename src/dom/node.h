// Nodes, and walks over their trees. https://dom.spec.whatwg.org/#nodes
//
// Every node has a wrapper, which owns it. The links of a tree hold the wrappers, so a tree lives as long as any of
// its nodes is in use. A new node, or one that was just removed, lasts until the running native function returns.
// Documents last for the run.
#pragma once
#include "dom/event_target.h"

typedef enum {
  NODE_ELEMENT = 1,
  NODE_ATTRIBUTE,
  NODE_TEXT,
  NODE_CDATA,
  NODE_INSTRUCTION = 7,
  NODE_COMMENT,
  NODE_DOCUMENT,
  NODE_DOCTYPE,
  NODE_FRAGMENT,
} NodeType;

typedef struct Node Node;
typedef struct Element Element;
typedef struct Document Document;
typedef struct Fragment Fragment;

// What a node holds. UP is its parent, host or owner; INSIDE is a shadow root or a template's content.
enum { HELD_UP, HELD_FIRST_CHILD, HELD_NEXT, HELD_INSIDE, HELD_COMPANIONS, HELD_COUNT };

struct Node {
  EventTarget target;
  Handle held[HELD_COUNT];
  Node *parent, *first_child, *last_child, *previous, *next;
  Node *scope; // its root, if that is a document or a shadow root
  Document *document;
  Element *assigned_slot;
  struct Registration *registrations;
  uint32_t child_count, element_child_count;
  uint32_t children_version; // goes up when a child comes or goes
  uint8_t type;
  bool connected, is_shadow_root;
};

// `data` is owned, and followed by a zero byte.
typedef struct {
  Node node;
  Text data;
  Name *instruction_target;
} CharacterData;

typedef struct {
  Node node;
  Name *name, *public_id, *system_id;
} Doctype;

// Also a shadow root, or a template's content: those have a host.
struct Fragment {
  Node node;
  Element *host;
  bool closed, delegates_focus, clonable;
};

struct Document {
  Node node;
  EventTarget *window; // NULL unless it is the page's
  Name *content_type;
  Document *inert; // owns the content of its templates
  bool is_html, quirks;
};

// The namespace and the prefix may be NULL.
typedef struct {
  Name *namespace, *prefix, *local, *qualified;
} QualifiedName;

typedef struct {
  QualifiedName name;
  Text value;        // owned, and followed by a zero byte
  struct Attr *attr; // made on demand
  Handle held_attr;
} Attribute;

// `old_value.data` is NULL if the attribute was added, and `value.data` if it was removed.
typedef struct {
  Name *name, *namespace;
  Text old_value, value;
} AttributeChange;

// What the standards hook into the tree's algorithms. Any may be NULL. Only the last three may run scripts.
typedef struct {
  // These two are called for each shadow-including descendant, connected or not.
  void (*inserted)(Element *element);
  void (*removed)(Element *element, bool was_connected);
  void (*adopted)(Element *element, Document *from);
  void (*cloned)(Element *copy, Element *original);
  void (*connected)(Element *element); // "post-connection steps"
  void (*children_changed)(Element *element);
  void (*attribute_changed)(Element *element, const AttributeChange *change);
} ElementSteps;

typedef struct ElementKind {
  const char *tags; // separated by spaces
  struct Interface *interface;
  size_t size; // of a struct that begins with an Element; zero for Element itself
  const ElementSteps *steps;
} ElementKind;

struct Element {
  Node node;
  QualifiedName name;
  const ElementKind *kind;
  VECTOR(Attribute) attributes;
  Name *id;
  Fragment *shadow_root, *content;
  struct CustomState *custom;
  uint32_t box_index;     // see layout.h
  float scroll_offset[2]; // across and down
  bool slot_changed, slot_signalled;
  bool is_being_clicked, is_popover_open, has_scrollbar, has_had_box_observer;
};

// What the tree asks of the scripting engine.
typedef struct {
  void (*wrap)(Node *node);
  Handle (*keep)(Handle handle);
  Handle (*release_later)(Handle handle);
  const ElementKind *(*kind_of)(const QualifiedName *name);
  // The page's content changed at this node: its children, its data or an attribute. May be NULL.
  void (*page_changed)(Node *node);
  // A node is about to leave its parent. It may run scripts, and may be NULL.
  void (*removing)(Node *node);
} DomHooks;
extern DomHooks dom_hooks;

// Adds steps for every element. They run after those of the element's kind.
void dom_watch(const ElementSteps *steps);
enum { MOST_WATCHERS = 8 };
extern const ElementSteps *dom_watchers[MOST_WATCHERS + 1];
#define RUN_STEPS(step, element, ...)                                                                                  \
  do {                                                                                                                 \
    const ElementSteps *own = (element)->kind->steps;                                                                  \
    if (own && own->step) own->step(element, ##__VA_ARGS__);                                                           \
    for (const ElementSteps **watcher = dom_watchers; *watcher; watcher++)                                             \
      if ((*watcher)->step) (*watcher)->step(element, ##__VA_ARGS__);                                                  \
  } while (0)

// Goes up with every change of a tree or an attribute, so that caches can tell when they are stale.
extern uint32_t dom_version;
// The same, but only when an element moves; and only then or when its id, name or class changes.
extern uint32_t dom_tree_version, dom_naming_version;
void dom_changed(Node *node);

#define HTML_NAMESPACE NAME("http://www.w3.org/1999/xhtml")
#define SVG_NAMESPACE NAME("http://www.w3.org/2000/svg")
#define MATHML_NAMESPACE NAME("http://www.w3.org/1998/Math/MathML")
static inline QualifiedName plain_name(Name *namespace, Name *local) {
  return (QualifiedName){namespace, NULL, local, local};
}

Document *document_new(Name *content_type);
Document *document_for_templates(Document *document);
Element *element_new(Document *document, QualifiedName name);
Node *character_data_new(Document *document, NodeType type, Text data);
Node *doctype_new(Document *document, Name *name, Name *public_id, Name *system_id);
Fragment *fragment_new(Document *document);
Fragment *shadow_root_attach(Element *host);
// `size` is that of a struct that begins with a Node. It has no wrapper yet.
void *node_allocate(Document *document, NodeType type, size_t size);
// `other` may be NULL.
void node_hold(Node *node, int which, Node *other);
// For the wrapper: the handles that the node holds, and the memory that it owns.
void node_visit(void *self, void (*visit)(Handle *handle));
void node_destroy(void *self);

// Each of these takes NULL.
static inline Element *as_element(Node *node) { return node && node->type == NODE_ELEMENT ? (Element *)node : NULL; }
static inline bool is_text(const Node *node) { return node && (node->type == NODE_TEXT || node->type == NODE_CDATA); }
static inline bool has_data(const Node *node) {
  return is_text(node) || (node && (node->type == NODE_COMMENT || node->type == NODE_INSTRUCTION));
}
static inline bool is_html(Node *node, const Name *tag) {
  return as_element(node) && ((Element *)node)->name.local == tag &&
         ((Element *)node)->name.namespace == HTML_NAMESPACE;
}
// `tags` are separated by spaces.
bool has_tag_in(const Element *element, const char *tags);
static inline Text data_of(const Node *node) { return ((const CharacterData *)node)->data; }
static inline bool is_in_page(const Node *node) { return node->connected && node->document->window; }

// The next in tree order, among the descendants of `root`; NULL at the end.
Node *node_following(const Node *node, const Node *root);
Node *node_after_subtree(const Node *node, const Node *root);
Node *node_following_through_shadows(const Node *node, const Node *root);
Element *element_following(const Node *node, const Node *root);
// The node itself if it is an element, or else the nearest such sibling. These take NULL.
Element *element_at_or_after(Node *node);
Element *element_at_or_before(Node *node);
Node *node_root(Node *node);
// The parent, or the host of a shadow root.
Node *node_parent_or_host(const Node *node);
// Inclusive.
bool node_contains(const Node *ancestor, const Node *node);
Node *child_of_type(const Node *parent, NodeType type);
Element *document_head(Document *document);
Element *document_body(Document *document);
