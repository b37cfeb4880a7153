// The `node` profile's realm and process.
#pragma once
#include "bindings/page.h"

// Makes the realm's global object Node's.
void install_node(void);
// Loads a built-in module ahead of the snapshot: see src/api/preloads.ts.
void node_preload(const char *name);
// Gets ready to run the scenario as `node FILE` does. The source lasts for the run.
void node_load(ScenarioKind kind, Text source, int major_version);
// The entry file, or one turn of the loop. False when the process has ended.
bool node_take_turn(void);
void node_run(void);
