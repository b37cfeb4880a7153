#include "bindings/host.h"
#include "engine/realm.h"
#include "loop/chance.h"
#include "loop/clock.h"
#include "loop/cut.h"
#include "loop/memory.h"
#include "loop/meter.h"

enum { STEPS_PER_QUESTION = 500 };
// That guest takes so many nanoseconds longer to load than the times in an `s1` schedule count on.
enum { NODE_IO_GROWTH = 880 };
// A library's memory is outside the limit, and the host may abort on a string that is too long for it.
enum { MOST_QUESTION_MEGABYTES = 32 };

__attribute__((import_module("host"), import_name("ask"))) size_t import_ask(const char *service, size_t service_length,
                                                                             const char *request, size_t length);
__attribute__((import_module("host"), import_name("reply"))) void import_reply(char *destination);

void host_check_size(size_t bytes) {
  if (bytes > MOST_QUESTION_MEGABYTES << 20)
    cut_run(STATUS_LIMIT, "The scenario parses or converts more than %d MB of text in one call.",
            MOST_QUESTION_MEGABYTES);
}

Text host_ask(const char *service, Text request) {
  host_check_size(request.length);
  size_t length = import_ask(service, strlen(service), request.data, request.length);
  char *reply = mem_alloc(length + 1);
  import_reply(reply);
  reply[length] = '\0';
  meter_add(STEPS_PER_QUESTION + 2 * (request.length + length));
  return (Text){reply, length};
}

Value host_ask_json(const char *service, Value request) {
  Text json = to_text(to_json(request));
  if (threw()) return UNDEFINED;
  Text reply = host_ask(service, json);
  Value value = parse_json(reply);
  mem_free((char *)reply.data);
  return value;
}

static Value run_guest(const char *name) {
  Text source = host_ask("guest", text_of(name));
  Value value = script_run_internal(source);
  mem_free((char *)source.data);
  return value;
}

Value guest_export(const char *name) {
  static Value loaded, intrinsics;
  if (!loaded) { // the realm is being set up, so no scenario has replaced a global yet
    intrinsics = value_keep(run_guest("intrinsics"));
    loaded = value_keep(make_object());
    set_prototype(loaded, NULL_VALUE);
  }
  Value value = property(loaded, name);
  if (is_undefined(value) && !threw()) {
    // A polyfill must see what is really missing, and no placeholder.
    RealmHooks hooks = realm_hooks;
    realm_hooks.missing_property = NULL;
    bool was_random = realm_used_random();
    value = call_function(run_guest(name), UNDEFINED, ARGS(intrinsics));
    realm_hooks.missing_property = hooks.missing_property;
    if (!was_random) realm_forget_random_use(); // core-js makes its private keys that way
    define(loaded, name, value);
    if (!chance_counts(FORMAT_S2) && strcmp(name, "node-io") == 0) clock_spend(-NODE_IO_GROWTH);
  }
  return value;
}

static Value ask(const Call *call) { return host_ask_json(to_text(arg(call, 0)).data, arg(call, 1)); }
static Value load(const Call *call) { return guest_export(to_text(arg(call, 0)).data); }
static Value unsupported(const Call *call) { cut_unsupported(to_text(arg(call, 0)).data); }

static Value class_of(const Call *call) {
  if (!is_object(arg(call, 0))) return UNDEFINED;
  const Interface *interface = interface_of(arg(call, 0));
  return interface ? make_string(interface->name) : class_name_of(arg(call, 0));
}

Value guest_natives(void) {
  static const Member members[] = {
      STATIC("ask", 2, ask),
      STATIC("load", 1, load),
      STATIC("unsupported", 1, unsupported),
      STATIC("classOf", 1, class_of),
      {0},
  };
  static Value natives;
  if (!natives) {
    natives = value_keep(make_object());
    install_members(natives, members);
  }
  return natives;
}
