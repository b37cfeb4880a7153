#include "bindings/rendering/observer.h"
#include "bindings/callback.h"
#include "loop/frames.h"
#include "loop/meter.h"
#include "loop/profile.h"

typedef struct {
  int count;
  Value fields[];
} ObserverEntry;

typedef struct {
  Work work;
  BoxObserver *observer;
  Value entries;
} Delivery;

BoxObserver *box_observer_new(const Call *call, size_t size) {
  static uint32_t created;
  if (!is_function(arg(call, 0))) throw_type_error("Parameter 1 is not of type 'Function'.");
  BoxObserver *self = mem_zeroed(size);
  *self = (BoxObserver){wrap(call->interface, self), value_keep(arg(call, 0)), .number = ++created};
  return self;
}

enum { MANY_OBSERVATIONS = 256 };

static uint32_t index_of(const BoxObserver *self, Value target) {
  meter_add(self->observations.count / 8);
  uint32_t index = 0;
  while (index < self->observations.count && self->observations.items[index].target != target) index++;
  return index;
}

static void enlist(BoxObserver *self, BoxObservers *list) {
  frames_note_paints_matter();
  self->is_listed = true;
  value_keep(self->wrapper);
  vector_push(list, self);
  if (profile->box_observers_rank_by_first_use) return;
  for (uint32_t i = list->count - 1; i > 0 && list->items[i - 1]->number > self->number; i--) {
    list->items[i] = list->items[i - 1];
    list->items[i - 1] = self;
  }
}

Observation *box_observer_observe(const Call *call, BoxObservers *list) {
  BoxObserver *self = call->self;
  Element *element = unwrap_or_throw(arg(call, 0), &element_interface);
  if (!element) return NULL;
  bool must_search = element->has_had_box_observer || self->observations.count < MANY_OBSERVATIONS;
  if (must_search && index_of(self, arg(call, 0)) < self->observations.count) return NULL;
  element->has_had_box_observer = true;
  if (!self->is_listed) enlist(self, list);
  vector_push(&self->observations, (Observation){value_keep(arg(call, 0)), {-1, -1}});
  return &self->observations.items[self->observations.count - 1];
}

Value box_observer_unobserve(const Call *call) {
  BoxObserver *self = call->self;
  uint32_t index = index_of(self, arg(call, 0));
  if (!unwrap_or_throw(arg(call, 0), &element_interface) || index == self->observations.count) return UNDEFINED;
  Observation *found = &self->observations.items[index];
  value_lend(found->target);
  memmove(found, found + 1, (--self->observations.count - index) * sizeof *found);
  return UNDEFINED;
}

Value box_observer_disconnect(const Call *call) {
  BoxObserver *self = call->self;
  while (self->observations.count) value_lend(self->observations.items[--self->observations.count].target);
  return UNDEFINED;
}

void box_observer_visit(void *data, Visitor *visit) {
  BoxObserver *self = data;
  visit(&self->callback);
  for (uint32_t i = 0; i < self->observations.count; i++) visit(&self->observations.items[i].target);
}

void box_observer_destroy(void *self) { vector_free(&((BoxObserver *)self)->observations); }

void box_observer_run(Work *work) {
  Delivery *delivery = (Delivery *)work;
  Value observer = delivery->observer->wrapper;
  invoke_callback(delivery->observer->callback, observer, ARGS(delivery->entries, observer));
}

void box_observer_deliver(BoxObserver *observer, WorkKind *kind, Value entries) {
  static Label queue = {"observer-callbacks"}, rule = {"observers-in-order"};
  Delivery delivery = {{kind, site_of_function(observer->callback)}, observer, entries};
  work_announce(&delivery.work, &queue, NOT_WAITING);
  work_run(&delivery.work, &rule);
}

Value make_entry(Interface *interface, int count, const Value *fields) {
  ObserverEntry *entry = mem_alloc(sizeof *entry + count * sizeof(Value));
  entry->count = count;
  for (int i = 0; i < count; i++) entry->fields[i] = value_keep(fields[i]);
  return wrap(interface, entry);
}

Value get_entry_field(const Call *call) { return ((ObserverEntry *)call->self)->fields[call->magic]; }

void visit_entry(void *self, Visitor *visit) {
  ObserverEntry *entry = self;
  for (int i = 0; i < entry->count; i++) visit(&entry->fields[i]);
}
