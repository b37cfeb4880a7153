// Each target turns the bytes of input.h into operations, and checks what must hold whatever they are.
#pragma once
#include "loop/cut.h"
#include "loop/instant.h"
#include "loop/text.h"

void fuzz_loop(void);
void fuzz_node(void);
void fuzz_search(void);
void fuzz_dom(void);
void fuzz_replay(void);

// Runs a target in a fresh world, and checks that its report is whole, however it ended.
Status fuzz_run(void (*target)(void), Text input);
// For the loop's targets: follows a schedule from the input.
void take_schedule(void);
// A time that the clock has passed for good. Under a schedule, a computation may turn out to have been shorter.
Nanos settled_time(void);
// Fails if the clock has gone back past that.
void check_clock(void);
void read_clock(void);
