// The module's exports. src/api/machine.ts is their only caller.
#include "bindings/console.h"
#include "bindings/dom/interfaces.h"
#include "bindings/event_target.h"
#include "bindings/host.h"
#include "bindings/input/user_input.h"
#include "bindings/missing/missing.h"
#include "bindings/node/node.h"
#include "bindings/page.h"
#include "bindings/platform/intl.h"
#include "bindings/structured_clone.h"
#include "bindings/window.h"
#include "engine/realm.h"
#include "loop/clock.h"
#include "loop/frames.h"
#include "loop/limits.h"
#include "loop/loop.h"
#include "loop/priorities.h"
#include "loop/profile.h"
#include "loop/report.h"
#include "loop/shortcuts.h"

#define EXPORT(name) __attribute__((export_name(name)))

// In the order of settingsOf() in src/api/settings.ts.
typedef struct {
  double kind, seed, start_time, clock_skew, frame_rate, has_input, input_policy, work, memory_bytes, horizon_ms, lines,
      node_version, detail, shortcuts, schedule_format;
} Settings;

// In the order of readOutcome() in src/api/report.ts.
typedef struct {
  double status, duration_ms, read_clock, used_random, text, entries, entry_count, trace, trace_length;
} Outcome;

__attribute__((import_module("host"), import_name("abandon"))) _Noreturn void import_abandon(void);
void host_abandon_run(void) { import_abandon(); }

EXPORT("allocate") void *export_allocate(size_t size) { return mem_alloc(size); }

// Builds the world that a snapshot then holds. False if there is no such profile.
EXPORT("prepare") bool export_prepare(const char *profile_name, ScenarioKind kind) {
  if (!profile_select(profile_name)) return false;
  realm_create();
  install_listener_hooks();
  install_console();
  install_structured_clone();
  (profile->runs_libuv ? install_node : install_window)();
  call_function(guest_export("polyfills"), UNDEFINED,
                ARGS(guest_natives(), make_bool(profile->promise_try_keeps_promise),
                     make_bool(profile->from_async_closes_on_failure)));
  if (kind == KIND_HTML && !profile->runs_libuv) prebuild_dom();
  install_intl();
  install_missing_apis();
  if (threw()) cut_run(STATUS_LIMIT, "The realm could not be set up: %s", to_text(catch_exception()).data);
  scope_release(0);
  return true;
}

EXPORT("preload") void export_preload(const char *name) {
  node_preload(name);
  scope_release(0);
}

EXPORT("run")
void export_run(const Settings *settings, const char *source, size_t length, const Answer *answers,
                uint32_t answer_count) {
  mem_set_limit((size_t)settings->memory_bytes);
  limits_start((Limits){(uint64_t)settings->work, MS(settings->horizon_ms), (uint32_t)settings->lines});
  clock_start(settings->clock_skew);
  chance_use_format((ScheduleFormat)settings->schedule_format);
  if (!chance_counts(FORMAT_S2)) profile_rewind_to_s1();
  chance_follow(answers, answer_count);
  frames_set_rate(settings->frame_rate);
  if (settings->has_input != 0) user_input_expect();
  if (settings->input_policy != 0) priorities_use_three_in_four();
  shortcuts_take((unsigned)settings->shortcuts);
  realm_start((uint32_t)settings->seed, settings->start_time);
  if (settings->detail) realm_trace_in_detail();
  if (profile->runs_libuv)
    node_load((ScenarioKind)settings->kind, (Text){source, length}, (int)settings->node_version);
  else
    page_load((ScenarioKind)settings->kind, (Text){source, length});
  if (!path_is_recorded) (profile->runs_libuv ? node_run : loop_run)(); // a search takes the turns itself
}

// For a run that the host's own stack or a trap ended.
EXPORT("overflowed") void export_overflowed(void) {
  report_cut(STATUS_LIMIT, "Something here nests too deeply for the host's stack.", 0);
}

EXPORT("outcome") const Outcome *export_outcome(void) {
  static Outcome outcome;
  Report report = report_so_far();
  Text trace = trace_bytes();
  outcome = (Outcome){report.status,       (double)clock_now().ns / 1e6, clock_was_read(),
                      realm_used_random(), (uintptr_t)report.text,       (uintptr_t)report.entries,
                      report.entry_count,  (uintptr_t)trace.data,        trace.length};
  return &outcome;
}

// The line of the first syntax error, or zero.
EXPORT("syntaxErrorLine") uint32_t export_syntax_error_line(ScenarioKind kind, const char *source, size_t length) {
  limits_start((Limits){.work = 1000000000});
  if (kind == KIND_MODULE)
    module_compile((Text){source, length}, SCENARIO_FILE, (Position){0});
  else
    script_compile((Text){source, length}, SCENARIO_FILE, (Position){0});
  if (!threw()) return 0;
  uint32_t line = position_of_exception(catch_exception()).line;
  return line ? line : 1;
}
