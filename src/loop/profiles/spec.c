// What the standards require, and no more. Priorities and latencies only pick the order that `predict` shows.
#include "loop/profile.h"

const Profile spec_profile = {
    .name = "spec",

    // The ranks among the scheduler's own sources are binding: "select the next scheduler task queue".
    .priority = {SCHEDULER_PRIORITIES},
    .chooses_freely = true, // #event-loop-processing-model, step 1
    .task_cost = US(10),
    .post_cost = US(2),

    .first_clamped_timeout = 7, // #timer-initialisation-steps
    .first_clamped_interval = 7,
    .microtasks_end_timer_chain = true,           // the same
    .interval_restart = INTERVALS_AFTER_FROM_END, // the same

    .port_delivery = PORTS_AS_POSTED, // #unshipped-port-message-queue
    .broadcast = {0},                 // a DOM manipulation task: #dom-broadcastchannel-postmessage

    .first_frame = MS(8),
    .tick_after_pause = MS(8),
    .shortest_idle_period = MS(1),

    // #run-a-classic-script. A callback's error comes after its microtasks: Web IDL, "invoke a callback function".
    .script_error_precedes_microtasks = true,
    .clock_resolution = US(100),

    .network = {0, MS(5), UNBOUNDED},
    .data_url = {0, 0, UNBOUNDED},
    .blob_url = {0, MS(2), UNBOUNDED},
    .network_body = {1, {0, 0, UNBOUNDED}},
    .data_body = {1, {0, 0, UNBOUNDED}},
    .own_body = {1, {0, 0, UNBOUNDED}},
    .blob_read = {1, {0, 0, UNBOUNDED}},
    .history_traversal = {1, {0, MS(2), UNBOUNDED}},
    .lock_grant = {1, {0, 0, UNBOUNDED}},
    .user_agent = "Mozilla/5.0",
};
