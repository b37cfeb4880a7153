#include "bindings/page.h"
#include "bindings/callback.h"
#include "bindings/dom/document.h"
#include "bindings/dom/markup.h"
#include "bindings/input/user_input.h"
#include "bindings/loading/modules.h"
#include "bindings/loading/parser.h"
#include "bindings/loading/script.h"
#include "bindings/window.h"
#include "loop/batches.h"
#include "loop/cut.h"
#include "loop/loop.h"
#include "loop/microtasks.h"
#include "loop/priorities.h"
#include "loop/profile.h"
#include "loop/report.h"

typedef enum { PARSING, PARSED, RUNNING_DEFERRED, ANNOUNCING_CONTENT, AWAITING_RESOURCES, COMPLETE } Stage;

static ScenarioKind scenario_kind;
static Text scenario_source;
static Stage stage;
static uint32_t load_delays;
static bool is_advancing;

// A scenario that is only a script gets no document, and no script element, until it asks for one.
static bool is_in_lone_script;
static Value lone_script, lone_syntax_error;
static ModuleGraph lone_module;

void page_fill_document(Document *document) {
  if (scenario_kind == KIND_HTML) return;
  document_add_skeleton(document);
  Element *script = (Element *)append_html_element(&document_body(document)->node, NAME("script"));
  script_disable(script);
  if (scenario_kind == KIND_MODULE) attribute_set(script, NAME("type"), text_of("module"));
  tree_replace_all_with_text(&script->node, scenario_source);
  if (is_in_lone_script) current_script = (Element *)script;
  value_keep(node_object(script));
}

// Ahead of the first task, so that a search can start all of its runs from a snapshot in which that is done.
static void compile_lone_script(void) {
  lone_script = value_keep(script_compile(scenario_source, SCENARIO_FILE, (Position){0}));
  if (threw()) lone_syntax_error = value_keep(catch_exception());
}

static void run_lone_script(void) {
  is_in_lone_script = true;
  run_compiled_script(lone_syntax_error ? throw_value(lone_syntax_error) : lone_script);
  is_in_lone_script = false;
  current_script = NULL;
}

static bool is_heard(Name *type) {
  Document *document = page_document_if_built();
  return target_listens_to(&window, type) || (document && target_listens_to(&document->node.target, type));
}

static void fire_at_document(Name *type, EventFlags flags) {
  if (is_heard(type)) fire_plain_event(&page_document()->node.target, type, flags);
}

static void enter_stage(Stage next) {
  stage = next;
  fire_at_document(NAME("readystatechange"), 0);
}

static Interface transition_event_interface =
    EVENT_INTERFACE("PageTransitionEvent", event_interface, EVENT_FIELD("persisted", 0, FIELD_BOOL));

// These events go to the window, but name the document as their target.
static void fire_for_document(Interface *interface, Name *type, EventFlags flags) {
  if (!target_listens_to(&window, type)) return;
  ScriptEvent *event = event_new(interface, type, flags);
  event->event.target_override = &page_document()->node.target;
  event_fire(&window, event);
}

static bool has_loaded;

bool page_has_loaded(void) {
  shortcut_rule_out(SHORTCUT_LOAD);
  return has_loaded;
}

void page_note_listener(Name *type) {
  if (type == NAME("DOMContentLoaded") || type == NAME("readystatechange") || type == NAME("load") ||
      type == NAME("pageshow"))
    shortcut_rule_out(SHORTCUT_LOAD);
}

static Shortcut runs_no_script(Work *work) {
  return scenario_kind == KIND_MODULE || has_deferred_scripts() ? NO_SHORTCUT : SHORTCUT_LOAD;
}

static void complete(void) {
  priorities_note_loaded();
  enter_stage(COMPLETE);
  fire_for_document(&event_interface, NAME("load"), 0);
  has_loaded = true;
  fire_for_document(&transition_event_interface, NAME("pageshow"), EVENT_BUBBLES | EVENT_CANCELABLE);
  user_input_start();
  batches_note_microtask(); // the engine has small jobs of its own after a load
}

static void advance(Work *work);
static WorkKind start_kind = {{"script"}, advance}, parse_kind = {{"parse"}, advance},
                end_kind = {{"end-of-parsing"}, advance, runs_no_script},
                content_kind = {{"dom-content-loaded"}, advance, runs_no_script},
                load_kind = {{"load"}, advance, runs_no_script};
static Work task;

// Always false, for the stage that has to wait.
static bool go_on_in_task(WorkKind *kind, Source source) {
  task = (Work){kind};
  task_post(&task, source);
  return false;
}

// The end of the response may come with its last bytes, or a task later. Only what can tell is worth a choice.
static bool ends_in_same_task(void) {
  bool can_tell = has_deferred_scripts() || scenario_kind == KIND_MODULE || is_heard(NAME("DOMContentLoaded")) ||
                  is_heard(NAME("readystatechange")) || is_heard(NAME("load")) || is_heard(NAME("pageshow"));
  bool usually = profile->parsing_ends_in_same_task;
  return can_tell && sources_task_count() && chance_pick(2) ? !usually : usually;
}

