// The JavaScript realm: scripts, modules, promises and positions.
#pragma once
#include "engine/interface.h"
#include "loop/work.h"

// The file name of the scenario's own text. Inline modules, which need distinct names, add "#" and a number.
#define SCENARIO_FILE "scenario"
// Code with no place in any file, such as a timer's string.
#define NO_FILE "<input>"

typedef struct Module Module;

// How code comes upon a property. A probe asks only whether it is there, or for its type.
typedef enum { ACCESS_PROBE, ACCESS_READ, ACCESS_VARIABLE, ACCESS_WRITE } Access;

// What the engine asks of the bindings. Any may be NULL.
typedef struct {
  void (*promise_rejected)(Value promise); // with no handler
  void (*rejection_handled)(Value promise);
  void (*job_threw)(Value exception);
  // Called when the global object, a platform object, or an interface's prototype or constructor lacks a property.
  // Returns a value for it, or ABSENT. A write must get ABSENT, and goes ahead.
  Value (*missing_property)(Value object, Value name, Access access);
  // The name of an already compiled module; or it throws.
  Value (*resolve_module)(Text referrer, Text specifier);
  // import(). `settle` holds the resolve and reject functions of its promise.
  void (*import_dynamically)(Value referrer, Value specifier, const Value settle[2]);
  // A native function is returning, and has raised `realm_deferred_count` above `from`. This brings it back down.
  void (*run_deferred)(uint32_t from);
} RealmHooks;
extern RealmHooks realm_hooks;
// Counts what must run just before the native function that asked for it returns: custom element reactions.
extern uint32_t realm_deferred_count;

void realm_create(void);
// Call at the start of each run.
void realm_start(uint32_t random_seed, double epoch_ms);
// From now on the trace also gets line steps and promises. Nothing else about the run changes.
void realm_trace_in_detail(void);
double realm_epoch_ms(void);
bool realm_used_random(void);
void realm_forget_random_use(void);
// From the generator behind Math.random().
uint64_t realm_random_bits(void);
Value realm_global(void);
// Whether any JavaScript function is running.
bool realm_is_running_script(void);

// `start` is where the source begins in its file. A syntax error is thrown.
Value script_compile(Text source, const char *file, Position start);
Value script_run(Value compiled);
// The first line of the scenario begins with this many columns of a wrapper, which positions leave out.
void realm_discount_columns(uint32_t count);
// Runs trusted code of our own, which has no positions, and returns its value.
Value script_run_internal(Text source);

// NULL, with an exception, for a syntax error. Imports are not loaded.
Module *module_compile(Text source, const char *name, Position start);
// The specifiers that it imports, as an array.
Value module_requests(Module *module);
// Links through resolve_module, which may throw, and evaluates. Returns the promise of that.
Value module_evaluate(Module *module);
Value module_namespace(Module *module);
Value module_meta(Module *module);

// A promise with its functions, all three kept. Settling releases the functions, and settling again does nothing.
typedef struct {
  Value promise, resolve, reject;
} Deferred;
Deferred deferred_new(void);
void deferred_resolve(Deferred *deferred, Value value);
void deferred_reject(Deferred *deferred, Value reason);
// Whether resolving it with a response of this status would do nothing but ask for the body, whenever that happened.
bool deferred_only_leads_to_body(const Deferred *deferred, int status);

typedef enum { NOT_A_PROMISE = -1, PROMISE_PENDING, PROMISE_FULFILLED, PROMISE_REJECTED } PromiseState;
PromiseState promise_state(Value value);
Value promise_result(Value promise);
bool promise_is_handled(Value promise);
void promise_mark_handled(Value promise);
// A flag for the bindings: the user has been told that this rejection is unhandled.
void promise_mark_reported(Value promise);
bool promise_was_reported(Value promise);
// Web IDL's "react": like `then`, but it reads no property and makes no promise. Either function may be undefined.
void promise_react(Value promise, Value on_fulfilled, Value on_rejected);

// A value that a call hands on to the promise reactions that it registers, and they to theirs. Usually undefined.
Value continuation_data(void);
// `function`, made to run with `data`.
Value continuation_bind_to(Value function, Value data);
// `function`, made to run with the present data, if the engine's microtasks pass it on.
Value continuation_bind(Value function);

// src/api/origins.ts has the same rule.
bool is_library_file(const char *file);
// Where a function begins; zero for one that is not the scenario's.
Site site_of_function(Value function);
// Where an error was made, or else where the last `throw` was.
Position position_of_exception(Value exception);
// The engine's own name for the kind of object, which scripts cannot fake: "Map", "Date", "Object"...
Value class_name_of(Value object);
// ABSENT unless it is a small tree of plain objects and arrays. It runs no script.
Value copy_of_plain_data(Value value);
void detach_array_buffer(Value buffer);
// Adds a string to the entry that the report is writing.
void report_append_string(Value string);
