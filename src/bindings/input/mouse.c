// The events of a real mouse, in Chromium's order. https://w3c.github.io/uievents/#events-mouseevent-event-order
#include "bindings/dom/document.h"
#include "bindings/forms/control.h"
#include "bindings/input/user_input.h"
#include "bindings/rendering/paint.h"
#include "bindings/rendering/scroll.h"
#include "bindings/ui/focus.h"
#include "bindings/ui/toggle.h"
#include "bindings/ui/ui_events.h"
#include "loop/frames.h"
#include <math.h>

static const EventFlags ORDINARY = EVENT_BUBBLES | EVENT_CANCELABLE;

// The element under the mouse and then its ancestors, as an array. It outlasts their removal.
static Value hovered;
static int32_t place[AXIS_COUNT];
static bool is_down, mouse_events_are_off;

static Element *element_at(Value chain, uint32_t index) {
  return unwrap(property_at(chain, index), &element_interface);
}

static Element *root_element(void) { return (Element *)child_of_type(&page_document()->node, NODE_ELEMENT); }

// If a listener has removed or hidden that element, the mouse is over whatever has taken its place.
static Element *under_mouse(void) {
  Element *element = element_at(hovered, 0);
  if (is_in_page(&element->node) && box_for_frame(element)) return element;
  const Box *root = root_element() ? box_for_frame(root_element()) : NULL;
  if (!root) return NULL;
  element = box_at_point(root, (double[]){place[ACROSS], place[DOWN]})->element;
  value_lend(value_keep(node_object(element)));
  return element;
}

static ScriptEvent *mouse_event_new(Interface *interface, Name *type, EventFlags flags) {
  ScriptEvent *event = ui_event_new(interface, type, flags);
  for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
    event_set(event, MOUSE_CLIENT_X + (int)axis, make_int(place[axis]));
    event_set(event, MOUSE_SCREEN_X + (int)axis, make_int(place[axis]));
  }
  event_set(event, MOUSE_BUTTONS, make_int(is_down));
  if (interface != &pointer_event_interface) return event;
  event_set(event, POINTER_ID, make_int(1));
  event_set(event, POINTER_TYPE, make_string("mouse"));
  event_set(event, POINTER_IS_PRIMARY, make_bool(type != NAME("click")));
  return event;
}

// Fires "pointer" or "mouse", joined with `suffix`. False if it was cancelled.
static bool fire(Element *target, bool of_pointer, const char *suffix, EventFlags flags, Element *related) {
  Name *type = to_name(concatenate(text_of(of_pointer ? "pointer" : "mouse"), text_of(suffix)));
  if (!target || !type->has_had_listener) return true;
  ScriptEvent *event = mouse_event_new(of_pointer ? &pointer_event_interface : &mouse_event_interface, type, flags);
  event->event.composed = flags;
  event_set_related_target(event, (EventTarget *)related);
  event_set(event, UI_DETAIL, make_int(type == NAME("mousedown") || type == NAME("mouseup")));
  return event_fire(&target->node.target, event);
}

static bool chain_has(Value chain, const Element *element) {
  uint32_t i = 0;
  while (i < length_of(chain) && element_at(chain, i) != element) i++;
  return i < length_of(chain);
}

static void cross_boundaries(Value from, Value to, bool of_pointer) {
  Element *left = element_at(from, 0), *entered = element_at(to, 0);
  if (left && left->node.connected) fire(left, of_pointer, "out", ORDINARY, entered);
  for (uint32_t i = 0; i < length_of(from) && !chain_has(to, element_at(from, i)); i++)
    if (element_at(from, i)->node.connected) fire(element_at(from, i), of_pointer, "leave", 0, entered);
  fire(entered, of_pointer, "over", ORDINARY, left);
  for (uint32_t i = length_of(to); i-- > 0;)
    if (!chain_has(from, element_at(to, i))) fire(element_at(to, i), of_pointer, "enter", 0, left);
}

