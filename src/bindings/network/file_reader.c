// https://w3c.github.io/FileAPI/#APIASynch
#include "bindings/dom_exception.h"
#include "bindings/network/blob.h"
#include "bindings/network/progress.h"
#include "bindings/operation.h"
#include "bindings/platform/encoding.h"

enum { EMPTY, LOADING, DONE };
enum { READ_BUFFER, READ_BINARY, READ_DATA_URL, READ_TEXT };

typedef struct {
  EventTarget target;
  int state;
  Value result, error;
  Value blob, encoding, operation; // of the latest read
} Reader;

static Interface reader_interface;

static Value result_of(const Reader *reader, int format) {
  const Blob *blob = unwrap(reader->blob, &blob_interface);
  Text bytes = bytes_of(blob->buffer);
  if (format == READ_BUFFER) return make_array_buffer(bytes);
  if (format == READ_BINARY) return decode_bytes(bytes, "binary");
  if (format == READ_TEXT) return decode_bytes(bytes, to_text(reader->encoding).data);
  Value start =
      concatenate(text_of("data:"), to_bool(blob->type) ? to_text(blob->type) : text_of("application/octet-stream"));
  return concatenate(to_text(concatenate(to_text(start), text_of(";base64,"))), to_text(decode_bytes(bytes, "base64")));
}

static size_t size_of(const Reader *reader) {
  return bytes_of(((Blob *)unwrap(reader->blob, &blob_interface))->buffer).length;
}

// A listener may abort the read, or start another.
static bool is_current(const Reader *reader, const Operation *step) {
  return reader->state == LOADING && reader->operation == step->object;
}

static void begin_step(Reader *reader, OperationKind *kind, int format, Delay delay) {
  Operation *step = operation_new(kind, reader->target.wrapper);
  step->detail = format;
  value_store(&reader->operation, step->object);
  operation_start(step, SOURCE_FILE, delay);
}

static void finish_reading(Operation *step) {
  Reader *reader = unwrap(step->subject, &reader_interface);
  size_t size = size_of(reader);
  if (size) fire_progress(&reader->target, NAME("progress"), size, size);
  if (!is_current(reader, step)) return;
  reader->state = DONE;
  value_store(&reader->result, result_of(reader, step->detail));
  fire_progress(&reader->target, NAME("load"), size, size);
  if (reader->state != LOADING || profile->reader_always_ends)
    fire_progress(&reader->target, NAME("loadend"), size, size);
}

static void start_reading(Operation *step) {
  static OperationKind kind = OPERATION_KIND("file-read", finish_reading);
  Reader *reader = unwrap(step->subject, &reader_interface);
  fire_progress(&reader->target, NAME("loadstart"), 0, size_of(reader));
  if (is_current(reader, step))
    begin_step(reader, &kind, step->detail, profile->reader_starts_at_once ? profile->blob_read : (Delay){1});
}

static Value read_as(const Call *call) {
  static OperationKind kind = OPERATION_KIND("file-read-start", start_reading);
  Reader *reader = call->self;
  Value encoding = is_undefined(arg(call, 1)) ? make_string("utf-8") : to_string(arg(call, 1));
  if (!unwrap_or_throw(arg(call, 0), &blob_interface) || threw()) return UNDEFINED;
  if (reader->state == LOADING)
    return throw_dom_exception("InvalidStateError", "The object is already busy reading Blobs.");
  reader->state = LOADING;
  value_store(&reader->result, NULL_VALUE);
  value_store(&reader->error, NULL_VALUE);
  value_store(&reader->blob, arg(call, 0));
  value_store(&reader->encoding, encoding);
  begin_step(reader, &kind, call->magic, profile->reader_starts_at_once ? (Delay){1} : profile->blob_read);
  return UNDEFINED;
}

static Value abort_reading(const Call *call) {
  Reader *reader = call->self;
  if (reader->state != LOADING) return UNDEFINED;
  reader->state = DONE;
  operation_cancel(operation_of(reader->operation));
  value_store(&reader->error, make_dom_exception("AbortError", "An ongoing operation was aborted."));
  fire_progress(&reader->target, NAME("abort"), 0, 0);
  if (reader->state != LOADING) fire_progress(&reader->target, NAME("loadend"), 0, 0);
  return UNDEFINED;
}

static Value get_state(const Call *call) { return make_int(((Reader *)call->self)->state); }

static Value construct_reader(const Call *call) {
  Reader *reader = NEW(Reader);
  reader->result = reader->error = NULL_VALUE;
  return wrap_target(&reader_interface, reader);
}

static void visit(void *self, Visitor *visit_value) {
  Reader *reader = self;
  visit_value(&reader->result);
  visit_value(&reader->error);
  visit_value(&reader->blob);
  visit_value(&reader->encoding);
  visit_value(&reader->operation);
}

static const Member members[] = {
    METHOD("readAsArrayBuffer", 1, read_as, .magic = READ_BUFFER),
    METHOD("readAsBinaryString", 1, read_as, .magic = READ_BINARY),
    METHOD("readAsDataURL", 1, read_as, .magic = READ_DATA_URL),
    METHOD("readAsText", 1, read_as, .magic = READ_TEXT),
    METHOD("abort", 0, abort_reading),
    GETTER("readyState", get_state),
    VALUE_FIELD("result", Reader, result),
    VALUE_FIELD("error", Reader, error),
    CONSTANT("EMPTY", EMPTY),
    CONSTANT("LOADING", LOADING),
    CONSTANT("DONE", DONE),
    {0},
};

static Interface reader_interface = {"FileReader",     &event_target_interface,
                                     construct_reader, 0,
                                     members,          (const Member *const[]){progress_handlers, NULL},
                                     .visit = visit};

const Member file_reader_globals[] = {EXPOSE("FileReader", reader_interface), {0}};
