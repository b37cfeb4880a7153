#include "bindings/loading/script.h"
#include "bindings/callback.h"
#include "bindings/dom/interfaces.h"
#include "bindings/dom/reflect.h"
#include "bindings/loading/modules.h"
#include "bindings/loading/subresource.h"
#include "bindings/page.h"
#include "loop/profile.h"

typedef struct {
  Element element;
  bool already_started, parser_inserted, is_not_forced_async;
} Script;

typedef enum { CLASSIC, MODULE, IMPORT_MAP, DATA_BLOCK } ScriptType;
typedef enum { BLOCKS_PARSER, AFTER_PARSING, IN_ORDER, WHEN_READY } Timing;

// A script that cannot run at once.
typedef struct Pending {
  Work work;
  ModuleGraph graph;
  struct Pending *next;
  Script *script; // kept
  ScriptType type;
  Timing timing;
  Name *url; // NULL for an inline script
  Resource resource;
  Position start;
  bool is_ready;
} Pending;

extern const ElementKind script_kind;
Element *current_script;
static struct { Pending *first, *last; } queues[WHEN_READY];

void script_disable(Element *element) {
  if (element->kind == &script_kind) ((Script *)element)->already_started = true;
}

void script_mark_parser_inserted(Element *element) {
  if (element->kind == &script_kind)
    ((Script *)element)->parser_inserted = ((Script *)element)->is_not_forced_async = true;
}

static ScriptType type_of(const Element *element) {
  Text given = attribute_get(element, NAME("type")), type = text_trim(given);
  if (!given.length) return CLASSIC;
  Name *lower = name_in_lower_case(type);
  if (lower == NAME("module")) return MODULE;
  if (lower == NAME("importmap")) return IMPORT_MAP;
  Text classic = text_of("text/javascript application/javascript text/ecmascript application/ecmascript "
                         "application/x-javascript text/x-javascript text/jscript");
  return has_token(classic, lower->text) ? CLASSIC : DATA_BLOCK;
}

static bool is_async(const Script *script) {
  return !script->is_not_forced_async || has_attribute(&script->element, NAME("async"));
}

static void run_classic(Script *script, Text source, const char *file, Position start) {
  Element *outer = current_script;
  Node *scope = script->element.node.scope;
  current_script = scope && scope->is_shadow_root ? NULL : &script->element;
  value_lend(value_keep(node_object(script)));
  run_classic_script(source, file, start);
  current_script = outer;
}

static void run_inline(Script *script, Position start) {
  Buffer source = {0};
  add_child_text(&source, &script->element.node);
  if (type_of(&script->element) == IMPORT_MAP) {
    import_map_add(to_text(make_text(buffer_text(&source))));
    clean_up_after_script();
  } else {
    run_classic(script, buffer_text(&source), start.line ? SCENARIO_FILE : NO_FILE, start);
  }
  vector_free(&source);
}

// https://html.spec.whatwg.org/#execute-the-script-element
static void execute(Pending *pending) {
  Script *script = pending->script;
  value_lend(node_object(script));
  bool failed =
      pending->type == MODULE ? pending->graph.fetch_failed : pending->url && !resource_is_ok(&pending->resource);
  if (!failed && pending->type == MODULE)
    module_graph_run(&pending->graph);
  else if (!failed && pending->url)
    run_classic(script, pending->resource.body, pending->url->text.data, (Position){0});
  else if (!failed)
    run_inline(script, pending->start);
  if (failed || pending->url || (pending->type == MODULE && profile->inline_modules_fire_load))
    fire_plain_event(&script->element.node.target, failed ? NAME("error") : NAME("load"), 0);
  if (pending->type == CLASSIC && pending->url) resource_release(&pending->resource);
  if (pending->timing >= IN_ORDER) page_stop_delaying_load();
  mem_free(pending);
}

// False if the first in the queue cannot run yet.
static bool run_first(Timing timing) {
  Pending *pending = queues[timing].first;
  if (!pending->is_ready || (timing != IN_ORDER && style_sheets_block_scripts())) return false;
  if (timing == AFTER_PARSING && page_pauses_after_libraries(&pending->graph)) return false;
  queues[timing].first = pending->next;
  execute(pending);
  return true;
}

static bool run_queue(Timing timing) {
  while (queues[timing].first)
    if (!run_first(timing)) return false;
  return true;
}

bool run_parser_blocking_script(void) { return run_first(BLOCKS_PARSER); }
bool has_parser_blocking_script(void) { return queues[BLOCKS_PARSER].first; }
bool run_deferred_scripts(void) { return run_queue(AFTER_PARSING); }
bool has_deferred_scripts(void) { return queues[AFTER_PARSING].first; }

static void become_ready(Work *work) {
  Pending *pending = (Pending *)work;
  pending->is_ready = true;
  if (pending->timing == WHEN_READY)
    execute(pending);
  else if (pending->timing == IN_ORDER)
    run_queue(IN_ORDER);
  else
    page_resume();
}

static WorkKind loaded_kind = {{"script-loaded"}, become_ready};

