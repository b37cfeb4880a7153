// Finds listeners in a long list without searching it. Positions are those in the list.
#pragma once
#include "dom/event_target.h"

// A shorter list has no index.
enum { LONG_LISTENER_LIST = 256, NO_LISTENER = UINT32_MAX };

typedef struct ListenerIndex {
  uint32_t visited; // since the last sweep
  uint32_t size;
  uint32_t slots[];
} ListenerIndex;

// For when positions have changed.
void listener_index_rebuild(EventTarget *target);
void listener_index_add_last(EventTarget *target);

// The latest listener that is the same as `wanted`, live or not.
uint32_t listener_index_find(EventTarget *target, const Listener *wanted);

// These walk the positions that may have a listener of a type, in rising order, and end with one past the list's end.
uint32_t listeners_first(const EventTarget *target, const Name *type);
static inline uint32_t listeners_next(const EventTarget *target, uint32_t position) {
  if (!target->index) return position + 1;
  uint32_t next = target->listeners.items[position].next_of_type;
  return next > position ? next : NO_LISTENER;
}
