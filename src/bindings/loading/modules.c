#include "bindings/loading/modules.h"
#include "bindings/callback.h"
#include "bindings/errors.h"
#include "bindings/network/resource.h"
#include "dom/strings.h"
#include "loop/loop.h"
#include "loop/meter.h"
#include "loop/microtasks.h"
#include "loop/profile.h"
#include <stdio.h>

// A row of the module map. It lasts for the run.
typedef struct ModuleEntry {
  Work work;
  struct ModuleEntry *next;
  Name *url;
  Resource resource;
  bool is_fetching, is_project_file, ran_early, was_imported;
  const struct Delivery *last_delivery;
  Module *module;            // NULL if it could not be fetched or parsed
  Value error, dependencies; // kept; the second is an array of URLs
  VECTOR(ModuleGraph *) waiting;
  VECTOR(uint32_t) seen_by; // the numbers of graphs that are being fetched
} ModuleEntry;

typedef struct {
  Work work;
  ModuleGraph *graph;
  ModuleEntry *entry;
  int microtasks_left;
} Hop;

// The files of a project that one graph needs. A latency for each would only multiply the search: the graph waits for
// the slowest, so one latency covers every case.
typedef struct Delivery {
  Work work;
  ModuleGraph *graph;
  VECTOR(ModuleEntry *) entries;
  Latency latency;
} Delivery;

// Fetching from a local server and scanning, in Chromium.
enum { NANOS_PER_BYTE = 20 };
enum { DEEPEST_LIBRARY = 8 };
// What a loader that is written with promises takes for one module.
enum { LOADER_MICROTASKS = 3 };

static ModuleEntry *entries;
static bool is_delivery_ending;

static ModuleEntry *entry_new(Name *url) {
  ModuleEntry *entry = NEW(ModuleEntry);
  entry->url = url;
  entry->next = entries;
  return entries = entry;
}

static Value resolve_for_meta(const Call *call) {
  return resolve_specifier(to_text(call->data), to_text(arg(call, 0)));
}

static void compile(ModuleEntry *entry, Text source, Position start) {
  Text name = entry->url->text;
  entry->module = module_compile(source, name.data, start);
  entry->dependencies = value_keep(make_array());
  Value requests = entry->module ? module_requests(entry->module) : UNDEFINED;
  for (uint32_t i = 0; !threw() && i < length_of(requests); i++)
    append(entry->dependencies, resolve_specifier(name, to_text(property_at(requests, i))));
  if (threw()) {
    entry->error = value_keep(catch_exception());
    return;
  }
  define(module_meta(entry->module), "url", make_text(text_has(name, ':') ? name : page_url()));
  define(module_meta(entry->module), "resolve", make_closure(resolve_for_meta, make_text(name)));
}

static void arrive(Work *work);
static void deliver_later(ModuleEntry *entry, ModuleGraph *graph);

static ModuleEntry *entry_for(Name *url, ModuleGraph *graph) {
  static WorkKind kind = {{"module-fetched"}, arrive};
  for (ModuleEntry *entry = entries; entry; entry = entry->next, meter_add(1))
    if (entry->url == url) return entry;
  ModuleEntry *entry = entry_new(url);
  entry->work.kind = &kind;
  entry->is_fetching = true;
  entry->resource = resource_get(url->text);
  entry->is_project_file = to_bool(property(entry->resource.head, "projectFile"));
  if (entry->is_project_file)
    deliver_later(entry, graph);
  else
    resource_deliver(&entry->resource, &entry->work);
  return entry;
}

static uint32_t dependency_count(const ModuleEntry *entry) {
  return entry->module && !entry->error ? length_of(entry->dependencies) : 0;
}

static ModuleEntry *dependency_of(const ModuleEntry *entry, uint32_t index, ModuleGraph *graph) {
  return entry_for(name_of(to_text(property_at(entry->dependencies, index))), graph);
}

