#include "bindings/loading/parser.h"
#include "bindings/dom/custom_elements.h"
#include "bindings/host.h"
#include "bindings/loading/script.h"
#include "dom/replay.h"
#include "engine/realm.h"
#include "loop/clock.h"
#include "loop/cut.h"
#include "loop/loop.h"
#include "loop/meter.h"
#include "loop/microtasks.h"
#include "loop/profile.h"

enum { MOST_WRITES = 1000, STEPS_PER_WRITE = 1000 };

static Replay replay;
// It grows with each document.write(), after which the host parses the page again.
static Buffer request;
// The insertion point is `script_end + written - written_before_script`, in UTF-16 units.
static uint32_t written, written_before_script, script_end;
static int script_depth;

static Element *create(Document *document, QualifiedName name, Text is) {
  Element *element = create_element(document, name, is.data ? name_of(is) : NULL, CONSTRUCT_IN_PARSER);
  script_mark_parser_inserted(element);
  return element;
}

static void settle(Element *element) {
  if (element->name.namespace == SVG_NAMESPACE && element->name.local == NAME("script"))
    cut_unsupported("scripts in SVG");
  if (element->content && has_attribute(element, NAME("shadowrootmode"))) cut_unsupported("declarative shadow roots");
  run_parser_reactions();
}

static void add_field(Text text) {
  buffer_add(&request, text_of(text.data));
  vector_push(&request, '\0');
}

static void ask_for_steps(void) {
  text_free(replay.steps);
  replay.steps = host_ask("html", buffer_text(&request));
}

void parser_start(Document *document) {
  replay = (Replay){&document->node, create, settle};
  add_field(text_of("page"));
  ask_for_steps();
}

// Calls `run` with the insertion point just after the script at which the replay has stopped.
static bool with_insertion_point(bool (*run)(void)) {
  uint32_t outer_end = script_end, outer_written = written_before_script, mark = scope_mark();
  script_end = replay.script_end;
  written_before_script = written;
  script_depth++;
  bool result = run();
  script_depth--;
  script_end = outer_end;
  written_before_script = outer_written;
  scope_release(mark);
  return result;
}

static bool prepare_script(void) {
  script_parsed(replay.script, replay.script_start);
  return true;
}

// https://html.spec.whatwg.org/#scriptEndTag
static void end_script(void) {
  if (!realm_is_running_script()) microtasks_checkpoint();
  with_insertion_point(prepare_script);
}

static bool may_go_on(void) {
  while (has_parser_blocking_script())
    if (!with_insertion_point(run_parser_blocking_script)) return false;
  return true;
}

// Times are compared only if some task could get in.
static bool is_out_of_time(void) {
  return profile->parser_budget && sources_task_count() &&
         instant_before(instant_plus(loop_turn_start(), profile->parser_budget), clock_stamp());
}

ParserStop parser_continue(void) {
  for (bool ran_script = false;; ran_script = true) {
    if (!may_go_on()) return PARSER_WAITS_FOR_SCRIPT;
    if (ran_script && replay_has_more_elements(&replay) && is_out_of_time()) return PARSER_YIELDS;
    ReplayStop stop = replay_continue(&replay);
    if (stop == REPLAY_ENDED) break;
    if (stop == REPLAY_AT_SCRIPT) end_script();
  }
  replay_release(&replay);
  vector_free(&request);
  return PARSER_FINISHED;
}

bool parser_write(Value markup) {
  static uint32_t writes;
  if (!script_depth) return false;
  if (++writes > MOST_WRITES) cut_run(STATUS_LIMIT, "The page calls document.write() more than %d times.", MOST_WRITES);
  markup = make_string(to_text(markup).data); // a zero would end the field
  add_field(to_text(make_number(script_end + written - written_before_script)));
  add_field(to_text(markup));
  written += (uint32_t)to_int32(property(markup, "length")) + 1; // the host marks its end
  int32_t fuel = meter_fuel;
  ask_for_steps();
  meter_fuel = fuel - STEPS_PER_WRITE; // a browser does not parse the page again
  while (!has_parser_blocking_script() && replay_continue(&replay) == REPLAY_AT_SCRIPT) end_script();
  return true;
}
