// TextEncoder, TextDecoder, atob() and btoa(). src/host/text.ts does the decoding.
#include "bindings/platform/encoding.h"
#include "bindings/dom_exception.h"
#include "bindings/host.h"
#include "loop/cut.h"
#include "loop/meter.h"
#include "loop/vector.h"

typedef struct {
  Value encoding;
  bool fatal, ignore_bom, mid_stream;
  VECTOR(char) unread;
} Decoder;

Value encode_utf8(Value value) {
  Value buffer = make_array_buffer(to_text(value));
  Text bytes = bytes_of(buffer);
  meter_add(bytes.length / 4);
  // The engine writes a lone surrogate as ED A0..BF xx, and the replacement character is as long.
  for (size_t i = 0; i + 2 < bytes.length; i++)
    if ((uint8_t)bytes.data[i] == 0xED && (uint8_t)bytes.data[i + 1] >= 0xA0)
      memcpy((char *)bytes.data + i, (uint8_t[]){0xEF, 0xBF, 0xBD}, 3);
  return buffer;
}

static bool is_ascii(Text bytes) {
  for (size_t i = 0; i < bytes.length; i++)
    if (bytes.data[i] & 0x80) return false;
  return true;
}

static Value ask_host(const char *action, Value subject, Text bytes, bool fatal, bool keep_bom) {
  host_check_size(bytes.length);
  Value question = make_array();
  append(question, make_string(action));
  append(question, subject);
  append(question, make_number((uintptr_t)bytes.data));
  append(question, make_number((double)bytes.length));
  append(question, make_bool(fatal));
  append(question, make_bool(keep_bom));
  return host_ask_json("text", question);
}

// Null if it cannot be done.
static Value decode_with(Text bytes, const char *encoding, bool fatal, bool keep_bom) {
  meter_add(bytes.length / 4);
  if (strcmp(encoding, "utf-8") == 0 && is_ascii(bytes)) return make_text(bytes);
  return ask_host("decode", make_string(encoding), bytes, fatal, keep_bom);
}

Value decode_bytes(Text bytes, const char *encoding) {
  Value text = decode_with(bytes, encoding, false, false);
  return is_null(text) ? decode_with(bytes, "utf-8", false, false) : text;
}

static Value get_utf8(const Call *call) { return make_string("utf-8"); }
static Value construct_encoder(const Call *call) { return wrap(call->interface, NEW(char)); }

static Value encode(const Call *call) {
  return make_uint8_array(is_undefined(arg(call, 0)) ? text_of("") : bytes_of(encode_utf8(arg(call, 0))));
}

static bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

static Value encode_into(const Call *call) {
  Text source = bytes_of(encode_utf8(arg(call, 0))), room;
  if (!to_bytes(arg(call, 1), &room)) return throw_type_error("Parameter 2 is not of type 'Uint8Array'.");
  size_t written = source.length < room.length ? source.length : room.length;
  while (written < source.length && continues_character(source.data[written])) written--;
  memcpy((char *)room.data, source.data, written);
  Value result = make_object();
  define(result, "read", property(make_text((Text){source.data, written}), "length"));
  define(result, "written", make_number((double)written));
  return result;
}

static Interface encoder_interface = {
    "TextEncoder",
    .construct = construct_encoder,
    .members =
        (const Member[]){
            GETTER("encoding", get_utf8), METHOD("encode", 0, encode), METHOD("encodeInto", 2, encode_into), {0}},
};

static Value construct_decoder(const Call *call) {
  Value encoding = is_undefined(arg(call, 0)) ? make_string("utf-8")
                                              : ask_host("name", to_string(arg(call, 0)), (Text){0}, false, false);
  if (is_null(encoding)) return throw_range_error("The encoding label provided is invalid.");
  Decoder *decoder = NEW(Decoder);
  *decoder = (Decoder){value_keep(encoding), to_bool(property(arg(call, 1), "fatal")),
                       to_bool(property(arg(call, 1), "ignoreBOM"))};
  return wrap(call->interface, decoder);
}

// How many bytes at the end are the start of a UTF-8 character.
static uint32_t unfinished_length(Text bytes) {
  for (uint32_t count = 1; count <= 3 && count <= bytes.length; count++) {
    uint8_t byte = bytes.data[bytes.length - count];
    if (!continues_character((char)byte))
      return count < (byte >= 0xF0 ? 4U : byte >= 0xE0 ? 3U : byte >= 0xC2 ? 2U : 1U) ? count : 0;
  }
  return 0;
}

static Value decode(const Call *call) {
  Decoder *decoder = call->self;
  bool more = to_bool(property(arg(call, 1), "stream"));
  const char *encoding = to_text(decoder->encoding).data;
  Text given = text_of("");
  if (!is_undefined(arg(call, 0)) && !to_bytes(arg(call, 0), &given))
    return throw_type_error("Parameter 1 is not of type 'ArrayBuffer' or 'ArrayBufferView'.");
  if (more && strcmp(encoding, "utf-8") != 0) cut_unsupported("streaming an encoding other than UTF-8");
  vector_reserve(&decoder->unread, given.length + 1);
  memcpy(decoder->unread.items + decoder->unread.count, given.data, given.length);
  Text bytes = {decoder->unread.items, decoder->unread.count + given.length};
  decoder->unread.count = more ? unfinished_length(bytes) : 0;
  bytes.length -= decoder->unread.count;
  Value text = decode_with(bytes, encoding, decoder->fatal, decoder->ignore_bom || decoder->mid_stream);
  memmove(decoder->unread.items, bytes.data + bytes.length, decoder->unread.count);
  decoder->mid_stream = more && (decoder->mid_stream || bytes.length);
  return is_null(text) ? throw_type_error("The encoded data was not valid.") : text;
}

static void visit_decoder(void *self, Visitor *visit) { visit(&((Decoder *)self)->encoding); }
static void destroy_decoder(void *self) { vector_free(&((Decoder *)self)->unread); }

static Interface decoder_interface = {
    "TextDecoder",
    .construct = construct_decoder,
    .members = (const Member[]){VALUE_FIELD("encoding", Decoder, encoding),
                                BOOL_FIELD("fatal", Decoder, fatal),
                                BOOL_FIELD("ignoreBOM", Decoder, ignore_bom),
                                METHOD("decode", 0, decode),
                                {0}},
    .visit = visit_decoder,
    .destroy = destroy_decoder,
};

static Value convert_base64(const Call *call) {
  Value result = ask_host(call->member->name, to_string(arg(call, 0)), (Text){0}, false, false);
  return is_null(result) ? throw_dom_exception("InvalidCharacterError", "The string has an invalid character.")
                         : result;
}

const Member encoding_globals[] = {
    EXPOSE("TextDecoder", decoder_interface),
    EXPOSE("TextEncoder", encoder_interface),
    STATIC("atob", 1, convert_base64),
    STATIC("btoa", 1, convert_base64),
    {0},
};