static void lone_module_fetched(ModuleGraph *graph) { page_resume(); }

static bool parse(void) {
  ParserStop stop = PARSER_FINISHED;
  if (scenario_kind == KIND_SCRIPT) {
    run_lone_script();
  } else if (scenario_kind == KIND_MODULE) {
    lone_module.done = lone_module_fetched;
    module_graph_from_source(&lone_module, scenario_source, (Position){0});
  } else {
    if (task.kind == &start_kind && !page_document_if_built()) parser_start(page_document());
    stop = parser_continue();
    if (!profile->modules_load_in_microtasks || !has_deferred_scripts()) microtasks_checkpoint();
  }
  if (stop != PARSER_FINISHED) return stop == PARSER_YIELDS && go_on_in_task(&parse_kind, SOURCE_PARSER);
  stage = PARSED;
  return ((scenario_kind != KIND_MODULE || profile->modules_load_in_microtasks) && ends_in_same_task()) ||
         go_on_in_task(&end_kind, SOURCE_PARSER);
}

static void resume(Work *work) { page_resume(); }

bool page_pauses_after_libraries(ModuleGraph *graph) {
  static WorkKind kind = {{"module"}, resume};
  static Work rest;
  if (!module_delivery_is_ending() || !module_graph_run_libraries(graph)) return false;
  rest = (Work){&kind};
  loop_pause_before(&rest);
  return true;
}

static bool run_deferred(void) {
  if (lone_module.fetches_left || page_pauses_after_libraries(&lone_module)) return false;
  if (lone_module.fetch_failed)
    report_note("A module that the scenario imports could not be loaded, so it did not run.");
  if (lone_module.root && !lone_module.fetch_failed) module_graph_run(&lone_module);
  lone_module = (ModuleGraph){0};
  if (!run_deferred_scripts()) return false;
  stage = ANNOUNCING_CONTENT;
  return profile->load_events_share_a_task || go_on_in_task(&content_kind, SOURCE_DOM_MANIPULATION);
}

// False when it has to wait.
static bool take_step(void) {
  switch (stage) {
  case PARSING:
    return parse();
  case PARSED:
    enter_stage(RUNNING_DEFERRED);
    return true;
  case RUNNING_DEFERRED:
    return run_deferred();
  case ANNOUNCING_CONTENT:
    fire_at_document(NAME("DOMContentLoaded"), EVENT_BUBBLES);
    stage = AWAITING_RESOURCES;
    return !load_delays && (profile->load_events_share_a_task || profile->load_follows_content_at_once ||
                            go_on_in_task(&load_kind, SOURCE_DOM_MANIPULATION));
  case AWAITING_RESOURCES:
    if (!load_delays) complete();
    return false;
  default:
    return false;
  }
}

static void advance(Work *work) {
  is_advancing = true;
  while (take_step()) continue;
  is_advancing = false;
}

void page_resume(void) {
  if (!is_advancing && !task_is_queued(&task) && stage <= RUNNING_DEFERRED) advance(NULL);
}

void page_delay_load(void) { load_delays++; }

void page_stop_delaying_load(void) {
  if (!--load_delays && stage == AWAITING_RESOURCES && !task_is_queued(&task))
    go_on_in_task(&load_kind, SOURCE_DOM_MANIPULATION);
}

void page_load(ScenarioKind kind, Text source) {
  scenario_kind = kind;
  scenario_source = source;
  if (kind == KIND_SCRIPT) compile_lone_script();
  go_on_in_task(&start_kind, SOURCE_PARSER);
}

static bool is_page(const Call *call) { return ((Document *)call->self)->window; }
static Value get_current_script(const Call *call) { return node_object(is_page(call) ? current_script : NULL); }

static Value get_ready_state(const Call *call) {
  shortcut_rule_out(SHORTCUT_LOAD);
  return make_string(!is_page(call) || stage == COMPLETE ? "complete" : stage <= PARSED ? "loading" : "interactive");
}

static Value write_markup(const Call *call) {
  Buffer joined = {0};
  for (int i = 0; i < call->count; i++) buffer_add(&joined, to_text(arg(call, i)));
  if (call->magic) buffer_add_string(&joined, "\n");
  Value markup = take_buffer(&joined);
  Element *body = document_body(call->self);
  if (threw() || (is_page(call) && parser_write(markup))) return UNDEFINED;
  if (is_page(call) && is_in_lone_script && body)
    tree_append(&body->node, parse_fragment(call->self, body, to_text(markup), SCRIPTS_RUN));
  else if (!is_page(call) || !current_script || !has_attribute(current_script, NAME("src")))
    cut_unsupported("document.write() after parsing");
  return UNDEFINED;
}

const Member loading_members[] = {
    GETTER("readyState", get_ready_state),
    GETTER("currentScript", get_current_script),
    METHOD("write", 0, write_markup),
    METHOD("writeln", 0, write_markup, .magic = true),
    {0},
};

const Member page_globals[] = {EXPOSE("PageTransitionEvent", transition_event_interface), {0}};