static bool is_new_to(ModuleEntry *entry, const ModuleGraph *graph) {
  for (uint32_t i = entry->seen_by.count; i-- > 0; meter_add(1))
    if (entry->seen_by.items[i] == graph->number) return false;
  vector_push(&entry->seen_by, graph->number);
  return true;
}

static void wait_for(ModuleEntry *entry, ModuleGraph *graph) {
  graph->fetches_left++;
  vector_push(&entry->waiting, graph);
}

// Goes through what is already there, from an entry that is, and waits for the rest.
static void descend(ModuleGraph *graph, ModuleEntry *entry) {
  VECTOR(ModuleEntry *) left = {0};
  for (;; entry = left.items[--left.count]) {
    if (entry->error && !graph->error) graph->error = entry->error;
    graph->fetch_failed |= !entry->module && !entry->error;
    for (uint32_t i = 0; i < dependency_count(entry); i++) {
      ModuleEntry *dependency = dependency_of(entry, i, graph);
      if (!is_new_to(dependency, graph)) continue;
      if (dependency->is_fetching)
        wait_for(dependency, graph);
      else
        vector_push(&left, dependency);
    }
    if (!left.count) break;
  }
  vector_free(&left);
  if (!--graph->fetches_left) graph->done(graph);
}

static void run_hop(Work *work) {
  Hop hop = *(Hop *)work;
  if (--((Hop *)work)->microtasks_left > 0) return microtasks_queue(work);
  mem_free(work);
  descend(hop.graph, hop.entry);
}

static void descend_later(ModuleGraph *graph, ModuleEntry *entry) {
  static WorkKind kind = {{"module-ready"}, run_hop};
  Hop *hop = NEW(Hop);
  *hop = (Hop){{&kind}, graph, entry, profile->modules_load_in_microtasks ? LOADER_MICROTASKS : 0};
  if (hop->microtasks_left)
    microtasks_queue(&hop->work);
  else
    task_post(&hop->work, SOURCE_NETWORK);
}

static void compile_resource(ModuleEntry *entry) {
  if (resource_is_ok(&entry->resource) && resource_is_javascript(&entry->resource))
    compile(entry, entry->resource.body, (Position){0});
  resource_release(&entry->resource);
}

static void wake_graphs(ModuleEntry *entry, bool later) {
  for (uint32_t i = 0; i < entry->waiting.count; i++) (later ? descend_later : descend)(entry->waiting.items[i], entry);
  vector_free(&entry->waiting);
}

static void arrive(Work *work) {
  ModuleEntry *entry = (ModuleEntry *)work;
  compile_resource(entry);
  entry->is_fetching = false;
  wake_graphs(entry, profile->modules_load_in_microtasks);
}

static void finish_delivery(Work *work) {
  Delivery *delivery = (Delivery *)work;
  is_delivery_ending = true;
  for (uint32_t i = 0; i < delivery->entries.count; i++) {
    ModuleEntry *entry = delivery->entries.items[i];
    entry->is_fetching = false;
    for (uint32_t j = 0; j < entry->waiting.count; j++)
      is_delivery_ending &= entry->waiting.items[j] == delivery->graph;
  }
  for (uint32_t i = 0; i < delivery->entries.count; i++) wake_graphs(delivery->entries.items[i], false);
  is_delivery_ending = false;
  vector_free(&delivery->entries);
}

bool module_delivery_is_ending(void) { return is_delivery_ending; }

static void send_delivery(Work *work) {
  static WorkKind kind = {{"modules-fetched"}, finish_delivery};
  *work = (Work){&kind};
  task_post_after(work, SOURCE_NETWORK, ((Delivery *)work)->latency);
}

