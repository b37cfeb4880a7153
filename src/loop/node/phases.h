// Node's event loop: uv_run in libuv's src/unix/core.c, inside SpinEventLoop in src/api/embed_helpers.cc.
#pragma once
#include "loop/work.h"

// Runs the entry script, or whatever starts the loading of an entry module.
void node_loop_start(Work *entry);
// One turn. The loop is empty when nothing keeps it alive, and stuck when it would sleep for ever, as an open port
// makes it. An empty loop may be given more work, and then starts afresh.
typedef enum { LOOP_GOES_ON, LOOP_IS_EMPTY, LOOP_IS_STUCK } LoopState;
LoopState node_loop_take_turn(void);
bool node_loop_is_alive(void);
// Nothing is waiting but timers.
bool node_only_timers_are_left(void);
