// The two conventions of value.h: temporaries and sticky exceptions.
#include "engine/context.h"
#include "engine/realm.h"
#include "loop/vector.h"
#include <stdarg.h>
#include <stdio.h>

_Static_assert(sizeof(Value) == sizeof(JSValue) && JS_TAG_NULL == 2 && JS_TAG_UNDEFINED == 3 &&
                   JS_TAG_UNINITIALIZED == 4 && JS_TAG_BOOL == 1 && JS_TAG_INT == 0,
               "value.h spells out QuickJS's NaN boxing");

JSContext *context;
uint32_t realm_deferred_count;
static VECTOR(Value) temporaries;
static bool pending;

Value temporary(JSValue value) {
  if (JS_VALUE_HAS_REF_COUNT(value)) {
    vector_push(&temporaries, value);
  } else if (JS_IsException(value)) {
    pending = true;
    return UNDEFINED;
  }
  return value;
}

bool succeeded(int status) {
  pending |= status < 0;
  return status >= 0;
}

uint32_t scope_mark(void) { return temporaries.count; }

void scope_release(uint32_t mark) {
  while (temporaries.count > mark) JS_FreeValue(context, temporaries.items[--temporaries.count]);
}

NativeFrame enter_native(void) {
  NativeFrame frame = {temporaries.count, realm_deferred_count, pending};
  pending = false;
  return frame;
}

static void run_deferred(uint32_t from) {
  Value exception = pending ? catch_exception() : ABSENT;
  realm_hooks.run_deferred(from);
  if (exception != ABSENT) throw_value(exception);
}

JSValue leave_native(NativeFrame frame, Value result) {
  if (realm_deferred_count > frame.deferred) run_deferred(frame.deferred);
  result = pending ? JS_EXCEPTION : JS_DupValue(context, result);
  pending = frame.threw;
  scope_release(frame.mark);
  return result;
}

Value value_keep(Value value) { return JS_DupValue(context, value); }
void value_release(Value value) { JS_FreeValue(context, value); }
Value value_lend(Value kept) { return temporary(kept); }

void value_store(Value *slot, Value value) {
  Value old = *slot;
  *slot = value_keep(value);
  value_release(old);
}

bool threw(void) { return pending; }

Value catch_exception(void) {
  pending = false;
  return temporary(JS_GetException(context));
}

Value throw_value(Value exception) { return pending ? UNDEFINED : temporary(JS_Throw(context, value_keep(exception))); }

#define FORMAT_INTO(message, format)                                                                                   \
  char message[256]; /* NOLINT(bugprone-macro-parentheses) */                                                          \
  va_list arguments;                                                                                                   \
  va_start(arguments, format);                                                                                         \
  vsnprintf(message, sizeof(message), format, arguments); /* NOLINT(clang-analyzer-valist.Uninitialized) */            \
  va_end(arguments)

Value throw_type_error(const char *format, ...) {
  FORMAT_INTO(message, format);
  return pending ? UNDEFINED : temporary(JS_ThrowTypeError(context, "%s", message));
}

Value throw_range_error(const char *format, ...) {
  FORMAT_INTO(message, format);
  return pending ? UNDEFINED : temporary(JS_ThrowRangeError(context, "%s", message));
}
