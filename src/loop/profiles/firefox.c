// Measured on Firefox ESR 153 for Linux, headless. A file name is Firefox's source, or a scenario in tests/cases.
// The page was in a frame. A top-level page also holds its timers back while it loads, which is not modelled.
//
// It departs from the standard in these:
// - The clamp begins at the fifth timer of a chain, and microtasks do not end the chain.
// - An interval counts from the start of its callback, so it can overtake a timer that the callback set.
// - Ports take turns, where the standard keeps the order of posting.
// - A callback's `error` event comes before its microtasks.
// - Mutation observers are called in the order of their creation, and slots queue a microtask of their own.
// - `load` can come in the task of DOMContentLoaded.
#include "loop/profile.h"

// engine-common-error-messages.js
static const Rewording rewordings[] = {
    {"signal is aborted without reason", "The operation was aborted. "},
    {"signal timed out", "The operation timed out."},
    {"All promises were rejected", "No Promise in Promise.any was resolved"},
    {"Chaining cycle detected for promise #<Promise>", "A promise cannot be resolved with itself."},
    {"Failed to fetch", "NetworkError when attempting to fetch resource."},
    {"Maximum call stack size exceeded", "too much recursion"},
    {0},
};

const Profile firefox_profile = {
    .name = "firefox",

    // EventQueue.h, nsRefreshDriver.cpp
    .priority = {[SOURCE_USER_INTERACTION] = 5, [SOURCE_RENDERING] = 4, SCHEDULER_PRIORITIES},
    // TimeoutManager.cpp; engine-timer-message-timer.js, engine-slow-timers.js, engine-scheduler-between-timers.js
    .batches = {{.sources = SOURCE_BIT(SOURCE_TIMER),
                 .interrupted_by = SOURCE_BIT(SOURCE_USER_VISIBLE) | SOURCE_BIT(SOURCE_USER_VISIBLE_YIELD) |
                                   SOURCE_BIT(SOURCE_USER_BLOCKING) | SOURCE_BIT(SOURCE_USER_BLOCKING_YIELD),
                 .budget = MS(4),
                 .is_rung_by_other_thread = true}},
    .scheduler_takes_turns = true,        // engine-scheduler-turns.js
    .delayed_tasks_are_timers = true,     // engine-delayed-task-or-timer.js
    .only_waiting_passes_priority = true, // CycleCollectedJSContext.cpp; engine-yield-in-microtask.js
    .task_cost = US(20),
    .post_cost = US(2),

    .first_clamped_timeout = 5, // TimeoutManager.cpp; engine-first-clamped-timer.js
    .first_clamped_interval = 5,
    .interval_restart = INTERVALS_AFTER_FROM_START, // the same; timer-interval-missed-ticks.js
    .timer_lateness = US(250),                      // the mean of twenty ticks; engine-interval-drift.js

    .port_delivery = PORTS_ONE_BY_ONE,    // message-two-channels-interleaved.js
    .closed_ports_drain = true,           // engine-closed-port.js
    .port_poll = {0, US(500), UNBOUNDED}, // engine-transferred-port.js
    .broadcast = {0, US(700), UNBOUNDED}, // after a zero timer, and before one of 1 ms

    .network = {0, MS(5), UNBOUNDED},
    .data_url = {0, 0, UNBOUNDED},
    .blob_url = {0, 0, UNBOUNDED},
    .network_body = {1, {0, US(500), UNBOUNDED}},
    .data_body = {1, {0, US(200), UNBOUNDED}},
    .own_body = {1, {0, US(200), UNBOUNDED}},
    .blob_read = {1, {0, US(30), UNBOUNDED}}, // two zero timers in a row; engine-reader-or-timer.js
    .history_traversal = {1, {0, US(2500), UNBOUNDED}},
    .lock_grant = {1, {0, US(600), UNBOUNDED}},
    .reads_empty_body_later = true,      // engine-empty-body.js
    .image_takes_extra_task = true,      // engine-image-or-timers.js
    .reader_starts_at_once = true,       // engine-reader-or-timer.js
    .reader_always_ends = true,          // engine-reader-reused.js
    .repeats_last_progress = true,       // engine-request-progress.js
    .ignores_same_fragment = true,       // engine-same-fragment.js
    .follows_links_in_task = true,       // engine-link-to-fragment.html
    .new_entry_cancels_traversal = true, // history-back-then-push.js
    .user_agent = "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0",
    .lacks_globals = true,

    .frames_may_be_late = true, // seen on a busy machine
    .first_frame = MS(6),       // the median of real runs
    .tick_after_pause = MS(8),
    .frame_after_pause_is_immediate = true,   // engine-frame-after-pause.js
    .overrunning_frames_lose_priority = true, // nsRefreshDriver.cpp; engine-heavy-frames.js
    .box_observers_rank_by_first_use = true,  // engine-box-observer-order.html
    .focuses_document = true,                 // engine-first-focus.html
    .newest_idle_callback_waits = true,       // frame-idle-callback-order.js
    .shortest_idle_period = MS(3),            // a timer that is due in 2 ms goes first

    .parser_reads_data_urls_at_once = true, // script-external-data-urls.html
    .load_follows_content_at_once = true,   // engine-timer-set-in-content-loaded.js
    .frames_wait_for_load = true,           // engine-frame-or-load.js
    .parsing_ends_in_same_task = true,      // script-load-events-and-microtasks.html
    .ready_modules_take_no_turn = true,     // engine-module-or-timer.html
    .import_takes_extra_task = true,        // engine-import-or-timer.js
    .inner_html_disconnects_first = true,   // engine-inner-html-reactions.js
    .observers_wait_until_called = true,    // mutation-inside-callback.js
    .slots_queue_own_microtask = true,      // nsDOMMutationObserver.cpp; engine-slot-and-observer.js

    .callback_error_precedes_microtasks = true, // error-throw-in-animation-frame.js
    .script_error_precedes_microtasks = true,   // error-top-level-throw-pending-work.js
    .omits_uncaught_prefix = true,              // engine-error-message.js
    .names_uncaught_values = true,              // error-in-listener-of-error.js
    .has_internal_error = true,
    .rewordings = rewordings,
    .clock_resolution = MS(1),
};
