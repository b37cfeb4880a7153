#include "bindings/network/body.h"
#include "bindings/abort.h"
#include "bindings/dom_exception.h"
#include "bindings/network/blob.h"
#include "bindings/network/headers.h"
#include "bindings/operation.h"
#include "bindings/platform/encoding.h"

#define BOUNDARY "----FormBoundary0000000000000000"

// https://html.spec.whatwg.org/#multipart-form-data
static Value encode_form(Value form) {
  Value entries = to_list(form), parts = make_array();
  for (uint32_t i = 0; i < length_of(entries); i++) {
    Value entry = property_at(entries, i), value = property_at(entry, 1);
    append(parts, make_string("--" BOUNDARY "\r\nContent-Disposition: form-data; name="));
    append(parts, to_json(property_at(entry, 0)));
    File *file = unwrap(value, &file_interface);
    if (file) {
      append(parts, concatenate(text_of("; filename="), to_text(to_json(file->name))));
      append(parts, make_string("\r\nContent-Type: "));
      append(parts, to_bool(file->blob.type) ? file->blob.type : make_string("application/octet-stream"));
    }
    append(parts, make_string("\r\n\r\n"));
    append(parts, value);
    append(parts, make_string("\r\n"));
  }
  append(parts, make_string("--" BOUNDARY "--\r\n"));
  return join_blob_parts(parts);
}

// By name, so that no guest script is loaded only to be ruled out.
static bool is_a(Value value, const char *name) {
  return is_object(value) && text_is(to_text(property(property(value, "constructor"), "name")), name);
}

Value body_extract(Body *body, Value given) {
  Blob *blob = unwrap(given, &blob_interface);
  Text bytes;
  if (blob) {
    body->origin = FROM_BLOB;
    value_store(&body->buffer, blob->buffer);
    return to_bool(blob->type) ? blob->type : UNDEFINED;
  }
  if (to_bytes(given, &bytes)) {
    value_store(&body->buffer, make_array_buffer(bytes));
    return UNDEFINED;
  }
  if (is_object(given) && is_function(property(given, "getReader"))) {
    value_store(&body->stream, given);
    return to_bool(stream_helper("isUnusable", ARGS(given))) ? throw_type_error("The stream is in use.") : UNDEFINED;
  }
  if (is_a(given, "FormData")) {
    value_store(&body->buffer, encode_form(given));
    return make_string("multipart/form-data; boundary=" BOUNDARY);
  }
  value_store(&body->buffer, encode_utf8(given));
  return make_string(is_a(given, "URLSearchParams") ? "application/x-www-form-urlencoded;charset=UTF-8"
                                                    : "text/plain;charset=UTF-8");
}

void body_initialize(Body *body, Value given, Value headers) {
  value_store(&body->headers, headers_new(headers));
  body->has_headers_object = true;
  Value type = is_nullish(given) ? UNDEFINED : body_extract(body, given);
  if (is_string(type) && !threw()) headers_set_if_absent(body->headers, "content-type", type);
}

Value body_headers(Body *body) {
  if (body->has_headers_object) return body->headers;
  Value headers = headers_new(body->headers ? body->headers : UNDEFINED);
  headers_make_immutable(headers);
  body->has_headers_object = !threw();
  if (!threw()) value_store(&body->headers, headers);
  return headers;
}

static bool is_usable(const Body *body) {
  if (body->used || (body->stream && to_bool(stream_helper("isUnusable", ARGS(body->stream)))))
    throw_type_error("body stream already read");
  return !threw();
}

void body_clone(Body *from, Body *to) {
  if (!is_usable(from)) return;
  *to = (Body){value_keep(from->buffer), 0, 0, value_keep(from->signal), from->origin, false, from->has_headers_object};
  value_store(&to->headers, from->has_headers_object ? headers_new(from->headers) : from->headers);
  if (!from->stream || from->buffer) return;
  Value branches = stream_helper("tee", ARGS(from->stream));
  value_store(&from->stream, property_at(branches, 0));
  value_store(&to->stream, property_at(branches, 1));
}

