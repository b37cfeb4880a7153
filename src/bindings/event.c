// https://dom.spec.whatwg.org/#interface-event
#include "bindings/event.h"
#include "bindings/event_target.h"
#include "bindings/performance.h"
#include "bindings/ui/activation.h"
#include "dom/event_path.h"
#include "engine/realm.h"
#include "loop/clock.h"

enum { NANOS_PER_EVENT = 400 }; // about what a browser takes to make one

Name *to_name(Value value) { return name_of(to_text(value)); }

Value name_string(Name *name) {
  if (!name->string) name->string = value_keep(make_text(name->text));
  return name->string;
}

static int field_index(int magic) { return magic & 0xFF; }
static FieldType field_type(int magic) { return magic >> 8; }

Value get_event_field(const Call *call) {
  ScriptEvent *self = call->self;
  if (field_type(call->magic) == FIELD_RELATED_TARGET) return target_object(self->event.related_target);
  return self->fields[field_index(call->magic)];
}

void event_set_related_target(ScriptEvent *event, EventTarget *target) {
  event->event.related_target = target;
  value_store(&event->kept_related_target, target_object(target));
}

static Value convert_field(const Member *field, Value given, bool from_script) {
  bool absent = is_undefined(given);
  switch (field_type(field->magic)) {
  case FIELD_NULLABLE:
    return absent ? NULL_VALUE : given;
  case FIELD_REQUIRED:
    return absent && from_script ? throw_type_error("Required member '%s' is undefined.", field->name) : given;
  case FIELD_STRING:
    return absent ? name_string(NAME("")) : to_string(given);
  case FIELD_NUMBER:
    return make_number(absent ? 0 : to_number(given));
  case FIELD_ONE:
    return make_number(absent ? 1 : to_number(given));
  case FIELD_INTEGER:
    return make_int(absent ? 0 : to_int32(given));
  case FIELD_WINDOW:
    if (is_nullish(given)) return NULL_VALUE;
    return given == realm_global() ? given : throw_type_error("The member '%s' is not a Window.", field->name);
  case FIELD_BOOL:
    return make_bool(to_bool(given));
  case FIELD_LIST:
    return freeze(absent ? make_array() : to_list(given));
  default:
    return given;
  }
}

static void set_field(ScriptEvent *self, const Member *field, Value given, bool from_script) {
  if (field_type(field->magic) == FIELD_RELATED_TARGET)
    event_set_related_target(self, is_nullish(given) ? NULL : unwrap_or_throw(given, &event_target_interface));
  else
    event_set(self, field_index(field->magic), convert_field(field, given, from_script));
}

static int count_fields(const Interface *interface) {
  int count = 0;
  for (; interface != &event_interface; interface = interface->parent)
    for (const Member *member = interface->members; member && member->name; member++)
      count += member->native == get_event_field;
  return count;
}

static void read_fields(ScriptEvent *self, const Interface *interface, Value init, bool from_script) {
  if (interface == &event_interface) return;
  read_fields(self, interface->parent, init, from_script);
  for (const Member *member = interface->members; member && member->name; member++)
    if (member->native == get_event_field) set_field(self, member, property(init, member->name), from_script);
}

static Value get_is_trusted(const Call *call) {
  ScriptEvent *self = unwrap_or_throw(call->this_value, &event_interface);
  return make_bool(self && self->event.trusted);
}

static ScriptEvent *create(Interface *interface, Name *type, EventFlags flags) {
  static const Member is_trusted = GETTER("isTrusted", get_is_trusted);
  static Value getter;
  int count = count_fields(interface);
  ScriptEvent *self = mem_zeroed(sizeof *self + count * sizeof(Value));
  self->field_count = count;
  clock_spend(NANOS_PER_EVENT);
  self->created = clock_end_computation();
  self->event = (Event){wrap(interface, self),
                        type,
                        .bubbles = flags & EVENT_BUBBLES,
                        .cancelable = flags & EVENT_CANCELABLE,
                        .composed = flags & EVENT_COMPOSED,
                        .initialized = true};
  define_unforgeable(self->event.wrapper, &is_trusted, &getter);
  return self;
}

ScriptEvent *event_new(Interface *interface, Name *type, EventFlags flags) {
  ScriptEvent *self = create(interface, type, flags);
  self->event.trusted = true;
  read_fields(self, interface, UNDEFINED, false);
  return self;
}

Value construct_event(const Call *call) {
  Name *type = to_name(arg(call, 0));
  Value init = arg(call, 1);
  if (!is_nullish(init) && !is_object(init)) return throw_type_error("The event's options are not an object.");
  EventFlags flags = to_bool(property(init, "bubbles")) ? EVENT_BUBBLES : 0;
  flags |= to_bool(property(init, "cancelable")) ? EVENT_CANCELABLE : 0;
  flags |= to_bool(property(init, "composed")) ? EVENT_COMPOSED : 0;
  ScriptEvent *self = create(call->interface, type, flags);
  read_fields(self, call->interface, init, true);
  return self->event.wrapper;
}

