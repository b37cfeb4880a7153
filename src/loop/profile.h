// How engines differ, as data. Each table in profiles/ gives the evidence for its entries.
#pragma once
#include "loop/sources.h"

typedef enum {
  PORTS_AS_POSTED,       // each message is a task at once
  PORTS_FIRST_THEN_REST, // a port's other messages become tasks when its first has been handled
  PORTS_ONE_BY_ONE,      // a port's next message becomes a task when the last has been handled
  PORTS_POLLED,          // the page asks another process for messages, and gets them port by port
} PortDelivery;

// When an interval's next tick is set, and from when it counts.
typedef enum {
  INTERVALS_ON_GRID,          // before the callback, from the tick that was due
  INTERVALS_FROM_BATCH,       // before the callback, from the start of its batch
  INTERVALS_AFTER_FROM_START, // after the callback, from its start
  INTERVALS_AFTER_FROM_END,   // after the callback, as a new timer
} IntervalRestart;

// Tasks that the engine runs in one go: all that are due when the first begins, with no other task between them.
typedef struct {
  uint32_t sources, interrupted_by; // sets of SOURCE_BIT()
  Nanos budget;                     // after this long, the rest queue up again
  bool microtasks_ask_for_it;       // a microtask books the batch's place, as a task of its own does
  bool is_rung_by_other_thread;     // which may stall, while other tasks queue up ahead
  uint32_t may_overtake;            // sources of a higher priority with which it takes turns: see overtakes()
} BatchRule;
enum { MOST_BATCH_RULES = 2 };

// The ranks of the scheduler's sources, around normal tasks at zero.
// https://wicg.github.io/scheduling-apis/#select-the-next-scheduler-task-queue-from-all-schedulers
#define SCHEDULER_PRIORITIES                                                                                           \
  [SOURCE_USER_BLOCKING_YIELD] = 3, [SOURCE_USER_BLOCKING] = 2, [SOURCE_USER_VISIBLE_YIELD] = 1,                       \
  [SOURCE_BACKGROUND_YIELD] = -1, [SOURCE_BACKGROUND] = -2, [SOURCE_IDLE] = -3

// How a result reaches the scenario: through a chain of tasks, of which the first comes after a latency.
typedef struct {
  uint8_t tasks; // zero for at once
  Latency latency;
} Delay;

// The model words its errors as Chromium does. This is how another engine words one.
typedef struct {
  const char *chromium, *own;
} Rewording;

