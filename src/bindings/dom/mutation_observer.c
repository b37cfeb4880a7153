// https://dom.spec.whatwg.org/#interface-mutationobserver
#include "bindings/callback.h"
#include "bindings/dom/collection.h"
#include "bindings/value_work.h"
#include "loop/meter.h"
#include "loop/microtasks.h"
#include "loop/profile.h"
#include <stdlib.h>

enum { STEPS_PER_RECORD = 20 };

typedef struct {
  Observer observer;
  Value callback;
  Value records, observed, followed; // arrays, or zero while empty
  bool is_pending;
} ScriptObserver;

typedef struct {
  Value type, target, previous, next, attribute, namespace, old_value;
  Value lists[2]; // addedNodes and removedNodes, once they have been asked for
  uint32_t counts[2];
  Value nodes[]; // the added, then the removed
} Record;

static Interface record_interface;
// These keep what they list.
typedef VECTOR(ScriptObserver *) Observers;
typedef VECTOR(Element *) Slots;
static Observers pending;
static Slots signalled_slots;
static bool is_microtask_queued[2]; // the second is for slots, where they have their own

static void add_to(Value *list, Value item) {
  if (!*list) value_store(list, make_array());
  append(*list, item);
}

// Leaves the slot empty.
static Value take_list(Value *list) {
  Value taken = *list ? value_lend(*list) : make_array();
  *list = 0;
  return taken;
}

static void unregister_from(ScriptObserver *self, Value *list, bool only_transient) {
  if (!*list) return;
  Value nodes = take_list(list);
  for (uint32_t i = 0, count = length_of(nodes); i < count; i++)
    observer_unregister(&self->observer, unwrap(property_at(nodes, i), &node_interface), only_transient);
}

static void deliver(ScriptObserver *self) {
  uint32_t mark = scope_mark();
  Value object = value_lend(self->observer.wrapper);
  if (profile->observers_wait_until_called) self->is_pending = false;
  unregister_from(self, &self->followed, true);
  if (self->records) invoke_callback(self->callback, object, ARGS(take_list(&self->records), object));
  scope_release(mark);
}

static int by_creation(const void *a, const void *b) {
  return (int)((*(Observer *const *)a)->number - (*(Observer *const *)b)->number);
}

// "notify mutation observers". Engines call them in the order of their creation, whatever the standard says.
static Value notify_observers(const Call *call) {
  is_microtask_queued[0] = is_microtask_queued[1] = false;
  while (pending.count || signalled_slots.count) {
    Observers observers = pending;
    Slots slots = signalled_slots;
    pending = (Observers){0};
    signalled_slots = (Slots){0};
    if (observers.count > 1) qsort(observers.items, observers.count, sizeof *observers.items, by_creation);
    for (uint32_t i = 0; i < observers.count; i++)
      observers.items[i]->is_pending = profile->observers_wait_until_called;
    for (uint32_t i = 0; i < slots.count; i++) slots.items[i]->slot_signalled = false;
    for (uint32_t i = 0; i < observers.count; i++) deliver(observers.items[i]);
    for (uint32_t i = 0; i < slots.count; i++) {
      value_lend(node_object(slots.items[i]));
      fire_plain_event(&slots.items[i]->node.target, NAME("slotchange"), EVENT_BUBBLES);
    }
    vector_free(&observers);
    vector_free(&slots);
    if (!profile->observers_run_until_quiet) break;
  }
  return UNDEFINED;
}

static void notify(Work *work) { call_function(value_work_finish(work), UNDEFINED, 0, NULL); }

static void queue_microtask(WorkKind *kind, Value callback, bool *is_queued) {
  if (*is_queued) return;
  *is_queued = true;
  Work *work = value_work_new(kind, continuation_bind(make_closure(notify_observers, UNDEFINED)));
  work->callback = site_of_function(callback);
  microtasks_queue(work);
}

static void make_pending(ScriptObserver *self) {
  static WorkKind kind = {{"mutation-observer"}, notify};
  if (self->is_pending) return;
  self->is_pending = true;
  value_keep(self->observer.wrapper);
  vector_push(&pending, self);
  queue_microtask(&kind, self->callback, &is_microtask_queued[0]);
}

static void signal_slot_change(Element *slot) {
  static WorkKind kind = {{"slotchange"}, notify};
  if (slot->slot_signalled) return;
  slot->slot_signalled = true;
  value_keep(node_object(slot));
  vector_push(&signalled_slots, slot);
  queue_microtask(&kind, UNDEFINED, &is_microtask_queued[profile->slots_queue_own_microtask]);
}

static void follow_removed(Observer *observer, Node *node) {
  add_to(&((ScriptObserver *)observer)->followed, node_object(node));
  make_pending((ScriptObserver *)observer);
}

static Name *type_name(MutationType type) {
  return type == MUTATION_ATTRIBUTES   ? NAME("attributes")
         : type == MUTATION_CHILD_LIST ? NAME("childList")
                                       : NAME("characterData");
}