static void graph_fetched(ModuleGraph *graph) {
  Pending *pending = (Pending *)((char *)graph - offsetof(Pending, graph));
  if (pending->timing >= IN_ORDER)
    task_post(&pending->work, SOURCE_NETWORK);
  else
    become_ready(&pending->work);
}

static Timing timing_of(const Script *script, ScriptType type, bool is_external) {
  if (type == CLASSIC && !is_external) return BLOCKS_PARSER;
  if (is_async(script)) return WHEN_READY;
  if (!script->parser_inserted) return IN_ORDER;
  return type == MODULE || has_attribute(&script->element, NAME("defer")) ? AFTER_PARSING : BLOCKS_PARSER;
}

static void start_fetch(Pending *pending) {
  if (pending->type == MODULE && pending->url) {
    module_graph_fetch(&pending->graph, pending->url->text);
  } else if (pending->type == MODULE) {
    Buffer source = {0};
    add_child_text(&source, &pending->script->element.node);
    module_graph_from_source(&pending->graph, buffer_text(&source), pending->start);
    vector_free(&source);
  } else if (pending->url) {
    pending->resource = resource_get(pending->url->text);
    pending->is_ready = pending->timing < IN_ORDER && loads_at_once(pending->url->text);
    if (!pending->is_ready) resource_deliver(&pending->resource, &pending->work);
  } else {
    pending->is_ready = true;
  }
}

static void schedule(Script *script, ScriptType type, Name *url, Position start) {
  Pending *pending = NEW(Pending);
  *pending =
      (Pending){{&loaded_kind}, {graph_fetched}, NULL, script, type, timing_of(script, type, url), url, .start = start};
  pending->graph.is_deferred = pending->timing == AFTER_PARSING;
  value_keep(node_object(script));
  if (pending->timing >= IN_ORDER) page_delay_load();
  if (pending->timing != WHEN_READY) {
    *(queues[pending->timing].first ? &queues[pending->timing].last->next : &queues[pending->timing].first) = pending;
    queues[pending->timing].last = pending;
  }
  start_fetch(pending);
}

static bool has_source_text(const Node *script) {
  const Node *child = script->first_child;
  while (child && !(is_text(child) && data_of(child).length)) child = child->next;
  return child;
}

// https://html.spec.whatwg.org/#prepare-the-script-element
static void prepare(Script *script, Position start) {
  Element *element = &script->element;
  if (script->already_started) return;
  Text src = attribute_get(element, NAME("src"));
  ScriptType type = type_of(element);
  if ((!src.data && !has_source_text(&element->node)) || !element->node.connected || type == DATA_BLOCK) {
    if (script->parser_inserted) script->is_not_forced_async = script->parser_inserted = false;
    return;
  }
  script->already_started = true;
  if (!is_in_page(&element->node) || (type == CLASSIC && has_attribute(element, NAME("nomodule")))) return;

  Value url = src.length && type != IMPORT_MAP ? url_resolve_in_page(src) : NULL_VALUE;
  if (src.data && is_null(url))
    queue_element_event(element, NAME("error"));
  else if (src.data || type == MODULE || (type == CLASSIC && script->parser_inserted && style_sheets_block_scripts()))
    schedule(script, type, src.data ? to_name(url) : NULL, start);
  else
    run_inline(script, start);
}

void script_parsed(Element *script, Position start) { prepare((Script *)script, start); }

static void prepare_unless_parsed(Element *element) {
  if (!((Script *)element)->parser_inserted && element->node.connected) prepare((Script *)element, (Position){0});
}

static void attribute_changed(Element *element, const AttributeChange *change) {
  if (change->name == NAME("async") && change->value.data && !change->old_value.data)
    ((Script *)element)->is_not_forced_async = true;
  if (change->name == NAME("src") && change->value.data) prepare_unless_parsed(element);
}

static void cloned(Element *copy, Element *original) {
  ((Script *)copy)->already_started = ((Script *)original)->already_started;
}

static Value get_async(const Call *call) { return make_bool(is_async(call->self)); }

static Value set_async(const Call *call) {
  ((Script *)call->self)->is_not_forced_async = true;
  return set_reflected_bool(call);
}

static Value supports(const Call *call) {
  return make_bool(has_token(text_of("classic module importmap"), to_text(arg(call, 0))));
}

static Interface script_interface =
    HTML_INTERFACE("HTMLScriptElement", REFLECT_URL("src"), REFLECT("type"), REFLECT("charset"), REFLECT("integrity"),
                   REFLECT_NULLABLE("crossOrigin"), REFLECT_BOOL("defer"), REFLECT_BOOL("noModule"),
                   ACCESSOR("async", get_async, set_async), ACCESSOR("text", get_text_content, set_text_content),
                   STATIC("supports", 1, supports));

static const ElementSteps steps = {.cloned = cloned,
                                   .connected = prepare_unless_parsed,
                                   .children_changed = prepare_unless_parsed,
                                   .attribute_changed = attribute_changed};

const ElementKind script_kind = {"script", &script_interface, sizeof(Script), &steps};
