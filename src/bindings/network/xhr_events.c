#include "bindings/dom_exception.h"
#include "bindings/network/progress.h"
#include "bindings/network/response.h"
#include "bindings/network/xhr.h"
#include "bindings/operation.h"
#include "bindings/platform/encoding.h"
#include "loop/clock.h"

static Xhr *xhr_of(const Operation *step) { return unwrap(step->subject, &xhr_interface); }
static size_t response_size(const Xhr *xhr) { return bytes_of(response_of(xhr->response)->body.buffer).length; }

void xhr_set_state(Xhr *xhr, XhrState state) {
  xhr->state = state;
  fire_plain_event(&xhr->target, NAME("readystatechange"), 0);
}

static void fire_at_upload(Xhr *xhr, Name *type, size_t loaded, size_t total) {
  if (xhr->upload) fire_progress(unwrap(xhr->upload, &event_target_interface), type, loaded, total);
}

static void stop(Xhr *xhr) {
  xhr->sending = false;
  operation_cancel(operation_of(xhr->arrival));
  operation_cancel(operation_of(xhr->timer));
}

void xhr_give_up(Xhr *xhr) {
  xhr->attempt++;
  stop(xhr);
  value_store(&xhr->response, 0);
  value_store(&xhr->result, 0);
}

void xhr_fail(Xhr *xhr, Name *type) {
  bool was_uploading = xhr->uploading;
  xhr->uploading = false;
  xhr_give_up(xhr);
  xhr_set_state(xhr, XHR_DONE);
  if (was_uploading) fire_at_upload(xhr, type, 0, 0);
  if (was_uploading) fire_at_upload(xhr, NAME("loadend"), 0, 0);
  fire_progress(&xhr->target, type, 0, 0);
  fire_progress(&xhr->target, NAME("loadend"), 0, 0);
}

static void complete(Xhr *xhr) {
  size_t size = response_size(xhr);
  uint32_t attempt = xhr->attempt;
  stop(xhr);
  xhr_set_state(xhr, XHR_DONE);
  if (xhr->attempt != attempt) return;
  fire_progress(&xhr->target, NAME("load"), size, size);
  fire_progress(&xhr->target, NAME("loadend"), size, size);
}

static void body_ended(Operation *step) {
  Xhr *xhr = xhr_of(step);
  uint32_t attempt = xhr->attempt;
  size_t size = response_size(xhr);
  if (profile->repeats_last_progress) fire_progress(&xhr->target, NAME("progress"), size, size);
  if (xhr->attempt == attempt) complete(xhr);
}

static void begin_step(Xhr *xhr, OperationKind *kind, Delay delay) {
  Operation *step = operation_new(kind, xhr->target.wrapper);
  value_store(&xhr->arrival, step->object);
  operation_start(step, SOURCE_NETWORK, delay);
}

static void finish_upload(Xhr *xhr) {
  size_t size = xhr->upload_size;
  xhr->uploading = false;
  fire_at_upload(xhr, NAME("progress"), size, size);
  fire_at_upload(xhr, NAME("load"), size, size);
  fire_at_upload(xhr, NAME("loadend"), size, size);
}

static void arrive(Operation *step) {
  static OperationKind kind = OPERATION_KIND("xhr-done", body_ended);
  Xhr *xhr = xhr_of(step);
  uint32_t attempt = xhr->attempt;
  if (!response_of(xhr->response)->status) {
    xhr_fail(xhr, NAME("error"));
    return;
  }
  size_t size = response_size(xhr);
  // A data: URL is all there at once.
  Delay rest = response_of(xhr->response)->body.origin == FROM_DATA_URL ? (Delay){0} : profile->network_body;
  if (xhr->uploading) finish_upload(xhr);
  if (xhr->attempt == attempt) xhr_set_state(xhr, XHR_HEADERS_RECEIVED);
  if (xhr->attempt == attempt && size) xhr_set_state(xhr, XHR_LOADING);
  if (xhr->attempt == attempt && size) fire_progress(&xhr->target, NAME("progress"), size, size);
  if (xhr->attempt == attempt) begin_step(xhr, &kind, rest);
}

static void time_out(Operation *step) { xhr_fail(xhr_of(step), NAME("timeout")); }

void xhr_arm_timer(Xhr *xhr) {
  static OperationKind kind = OPERATION_KIND("xhr-timeout", time_out);
  operation_cancel(operation_of(xhr->timer));
  if (xhr->timeout_ms <= 0 || !xhr->sending) return;
  Operation *timer = operation_new(&kind, xhr->target.wrapper);
  value_store(&xhr->timer, timer->object);
  operation_start_at(timer, SOURCE_NETWORK, instant_plus(xhr->sent, MS(xhr->timeout_ms)));
}

// The thread stands still until the answer is there.
static void wait_for_answer(Xhr *xhr, Latency latency) {
  clock_wait_until(chance_latency(xhr->sent, xhr->sent, latency));
  if (response_of(xhr->response)->status) {
    complete(xhr);
    return;
  }
  xhr_give_up(xhr);
  xhr->state = XHR_DONE;
  throw_dom_exception("NetworkError", "Failed to load.");
}

void xhr_send(Xhr *xhr) {
  static OperationKind kind = OPERATION_KIND("xhr", arrive);
  uint32_t attempt = xhr->attempt;
  xhr->sending = true;
  xhr->sent = clock_stamp();
  if (!xhr->synchronous) fire_progress(&xhr->target, NAME("loadstart"), 0, 0);
  if (xhr->attempt == attempt && xhr->uploading) fire_at_upload(xhr, NAME("loadstart"), 0, xhr->upload_size);
  if (xhr->attempt != attempt) return;
  Delay delay;
  value_store(&xhr->response, response_for(to_text(xhr->url), to_text(xhr->method), &delay)->object);
  if (xhr->synchronous) {
    wait_for_answer(xhr, delay.latency);
    return;
  }
  begin_step(xhr, &kind, delay);
  xhr_arm_timer(xhr);
}
