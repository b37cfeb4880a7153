#include "bindings/guest_api.h"
#include "bindings/host.h"
#include "bindings/network/blob.h"
#include "bindings/operation.h"
#include "bindings/performance.h"
#include "bindings/structured_clone.h"
#include "loop/report.h"

static void call_subject(Operation *operation) { call_function(operation->subject, UNDEFINED, 0, NULL); }

static Value post_observer_task(const Call *call) {
  static OperationKind kind = OPERATION_KIND("performance-observer", call_subject);
  operation_start(operation_new(&kind, arg(call, 0)), SOURCE_DOM_MANIPULATION, (Delay){1});
  return UNDEFINED;
}

static Value post_lock_task(const Call *call) {
  static OperationKind kind = OPERATION_KIND("lock", call_subject);
  static Instant last;
  operation_start_in_order(operation_new(&kind, arg(call, 0)), SOURCE_FILE, profile->lock_grant, &last);
  return UNDEFINED;
}

static Value react(const Call *call) {
  promise_react(arg(call, 0), arg(call, 1), arg(call, 2));
  return UNDEFINED;
}

static Value clone(const Call *call) { return structured_clone(arg(call, 0)); }

static Value note_wording(const Call *call) {
  report_wording(to_text(arg(call, 0)).data);
  return UNDEFINED;
}

static Value web_natives(void) {
  static const Member members[] = {
      STATIC("postObserverTask", 1, post_observer_task),
      STATIC("postLockTask", 1, post_lock_task),
      STATIC("react", 3, react),
      STATIC("clone", 1, clone),
      STATIC("noteWording", 1, note_wording),
      STATIC("now", 0, performance_now),
      STATIC("createObjectURL", 1, create_object_url),
      STATIC("revokeObjectURL", 1, revoke_object_url),
      {0},
  };
  Value natives = make_object();
  set_prototype(natives, guest_natives());
  install_members(natives, members);
  return natives;
}

Value guest_api(GuestApi api) {
  static const char *const scripts[] = {"intl", "locks", "streams", "timeline", "trusted-types", "url"};
  static Value made[GUEST_API_COUNT];
  if (made[api]) return made[api];
  Value exported = call_function(guest_export(scripts[api]), UNDEFINED, ARGS(web_natives()));
  if (!threw()) made[api] = value_keep(exported);
  return exported;
}

Value get_from_guest(const Call *call) { return property(guest_api(call->magic), call->member->name); }

Value call_in_guest(const Call *call) {
  return call_function(get_from_guest(call), call->this_value, call->count, call->arguments);
}

const Member url_globals[] = {GUEST_VALUE("URL", GUEST_URL), GUEST_VALUE("URLSearchParams", GUEST_URL), {0}};

const Member trusted_type_globals[] = {
    GUEST_VALUE("trustedTypes", GUEST_TRUSTED_TYPES),
    GUEST_VALUE("TrustedHTML", GUEST_TRUSTED_TYPES),
    GUEST_VALUE("TrustedScript", GUEST_TRUSTED_TYPES),
    GUEST_VALUE("TrustedScriptURL", GUEST_TRUSTED_TYPES),
    GUEST_VALUE("TrustedTypePolicy", GUEST_TRUSTED_TYPES),
    GUEST_VALUE("TrustedTypePolicyFactory", GUEST_TRUSTED_TYPES),
    {0},
};

const Member stream_globals[] = {
    GUEST_VALUE("ByteLengthQueuingStrategy", GUEST_STREAMS),
    GUEST_VALUE("CountQueuingStrategy", GUEST_STREAMS),
    GUEST_VALUE("ReadableByteStreamController", GUEST_STREAMS),
    GUEST_VALUE("ReadableStream", GUEST_STREAMS),
    GUEST_VALUE("ReadableStreamBYOBReader", GUEST_STREAMS),
    GUEST_VALUE("ReadableStreamBYOBRequest", GUEST_STREAMS),
    GUEST_VALUE("ReadableStreamDefaultController", GUEST_STREAMS),
    GUEST_VALUE("ReadableStreamDefaultReader", GUEST_STREAMS),
    GUEST_VALUE("TextDecoderStream", GUEST_STREAMS),
    GUEST_VALUE("TextEncoderStream", GUEST_STREAMS),
    GUEST_VALUE("TransformStream", GUEST_STREAMS),
    GUEST_VALUE("TransformStreamDefaultController", GUEST_STREAMS),
    GUEST_VALUE("WritableStream", GUEST_STREAMS),
    GUEST_VALUE("WritableStreamDefaultController", GUEST_STREAMS),
    GUEST_VALUE("WritableStreamDefaultWriter", GUEST_STREAMS),
    {0},
};