// Compiling comes before the choice of the latency, so that a search does it once.
static void pack_delivery(Work *work) {
  static WorkKind kind = {{"modules-requested"}, send_delivery};
  Delivery *delivery = (Delivery *)work;
  for (uint32_t i = 0, level_end = 0; i < delivery->entries.count; i++) {
    if (i == level_end) { // each level of imports is one more round trip
      level_end = delivery->entries.count;
      if (i) delivery->latency.usual += profile->network.usual;
    }
    ModuleEntry *entry = delivery->entries.items[i];
    delivery->latency.usual += (Nanos)entry->resource.body.length * NANOS_PER_BYTE;
    if (entry->resource.head) compile_resource(entry);
    for (uint32_t j = 0; j < dependency_count(entry); j++) {
      ModuleEntry *dependency = dependency_of(entry, j, delivery->graph);
      if (dependency->is_project_file && dependency->is_fetching) deliver_later(dependency, delivery->graph);
    }
  }
  delivery->graph->delivery = NULL;
  *work = (Work){&kind};
  loop_pause_before(work);
}

static void deliver_later(ModuleEntry *entry, ModuleGraph *graph) {
  static WorkKind kind = {{"modules-found"}, pack_delivery};
  if (!graph->delivery) {
    graph->delivery = NEW(Delivery);
    *graph->delivery = (Delivery){{&kind}, graph, .latency = profile->network};
    task_post(&graph->delivery->work, SOURCE_NETWORK);
  }
  if (entry->last_delivery != graph->delivery) vector_push(&graph->delivery->entries, entry);
  entry->last_delivery = graph->delivery;
}

// Even a graph that needs no fetch usually takes a turn.
static void start_graph(ModuleGraph *graph, ModuleEntry *root) {
  static uint32_t started;
  graph->root = root;
  graph->number = ++started;
  if (root->is_fetching) return wait_for(root, graph);
  graph->fetches_left = 1;
  if (graph->is_deferred && profile->ready_modules_take_no_turn) return descend(graph, root);
  descend_later(graph, root);
}

void module_graph_fetch(ModuleGraph *graph, Text url) { start_graph(graph, entry_for(name_of(url), graph)); }

void module_graph_from_source(ModuleGraph *graph, Text source, Position start) {
  static uint32_t count;
  char name[32];
  snprintf(name, sizeof name, SCENARIO_FILE "#%u", ++count);
  ModuleEntry *entry = entry_new(name_of(text_of(name)));
  compile(entry, source, start);
  start_graph(graph, entry);
}

static Value report_failure(const Call *call) {
  report_exception(arg(call, 0));
  return UNDEFINED;
}

bool module_graph_run_libraries(ModuleGraph *graph) {
  bool has_run = false, was_random = realm_used_random();
  ModuleEntry *entry = graph->error || graph->fetch_failed ? NULL : graph->root;
  // The walk of evaluation, as far as the first of the user's modules to finish. It is bounded because of cycles.
  for (uint32_t i = 0, depth = 0; entry && i < dependency_count(entry) && depth < DEEPEST_LIBRARY;) {
    ModuleEntry *dependency = dependency_of(entry, i++, graph);
    if (!dependency->is_project_file || !is_library_file(dependency->url->text.data)) {
      entry = dependency;
      i = 0;
      depth++;
    } else if (!dependency->ran_early) {
      has_run = dependency->ran_early = true;
      Value evaluation = module_evaluate(dependency->module);
      if (threw()) {
        catch_exception(); // the graph's own run meets it again
        break;
      }
      promise_mark_handled(evaluation);
      if (promise_state(evaluation) == PROMISE_REJECTED) break;
    }
  }
  // A library that is loading draws random numbers to make unique names, as React does. No order depends on those.
  if (!was_random) realm_forget_random_use();
  return has_run;
}

static Value record_failure(const Call *call) {
  record_error(arg(call, 0), ENTRY_EXCEPTION, position_of_exception(arg(call, 0)));
  return UNDEFINED;
}

static void evaluate_in_turn(Value urls, bool has_awaited);

static Value go_on_evaluating(const Call *call) {
  evaluate_in_turn(call->data, true);
  return UNDEFINED;
}