void body_move(Body *from, Body *to) {
  if (body_is_null(from) || !is_usable(from)) return;
  from->used = true;
  to->origin = from->origin;
  value_store(&to->buffer, from->buffer);
  if (!from->buffer) value_store(&to->stream, from->stream);
}

// A read's subject is the bytes and the type.
enum { READ_BUFFER, READ_TYPE };

static void finish_read(Operation *read) {
  Value type = property_at(read->subject, READ_TYPE);
  operation_settle(read, bytes_as(read->detail, property_at(read->subject, READ_BUFFER),
                                  is_string(type) ? to_text(type) : text_of("")));
}

static Value fail(Operation *read, Value error) {
  operation_cancel(read);
  deferred_reject(&read->result, error);
  return UNDEFINED;
}

Value body_abort_error(Value reason) {
  return profile->abort_hides_reason ? make_dom_exception("AbortError", "Fetch is aborted") : reason;
}

static Value fail_read(const Call *call) { return fail(operation_of(call->data), arg(call, 0)); }
static Value abort_read(const Call *call) { return fail(operation_of(call->data), body_abort_error(arg(call, 0))); }

static Value stream_ended(const Call *call) {
  Operation *read = operation_of(call->data);
  define(read->subject, "0", join_blob_parts(arg(call, 0)));
  operation_start(read, SOURCE_NETWORK, profile->own_body);
  return UNDEFINED;
}

static Value read_whole(const Call *call) {
  static OperationKind kind = OPERATION_KIND("body-read", finish_read);
  Body *body = call->self;
  AbortSignal *signal = unwrap(body->signal, &abort_signal_interface);
  if (is_usable(body) && signal && signal->aborted) throw_value(body_abort_error(signal->reason));
  if (threw()) return promise_of_exception();

  Operation *read = operation_new(&kind, make_array());
  read->detail = call->magic;
  append(read->subject, body->buffer);
  if (call->magic == AS_BLOB) append(read->subject, headers_get(body_headers(body), make_string("content-type")));
  Value promise = operation_promise(read);
  body->used = !body_is_null(body);
  if (body->stream && !body->buffer) {
    stream_helper("readAll",
                  ARGS(body->stream, make_closure(stream_ended, read->object), make_closure(fail_read, read->object)));
    return promise;
  }
  if (body->stream) stream_helper("lock", ARGS(body->stream));
  if (signal) abort_signal_add_algorithm(signal, make_closure(abort_read, read->object));
  operation_start(read, SOURCE_NETWORK,
                  body->buffer || profile->reads_empty_body_later ? body_delay(body->origin) : (Delay){0});
  return promise;
}

static Value get_stream(const Call *call) {
  Body *body = call->self;
  if (body->buffer && !body->stream) {
    value_store(&body->stream, stream_of_bytes(body->buffer, body->origin, body->signal ? body->signal : UNDEFINED));
    if (body->used) stream_helper("lock", ARGS(body->stream));
  }
  return body->stream ? body->stream : NULL_VALUE;
}

static Value get_used(const Call *call) {
  Body *body = call->self;
  return make_bool(body->used || (body->stream && to_bool(stream_helper("isDisturbed", ARGS(body->stream)))));
}

static Value get_headers(const Call *call) { return body_headers(call->self); }

void body_visit(void *self, Visitor *visit) {
  Body *body = self;
  visit(&body->buffer);
  visit(&body->stream);
  visit(&body->headers);
  visit(&body->signal);
}

const Member body_members[] = {
    GETTER("headers", get_headers),
    GETTER("body", get_stream),
    GETTER("bodyUsed", get_used),
    METHOD("arrayBuffer", 0, read_whole, .magic = AS_BUFFER),
    METHOD("blob", 0, read_whole, .magic = AS_BLOB),
    METHOD("bytes", 0, read_whole, .magic = AS_BYTES),
    METHOD("json", 0, read_whole, .magic = AS_JSON),
    METHOD("text", 0, read_whole, .magic = AS_TEXT),
    {0},
};
