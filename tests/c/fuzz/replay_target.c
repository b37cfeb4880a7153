// The decoders that a page passes through: the parser's steps, then its `style` attributes, then layout.
#include "dom/replay.h"
#include "dom/style.h"
#include "fuzz/collector.h"
#include "fuzz/input.h"
#include "fuzz/targets.h"
#include "fuzz/tree_rules.h"
#include "test.h"

static const ElementKind *kind_of(const QualifiedName *name) {
  static const ElementKind plain;
  return &plain;
}

static Element *create(Document *document, QualifiedName name, Text is) { return element_new(document, name); }

// Each declaration lies within the attribute, and one that is set can be found.
static void check_style(Element *element) {
  Text style = attribute_get(element, NAME("style")), rest = style;
  for (Declaration each; next_declaration(&rest, &each);) {
    CHECK(each.name.data >= style.data && each.value.data + each.value.length <= style.data + style.length);
    CHECK(style_find(element, each.name).value.data >= each.value.data);
  }
  style_set(element, (Declaration){text_of("top"), text_of("1px")});
}

void fuzz_replay(void) {
  static EventTarget window;
  dom_hooks = (DomHooks){.kind_of = kind_of};
  collector_install();
  Document *page = document_new(NAME("text/html"));
  page->window = &window;
  Node *root = take(2) ? &fragment_new(page)->node : &page->node;
  Replay replay = {root, create, .steps = text_copy(take_rest())};

  // Each script takes itself out of the page, which moves things under the parser's feet.
  for (ReplayStop stop; (stop = replay_continue(&replay)) != REPLAY_ENDED; replay_has_more_elements(&replay)) {
    uint32_t mark = collector_mark();
    if (stop == REPLAY_AT_SCRIPT) tree_remove(&replay.script->node);
    collector_release(mark);
  }
  replay_release(&replay);
  collector_check_nodes();
  check_layout(page);
  check_copy(root);
  for (Element *each = element_following(root, root); each; each = element_following(&each->node, root))
    check_style(each);
  collector_release(0);
  CHECK(collector_stray_count() == 0);
}
