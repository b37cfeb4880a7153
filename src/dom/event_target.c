#include "dom/event_target.h"
#include "dom/listener_index.h"
#include "loop/meter.h"

ListenerHooks listener_hooks;

static Listener *find(EventTarget *target, Listener wanted) {
  Listener *all = target->listeners.items;
  if (target->index) {
    uint32_t found = listener_index_find(target, &wanted);
    return found != NO_LISTENER && listener_is_live(&all[found]) ? &all[found] : NULL;
  }
  meter_add(target->listeners.count / 2);
  for (uint32_t i = 0; i < target->listeners.count; i++)
    if (listeners_are_same(&all[i], &wanted) && listener_is_live(&all[i])) return &all[i];
  return NULL;
}

Listener *listener_find(EventTarget *target, const Name *type, Handle callback, bool capture) {
  return find(target, (Listener){(Name *)type, callback, .capture = capture});
}

Listener *listener_find_handler(EventTarget *target, const Name *type) {
  return find(target, (Listener){(Name *)type, .is_handler = true});
}

bool target_listens_to(const EventTarget *target, const Name *type) {
  for (uint32_t i = listeners_first(target, type); i < target->listeners.count; i = listeners_next(target, i))
    if (target->listeners.items[i].type == type && listener_is_live(&target->listeners.items[i])) return true;
  return false;
}

void listener_add(EventTarget *target, Listener listener) {
  listener.type->has_had_listener = true;
  vector_push(&target->listeners, listener);
  listener_index_add_last(target);
}

void listener_remove(EventTarget *target, Listener *listener) {
  listener->removed = true;
  listeners_sweep(target, 1);
}

void listeners_sweep(EventTarget *target, uint32_t visited) {
  if (target->index && (target->index->visited += visited) < target->listeners.count / 2) return;
  if (target->dispatches) return;
  if (target->index) target->index->visited = 0;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < target->listeners.count; i++) {
    Listener listener = target->listeners.items[i];
    if (listener_is_live(&listener)) {
      target->listeners.items[kept++] = listener;
    } else {
      listener_hooks.release(listener.callback);
      listener_hooks.release(listener.signal);
    }
  }
  if (kept == target->listeners.count) return;
  target->listeners.count = kept;
  listener_index_rebuild(target);
}

void listeners_free(EventTarget *target) {
  vector_free(&target->listeners);
  listener_index_rebuild(target);
}
