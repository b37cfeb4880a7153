// Measured on WebKitGTK 2.50, not on Safari. A file name is WebKit's source, or a scenario in tests/cases.
//
// It departs from the standard in these:
// - The clamp begins at the eleventh timeout of a chain, and microtasks do not end the chain.
// - An interval is set again before its callback, with at least 1 ms.
// - Messages come grouped by port, where the standard keeps the order of posting.
// - A classic script's `error` event comes after its microtasks.
// - Rejection events overtake earlier DOM manipulation tasks.
// - Mutation observers are called in the order of their creation, until none has records.
// - Intersection observers are called within the frame, and the events of a page's load share one task.
// - Imports are evaluated one after the other, and a module's microtasks can wait until after `load`.
// - yield*, an awaited thenable, a rejected item in `for await` and an async generator's `return f()` take other
//   numbers of jobs.
#include "loop/profile.h"

#define EVENT_LOOP_SOURCES                                                                                             \
  (SOURCE_BIT(SOURCE_POSTED_MESSAGE) | SOURCE_BIT(SOURCE_PORT) | SOURCE_BIT(SOURCE_DOM_MANIPULATION))

// engine-common-error-messages.js
static const Rewording rewordings[] = {
    {"signal is aborted without reason", "The operation was aborted."},
    {"signal timed out", "The operation timed out."},
    {"All promises were rejected", ""},
    {"Chaining cycle detected for promise #<Promise>", "Cannot resolve a promise with itself"},
    {"Failed to fetch", "Load failed"},
    {"Maximum call stack size exceeded", "Maximum call stack size exceeded."},
    {0},
};

const Profile webkit_profile = {
    .name = "webkit",

    .priority = {[SOURCE_USER_INTERACTION] = 5, [SOURCE_RUN_LOOP] = 1},
    .batches =
        {
            // All timers that are due fire in one pass: engine-slow-timers.js
            {.sources = SOURCE_BIT(SOURCE_TIMER) | SOURCE_BIT(SOURCE_HISTORY) | EVENT_LOOP_SOURCES,
             .budget = MS(16),
             .may_overtake = SOURCE_BIT(SOURCE_RUN_LOOP)},
            // EventLoop.cpp is one of those timers; engine-message-timer-message.js, engine-microtask-timer-message.js
            {.sources = EVENT_LOOP_SOURCES, .budget = MS(16), .microtasks_ask_for_it = true},
        },
    .task_cost = US(20),
    .post_cost = US(2),

    .first_clamped_timeout = 11,              // DOMTimer.cpp; engine-first-clamped-timer.js
    .first_clamped_interval = 6,              // DOMTimer.cpp
    .interval_restart = INTERVALS_FROM_BATCH, // ThreadTimers.cpp; engine-interval-in-timer-pass.js
    .least_interval = MS(1),                  // timer-interval-missed-ticks.js
    .timer_lateness = US(200),                // the mean of twenty ticks; engine-interval-drift.js

    .port_delivery = PORTS_POLLED,        // message-window-vs-port-vs-timer-busy.js
    .port_poll = {0, US(300), UNBOUNDED}, // a hundred round trips take 30 ms
    .broadcast = {0},                     // engine-broadcast-or-timer.js

    .network = {0, MS(5), UNBOUNDED},
    .data_url = {0, 0, UNBOUNDED}, // engine-import-or-timer.js
    .blob_url = {0, MS(2), UNBOUNDED},
    // A body that is there is read at once: network-response-and-blob-text.js
    .blob_read = {1, {0, US(1500), UNBOUNDED}},
    .history_traversal = {1}, // NavigationScheduler.cpp has one timer for it
    .lock_grant = {1, {0, US(600), UNBOUNDED}},
    .aborts_fetch_in_task = true,             // network-abort-fetch-stages.js
    .abort_hides_reason = true,               // FetchResponse.cpp; engine-fetch-abort-reason.js
    .data_fetch_takes_extra_task = true,      // engine-fetch-or-timers.js
    .reader_always_ends = true,               // engine-reader-reused.js
    .last_traversal_wins = true,              // history-back-twice.js
    .queues_hashchange_after_popstate = true, // history-back-hashchange-vs-timer.js
    .user_agent =
        "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/60.5 Safari/605.1.15",
    .lacks_globals = true,

    .frames_may_be_late = true, // seen on a busy machine
    .first_frame = MS(8),
    .tick_after_pause = MS(8),
    .frames_yield_to_due_tasks = true,       // frame-after-long-task.js
    .intersections_in_frame = true,          // frame-intersection-observer-delivery.html
    .box_observers_rank_by_first_use = true, // engine-box-observer-order.html
    .label_focuses_after_click = true,       // engine-label-focus.html
    .lacks_scrollend = true,                 // engine-scrollend.html

    .parser_reads_data_urls_at_once = true, // script-external-data-urls.html
    .parsing_ends_in_same_task = true,      // script-load-events-and-microtasks.html
    .load_events_share_a_task = true,
    .modules_load_in_microtasks = true,  // engine-lone-module.html
    .awaits_each_import = true,          // engine-imports-with-await.html
    .ignores_late_module_failure = true, // engine-module-throws-after-await.html
    .import_skips_running_await = true,  // engine-import-during-await.js
    .inline_modules_fire_load = true,    // engine-inline-module-load.js
    .observers_run_until_quiet = true,   // mutation-inside-callback.js

    .callback_error_precedes_microtasks = false, // error-throw-in-animation-frame.js
    .script_error_precedes_microtasks = false,   // error-top-level-throw-pending-work.js
    .omits_uncaught_prefix = true,               // engine-error-message.js
    .rejections_use_run_loop = true,             // engine-rejection-or-timer.js
    .delegation_awaits_values = true,            // async-generator-yield-star.js
    .await_skips_its_promise = true,             // engine-await-thenable-of-promise.js
    // Faults of this release: engine-for-await-rejected-item.js, engine-generator-returns-call.js
    .assumes_iterator_return = true,
    .generators_make_tail_calls = true,
    .rewordings = rewordings,
    .clock_resolution = MS(1),
};
