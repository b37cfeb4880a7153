#include "bindings/window.h"
#include "bindings/dom/interfaces.h"
#include "bindings/errors.h"
#include "bindings/event_target.h"
#include "bindings/ui/install.h"
#include "engine/realm.h"

// Each binding's file defines its own table of globals.
// clang-format off
#define WINDOW_TABLES(X) \
  X(abort_globals) \
  X(animation_frame_globals) \
  X(blob_globals) \
  X(broadcast_globals) \
  X(crypto_globals) \
  X(dom_exception_globals) \
  X(encoding_globals) \
  X(error_globals) \
  X(event_globals) \
  X(event_target_globals) \
  X(fetch_globals) \
  X(file_reader_globals) \
  X(headers_globals) \
  X(history_globals) \
  X(idle_callback_globals) \
  X(location_globals) \
  X(message_channel_globals) \
  X(message_globals) \
  X(microtask_globals) \
  X(navigator_globals) \
  X(performance_globals) \
  X(progress_globals) \
  X(rejection_globals) \
  X(request_globals) \
  X(response_globals) \
  X(scheduler_globals) \
  X(session_globals) \
  X(storage_globals) \
  X(stream_globals) \
  X(structured_clone_globals) \
  X(task_signal_globals) \
  X(timeline_globals) \
  X(timer_globals) \
  X(top_level_window_globals) \
  X(trusted_type_globals) \
  X(url_globals) \
  X(window_message_globals) \
  X(xhr_globals)
// clang-format on
#define DECLARE(table) extern const Member table[]; // NOLINT(bugprone-macro-parentheses)
#define INSTALL(table) install_members(realm_global(), table);
WINDOW_TABLES(DECLARE)

EventTarget window;
static Interface window_interface = {"Window", &event_target_interface};

static Value get_window(const Call *call) { return realm_global(); }
static Value get_event(const Call *call) { return current_event(); }
static Value get_origin(const Call *call) { return make_string(PAGE_ORIGIN); }

// [Replaceable]: assigning makes it an ordinary property.
static Value replace(const Call *call) {
  define(realm_global(), call->member->name, arg(call, 0));
  return UNDEFINED;
}

static const Member window_globals[] = {
    EXPOSE("Window", window_interface),
    GETTER("window", get_window, .is_unforgeable = true),
    GETTER("top", get_window, .is_unforgeable = true),
    LAZY("self", get_window),
    LAZY("parent", get_window),
    LAZY("frames", get_window),
    LAZY("origin", get_origin),
    ACCESSOR("event", get_event, replace),
    {0},
};

void install_window(void) {
  window.wrapper = realm_global();
  global_becomes(&window_interface, &window);
  install_members(realm_global(), window_globals);
  WINDOW_TABLES(INSTALL)
  install_dom();
  install_user_interface();
  realm_hooks.job_threw = report_exception;
  track_rejections_for_window();
}
