#include "bindings/node/entry.h"
#include "bindings/host.h"
#include "bindings/node/callbacks.h"
#include "loop/memory.h"
#include "loop/microtasks.h"
#include "loop/node/drain.h"
#include "loop/node/thread_pool.h"
#include "loop/node/version.h"

static Text scenario;
static Value evaluation = UNDEFINED, wrapper, syntax_error;

bool node_entry_is_unsettled(void) { return promise_state(evaluation) == PROMISE_PENDING; }

// Returns the name of a file's module, or of one that exports the members of a built-in. It is compiled on first use.
static Value resolve_import(Text referrer, Text specifier) {
  Value wanted = call_node_guest("describeImport", ARGS(make_text(specifier), make_text(referrer)));
  Value name = property(wanted, "name"), source = property(wanted, "source");
  Module *module = is_string(source) ? module_compile(to_text(source), to_text(name).data, (Position){0}) : NULL;
  if (module) call_function(property(wanted, "fillMeta"), UNDEFINED, ARGS(module_meta(module)));
  return name;
}

// Returns the promise of the evaluation, and a namespace whose `namespace` is that of the module.
static Value evaluate_import(const Call *call) {
  Value source = concatenate(text_of("export * as namespace from "), to_text(to_json(arg(call, 0))));
  Module *module = module_compile(to_text(source), NO_FILE, (Position){0});
  if (!module) return UNDEFINED;
  Value both = make_array();
  append(both, module_evaluate(module));
  if (!threw()) append(both, module_namespace(module));
  return both;
}

static void import_dynamically(Value referrer, Value specifier, const Value settle[2]) {
  Value evaluate = make_closure(evaluate_import, UNDEFINED);
  call_node_guest("importDynamically", ARGS(specifier, referrer, evaluate, settle[0], settle[1]));
}

static void fail_to_compile(void) {
  Value error = catch_exception();
  node_uncaught(error, ENTRY_SYNTAX, position_of_exception(error));
}

// Ahead of the first turn, so that a search can start all of its runs from a snapshot in which that is done.
static void compile_commonjs(void) {
  static const char header[] = "(function (exports, require, module, __filename, __dirname) {";
  Text opened = to_text(concatenate(text_of(header), scenario));
  Text wrapped = to_text(concatenate(opened, text_of("\n})")));
  char *text = mem_copy_text(wrapped.data, wrapped.length), *body = text + strlen(header);
  if (body[0] == '#' && body[1] == '!') body[0] = body[1] = '/';
  realm_discount_columns(strlen(header));
  wrapper = value_keep(script_run(script_compile((Text){text, wrapped.length}, SCENARIO_FILE, (Position){0})));
  mem_free(text);
  if (threw()) syntax_error = value_keep(catch_exception());
}

static void run_commonjs(Work *work) {
  if (syntax_error) return node_uncaught(syntax_error, ENTRY_SYNTAX, position_of_exception(syntax_error));
  call_node_guest("runCommonJs", ARGS(wrapper));
  node_catch_uncaught();
}

// Node reports it as a rejection, but to the listeners for exceptions.
static Value fail_to_evaluate(const Call *call) {
  node_uncaught(arg(call, 0), ENTRY_REJECTION, position_of_exception(arg(call, 0)));
  return UNDEFINED;
}

static void evaluate_module(Work *work) {
  Module *module = module_compile(scenario, SCENARIO_FILE, (Position){0});
  if (!module) return fail_to_compile();
  call_node_guest("fillImportMeta", ARGS(module_meta(module)));
  evaluation = value_keep(module_evaluate(module));
  if (threw()) return fail_to_compile();
  promise_react(evaluation, UNDEFINED, call_node_guest("afterLoader", ARGS(make_closure(fail_to_evaluate, UNDEFINED))));
}

// The loader is an async function, so the module runs inside a microtask, and its microtasks come before its ticks.
static void link_module(Work *work) {
  static WorkKind kind = {{"module"}, evaluate_module};
  static Work job = {&kind};
  microtasks_queue(&job);
}

static void read_module(Work *work) {
  static WorkKind kind = {{"module-link"}, link_module};
  static Work reading = {&kind};
  thread_pool_submit(&reading, (Latency){0});
}

Work *node_entry(ScenarioKind kind, Text source) {
  static WorkKind script = {{"script"}, run_commonjs}, link = {{"module-link"}, link_module},
                  read = {{"module-read"}, read_module};
  static Work entry;
  if (kind == KIND_HTML) cut_unsupported("HTML pages under Node: choose a browser profile");
  scenario = source;
  realm_hooks.resolve_module = resolve_import;
  realm_hooks.import_dynamically = import_dynamically;
  if (kind == KIND_SCRIPT) compile_commonjs();
  entry.kind = kind == KIND_SCRIPT ? &script : node_version.reads_module_on_pool ? &read : &link;
  return &entry;
}
