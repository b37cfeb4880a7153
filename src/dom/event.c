#include "dom/event.h"
#include "dom/event_path.h"
#include "dom/listener_index.h"
#include "loop/meter.h"
#include "loop/profile.h"

void event_cancel(Event *event) {
  if (event->cancelable && !event->in_passive_listener) event->canceled = true;
}

typedef enum { CAPTURING_LISTENERS, OTHER_LISTENERS, ALL_LISTENERS } Pass;

// "inner invoke". Listeners that are added meanwhile are not called.
static void invoke(Event *event, uint32_t index, Pass pass) {
  bool capture = pass == CAPTURING_LISTENERS;
  const PathStep *step = &event->path.items[index];
  EventTarget *target = step->current;
  bool at_target = target == step->target;
  if (!target->listeners.count || event->stopped || !(capture || at_target || event->bubbles)) return;
  event->phase = at_target ? PHASE_AT_TARGET : capture ? PHASE_CAPTURING : PHASE_BUBBLING;
  event->step = index;
  event->target = event->target_override ? event->target_override : step->target;
  event->related_target = step->related_target;
  event->current_target = target;
  target->dispatches++;
  uint32_t end = target->listeners.count, visited = 0;
  if (!target->index) meter_add(end / 4);
  for (uint32_t i = listeners_first(target, event->type); i < end && !event->stopped_immediately;
       i = listeners_next(target, i), visited++) {
    Listener listener = target->listeners.items[i];
    bool is_in_pass = pass == ALL_LISTENERS || listener.capture == capture;
    if (listener.type != event->type || !is_in_pass || !listener_is_live(&listener)) continue;
    target->listeners.items[i].removed = listener.once;
    event->in_passive_listener = listener.passive;
    listener_hooks.call_listener(&listener, event);
    event->in_passive_listener = false;
  }
  target->dispatches--;
  if (target->index) meter_add(visited / 4);
  listeners_sweep(target, visited);
}

bool event_dispatch(EventTarget *target, Event *event) {
  event->dispatching = true;
  event->target = target;
  event_build_path(event);
  uint32_t count = event->path.count;
  PathStep last = count ? event->path.items[count - 1] : (PathStep){.related_target = event->related_target};
  // Nothing of a shadow tree may be left on the event.
  if (count && (is_in_shadow_tree(last.target) || is_in_shadow_tree(last.related_target))) last = (PathStep){0};

  if (count == 1 && profile->only_nodes_capture && !target_as_node(target)) {
    invoke(event, 0, ALL_LISTENERS);
  } else {
    for (uint32_t i = count; i-- > 0;) invoke(event, i, CAPTURING_LISTENERS);
    for (uint32_t i = 0; i < count; i++) invoke(event, i, OTHER_LISTENERS);
  }

  event->target = event->target_override ? event->target_override : last.target;
  event->target_override = NULL;
  event->related_target = last.related_target;
  vector_free(&event->path);
  event->phase = PHASE_NONE;
  event->current_target = NULL;
  event->dispatching = event->stopped = event->stopped_immediately = false;
  return !event->canceled;
}