static void record(Observer *observer, const Mutation *mutation, bool with_old_value) {
  meter_add(STEPS_PER_RECORD);
  Nodes added = mutation->added, removed = mutation->removed;
  Record *self = mem_alloc(sizeof *self + (added.count + removed.count) * sizeof(Value));
  *self = (Record){value_keep(name_string(type_name(mutation->type))),
                   value_keep(node_object(mutation->target)),
                   value_keep(node_object(mutation->previous)),
                   value_keep(node_object(mutation->next)),
                   value_keep(name_or_null(mutation->attribute)),
                   value_keep(name_or_null(mutation->namespace)),
                   value_keep(with_old_value ? text_or_null(mutation->old_value) : NULL_VALUE),
                   .counts = {added.count, removed.count}};
  for (uint32_t i = 0; i < added.count; i++) self->nodes[i] = value_keep(node_object(added.items[i]));
  for (uint32_t i = 0; i < removed.count; i++) self->nodes[added.count + i] = value_keep(node_object(removed.items[i]));
  add_to(&((ScriptObserver *)observer)->records, wrap(&record_interface, self));
  make_pending((ScriptObserver *)observer);
}

void install_mutation_hooks(void) { mutation_hooks = (MutationHooks){record, follow_removed, signal_slot_change}; }

static Value get_nodes(const Call *call) {
  Record *self = call->self;
  Value *list = &self->lists[call->magic];
  if (!*list)
    value_store(list, static_object_list(self->nodes + (call->magic ? self->counts[0] : 0), self->counts[call->magic]));
  return *list;
}

static void visit_record(void *data, Visitor *visit) {
  Record *self = data;
  Value *fields[] = {&self->type,      &self->target,    &self->previous, &self->next,    &self->attribute,
                     &self->namespace, &self->old_value, &self->lists[0], &self->lists[1]};
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) visit(fields[i]);
  for (uint32_t i = 0; i < self->counts[0] + self->counts[1]; i++) visit(&self->nodes[i]);
}

static const Member record_members[] = {
    VALUE_FIELD("type", Record, type),
    VALUE_FIELD("target", Record, target),
    GETTER("addedNodes", get_nodes, .magic = 0),
    GETTER("removedNodes", get_nodes, .magic = 1),
    VALUE_FIELD("previousSibling", Record, previous),
    VALUE_FIELD("nextSibling", Record, next),
    VALUE_FIELD("attributeName", Record, attribute),
    VALUE_FIELD("attributeNamespace", Record, namespace),
    VALUE_FIELD("oldValue", Record, old_value),
    {0},
};

static Interface record_interface = {"MutationRecord", .members = record_members, .visit = visit_record};

// An option that asks for details implies its type, and must not contradict it.
static bool wants_type(Value given, bool is_implied, bool is_needed) {
  if (is_undefined(given)) return is_implied;
  if (is_needed && !to_bool(given)) throw_type_error("An option needs a type of mutation that is switched off.");
  return to_bool(given);
}

static ObserverOptions read_options(Value init) {
  Value filter = property(init, "attributeFilter"), old_attribute = property(init, "attributeOldValue");
  Value attributes = property(init, "attributes"), data = property(init, "characterData");
  Value old_data = property(init, "characterDataOldValue");
  ObserverOptions options = {.old_values = {to_bool(old_attribute), to_bool(old_data)}};
  if (!is_undefined(filter)) options.filter = to_token_list(filter);
  options.types[MUTATION_ATTRIBUTES] =
      wants_type(attributes, options.filter || !is_undefined(old_attribute), options.filter || to_bool(old_attribute));
  options.types[MUTATION_CHARACTER_DATA] = wants_type(data, !is_undefined(old_data), to_bool(old_data));
  options.types[MUTATION_CHILD_LIST] = to_bool(property(init, "childList"));
  options.subtree = to_bool(property(init, "subtree"));
  if (!memchr(options.types, true, sizeof options.types))
    throw_type_error("The options must set at least one of 'attributes', 'characterData' and 'childList' to true.");
  return options;
}

static Value observe(const Call *call) {
  ScriptObserver *self = call->self;
  Node *node = to_node(arg(call, 0));
  ObserverOptions options = read_options(arg(call, 1));
  if (threw()) return UNDEFINED;
  if (observer_register(&self->observer, node, options))
    add_to(&self->observed, arg(call, 0));
  else
    unregister_from(self, &self->followed, true);
  return UNDEFINED;
}

static Value take_records(const Call *call) { return take_list(&((ScriptObserver *)call->self)->records); }

static Value disconnect(const Call *call) {
  ScriptObserver *self = call->self;
  unregister_from(self, &self->observed, false);
  unregister_from(self, &self->followed, false);
  value_store(&self->records, 0);
  return UNDEFINED;
}

static Value construct_observer(const Call *call) {
  static uint32_t created;
  if (!is_function(arg(call, 0))) return throw_type_error("The callback is not a function.");
  ScriptObserver *self = NEW(ScriptObserver);
  self->observer.number = created++;
  self->callback = value_keep(arg(call, 0));
  return self->observer.wrapper = wrap(call->interface, self);
}

static void visit_observer(void *data, Visitor *visit) {
  ScriptObserver *self = data;
  visit(&self->callback);
  visit(&self->records);
  visit(&self->observed);
  visit(&self->followed);
}

static const Member observer_members[] = {
    METHOD("observe", 1, observe), METHOD("disconnect", 0, disconnect), METHOD("takeRecords", 0, take_records), {0}};

static Interface observer_interface = {"MutationObserver",     NULL, construct_observer, 1, observer_members,
                                       .visit = visit_observer};

const Member mutation_globals[] = {
    EXPOSE("MutationObserver", observer_interface), EXPOSE("MutationRecord", record_interface), {0}};
