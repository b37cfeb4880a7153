// Two hash tables of positions, one after the other: of the latest listener of each identity, and of each type.
// The listeners of one type form a ring, so the latest leads to the first.
#include "dom/listener_index.h"
#include "loop/meter.h"

static uint32_t *slot_of(const EventTarget *target, const Listener *wanted, bool by_type) {
  uint32_t size = target->index->size, *slots = target->index->slots + (by_type ? size : 0);
  uint64_t key = wanted->type->hash + (by_type || wanted->is_handler ? 0 : wanted->callback);
  for (uint32_t at = (uint32_t)(key * 0x9E3779B97F4A7C15U >> 32);; at++) {
    uint32_t *slot = &slots[at & (size - 1)];
    if (*slot == NO_LISTENER) return slot;
    const Listener *listener = &target->listeners.items[*slot];
    if (by_type ? listener->type == wanted->type : listeners_are_same(listener, wanted)) return slot;
  }
}

static void enter(EventTarget *target, uint32_t position) {
  Listener *all = target->listeners.items, *listener = &all[position];
  uint32_t *latest = slot_of(target, listener, true);
  listener->next_of_type = *latest == NO_LISTENER ? position : all[*latest].next_of_type;
  if (*latest != NO_LISTENER) all[*latest].next_of_type = position;
  *latest = *slot_of(target, listener, false) = position;
  meter_add(4);
}

void listener_index_rebuild(EventTarget *target) {
  mem_free(target->index);
  target->index = NULL;
  if (target->listeners.count < LONG_LISTENER_LIST) return;
  uint32_t size = LONG_LISTENER_LIST;
  while (size <= 2 * target->listeners.count) size *= 2;
  target->index = mem_alloc(sizeof(ListenerIndex) + sizeof(uint32_t) * 2 * size);
  *target->index = (ListenerIndex){0, size};
  memset(target->index->slots, 0xFF, sizeof(uint32_t) * 2 * size);
  for (uint32_t i = 0; i < target->listeners.count; i++) enter(target, i);
}

void listener_index_add_last(EventTarget *target) {
  if (target->index && 2 * target->listeners.count < target->index->size)
    enter(target, target->listeners.count - 1);
  else
    listener_index_rebuild(target);
}

uint32_t listener_index_find(EventTarget *target, const Listener *wanted) { return *slot_of(target, wanted, false); }

uint32_t listeners_first(const EventTarget *target, const Name *type) {
  if (!target->index) return 0;
  uint32_t latest = *slot_of(target, &(Listener){(Name *)type}, true);
  return latest == NO_LISTENER ? latest : target->listeners.items[latest].next_of_type;
}
