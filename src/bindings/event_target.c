// https://dom.spec.whatwg.org/#interface-eventtarget
#include "bindings/event_target.h"
#include "bindings/abort.h"
#include "bindings/callback.h"
#include "bindings/dom_exception.h"
#include "bindings/errors.h"
#include "bindings/page.h"
#include "bindings/rendering/css_animations.h"
#include "bindings/ui/handlers.h"
#include "bindings/window.h"
#include "dom/event_path.h"

static Value event_being_handled = UNDEFINED;

Value wrap_target(Interface *interface, void *target) {
  return ((EventTarget *)target)->wrapper = wrap(interface, target);
}
Value target_object(EventTarget *target) { return target ? target->wrapper : NULL_VALUE; }
Value current_event(void) { return event_being_handled; }

// https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
static void call_handler(Value handler, Value this_value, Event *event) {
  if (is_string(handler)) handler = handler_compile(event->current_target, event->type);
  if (!is_function(handler)) return;
  ScriptEvent *error = unwrap(event->wrapper, &error_event_interface);
  if (error && event->type == NAME("error") && event->current_target == &window) {
    if (invoke_callback(handler, this_value, ERROR_ERROR + 1, error->fields) == make_bool(true)) event_cancel(event);
  } else if (invoke_callback(handler, this_value, ARGS(event->wrapper)) == make_bool(false)) {
    event_cancel(event);
  }
}

static void call_listener(const Listener *listener, Event *event) {
  uint32_t mark = scope_mark();
  Value callback = value_lend(value_keep(listener->callback)), this_value = target_object(event->current_target);
  Value outer_event = event_being_handled;
  if (!event->path.items[event->step].in_shadow_tree) event_being_handled = event->wrapper;
  if (listener->is_handler) {
    call_handler(callback, this_value, event);
  } else if (is_function(callback)) {
    invoke_callback(callback, this_value, ARGS(event->wrapper));
  } else {
    call_function(property(callback, "handleEvent"), callback, ARGS(event->wrapper));
    clean_up_after_script();
  }
  event_being_handled = outer_event;
  scope_release(mark);
}

void install_listener_hooks(void) { listener_hooks = (ListenerHooks){call_listener, value_release}; }

static void add_listener(EventTarget *target, Listener listener) {
  if (!listener.type->has_had_listener) css_animations_note_listener(target, listener.type);
  if (!listener.type->has_had_listener) page_note_listener(listener.type);
  listener_add(target, listener);
}

void event_handler_store(EventTarget *target, Name *type, Value handler) {
  Listener *listener = listener_find_handler(target, type);
  if (listener)
    value_store(&listener->callback, handler);
  else
    add_listener(target, (Listener){type, value_keep(handler), .is_handler = true});
}

void event_handler_set(EventTarget *target, Name *type, Value handler) {
  Listener *listener = listener_find_handler(target, type);
  if (is_object(handler))
    event_handler_store(target, type, handler);
  else if (listener)
    listener_remove(target, listener);
}

static Name *handler_type(const Call *call) { return name_of(text_of(call->member->name + strlen("on"))); }

// A member of the global object comes without `self`.
static EventTarget *handler_target(const Call *call) {
  return call->self ? handler_owner(call->self, handler_type(call)) : &window;
}

Value get_event_handler(const Call *call) {
  Listener *listener = listener_find_handler(handler_target(call), handler_type(call));
  if (!listener) return NULL_VALUE;
  return is_string(listener->callback) ? handler_compile(handler_target(call), listener->type) : listener->callback;
}

Value set_event_handler(const Call *call) {
  event_handler_set(handler_target(call), handler_type(call), arg(call, 0));
  return UNDEFINED;
}

// https://dom.spec.whatwg.org/#default-passive-value
static bool is_passive_by_default(EventTarget *target, const Name *type) {
  if (type != NAME("wheel") && type != NAME("mousewheel") && type != NAME("touchstart") && type != NAME("touchmove"))
    return false;
  Node *node = target_as_node(target);
  if (!node) return target == &window;
  Node *document = &node->document->node;
  return node == document || node->parent == document || node == (Node *)document_body(node->document);
}

static Listener read_listener(const Call *call) {
  Value options = arg(call, 2);
  Listener listener = {to_name(arg(call, 0)), arg(call, 1)};
  if (!is_nullish(listener.callback) && !is_object(listener.callback))
    throw_type_error("The listener is not an object.");
  listener.capture = to_bool(is_object(options) ? property(options, "capture") : options);
  return listener;
}

static Value add_event_listener(const Call *call) {
  Listener listener = read_listener(call);
  Value options = arg(call, 2);
  listener.passive = is_passive_by_default(call->self, listener.type);
  if (is_object(options)) {
    listener.once = to_bool(property(options, "once"));
    Value passive = property(options, "passive");
    if (!is_undefined(passive)) listener.passive = to_bool(passive);
    Value signal_object = property(options, "signal");
    AbortSignal *signal = is_undefined(signal_object) ? NULL : unwrap_or_throw(signal_object, &abort_signal_interface);
    if (signal) {
      listener.signal = signal_object;
      listener.aborted = &signal->aborted;
    }
  }
  if (threw() || is_nullish(listener.callback) || !listener_is_live(&listener)) return UNDEFINED;
  if (listener_find(call->self, listener.type, listener.callback, listener.capture)) return UNDEFINED;
  value_keep(listener.callback);
  value_keep(listener.signal);
  add_listener(call->self, listener);
  return UNDEFINED;
}

static Value remove_event_listener(const Call *call) {
  Listener wanted = read_listener(call);
  Listener *listener = threw() ? NULL : listener_find(call->self, wanted.type, wanted.callback, wanted.capture);
  if (listener) listener_remove(call->self, listener);
  return UNDEFINED;
}

static Value dispatch_event(const Call *call) {
  ScriptEvent *event = unwrap_or_throw(arg(call, 0), &event_interface);
  if (!event) return UNDEFINED;
  if (event->event.dispatching || !event->event.initialized)
    return throw_dom_exception("InvalidStateError", "The event is already being dispatched, or is not initialized.");
  event->event.trusted = false;
  return make_bool(event_fire(call->self, event));
}

static Value construct_target(const Call *call) { return wrap_target(&event_target_interface, NEW(EventTarget)); }

static void visit(void *self, Visitor *visit_value) {
  EventTarget *target = self;
  for (uint32_t i = 0; i < target->listeners.count; i++) {
    visit_value(&target->listeners.items[i].callback);
    visit_value(&target->listeners.items[i].signal);
  }
}

static void destroy(void *self) { listeners_free(self); }

static const Member members[] = {
    METHOD("addEventListener", 2, add_event_listener),
    METHOD("removeEventListener", 2, remove_event_listener),
    METHOD("dispatchEvent", 1, dispatch_event),
    {0},
};

Interface event_target_interface = {"EventTarget", NULL,           construct_target,  0,
                                    members,       .visit = visit, .destroy = destroy};

const Member event_target_globals[] = {EXPOSE("EventTarget", event_target_interface), {0}};
