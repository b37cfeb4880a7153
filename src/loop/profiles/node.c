// Measured on Node 20.20 and 26.10 for Linux. Its order comes from the driver in loop/node, not from a table.
#include "loop/profile.h"

const Profile node_profile = {
    .name = "node",
    .runs_libuv = true,
    .task_cost = US(5),
    .post_cost = US(1),
    .only_nodes_capture = true,           // engine-capture-on-plain-target.js
    .from_async_closes_on_failure = true, // async-from-async-job-counts.js
    .clock_resolution = US(1),

    // Bodies are read in microtasks. The model takes none, and Node takes several.
    .network = {0, MS(5), UNBOUNDED},
    .data_url = {0, 0, UNBOUNDED},
    .blob_url = {0, 0, UNBOUNDED},
};
