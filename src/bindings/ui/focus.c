#include "bindings/ui/focus.h"
#include "bindings/dom/document.h"
#include "bindings/forms/control.h"
#include "bindings/rendering/paint.h"
#include "bindings/ui/toggle.h"
#include "bindings/ui/ui_events.h"
#include "bindings/window.h"
#include "dom/box_style.h"
#include "dom/event_path.h"
#include "loop/frames.h"
#include "loop/profile.h"
#include <stdlib.h>

static Element *focused, *autofocus_candidate; // both kept
static bool page_has_focus, autofocus_is_spent;

Element *focused_element(void) { return focused; }

static bool is_focusable_by_nature(Element *element) {
  Text editable = attribute_get(element, NAME("contenteditable"));
  if (editable.data && !text_is_ignoring_case(editable, "false")) return true;
  if (has_tag_in(element, "a area")) return has_attribute(element, NAME("href"));
  return has_tag_in(element, "button input select summary textarea");
}

static int tab_index(Element *element) {
  Text given = attribute_get(element, NAME("tabindex"));
  char *end = NULL;
  long index = given.data ? strtol(given.data, &end, 10) : 0;
  return end != given.data ? (int)index : is_focusable_by_nature(element) || has_tag_in(element, "a") ? 0 : -1;
}

static bool is_inert(Element *element) {
  Element *modal = topmost_modal_dialog();
  for (Node *node = &element->node; node; node = node_parent_or_host(node)) {
    if (as_element(node) && has_attribute((Element *)node, NAME("inert"))) return true;
    if (node == (Node *)modal) return false;
  }
  return modal;
}

bool is_focusable(Element *element) {
  if (!is_focusable_by_nature(element) && !has_attribute(element, NAME("tabindex")) && !has_tag_in(element, "dialog"))
    return false;
  return !is_disabled(element) && is_rendered(element) && !is_inert(element) &&
         !text_is(inherited_style(element, "visibility"), "hidden");
}

static void fire(Element *element, Name *type, EventFlags flags, Element *related) {
  ScriptEvent *event = ui_event_new(&focus_event_interface, type, flags);
  event_set_related_target(event, (EventTarget *)related);
  event_fire(&element->node.target, event);
}

static void blur_before_removal(Node *node) {
  Node *inside = &focused->node;
  while (inside && inside != node) inside = node_parent_or_host(inside);
  if (inside) focus_nothing();
}

static void set_focused(Element *element) {
  if (focused) value_lend(node_object(focused));
  focused = element;
  if (focused) value_keep(node_object(focused));
  dom_hooks.removing = focused && profile->blurs_on_removal ? blur_before_removal : NULL;
  dom_version++;
  paint_request();
}

// A listener that moves the focus itself overrules this move.
static void move_focus(Element *element) {
  Element *old = focused;
  if (element == old) return;
  if (element) value_lend(value_keep(node_object(element)));
  if (old) {
    set_focused(NULL);
    control_commit_edit(old);
    fire(old, NAME("blur"), 0, focused ? NULL : element);
    fire(old, NAME("focusout"), EVENT_BUBBLES, focused ? NULL : element);
  }
  if (!element || focused || !is_focusable(element)) return;
  set_focused(element);
  control_note_focused(element);
  fire(element, NAME("focus"), 0, old);
  if (focused == element) fire(element, NAME("focusin"), EVENT_BUBBLES, old);
}

void focus_page(void) {
  if (page_has_focus) return;
  page_has_focus = true;
  if (profile->focuses_document) fire_plain_event(&page_document()->node.target, NAME("focus"), 0);
  fire_plain_event(&window, NAME("focus"), 0);
}

Element *focus_delegate(Node *root) {
  Element *first = NULL;
  for (Element *each = element_following(root, root); each; each = element_following(&each->node, root)) {
    bool asks = has_attribute(each, NAME("autofocus"));
    if ((first && !asks) || !is_focusable(each)) continue;
    if (asks) return each;
    first = each;
  }
  return first;
}

void focus_element(Element *element) {
  if (element->shadow_root && element->shadow_root->delegates_focus)
    element = focus_delegate(&element->shadow_root->node);
  else if (is_html(&element->node, NAME("label")) && !is_focusable(element))
    element = labeled_control(element);
  if (!element || !is_focusable(element)) return;
  value_lend(value_keep(node_object(element)));
  focus_page();
  move_focus(element);
}

void focus_nothing(void) { move_focus(NULL); }

void focus_fix_up(void) {
  if (!focused || is_focusable(focused)) return;
  frames_note_paints_matter();
  focus_nothing();
}

// Positive indices come first, then the rest in tree order.
void focus_next(bool backwards) {
  Node *root = &page_document()->node;
  Element *best = NULL;
  uint32_t best_rank = 0, own_rank = focused && tab_index(focused) > 0 ? (uint32_t)tab_index(focused) : UINT32_MAX;
  bool passed_own = false;
  for (Node *node = root; node; node = node_following_through_shadows(node, root)) {
    Element *each = as_element(node);
    passed_own |= each && each == focused;
    if (!each || each == focused || tab_index(each) < 0 || !is_focusable(each)) continue;
    uint32_t rank = tab_index(each) ? (uint32_t)tab_index(each) : UINT32_MAX;
    bool is_later = rank == own_rank ? passed_own : rank > own_rank;
    if ((focused && is_later == backwards) || (best && (rank < best_rank) == backwards)) continue;
    best = each;
    best_rank = rank;
  }
  move_focus(best);
}

static void flush_autofocus(void) {
  Element *candidate = autofocus_candidate;
  if (!candidate) return;
  autofocus_candidate = NULL;
  value_lend(node_object(candidate));
  autofocus_is_spent = focused || is_focusable(candidate);
  if (!focused) focus_element(candidate);
}

void focus_note_inserted(Element *element) {
  if (!has_attribute(element, NAME("autofocus")) || autofocus_candidate || autofocus_is_spent || !is_focusable(element))
    return;
  autofocus_candidate = element;
  value_keep(node_object(element));
  frame_request_step(FRAME_AUTOFOCUS, flush_autofocus);
}

void focus_note_removed(Element *element) {
  if (element == focused) set_focused(NULL);
}

static Value focus(const Call *call) {
  if (call->self)
    focus_element(call->self);
  else
    focus_page();
  return UNDEFINED;
}

static Value blur(const Call *call) {
  if (focused && retarget(&focused->node.target, call->self) == call->self) focus_nothing();
  return UNDEFINED;
}

static Value get_active_element(const Call *call) {
  Node *root = call->self, *active = (Node *)retarget((EventTarget *)focused, &root->target);
  if (active && active->scope == root) return node_object(active);
  return root->is_shadow_root ? NULL_VALUE : node_object(document_body((Document *)root));
}

static Value has_focus(const Call *call) { return make_bool(page_has_focus && ((Document *)call->self)->window); }
static Value get_tab_index(const Call *call) { return make_int(tab_index(call->self)); }

static Value set_tab_index(const Call *call) {
  attribute_set(call->self, NAME("tabindex"), to_text(make_int(to_int32(arg(call, 0)))));
  return UNDEFINED;
}

const Member element_focus_members[] = {
    METHOD("focus", 0, focus),
    METHOD("blur", 0, blur),
    ACCESSOR("tabIndex", get_tab_index, set_tab_index),
    {0},
};
const Member active_element_members[] = {GETTER("activeElement", get_active_element), {0}};
const Member document_focus_members[] = {METHOD("hasFocus", 0, has_focus), {0}};
const Member focus_globals[] = {STATIC("focus", 0, focus), {0}};
