#include "bindings/node/node.h"
#include "bindings/callback.h"
#include "bindings/host.h"
#include "bindings/node/callbacks.h"
#include "bindings/node/entry.h"
#include "bindings/node/rejections.h"
#include "loop/clock.h"
#include "loop/microtasks.h"
#include "loop/node/drain.h"
#include "loop/node/phases.h"
#include "loop/node/thread_pool.h"
#include "loop/node/version.h"

extern const Member abort_globals[], blob_globals[], crypto_globals[], encoding_globals[], fetch_globals[],
    headers_globals[], request_globals[], response_globals[], stream_globals[], timeline_globals[], url_globals[],
    dom_exception_globals[], event_globals[], event_target_globals[], message_globals[], node_timer_globals[],
    performance_globals[], structured_clone_globals[];
extern Interface port_handle_interface;

static Text scenario;
static bool exiting;

static Value next_tick(const Call *call) {
  static WorkKind kind = {{"next-tick"}, run_node_callback};
  Value callback = node_callback_argument(call);
  if (!threw() && !exiting) tick_queue(node_callback_new(&kind, callback, call->count - 1, call->arguments + 1));
  return UNDEFINED;
}

static Value queue_microtask(const Call *call) {
  static WorkKind kinds[] = {{{"queue-microtask"}, run_node_callback}, {{"node-internal"}, run_node_callback}};
  Value callback = node_callback_argument(call);
  if (!threw()) microtasks_queue(node_callback_new(&kinds[call->magic], callback, 0, NULL));
  return UNDEFINED;
}

static Value submit_to_pool(const Call *call) {
  static WorkKind kind = {{"io-callback"}, run_node_callback};
  Work *completion = node_callback_new(&kind, arg(call, 0), 0, NULL);
  completion->callback = site_of_function(arg(call, 1));
  Latency latency = QUICK_REQUEST;
  if (is_number(arg(call, 2))) latency.usual += MS(to_number(arg(call, 2)));
  if (is_null(arg(call, 2)) && shortcut_applies(SHORTCUT_TRIPS)) latency = (Latency){0};
  thread_pool_submit(completion, latency);
  return UNDEFINED;
}

static Value note_trips_matter(const Call *call) {
  shortcut_rule_out(SHORTCUT_TRIPS);
  return UNDEFINED;
}

static Value block(const Call *call) {
  clock_spend(MS(to_number(arg(call, 0))));
  return UNDEFINED;
}

static Value begin_exit(const Call *call) {
  exiting = true;
  return UNDEFINED;
}

static Value note(const Call *call) {
  report_note("%s", to_text(arg(call, 0)).data);
  return UNDEFINED;
}

static Value end_process(const Call *call) { host_abandon_run(); }
static Value read_clock(const Call *call) { return make_number((double)clock_read()); }
static Value get_start(const Call *call) { return make_number((double)clock_show((Instant){0})); }
static Value get_version(const Call *call) { return make_int(node_version.major); }
static Value get_context(const Call *call) { return continuation_data(); }
static Value in_context(const Call *call) { return continuation_bind_to(arg(call, 0), arg(call, 1)); }
static Value get_source(const Call *call) { return make_text(scenario); }

// See NodeNatives in src/guest/node/host.ts.
static const Member natives[] = {
    STATIC("nextTick", 0, next_tick),
    STATIC("queueMicrotask", 0, queue_microtask),
    STATIC("internalMicrotask", 1, queue_microtask, .magic = 1),
    STATIC("onPool", 1, submit_to_pool),
    STATIC("noteTripsMatter", 0, note_trips_matter),
    STATIC("block", 1, block),
    STATIC("context", 0, get_context),
    STATIC("inContext", 2, in_context),
    STATIC("beginExit", 0, begin_exit),
    STATIC("endProcess", 0, end_process),
    STATIC("note", 1, note),
    STATIC("nanoseconds", 0, read_clock),
    STATIC("startNanoseconds", 0, get_start),
    STATIC("namedVersion", 0, get_version),
    STATIC("source", 0, get_source),
    EXPOSE("PortHandle", port_handle_interface),
    {0},
};

// Node's EventTarget throws a listener's exception, or the rejection of its promise, again in a tick.
static void after_listener(Value result) {
  if (threw())
    call_node_guest("throwInTick", ARGS(catch_exception()));
  else if (is_object(result))
    call_node_guest("watchListenerResult", ARGS(result));
}

static void job_threw(Value exception) { node_uncaught(exception, ENTRY_EXCEPTION, position_of_exception(exception)); }

void install_node(void) {
  const Member *tables[] = {
      abort_globals,      blob_globals,          crypto_globals,          encoding_globals,     fetch_globals,
      headers_globals,    request_globals,       response_globals,        stream_globals,       timeline_globals,
      url_globals,        dom_exception_globals, event_globals,           event_target_globals, message_globals,
      node_timer_globals, performance_globals,   structured_clone_globals};
  for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) install_members(realm_global(), tables[i]);
  install_members(guest_natives(), natives);
  load_node_guest(guest_natives());
  realm_hooks.job_threw = job_threw;
  replace_callback_clean_up(after_listener);
  track_rejections_for_node();
}

void node_preload(const char *name) { call_node_guest("preload", ARGS(make_string(name))); }

static void emit_before_exit(Work *work) {
  call_node_guest("emitBeforeExit", 0, NULL);
  node_catch_uncaught();
}

static void emit_exit(Work *work) {
  call_node_guest("emitExit", 0, NULL);
  node_catch_uncaught();
}

static void emit_when_loop_is_empty(const char *event, WorkKind *kind) {
  static Label queue = {"process"}, rule = {"loop-is-empty"};
  if (!to_bool(call_node_guest("listensTo", ARGS(make_string(event))))) return;
  Work work = {kind};
  node_enter_phase("exit");
  node_announce_task(&work, &queue, NOT_WAITING);
  node_run_and_drain(&work, &rule);
}

static Work *entry;

void node_load(ScenarioKind kind, Text source, int major_version) {
  scenario = source;
  node_version_select(major_version);
  if (major_version) call_node_guest("hideLaterBuiltIns", 0, NULL);
  entry = node_entry(kind, source);
}

static bool go_on_or_exit(void) {
  static WorkKind before_exit = {{"before-exit"}, emit_before_exit}, exit = {{"exit"}, emit_exit};
  emit_when_loop_is_empty("beforeExit", &before_exit);
  if (node_loop_is_alive()) return true;
  if (node_entry_is_unsettled()) call_node_guest("giveUpOnModule", 0, NULL);
  emit_when_loop_is_empty("exit", &exit);
  return false;
}

bool node_take_turn(void) {
  if (entry) {
    node_loop_start(entry);
    entry = NULL;
    return true;
  }
  LoopState state = node_loop_take_turn();
  if (state == LOOP_IS_STUCK) report_note("Node never exits here: an open port with a listener keeps it alive.");
  return state == LOOP_IS_EMPTY ? go_on_or_exit() : state == LOOP_GOES_ON;
}

void node_run(void) {
  while (node_take_turn()) continue;
}
