#include "bindings/network/blob.h"
#include "bindings/network/body_stream.h"
#include "bindings/network/resource.h"
#include "bindings/operation.h"
#include "bindings/platform/encoding.h"
#include "bindings/window.h"
#include "loop/clock.h"
#include "loop/meter.h"
#include "loop/vector.h"
#include <ctype.h>
#include <math.h>
#include <stdio.h>

// In lower case; empty unless it is printable ASCII.
static Value normal_type(Text given) {
  char *type = mem_copy_text(given.data, given.length);
  size_t length = 0;
  for (; length < given.length && type[length] >= ' ' && type[length] <= '~'; length++)
    type[length] = (char)tolower(type[length]);
  Value result = make_text((Text){type, length == given.length ? length : 0});
  mem_free(type);
  return result;
}

Value blob_new(Value buffer, Text type) {
  Blob *blob = NEW(Blob);
  *blob = (Blob){value_keep(buffer), value_keep(normal_type(type))};
  return wrap(&blob_interface, blob);
}

Value join_blob_parts(Value parts) {
  VECTOR(char) joined = {0};
  joined.items = mem_alloc(1);
  for (uint32_t i = 0; i < length_of(parts); i++) {
    uint32_t mark = scope_mark();
    Value part = property_at(parts, i);
    Blob *blob = unwrap(part, &blob_interface);
    Text bytes;
    if (!to_bytes(blob ? blob->buffer : part, &bytes)) bytes = bytes_of(encode_utf8(part));
    vector_reserve(&joined, bytes.length);
    memcpy(joined.items + joined.count, bytes.data, bytes.length);
    joined.count += bytes.length;
    scope_release(mark);
  }
  meter_add(joined.count / 16);
  Value buffer = make_array_buffer((Text){joined.items, joined.count});
  vector_free(&joined);
  return buffer;
}

Value bytes_as(BodyFormat format, Value buffer, Text type) {
  Text bytes = bytes_of(buffer);
  meter_add(bytes.length / 16);
  if (format == AS_BUFFER) return make_array_buffer(bytes);
  if (format == AS_BYTES) return make_uint8_array(bytes);
  if (format == AS_BLOB) return blob_new(buffer, type);
  Value text = decode_bytes(bytes, "utf-8");
  return format == AS_JSON ? parse_json(to_text(text)) : text;
}

static Blob blob_from(Value parts, Value options) {
  if (!is_undefined(parts) && !is_object(parts)) throw_type_error("The parts of a blob must be a sequence.");
  Value buffer = join_blob_parts(is_undefined(parts) ? make_array() : to_list(parts));
  Value type = property(options, "type");
  return (Blob){value_keep(buffer), value_keep(normal_type(is_undefined(type) ? text_of("") : to_text(type)))};
}

static Value construct_blob(const Call *call) {
  Blob *blob = NEW(Blob);
  *blob = blob_from(arg(call, 0), arg(call, 1));
  return wrap(&blob_interface, blob);
}

static Text own_bytes(const Call *call) { return bytes_of(((Blob *)call->self)->buffer); }
static Value get_size(const Call *call) { return make_number((double)own_bytes(call).length); }

static size_t offset_within(size_t size, Value given, size_t otherwise) {
  if (is_undefined(given)) return otherwise;
  double offset = rint(to_number(given));
  return (size_t)fmin((double)size, fmax(0, offset < 0 ? offset + (double)size : offset));
}

static Value slice(const Call *call) {
  Text bytes = own_bytes(call);
  size_t start = offset_within(bytes.length, arg(call, 0), 0);
  size_t end = offset_within(bytes.length, arg(call, 1), bytes.length);
  Text part = {bytes.data + start, end > start ? end - start : 0};
  meter_add(part.length / 16);
  return blob_new(make_array_buffer(part), is_undefined(arg(call, 2)) ? text_of("") : to_text(arg(call, 2)));
}

static void finish_read(Operation *read) { operation_settle(read, bytes_as(read->detail, read->subject, (Text){0})); }

static Value read_whole(const Call *call) {
  static OperationKind kind = OPERATION_KIND("blob-read", finish_read);
  Operation *read = operation_new(&kind, ((Blob *)call->self)->buffer);
  read->detail = call->magic;
  Value promise = operation_promise(read);
  operation_start(read, SOURCE_FILE, profile->blob_read);
  return promise;
}

static Value stream(const Call *call) { return stream_of_bytes(((Blob *)call->self)->buffer, FROM_BLOB, UNDEFINED); }

static void visit_blob(void *self, Visitor *visit) {
  visit(&((Blob *)self)->buffer);
  visit(&((Blob *)self)->type);
}

static const Member blob_members[] = {
    GETTER("size", get_size),
    VALUE_FIELD("type", Blob, type),
    METHOD("slice", 0, slice),
    METHOD("text", 0, read_whole, .magic = AS_TEXT),
    METHOD("arrayBuffer", 0, read_whole, .magic = AS_BUFFER),
    METHOD("bytes", 0, read_whole, .magic = AS_BYTES),
    METHOD("stream", 0, stream),
    {0},
};

Interface blob_interface = {"Blob", NULL, construct_blob, 0, blob_members, .visit = visit_blob};

static Value construct_file(const Call *call) {
  File *file = NEW(File);
  file->blob = blob_from(arg(call, 0), arg(call, 2));
  file->name = value_keep(to_string(arg(call, 1)));
  Value given = property(arg(call, 2), "lastModified");
  double time =
      is_undefined(given) ? realm_epoch_ms() + (double)clock_show(clock_end_computation()) / 1e6 : to_number(given);
  file->last_modified = make_number(isfinite(time) ? trunc(time) : 0);
  return wrap(&file_interface, file);
}

static void visit_file(void *self, Visitor *visit) { visit(&((File *)self)->name); }

Interface file_interface = {
    "File",
    &blob_interface,
    construct_file,
    2,
    (const Member[]){VALUE_FIELD("name", File, name), VALUE_FIELD("lastModified", File, last_modified), {0}},
    .visit = visit_file,
};

// Counted, not random: a scenario that makes one should still be searched completely.
Value create_object_url(const Call *call) {
  static uint32_t made;
  Blob *blob = unwrap_or_throw(arg(call, 0), &blob_interface);
  if (!blob) return UNDEFINED;
  char url[100];
  snprintf(url, sizeof url, "blob:" PAGE_ORIGIN "/00000000-0000-4000-8000-%012x", ++made);
  blob_url_add(text_of(url), blob->type, blob->buffer);
  return make_string(url);
}

Value revoke_object_url(const Call *call) {
  blob_url_revoke(to_text(arg(call, 0)));
  return UNDEFINED;
}

const Member blob_globals[] = {EXPOSE("Blob", blob_interface), EXPOSE("File", file_interface), {0}};
