// One arrival for each request. https://fetch.spec.whatwg.org/#fetch-method
#include "bindings/abort.h"
#include "bindings/network/request.h"
#include "bindings/network/response.h"
#include "bindings/operation.h"
#include "loop/memory.h"
#include "loop/report.h"

static Value fail(void) {
  const char *message = profile_wording("Failed to fetch");
  report_wording(message);
  return throw_type_error("%s", message);
}

// If the response only starts the wait for its body, which may be any length, then when it came makes no difference.
static bool is_independent(const Operation *fetch, const Response *response) {
  Delay body = body_delay(response->body.origin);
  if (fetch->work.arrival != ARRIVAL_OUTSIDE || body.latency.most != UNBOUNDED) return false;
  if (!response->status || !response->body.buffer || is_object(response->body.signal)) return false;
  return deferred_only_leads_to_body(&fetch->result, response->status);
}

static Shortcut only_asks_for_body(Work *work) {
  Operation *fetch = (Operation *)work;
  Aside aside = mem_begin_aside(); // only a search asks, and its runs must take the same time when they are replayed
  bool independent = is_independent(fetch, response_of(fetch->subject));
  mem_end_aside(aside);
  return independent ? SHORTCUT_HEADERS : NO_SHORTCUT;
}

static void arrive(Operation *fetch) {
  if (path_is_recorded && only_asks_for_body(&fetch->work)) path_mark(STEP_INDEPENDENT, fetch->work.ready.point);
  operation_settle(fetch, response_of(fetch->subject)->status ? fetch->subject : fail());
}

static void reject_aborted(Operation *abort) {
  deferred_reject(&operation_of(property_at(abort->subject, 0))->result, property_at(abort->subject, 1));
}

static Value abort_fetch(const Call *call) {
  static OperationKind kind = OPERATION_KIND("fetch-aborted", reject_aborted);
  Operation *fetch = operation_of(call->data);
  if (!task_is_queued(&fetch->work)) return UNDEFINED;
  operation_cancel(fetch);
  Operation *abort = operation_new(&kind, make_array());
  append(abort->subject, fetch->object);
  append(abort->subject, body_abort_error(arg(call, 0)));
  operation_start(abort, SOURCE_NETWORK, (Delay){profile->aborts_fetch_in_task});
  return UNDEFINED;
}

static bool has_fetch_scheme(const char *url) {
  static const char *const schemes[] = {"http:", "https:", "data:", "blob:"};
  for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++)
    if (strncmp(url, schemes[i], strlen(schemes[i])) == 0) return true;
  return false;
}

static Value start_fetch(const Call *call) {
  static OperationKind kind = {{{"fetch"}, operation_run, only_asks_for_body}, arrive};
  if (!call->count) throw_type_error("Failed to execute 'fetch': 1 argument required, but only 0 present.");
  Request *request = request_new(arg(call, 0), arg(call, 1));
  if (!request) return promise_of_exception();
  AbortSignal *signal = unwrap(request->signal, &abort_signal_interface);
  Text url = to_text(request->url);
  if (signal && signal->aborted) throw_value(signal->reason);
  if (!has_fetch_scheme(url.data)) fail();
  if (threw()) return promise_of_exception();

  Delay delay;
  Response *response = response_for(url, to_text(request->method), &delay);
  delay.tasks += response->body.origin == FROM_DATA_URL && profile->data_fetch_takes_extra_task;
  value_store(&response->body.signal, request->signal);
  Operation *fetch = operation_new(&kind, response->object);
  Value promise = operation_promise(fetch);
  if (signal) abort_signal_add_algorithm(signal, make_closure(abort_fetch, fetch->object));
  operation_start(fetch, SOURCE_NETWORK, delay);
  return promise;
}

const Member fetch_globals[] = {STATIC("fetch", 0, start_fetch), {0}};
