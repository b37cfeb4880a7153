// https://html.spec.whatwg.org/#safe-passing-of-structured-data. src/guest/clone.guest.ts copies objects.
#include "bindings/structured_clone.h"
#include "bindings/dom_exception.h"
#include "bindings/host.h"
#include "bindings/message_channel.h"
#include "engine/realm.h"
#include "loop/chance.h"

static Value clone_in_guest;

static Value refuse(const char *message) { return throw_dom_exception("DataCloneError", message); }
static Value refuse_for_guest(const Call *call) { return refuse(to_text(arg(call, 0)).data); }

void install_structured_clone(void) {
  Value create = guest_export("clone");
  clone_in_guest =
      value_keep(call_function(create, UNDEFINED, ARGS(guest_natives(), make_closure(refuse_for_guest, UNDEFINED))));
}

// For each item, what stands for it in the clone; undefined for a buffer, which is copied like any other.
static Value stand_ins_for(Value transfer) {
  Value stand_ins = make_array();
  for (uint32_t i = 0; i < length_of(transfer); i++) {
    Value item = property_at(transfer, i);
    if (!is_object(item)) return throw_type_error("A value in the transfer list is not an object.");
    for (uint32_t j = 0; j < i; j++)
      if (property_at(transfer, j) == item) return refuse("The transfer list has a duplicate.");
    if (text_is(to_text(class_name_of(item)), "ArrayBuffer"))
      append(stand_ins, UNDEFINED);
    else if (port_can_be_transferred(item))
      append(stand_ins, port_new_unentangled());
    else
      return refuse("A value in the transfer list cannot be transferred.");
  }
  return stand_ins;
}

Value structured_clone_with_transfer(Value value, Value transfer, Value *ports) {
  if (is_undefined(transfer) && !is_object(value) && !is_symbol(value)) return value;
  // The short cut moves the clock less, which would shift the stalls of an s1 schedule.
  Value plain = is_undefined(transfer) && chance_counts(FORMAT_S2) ? copy_of_plain_data(value) : ABSENT;
  if (plain != ABSENT) return plain;
  Value stand_ins = stand_ins_for(transfer);
  Value clone = call_function(clone_in_guest, UNDEFINED, ARGS(value, transfer, stand_ins));
  for (uint32_t i = 0; i < length_of(transfer); i++) {
    Value item = property_at(transfer, i), port = property_at(stand_ins, i);
    if (is_undefined(port)) {
      detach_array_buffer(item);
      continue;
    }
    port_transfer(item, port);
    if (is_undefined(*ports)) *ports = make_array();
    append(*ports, port);
  }
  return clone;
}

Value structured_clone(Value value) { return structured_clone_with_transfer(value, UNDEFINED, &(Value){UNDEFINED}); }

Value transfer_list_of(Value options) {
  if (is_nullish(options)) return UNDEFINED;
  if (!is_object(options)) return throw_type_error("The transfer list is not a sequence.");
  Value list = is_array(options) || is_function(property(options, "values")) ? options : property(options, "transfer");
  return is_undefined(list) ? UNDEFINED : to_list(list);
}

static Value structured_clone_function(const Call *call) {
  return structured_clone_with_transfer(arg(call, 0), transfer_list_of(arg(call, 1)), &(Value){UNDEFINED});
}

const Member structured_clone_globals[] = {STATIC("structuredClone", 1, structured_clone_function), {0}};