bool event_fire(EventTarget *target, ScriptEvent *event) {
  if (threw()) return true;
  value_store(&event->kept_target, target_object(target));
  Activation activation = {0};
  if (event->event.type == NAME("click")) activation = activation_begin(target, event);
  event_dispatch(target, &event->event);
  value_store(&event->kept_target, target_object(event->event.target));
  event_set_related_target(event, event->event.related_target);
  if (activation.element) activation_finish(&activation, event);
  return !event->event.canceled;
}

bool fire_plain_event(EventTarget *target, Name *type, EventFlags flags) {
  return event_fire(target, event_new(&event_interface, type, flags));
}

static Event *event_of(const Call *call) { return call->self; }
static Value get_type(const Call *call) { return name_string(event_of(call)->type); }
static Value get_target(const Call *call) { return target_object(event_of(call)->target); }
static Value get_current_target(const Call *call) { return target_object(event_of(call)->current_target); }
static Value get_phase(const Call *call) { return make_int(event_of(call)->phase); }
static Value get_time_stamp(const Call *call) { return time_stamp(((ScriptEvent *)call->self)->created); }
static Value get_return_value(const Call *call) { return make_bool(!event_of(call)->canceled); }

static Value set_return_value(const Call *call) {
  if (!to_bool(arg(call, 0))) event_cancel(event_of(call));
  return UNDEFINED;
}

static Value set_cancel_bubble(const Call *call) {
  event_of(call)->stopped |= to_bool(arg(call, 0));
  return UNDEFINED;
}

static Value prevent_default(const Call *call) {
  event_cancel(event_of(call));
  return UNDEFINED;
}

static Value stop_propagation(const Call *call) {
  event_of(call)->stopped = true;
  return UNDEFINED;
}

static Value stop_immediate_propagation(const Call *call) {
  event_of(call)->stopped_immediately = true;
  return stop_propagation(call);
}

static void add_to_path(EventTarget *target, void *path) { append(*(Value *)path, target_object(target)); }

static Value composed_path(const Call *call) {
  Value path = make_array();
  event_composed_path(event_of(call), add_to_path, &path);
  return path;
}

static Value init_event(const Call *call) {
  Event *event = event_of(call);
  Name *type = to_name(arg(call, 0));
  if (threw() || event->dispatching) return UNDEFINED;
  *event = (Event){event->wrapper,
                   type,
                   .related_target = event->related_target,
                   .bubbles = to_bool(arg(call, 1)),
                   .cancelable = to_bool(arg(call, 2)),
                   .composed = event->composed,
                   .initialized = true};
  return UNDEFINED;
}

Value init_event_fields(const Call *call, size_t count, const int *fields) {
  if (event_of(call)->dispatching) return UNDEFINED;
  for (const Interface *interface = call->interface; interface != &event_interface; interface = interface->parent)
    for (const Member *member = interface->members; member && member->name; member++)
      for (size_t i = 0; i < count && member->native == get_event_field; i++)
        if (field_index(member->magic) == fields[i]) set_field(call->self, member, arg(call, 3 + (int)i), false);
  return init_event(call);
}

static void visit(void *data, Visitor *visit_value) {
  ScriptEvent *self = data;
  visit_value(&self->kept_target);
  visit_value(&self->kept_related_target);
  for (int i = 0; i < self->field_count; i++) visit_value(&self->fields[i]);
}

static const Member event_members[] = {
    GETTER("type", get_type),
    GETTER("target", get_target),
    GETTER("srcElement", get_target),
    GETTER("currentTarget", get_current_target),
    GETTER("eventPhase", get_phase),
    GETTER("timeStamp", get_time_stamp),
    BOOL_FIELD("bubbles", Event, bubbles),
    BOOL_FIELD("cancelable", Event, cancelable),
    BOOL_FIELD("composed", Event, composed),
    BOOL_FIELD("defaultPrevented", Event, canceled),
    ACCESSOR("cancelBubble", get_bool_field, set_cancel_bubble, .magic = offsetof(Event, stopped)),
    ACCESSOR("returnValue", get_return_value, set_return_value),
    METHOD("preventDefault", 0, prevent_default),
    METHOD("stopPropagation", 0, stop_propagation),
    METHOD("stopImmediatePropagation", 0, stop_immediate_propagation),
    METHOD("composedPath", 0, composed_path),
    METHOD("initEvent", 1, init_event),
    CONSTANT("NONE", PHASE_NONE),
    CONSTANT("CAPTURING_PHASE", PHASE_CAPTURING),
    CONSTANT("AT_TARGET", PHASE_AT_TARGET),
    CONSTANT("BUBBLING_PHASE", PHASE_BUBBLING),
    {0},
};

Interface event_interface = {"Event", NULL, construct_event, 1, event_members, .visit = visit};

static Value init_custom_event(const Call *call) { return INIT_EVENT(call, 0); }

Interface custom_event_interface =
    EVENT_INTERFACE("CustomEvent", event_interface, EVENT_FIELD("detail", 0, FIELD_NULLABLE),
                    METHOD("initCustomEvent", 1, init_custom_event));

const Member event_globals[] = {EXPOSE("Event", event_interface), EXPOSE("CustomEvent", custom_event_interface), {0}};
