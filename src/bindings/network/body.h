// What Request and Response share. https://fetch.spec.whatwg.org/#body-mixin
#pragma once
#include "bindings/network/body_stream.h"

// The values are kept, and are zero where there is none.
typedef struct {
  Value buffer;  // an ArrayBuffer that never changes
  Value stream;  // the scenario's own, or made from `buffer` when `body` is first read
  Value headers; // a Headers; or what to make an immutable one from, when it is first needed
  Value signal;  // aborts reading
  BodyOrigin origin;
  bool used, has_headers_object;
} Body;

// For a struct that begins with a Body.
extern const Member body_members[];
void body_visit(void *self, Visitor *visit);

// "extract a body". Returns its content type, or undefined.
Value body_extract(Body *body, Value given);
// Sets the headers as well, with that type if they name none. `given` may be nullish.
void body_initialize(Body *body, Value given, Value headers);
Value body_headers(Body *body);
static inline bool body_is_null(const Body *body) { return !body->buffer && !body->stream; }
// Throws if it has been read.
void body_clone(Body *from, Body *to);
// Gives the content to another, and counts as reading it.
void body_move(Body *from, Body *to);
// What a fetch, or the reading of its body, fails with when it is aborted for `reason`.
Value body_abort_error(Value reason);
