// Rendering opportunities. https://html.spec.whatwg.org/#update-the-rendering
#pragma once
#include "loop/work.h"

// The steps of a frame, in their order.
typedef enum {
  FRAME_INPUT, // mouse moves and wheel turns
  FRAME_AUTOFOCUS,
  FRAME_SCROLL,
  FRAME_EVENTS, // events that the engine aligns with frames
  FRAME_CALLBACKS,
  FRAME_LAYOUT, // with ResizeObserver
  FRAME_FOCUS_FIXUP,
  FRAME_INTERSECTIONS,
  FRAME_PAINT,
  FRAME_STEP_COUNT
} FrameStep;

void frames_set_rate(double per_second);
// From now on, the frame that a change to the page asks for can be observed, and is never left out.
void frames_note_paints_matter(void);
// Where a frame would hold other tasks back, this stands in for one that was left out: it waits for up to a period.
void frames_wait_out_skipped_paint(void);
// From now on, every frame takes this step.
void frames_set_step(FrameStep step, void (*run)(void));

// There is something to render. Without a request, no frame runs.
void frame_request(void);
// The same for a change that only shows on the screen.
void frame_request_paint(void);
// Sets the step, and requests a frame unless the running one has yet to take it.
void frame_request_step(FrameStep step, void (*run)(void));
// Requests the frame that a page gets as it loads, unless its time has passed.
void frames_expect_first(void);
// The requested frame, or NULL.
const Work *frame_pending(void);
// Whether the requested frame has to queue like any other task.
bool frame_lost_priority(void);
// The time of the running frame, the same for all of its callbacks.
Instant frame_time(void);
// The display's tick after that one.
Instant frame_next_tick(void);
Instant frame_last_end(void);
// Since when the thread has gone without a frame.
Instant frame_waiting_since(void);
