// A unit of work: a task, a microtask, or a callback within a task. Its owner embeds it first in a larger struct.
#pragma once
#include "loop/shortcuts.h"
#include "loop/trace.h"

typedef struct Work Work;

typedef struct {
  Label label;
  // May free the work, or queue it again.
  void (*run)(Work *work);
  // Optional: the shortcut under which this task may run ahead of all others, to the same effect; or none.
  Shortcut (*goes_first)(Work *work);
} WorkKind;

typedef enum { PLACE_NOWHERE, PLACE_LIST, PLACE_HEAP } Place;

// How a task becomes runnable: queued by the loop's own thread, by its timer expiring, or by another thread.
typedef enum { ARRIVAL_POSTED, ARRIVAL_TIMED, ARRIVAL_OUTSIDE } Arrival;

enum { NO_FIXED_DELAY = UINT32_MAX };

struct Work {
  // Set by the owner.
  WorkKind *kind;
  Site callback;

  // Set by the loop.
  Site from;
  uint32_t id;         // in the trace; zero until it is announced
  uint32_t generation; // the length of the chain of tasks that led to it
  uint32_t sequence;   // the tie-break: the order of queueing
  uint32_t heap_index;
  uint32_t delay_ms; // of a timer that started when it was queued; else NO_FIXED_DELAY
  Work *next, *previous;
  uint8_t place, source, arrival;
  uint8_t leeway_ms; // set by the owner of a timer: see first_timer() in sources.c
  Instant ready;
  Instant queued_in_turn; // when the task that queued it began
};

// First in, first out.
typedef struct {
  Work *first, *last;
} WorkList;

void work_list_append(WorkList *list, Work *work);
void work_list_insert_by_age(WorkList *list, Work *work);
void work_list_remove(WorkList *list, Work *work);
// NULL if the list is empty.
Work *work_list_take(WorkList *list);

// What the loop needs from whoever runs JavaScript. All are optional.
typedef struct {
  Site (*current_site)(void);
  // Calls the work's `run`.
  void (*enclose)(Work *work);
  // Whether the running code is in a loop that shows no way out.
  bool (*is_in_endless_loop)(void);
} WorkHooks;
extern WorkHooks work_hooks;

// Enters the work in the trace. Queueing does this itself, unless the owner did so earlier.
void work_announce(Work *work, Label *queue, Nanos due);
// For announced work that will never run.
void work_cancelled(Work *work);
// `rule` says why it runs now.
void work_run(Work *work, Label *rule);

// How much has been announced, and has neither begun nor been cancelled.
int32_t work_backlog(void);
Site work_current_site(void);
// Where a cut points: the running line, or else the work that was blamed or last started.
Site work_responsible_site(void);
void work_blame(const Work *work);
