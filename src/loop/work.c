#include "loop/work.h"
#include "loop/meter.h"

// The shadow's own cost of queueing, tracing and running one piece of work.
enum { STEPS_PER_WORK = 12 };

WorkHooks work_hooks;
static uint32_t running_generation;
static int32_t backlog;
static Site blamed;

void work_list_append(WorkList *list, Work *work) {
  work->next = NULL;
  work->previous = list->last;
  *(list->last ? &list->last->next : &list->first) = work;
  list->last = work;
}

void work_list_insert_by_age(WorkList *list, Work *work) {
  Work *older = list->last;
  for (; older && older->sequence > work->sequence; older = older->previous) meter_add(1);
  work->previous = older;
  work->next = older ? older->next : list->first;
  *(older ? &older->next : &list->first) = work;
  *(work->next ? &work->next->previous : &list->last) = work;
}

void work_list_remove(WorkList *list, Work *work) {
  *(work->previous ? &work->previous->next : &list->first) = work->next;
  *(work->next ? &work->next->previous : &list->last) = work->previous;
}

Work *work_list_take(WorkList *list) {
  Work *work = list->first;
  if (work) work_list_remove(list, work);
  return work;
}

int32_t work_backlog(void) { return backlog; }
Site work_current_site(void) { return work_hooks.current_site ? work_hooks.current_site() : 0; }

void work_announce(Work *work, Label *queue, Nanos due) {
  Site here = work_current_site();
  if (here) work->from = here; // an interval keeps the line that started it
  work->generation = running_generation;
  backlog++;
  work->id = trace_queued(&work->kind->label, queue, work->from, work->callback, due);
}

void work_cancelled(Work *work) {
  backlog--;
  trace_cancelled(work->id);
  work->id = 0;
}

void work_blame(const Work *work) {
  if (work->from || work->callback) blamed = work->from ? work->from : work->callback;
}

Site work_responsible_site(void) {
  Site here = work_current_site();
  return here ? here : blamed;
}

void work_run(Work *work, Label *rule) {
  work_blame(work);
  meter_charge(STEPS_PER_WORK);
  backlog--;
  trace_started(work->id, rule);
  work->id = 0;
  running_generation = work->generation;
  if (work_hooks.enclose)
    work_hooks.enclose(work);
  else
    work->kind->run(work);
  trace_finished();
}
