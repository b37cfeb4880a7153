// The life of the page: parsing, then "the end". https://html.spec.whatwg.org/#the-end
#pragma once
#include "bindings/loading/modules.h"
#include "dom/name.h"
#include "loop/text.h"

// In the order of KINDS in src/api/settings.ts.
typedef enum { KIND_SCRIPT, KIND_MODULE, KIND_HTML } ScenarioKind;

// Queues the loading of a page that holds the scenario. The source lasts for the run.
void page_load(ScenarioKind kind, Text source);

// What loading was waiting for, a script or a style sheet, may have come.
void page_resume(void);
// If true, the graph's libraries have run, and the page goes on in the rest of this task: see loop_pause_before().
bool page_pauses_after_libraries(ModuleGraph *graph);
// The `load` event waits until each of the first has been followed by one of the second.
void page_delay_load(void);
void page_stop_delaying_load(void);

// Whether the `load` event is over.
bool page_has_loaded(void);
// Call when a type of event gets its first listener.
void page_note_listener(Name *type);

// Gives the page's new document the tree that it would have by now.
struct Document;
void page_fill_document(struct Document *document);