static Element *aim(Element *target) {
  Element *root = root_element();
  const Box *box = target || root ? box_for_frame(target ? target : root) : NULL;
  if (!box) return NULL;
  if (target) scroll_into_view(box, ALIGN_NEAREST);
  Rectangle area = target ? box_border_rectangle(box) : box_client_rectangle(box);
  double middle[AXIS_COUNT];
  for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
    double end = fmin(area.at[axis] + area.size[axis], axis == DOWN ? VIEWPORT_HEIGHT : VIEWPORT_WIDTH);
    place[axis] = (int32_t)(middle[axis] = floor((fmax(area.at[axis], 0) + end) / 2));
  }
  const Box *hit = box_at_point(box, middle);
  if (element_following(&box->element->node, &box->element->node))
    note_unless_exact(hit->size_is_exact[ACROSS] && hit->size_is_exact[DOWN]);
  return hit->element;
}

bool mouse_move_to(Element *target) {
  Element *hit = aim(target);
  if (!hit) return false;
  Value from = hovered ? value_lend(hovered) : make_array(), to = make_array();
  for (Element *each = hit; each; each = flat_parent(&each->node)) append(to, node_object(each));
  hovered = value_keep(to);
  if (element_at(from, 0) != hit) {
    cross_boundaries(from, to, true);
    cross_boundaries(from, to, false);
  }
  fire(under_mouse(), true, "move", ORDINARY, NULL);
  fire(under_mouse(), false, "move", ORDINARY, NULL);
  return true;
}

static bool is_in_disabled_control(Element *element) {
  while (element && (!is_disabled(element) || has_tag_in(element, "fieldset"))) element = flat_parent(&element->node);
  return element;
}

static void focus_by_mouse(Element *element) {
  focus_page();
  while (element && !is_focusable(element)) element = flat_parent(&element->node);
  if (!element) {
    focus_nothing();
    return;
  }
  focus_element(element);
  if (is_text_field(element)) text_field_move_caret((Control *)element, UINT32_MAX);
}

// Pressing and releasing change `:active`, which takes a frame.
void mouse_press(void) {
  is_down = true;
  frame_request_paint();
  mouse_events_are_off = !fire(under_mouse(), true, "down", ORDINARY, NULL);
  if (mouse_events_are_off || is_in_disabled_control(under_mouse()) ||
      fire(under_mouse(), false, "down", ORDINARY, NULL))
    focus_by_mouse(under_mouse());
}

void mouse_release(void) {
  Element *target = under_mouse();
  is_down = false;
  frame_request_paint();
  if (!target) return;
  popovers_dismiss(&target->node);
  fire(target, true, "up", ORDINARY, NULL);
  if (is_in_disabled_control(target)) return;
  if (!mouse_events_are_off) fire(target, false, "up", ORDINARY, NULL);
  // The click goes to what holds both the pressed element and the released one.
  if (!element_at(hovered, 0)->node.connected || !target->node.connected) return;
  while (target && !chain_has(hovered, target)) target = flat_parent(&target->node);
  if (!target) return;
  ScriptEvent *click = mouse_event_new(&pointer_event_interface, NAME("click"), ORDINARY);
  event_set(click, UI_DETAIL, make_int(1));
  event_fire(&target->node.target, click);
}

// A browser scrolls without waiting for passive listeners.
static bool can_cancel_wheel(EventTarget *target, const Event *event) {
  for (; target; target = target->parent_for ? target->parent_for(target, event) : NULL)
    for (uint32_t i = 0; i < target->listeners.count; i++) {
      const Listener *listener = &target->listeners.items[i];
      if (listener->type == event->type && !listener->passive && listener_is_live(listener)) return true;
    }
  return false;
}

void mouse_turn_wheel(double distance) {
  Element *target = under_mouse();
  if (!target) return;
  ScriptEvent *event = mouse_event_new(&wheel_event_interface, NAME("wheel"), ORDINARY);
  event->event.cancelable = can_cancel_wheel(&target->node.target, &event->event);
  event_set(event, WHEEL_DELTA_Y, make_number(distance));
  if (event_fire(&target->node.target, event)) scroll_by_wheel(target, distance);
}
