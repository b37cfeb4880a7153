// Listener lists. https://dom.spec.whatwg.org/#interface-eventtarget
#pragma once
#include "dom/name.h"
#include "loop/vector.h"

typedef struct Event Event;
typedef struct EventTarget EventTarget;

typedef struct {
  Name *type;
  Handle callback;
  Handle signal;
  const bool *aborted; // within that signal
  bool capture, once, passive;
  bool is_handler; // the listener behind an `on...` attribute
  bool removed;
  uint32_t next_of_type; // for listener_index.c
} Listener;

struct EventTarget {
  Handle wrapper;
  VECTOR(Listener) listeners;
  uint32_t dispatches; // while there are any, removed listeners keep their places
  // "get the parent"; NULL for a target that has none.
  EventTarget *(*parent_for)(EventTarget *target, const Event *event);
  struct ListenerIndex *index; // only of a long list
};

// What the DOM asks of the scripting engine.
typedef struct {
  void (*call_listener)(const Listener *listener, Event *event);
  void (*release)(Handle handle);
} ListenerHooks;
extern ListenerHooks listener_hooks;

static inline bool listener_is_live(const Listener *listener) {
  return !listener->removed && !(listener->aborted && *listener->aborted);
}

// Whether a list may hold only one of the two.
static inline bool listeners_are_same(const Listener *a, const Listener *b) {
  return a->type == b->type && a->is_handler == b->is_handler &&
         (a->is_handler || (a->callback == b->callback && a->capture == b->capture));
}

// The pointers last until the list next changes.
Listener *listener_find(EventTarget *target, const Name *type, Handle callback, bool capture);
Listener *listener_find_handler(EventTarget *target, const Name *type);
bool target_listens_to(const EventTarget *target, const Name *type);

// The list takes over the handles.
void listener_add(EventTarget *target, Listener listener);
void listener_remove(EventTarget *target, Listener *listener);
// Drops removed listeners, unless a dispatch is walking the list. A long list waits until the `visited` of all these
// calls have paid for it.
void listeners_sweep(EventTarget *target, uint32_t visited);
// The handles have been released already.
void listeners_free(EventTarget *target);