// `urls` is a stack of the modules that are left.
static void evaluate_in_turn(Value urls, bool has_awaited) {
  for (uint32_t left = length_of(urls); left-- > 0;) {
    Value evaluation = module_evaluate(entry_for(to_name(property_at(urls, left)), NULL)->module);
    if (threw()) return;
    PromiseState state = promise_state(evaluation);
    if (state == PROMISE_FULFILLED && !has_awaited) continue;
    if (state == PROMISE_REJECTED && !has_awaited && profile->ignores_late_module_failure) {
      promise_mark_handled(evaluation);
      throw_value(promise_result(evaluation));
      return;
    }
    Value rest = make_array();
    for (uint32_t i = 0; i < left; i++) append(rest, property_at(urls, i));
    bool is_ignored = state == PROMISE_PENDING && profile->ignores_late_module_failure;
    promise_react(evaluation, left ? make_closure(go_on_evaluating, rest) : UNDEFINED,
                  make_closure(is_ignored ? record_failure : report_failure, UNDEFINED));
    return;
  }
}

// Nothing can import an inline module, so evaluating its imports apart cannot disturb a cycle.
static void evaluate(const ModuleEntry *root) {
  Value urls = make_array();
  append(urls, name_string(root->url));
  if (profile->awaits_each_import && !text_has(root->url->text, ':'))
    for (uint32_t i = length_of(root->dependencies); i-- > 0;) append(urls, property_at(root->dependencies, i));
  evaluate_in_turn(urls, false);
}

void module_graph_run(ModuleGraph *graph) {
  if (graph->error) {
    report_exception_at(graph->error, ENTRY_SYNTAX, position_of_exception(graph->error));
  } else {
    evaluate(graph->root);
  }
  clean_up_after_script();
}

typedef struct {
  ModuleGraph graph;
  Value resolve, reject;
  Work last_task;
} Import;

static Value resolve_with_namespace(const Call *call) {
  return call_function(property_at(call->data, 0), UNDEFINED, ARGS(property_at(call->data, 1)));
}

static void finish_import(ModuleGraph *graph) {
  Value resolve = value_lend(((Import *)graph)->resolve), reject = value_lend(((Import *)graph)->reject);
  Module *module = graph->root->module;
  bool skips_await = graph->root->was_imported && profile->import_skips_running_await;
  graph->root->was_imported = true;
  if (graph->fetch_failed)
    throw_type_error("Failed to fetch dynamically imported module: %s", graph->root->url->text.data);
  if (graph->error) throw_value(graph->error);
  mem_free(graph);
  Value evaluation = threw() ? UNDEFINED : module_evaluate(module);
  if (threw()) {
    invoke_callback(reject, UNDEFINED, ARGS(catch_exception()));
    return;
  }
  promise_mark_handled(evaluation);
  clean_up_after_script();
  Value pair = make_array();
  append(pair, resolve);
  append(pair, module_namespace(module));
  if (skips_await && promise_state(evaluation) == PROMISE_PENDING)
    call_function(resolve, UNDEFINED, ARGS(module_namespace(module)));
  else
    promise_react(evaluation, make_closure(resolve_with_namespace, pair), reject);
  clean_up_after_script();
}

static void run_last_task(Work *work) { finish_import((ModuleGraph *)((char *)work - offsetof(Import, last_task))); }

static void import_fetched(ModuleGraph *graph) {
  static WorkKind kind = {{"module-ready"}, run_last_task};
  if (!profile->import_takes_extra_task) return finish_import(graph);
  ((Import *)graph)->last_task.kind = &kind;
  task_post(&((Import *)graph)->last_task, SOURCE_NETWORK);
}

static void import_dynamically(Value referrer, Value specifier, const Value settle[2]) {
  Value url = resolve_specifier(to_text(referrer), to_text(specifier));
  if (threw()) {
    call_function(settle[1], UNDEFINED, ARGS(catch_exception()));
    return;
  }
  Import *import = NEW(Import);
  *import = (Import){{import_fetched}, value_keep(settle[0]), value_keep(settle[1])};
  ModuleEntry *root = entry_for(to_name(url), &import->graph);
  start_graph(&import->graph, root);
}

void install_module_hooks(void) {
  realm_hooks.resolve_module = resolve_specifier;
  realm_hooks.import_dynamically = import_dynamically;
}
