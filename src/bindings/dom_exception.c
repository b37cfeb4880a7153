// https://webidl.spec.whatwg.org/#idl-DOMException
#include "bindings/dom_exception.h"
#include "engine/realm.h"
#include "loop/memory.h"
#include "loop/profile.h"
#include "loop/report.h"

typedef struct {
  Value name, message;
} DomException;

// The legacy codes, each with its name and its constant.
// clang-format off
#define CODES(X) \
  X(1, "IndexSizeError", "INDEX_SIZE_ERR") \
  X(3, "HierarchyRequestError", "HIERARCHY_REQUEST_ERR") \
  X(4, "WrongDocumentError", "WRONG_DOCUMENT_ERR") \
  X(5, "InvalidCharacterError", "INVALID_CHARACTER_ERR") \
  X(7, "NoModificationAllowedError", "NO_MODIFICATION_ALLOWED_ERR") \
  X(8, "NotFoundError", "NOT_FOUND_ERR") \
  X(9, "NotSupportedError", "NOT_SUPPORTED_ERR") \
  X(10, "InUseAttributeError", "INUSE_ATTRIBUTE_ERR") \
  X(11, "InvalidStateError", "INVALID_STATE_ERR") \
  X(12, "SyntaxError", "SYNTAX_ERR") \
  X(13, "InvalidModificationError", "INVALID_MODIFICATION_ERR") \
  X(14, "NamespaceError", "NAMESPACE_ERR") \
  X(15, "InvalidAccessError", "INVALID_ACCESS_ERR") \
  X(17, "TypeMismatchError", "TYPE_MISMATCH_ERR") \
  X(18, "SecurityError", "SECURITY_ERR") \
  X(19, "NetworkError", "NETWORK_ERR") \
  X(20, "AbortError", "ABORT_ERR") \
  X(21, "URLMismatchError", "URL_MISMATCH_ERR") \
  X(22, "QuotaExceededError", "QUOTA_EXCEEDED_ERR") \
  X(23, "TimeoutError", "TIMEOUT_ERR") \
  X(24, "InvalidNodeTypeError", "INVALID_NODE_TYPE_ERR") \
  X(25, "DataCloneError", "DATA_CLONE_ERR")
// clang-format on
#define AS_NAME(code, name, constant) [code] = (name),
#define AS_CONSTANT(code, name, constant) CONSTANT(constant, code),

static Value error_constructor;

static Value create(Value name, Value message) {
  DomException *self = NEW(DomException);
  *self = (DomException){value_keep(name), value_keep(message)};
  Value exception = wrap(&dom_exception_interface, self);
  define_hidden(exception, "stack", property(construct(error_constructor, 0, NULL), "stack"));
  return exception;
}

Value make_dom_exception(const char *name, const char *message) {
  message = profile_wording(message);
  report_wording(message);
  return create(make_string(name), make_string(message));
}
Value throw_dom_exception(const char *name, const char *message) {
  return throw_value(make_dom_exception(name, message));
}

static Value construct_exception(const Call *call) {
  Value message = is_undefined(arg(call, 0)) ? make_string("") : to_string(arg(call, 0));
  return create(is_undefined(arg(call, 1)) ? make_string("Error") : to_string(arg(call, 1)), message);
}

static Value get_code(const Call *call) {
  static const char *const names[] = {CODES(AS_NAME)};
  Text name = to_text(((DomException *)call->self)->name);
  for (int code = 0; code < (int)(sizeof names / sizeof *names); code++)
    if (names[code] && text_is(name, names[code])) return make_int(code);
  return make_int(0);
}

static void visit(void *self, Visitor *visit_value) {
  visit_value(&((DomException *)self)->name);
  visit_value(&((DomException *)self)->message);
}

static void inherit_from_error(Value prototype, Value constructor) {
  error_constructor = value_keep(property(realm_global(), "Error"));
  set_prototype(prototype, property(error_constructor, "prototype"));
}

Interface dom_exception_interface = {
    "DOMException",
    .construct = construct_exception,
    .members = (const Member[]){VALUE_FIELD("name", DomException, name), VALUE_FIELD("message", DomException, message),
                                GETTER("code", get_code), CODES(AS_CONSTANT){0}},
    .visit = visit,
    .finish = inherit_from_error,
};

const Member dom_exception_globals[] = {EXPOSE("DOMException", dom_exception_interface), {0}};
