#include "bindings/history/session.h"
#include "bindings/event_target.h"
#include "bindings/network/url.h"
#include "bindings/operation.h"
#include "bindings/structured_clone.h"
#include "bindings/value_work.h"
#include "bindings/window.h"

enum { MOST_ENTRIES = 50 }; // as in Chromium and Firefox
enum { POP_STATE = 0, OLD_URL = 0, NEW_URL = 1 };

typedef struct {
  Value url, state;
} HistoryEntry;

static Interface pop_state_interface =
    EVENT_INTERFACE("PopStateEvent", event_interface, EVENT_FIELD("state", POP_STATE, FIELD_NULLABLE),
                    EVENT_FIELD("hasUAVisualTransition", 1, FIELD_BOOL));
Interface hash_change_interface =
    EVENT_INTERFACE("HashChangeEvent", event_interface, EVENT_FIELD("oldURL", OLD_URL, FIELD_STRING),
                    EVENT_FIELD("newURL", NEW_URL, FIELD_STRING));

// Entries are numbered from the page's first, and the latest are kept in a ring. That first one is filled in late.
static HistoryEntry *ring;
static int32_t first, current, last;
static Value shown_state = NULL_VALUE;
static Value latest_traversal;
static int32_t cancelled_traversals;

static HistoryEntry *entry_at(int32_t number) {
  if (!ring) {
    ring = mem_zeroed(MOST_ENTRIES * sizeof *ring);
    ring[0] = (HistoryEntry){value_keep(make_text(page_url())), NULL_VALUE};
  }
  return &ring[number % MOST_ENTRIES];
}

uint32_t session_length(void) { return last - first + 1; }
Value session_state(void) { return shown_state; }

static void activate(int32_t number) {
  current = number;
  page_url_set(to_text(entry_at(number)->url));
  value_store(&shown_state, structured_clone(entry_at(number)->state));
}

void session_update(Value url, Value state, bool replace) {
  int32_t number = current + !replace;
  if (!replace) {
    last = number;
    if (last - first == MOST_ENTRIES) first++;
    cancelled_traversals += profile->new_entry_cancels_traversal;
  }
  value_store(&entry_at(number)->url, url);
  value_store(&entry_at(number)->state, state);
  activate(number);
}

static void fire_hash_change(Work *work) { event_fire(&window, unwrap(value_work_finish(work), &event_interface)); }

static Text fragment_of(Value url) {
  Text text = to_text(url);
  size_t start = url_without_fragment(text).length;
  return (Text){text.data + start, text.length - start};
}

static void queue_hash_change(Value old_url, Value new_url) {
  static WorkKind kind = {{"hashchange"}, fire_hash_change};
  if (text_equal(fragment_of(old_url), fragment_of(new_url))) return;
  if (!text_equal(url_without_fragment(to_text(old_url)), url_without_fragment(to_text(new_url)))) return;
  ScriptEvent *event = event_new(&hash_change_interface, NAME("hashchange"), 0);
  event_set(event, OLD_URL, old_url);
  event_set(event, NEW_URL, new_url);
  task_post(value_work_new(&kind, event->event.wrapper), SOURCE_DOM_MANIPULATION);
}

// "update document for history step application"
static void announce(Value old_url) {
  Value new_url = make_text(page_url());
  if (!profile->queues_hashchange_after_popstate) queue_hash_change(old_url, new_url);
  ScriptEvent *event = event_new(&pop_state_interface, NAME("popstate"), 0);
  event_set(event, POP_STATE, shown_state);
  event_fire(&window, event);
  if (profile->queues_hashchange_after_popstate) queue_hash_change(old_url, new_url);
}

void session_navigate_to_fragment(Value url, bool replace) {
  Value old_url = make_text(page_url());
  bool is_same = text_equal(to_text(url), page_url());
  if (is_same && profile->ignores_same_fragment) return;
  session_update(url, NULL_VALUE, replace || is_same);
  announce(old_url);
}

// Its detail is the entry that it goes to.
static void traverse(Operation *traversal) {
  int32_t target = traversal->detail;
  if (to_int32(traversal->subject) != cancelled_traversals || target < first || target > last || target == current)
    return;
  Value old_url = make_text(page_url());
  activate(target);
  announce(old_url);
}

// Engines work out the target when they are asked, counting on from a traversal that is still under way.
void session_traverse(int32_t delta) {
  static OperationKind kind = OPERATION_KIND("traverse-history", traverse);
  static Instant last_arrival;
  Operation *pending = operation_of(latest_traversal);
  if (profile->last_traversal_wins) operation_cancel(pending);
  int64_t target = (int64_t)(pending && task_is_queued(&pending->work) ? pending->detail : current) + delta;
  if (target < first || target > last || target == current) return;
  Operation *traversal = operation_new(&kind, make_int(cancelled_traversals));
  traversal->detail = (int32_t)target;
  value_store(&latest_traversal, traversal->object);
  operation_start_in_order(traversal, SOURCE_HISTORY, profile->history_traversal, &last_arrival);
}

const Member session_globals[] = {
    EXPOSE("HashChangeEvent", hash_change_interface),
    EXPOSE("PopStateEvent", pop_state_interface),
    EVENT_HANDLER("onhashchange"),
    EVENT_HANDLER("onpopstate"),
    {0},
};