typedef struct {
  const char *name;
  bool runs_libuv; // loop/node drives it, in a realm with no window

  // Higher runs first. Zero is normal.
  int8_t priority[SOURCE_COUNT];
  BatchRule batches[MOST_BATCH_RULES]; // a later one may lie within an earlier one
  // Any task may be next, and timers may be late by any amount: only what the standard orders is ordered.
  bool chooses_freely;
  Nanos task_cost, post_cost;

  // Counted along a chain of timers, from 1.
  uint32_t first_clamped_timeout, first_clamped_interval;
  bool microtasks_end_timer_chain;
  IntervalRestart interval_restart;
  Nanos least_interval;         // from the second tick on
  Nanos timer_lateness;         // of a timer that the thread slept for
  uint8_t long_timer_leeway_ms; // a timer of 32 ms or more lets shorter ones that are due this soon after it go first
  bool scheduler_takes_turns;   // see scheduler_turns.h
  // scheduler.yield() inherits a priority through a reaction to a pending promise, and through no other microtask.
  bool only_waiting_passes_priority;
  bool delayed_tasks_are_timers; // postTask() with a delay sets a timer, which posts the task
  bool zero_timers_are_posted;
  bool timers_expire_between_tasks;
  uint32_t most_timers_in_a_row; // ahead of a posted task; zero for no limit

  PortDelivery port_delivery;
  bool closed_ports_drain; // a port still gets the messages that were sent before it closed
  Latency port_poll;       // where it is set, ports that have been transferred are polled in any case
  Latency broadcast;

  // From a request to its answer. A route's own latency is added to the usual one of `network`.
  Latency network, data_url, blob_url;
  // Reading a body that came from the network, from a data: URL, or from the scenario itself.
  Delay network_body, data_body, own_body;
  Delay blob_read, history_traversal, lock_grant;
  bool reads_empty_body_later;                   // as it reads any other
  bool aborts_fetch_in_task, abort_hides_reason; // once a fetch has begun
  bool data_fetch_takes_extra_task, image_takes_extra_task;
  bool reader_starts_at_once; // FileReader's `loadstart` does not wait for the data
  bool reader_always_ends;    // `loadend` fires though a `load` listener has begun another read
  bool repeats_last_progress; // of an XMLHttpRequest
  bool follows_links_in_task, ignores_same_fragment;
  bool last_traversal_wins, new_entry_cancels_traversal, queues_hashchange_after_popstate;

  const char *user_agent;
  // The real engine lacks some globals that the model has: src/host/surface.json says which.
  bool lacks_globals;

  // The usual wait for the page's first frame, and for the display's next tick after a pause.
  Nanos first_frame, tick_after_pause;
  // The usual wait for a frame that makes up for a tick that has passed. Zero if frames wait for the next tick.
  Nanos frame_catch_up;
  // The first frame after a pause comes at once, and not at the display's next tick.
  bool frame_after_pause_is_immediate;
  bool frames_yield_to_due_tasks;
  bool frames_may_be_late; // the tick comes from another process, which may stall
  bool overrunning_frames_lose_priority, first_overrun_is_let_off;
  // With no frame for this long, the next one outranks all but input. Zero for never.
  Nanos frame_starvation;
  // A frame that a click or a key asks for comes before all tasks but user-blocking ones.
  bool frame_follows_input;
  // Mouse moves and wheel turns, and a dialog's `close` event, are delivered in a frame.
  bool moves_wait_for_frame, close_waits_for_frame;
  bool intersections_in_frame;          // IntersectionObserver is called before the frame ends, and not in a task
  bool blurs_on_removal;                // `blur` fires just before the focused element is removed
  bool box_observers_rank_by_first_use; // and not by their creation
  bool only_nodes_capture;              // any other target calls its own listeners in the order of their adding
  bool label_focuses_after_click;
  bool focuses_document; // `focus` fires at it, before the window, when the page first gets the focus
  // Idle periods wait for a requested frame, and while frames keep coming there is one after each.
  bool idle_follows_frames;
  // The newest of several idle callbacks waits for another period.
  bool newest_idle_callback_waits;
  Nanos shortest_idle_period;
  bool lacks_scrollend;

  // Loading a page: see docs/dom.md.
  Nanos parser_budget;                 // after this long in one task, the parser yields; zero for never
  bool parser_reads_data_urls_at_once; // for scripts and style sheets
  bool parsing_ends_in_same_task;      // usually: `interactive` comes in the task that parsed the last tag
  bool load_events_share_a_task;       // from `interactive` to `pageshow`, if nothing is still loading
  bool load_follows_content_at_once;   // `load` comes in the task of DOMContentLoaded, if nothing is still loading
  bool frames_wait_for_load;           // usually: they have the lowest priority until then
  bool modules_load_in_microtasks;     // and so do the scripts and load events that waited for them
  bool awaits_each_import;             // a module's imports are evaluated one after the other, top-level await included
  bool ignores_late_module_failure;    // `error` fires as for a classic script, and not at all after an await
  bool inline_modules_fire_load;
  bool ready_modules_take_no_turn; // those that the parser found, when nothing has to be fetched
  bool import_takes_extra_task;
  bool import_skips_running_await;   // it resolves at once for a module that an earlier import() is still evaluating
  bool inner_html_disconnects_first; // the old custom elements, before the new ones are made
  bool observers_wait_until_called;  // an observer that is about to be called is not queued again
  bool slots_queue_own_microtask;    // though it and the observers' each deliver all that is pending
  bool observers_run_until_quiet;    // what an observer's callback mutates is delivered in the same microtask

  bool promise_try_keeps_promise;    // it returns a promise that its callback returned, and does not adopt it
  bool from_async_closes_on_failure; // Array.fromAsync awaits return() even when next() has failed
  // Whether `error` fires before the microtasks of the classic script, or of the callback, that threw.
  bool script_error_precedes_microtasks, callback_error_precedes_microtasks;
  bool omits_uncaught_prefix;  // from the message of an `error` event
  bool names_uncaught_values;  // but one that is no error has "uncaught exception: "
  bool has_internal_error;     // which too much recursion throws
  const Rewording *rewordings; // NULL, or ended by a zeroed one
  bool rejections_use_run_loop;
  // yield* in an async generator awaits each value that it passes on, as it did until ES2023.
  bool delegation_awaits_values;
  // An awaited thenable that resolves with a promise takes one job fewer than the standard says.
  bool await_skips_its_promise;
  // An iterator with no return(), such as an array's, is closed all the same. So `for await` never settles once an
  // item rejects, and throw() during yield* fails a job early.
  bool assumes_iterator_return;
  // In strict code, an async generator does not await `return f()`.
  bool generators_make_tail_calls;
  Nanos clock_resolution; // of performance.now()
} Profile;

extern const Profile *profile;

// False if there is none of that name.
bool profile_select(const char *name);
// Goes back to the rules under which schedules of format s1 were written, where later ones make other choices.
void profile_rewind_to_s1(void);
// The engine's own words for Chromium's message, where we know them.
const char *profile_wording(const char *message);
