// Fetching graphs of modules, and import(). https://html.spec.whatwg.org/#fetching-scripts
#pragma once
#include "engine/realm.h"

typedef struct ModuleGraph ModuleGraph;

// Its owner embeds it in a larger struct, and sets `done`, which is called in a later task or microtask.
struct ModuleGraph {
  void (*done)(ModuleGraph *graph);
  struct ModuleEntry *root;
  struct Delivery *delivery; // while it is being gathered
  uint32_t number, fetches_left;
  bool fetch_failed, is_deferred;
  Value error; // kept: the first parse or resolution error, or zero
};

void module_graph_fetch(ModuleGraph *graph, Text url);
void module_graph_from_source(ModuleGraph *graph, Text source, Position start);
// Whether the running task has nothing left to do once the graph that it has completed has run.
bool module_delivery_is_ending(void);
// Evaluates the libraries with which the graph's run would begin. False if there are none left.
bool module_graph_run_libraries(ModuleGraph *graph);
// https://html.spec.whatwg.org/#run-a-module-script, for a graph whose fetches have succeeded.
void module_graph_run(ModuleGraph *graph);

// Throws if it is not valid.
void import_map_add(Text json);
// The absolute URL, as a string; or it throws. `referrer` is the name of a script or a module.
Value resolve_specifier(Text referrer, Text specifier);

void install_module_hooks(void);
