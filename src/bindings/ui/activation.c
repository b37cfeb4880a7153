#include "bindings/ui/activation.h"
#include "bindings/callback.h"
#include "bindings/forms/control.h"
#include "bindings/history/location.h"
#include "bindings/ui/focus.h"
#include "bindings/ui/toggle.h"
#include "bindings/ui/ui_events.h"
#include "bindings/value_work.h"
#include "dom/event_path.h"
#include "loop/profile.h"
#include "loop/report.h"
#include "loop/sources.h"

static bool is_link(Element *element) { return has_tag_in(element, "a area") && has_attribute(element, NAME("href")); }

static bool can_be_activated(Element *element) {
  if (is_html(&element->node, NAME("input"))) return is_checkable(element) || is_button(element);
  return has_tag_in(element, "button label summary") || is_link(element);
}

static Element *find_activation_target(EventTarget *target, Event *event) {
  event->target = target;
  for (Node *node; (node = target_as_node(target)); target = target->parent_for(target, event)) {
    if (as_element(node) && can_be_activated((Element *)node)) return (Element *)node;
    if (!event->bubbles) break;
  }
  return NULL;
}

static Element *lent(Element *element) {
  if (element) value_lend(value_keep(node_object(element)));
  return element;
}

Activation activation_begin(EventTarget *target, ScriptEvent *click) {
  if (!unwrap(click->event.wrapper, &mouse_event_interface)) return (Activation){0};
  Activation activation = {lent(find_activation_target(target, &click->event)), (Node *)target};
  if (!activation.element || !is_checkable(activation.element)) return activation;
  Control *control = (Control *)activation.element;
  activation.was_checked = control->checked;
  activation.was_indeterminate = control->indeterminate;
  bool is_radio = input_type(activation.element) == NAME("radio");
  if (is_radio) activation.checked_radio = lent(checked_radio_in_group(activation.element));
  control->indeterminate = false;
  input_set_checked(control, is_radio || !control->checked);
  return activation;
}

static void finish_checking(const Activation *activation, bool canceled) {
  Control *control = (Control *)activation->element;
  EventTarget *target = &control->element.node.target;
  if (canceled) {
    control->indeterminate = activation->was_indeterminate;
    input_set_checked(control, activation->was_checked);
    if (activation->checked_radio) input_set_checked((Control *)activation->checked_radio, true);
  } else if (control->element.node.connected &&
             (input_type(&control->element) == NAME("checkbox") || control->checked != activation->was_checked)) {
    fire_plain_event(target, NAME("input"), EVENT_BUBBLES | EVENT_COMPOSED);
    fire_plain_event(target, NAME("change"), EVENT_BUBBLES);
  }
}

static void press_button(Element *button) {
  if (is_disabled(button)) return;
  Element *form = form_owner(button);
  if (form && is_submit_button(button))
    form_request_submit(form, button);
  else if (form && button_type(button) == NAME("reset"))
    form_reset(form);
  else
    popover_press_invoker(button);
}

static void activate_label(Element *label, Node *clicked, const ScriptEvent *click) {
  Element *control = lent(labeled_control(label));
  if (!control || node_contains(&control->node, clicked)) return;
  for (Node *node = clicked; node && node != &label->node; node = node->parent)
    if (as_element(node) && has_tag_in((Element *)node, "button details input select textarea")) return;
  if (!profile->label_focuses_after_click) focus_element(control);
  click_element(control, click);
  if (profile->label_focuses_after_click) focus_element(control);
}

static void run_javascript_url(Work *work) {
  run_classic_script(to_text(value_work_finish(work)), NO_FILE, (Position){0});
}

static void navigate(Work *work) { navigate_to(to_text(value_work_finish(work)), false); }

static void follow_link(Element *link) {
  static WorkKind javascript_kind = {{"javascript-url"}, run_javascript_url},
                  navigation_kind = {{"follow-link"}, navigate};
  const size_t scheme = strlen("javascript:");
  Text url = text_trim(attribute_get(link, NAME("href"))), target = attribute_get(link, NAME("target"));
  if (!link->node.document->window) return;
  if (url.length >= scheme && text_is_ignoring_case(text_slice(url, 0, scheme), "javascript:"))
    task_post(value_work_new(&javascript_kind, make_text(text_slice(url, scheme, url.length))),
              SOURCE_DOM_MANIPULATION);
  else if (has_attribute(link, NAME("download")) || text_is_ignoring_case(target, "_blank"))
    report_note("A link that downloads a file or opens another window does nothing here.");
  else if (profile->follows_links_in_task)
    task_post(value_work_new(&navigation_kind, make_text(url)), SOURCE_HISTORY);
  else
    navigate_to(to_text(make_text(url)), false);
}

void activation_finish(const Activation *activation, ScriptEvent *click) {
  Element *element = activation->element;
  if (is_checkable(element))
    finish_checking(activation, click->event.canceled);
  else if (click->event.canceled)
    return;
  else if (is_button(element))
    press_button(element);
  else if (is_html(&element->node, NAME("label")))
    activate_label(element, activation->clicked, click);
  else if (is_html(&element->node, NAME("summary")))
    details_press_summary(element);
  else if (is_link(element))
    follow_link(element);
}

void click_element(Element *element, const ScriptEvent *cause) {
  if (element->is_being_clicked || is_disabled(element)) return;
  ScriptEvent *click = ui_event_new(&pointer_event_interface, NAME("click"), EVENT_BUBBLES | EVENT_CANCELABLE);
  click->event.trusted = cause && cause->event.trusted;
  event_set(click, POINTER_ID, make_int(-1));
  if (cause) event_set(click, UI_DETAIL, cause->fields[UI_DETAIL]);
  lent(element)->is_being_clicked = true;
  event_fire(&element->node.target, click);
  element->is_being_clicked = false;
}

static Value click(const Call *call) {
  click_element(call->self, NULL);
  return UNDEFINED;
}

const Member click_members[] = {METHOD("click", 0, click), {0}};
