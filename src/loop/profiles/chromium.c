// Measured on Chromium 156 for Linux, headless. A file name is Chromium's source, or a scenario in tests/cases.
//
// It departs from the standard in these:
// - An interval keeps to a grid, and a new zero timer goes ahead of timers that expired in the same task.
// - A port's later messages wait for its first, where the standard keeps the order of posting.
// - A callback's `error` event comes before its microtasks.
// - Mutation observers are called in the order of their creation.
// - A target that is no node calls its capturing listeners among its others.
#include "loop/profile.h"

const Profile chromium_profile = {
    .name = "chromium",

    // task_priority.h, frame_scheduler_impl.cc
    .priority = {[SOURCE_USER_INTERACTION] = 5, SCHEDULER_PRIORITIES},
    .task_cost = US(10),
    .post_cost = US(2),

    .first_clamped_timeout = 7, // dom_timer.cc; engine-first-clamped-timer.js
    .first_clamped_interval = 7,
    .timer_lateness = US(100),           // a thread never wakes on the dot, so a timer's delay reads as elapsed in full
    .long_timer_leeway_ms = 8,           // dom_timer.cc, task_queue_impl.cc; timer-long-yields-to-short.js
    .zero_timers_are_posted = true,      // dom_timer.cc; engine-timer-message-timer.js
    .timers_expire_between_tasks = true, // sequence_manager_impl.cc; timer-interval-missed-ticks.js
    .most_timers_in_a_row = 3,           // task_queue_selector.h

    .port_delivery = PORTS_FIRST_THEN_REST, // mojo's connector.cc; message-two-channels-interleaved.js
    .broadcast = {0, US(700), UNBOUNDED},   // it goes through the browser process

    .network = {0, MS(5), UNBOUNDED},
    .data_url = {0}, // it is read in the page's own thread; network-data-url-before-timer.js
    .blob_url = {0, MS(4), UNBOUNDED},
    .network_body = {1, {US(100), US(100), UNBOUNDED}}, // after a zero timer that is set with the read
    .data_body = {2},                                   // network-body-after-timer.js
    .own_body = {1},
    // These go through the browser process.
    .blob_read = {1, {0, US(1500), UNBOUNDED}},
    .history_traversal = {1, {0, US(2500), UNBOUNDED}},
    .lock_grant = {1, {0, US(600), UNBOUNDED}},
    .user_agent =
        "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36",

    // The medians of real runs: see docs/rendering-and-input.md.
    .first_frame = US(6500),
    .tick_after_pause = MS(9),
    .frame_catch_up = US(400),
    .frame_starvation = MS(100),   // main_thread_scheduler_impl.cc; frame-starved-by-blocking-tasks.js
    .frame_follows_input = true,   // the same; input-frame-before-timer.html
    .moves_wait_for_frame = true,  // main_thread_event_queue.cc
    .close_waits_for_frame = true, // event-toggles-and-close.html
    .blurs_on_removal = true,      // event-blur-on-removal.html
    .idle_follows_frames = true,   // idle-waits-for-frame.js
    .shortest_idle_period = MS(1),

    .parser_budget = MS(10),                // html_document_parser.cc; script-parser-yields-after-long-script.html
    .parser_reads_data_urls_at_once = true, // script-external-data-urls.html
    .load_events_share_a_task = true,       // script-load-events-and-microtasks.html

    .only_nodes_capture = true,                 // engine-capture-on-plain-target.js
    .from_async_closes_on_failure = true,       // async-from-async-job-counts.js
    .promise_try_keeps_promise = true,          // engine-promise-try-with-promise.js
    .callback_error_precedes_microtasks = true, // error-throw-in-animation-frame.js
    .script_error_precedes_microtasks = true,   // error-top-level-throw-pending-work.js
    .clock_resolution = US(100),                // time_clamper.h
};
