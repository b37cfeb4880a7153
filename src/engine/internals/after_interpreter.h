// The patch puts this just after QuickJS's interpreter, and so before its built-ins.
#undef caller_ctx
#undef rt
#undef func_obj
#undef this_obj
#undef new_target
#undef argc
#undef argv
#undef arg_buf
#undef local_buf
#undef stack_buf
#undef var_refs
#undef JS_GetProperty
#undef JS_GetPropertyValue
#undef JS_ThrowTypeErrorReadOnly
#undef JS_ToObject

// No cost may depend on an address, as the length of a hash chain does: a detailed run has other addresses.
#define JS_GetPropertyUint32(...) METERED(2, JS_GetPropertyUint32(__VA_ARGS__))
#define JS_GetPropertyInt64(...) METERED(2, JS_GetPropertyInt64(__VA_ARGS__))
#define JS_TryGetPropertyInt64(...) METERED(4, JS_TryGetPropertyInt64(__VA_ARGS__))
#define JS_SetPropertyInt64(...) METERED(3, JS_SetPropertyInt64(__VA_ARGS__))
#define JS_DeletePropertyInt64(...) METERED(4, JS_DeletePropertyInt64(__VA_ARGS__))
#define JS_CreateDataPropertyUint32(...) METERED(6, JS_CreateDataPropertyUint32(__VA_ARGS__))
#define JS_DefinePropertyValueUint32(...) METERED(6, JS_DefinePropertyValueUint32(__VA_ARGS__))
#define JS_DefinePropertyValueInt64(...) METERED(6, JS_DefinePropertyValueInt64(__VA_ARGS__))
#define JS_GetOwnPropertyInternal(...) METERED(4, JS_GetOwnPropertyInternal(__VA_ARGS__))
#define js_strict_eq2(...) METERED(1, js_strict_eq2(__VA_ARGS__))
#define string_get(...) COSTING(1, string_get(__VA_ARGS__))
#define string_getc(...) COSTING(1, string_getc(__VA_ARGS__))
#define string_buffer_putc(...) COSTING(1, string_buffer_putc(__VA_ARGS__))
#define string_buffer_concat(...) METERED(2, string_buffer_concat(__VA_ARGS__))
#define string_buffer_concat_value_free(...) METERED(4, string_buffer_concat_value_free(__VA_ARGS__))
#define string_buffer_concat_value(...) METERED(4, string_buffer_concat_value(__VA_ARGS__))
#define js_atof(...) METERED(16, js_atof(__VA_ARGS__))
#define snprintf(...) COSTING(50, (snprintf)(__VA_ARGS__))
#define memmove(to, from, size) METERED((size) / 64, memmove(to, from, size))
#define rqsort(items, count, ...) METERED(sorting_steps(count), rqsort(items, count, __VA_ARGS__))
// The regular expression engine reports its work only in whole slices.
enum { STEPS_PER_REGEXP_SLICE = 60000 };
#define lre_exec(captures, code, text, start, length, ...)                                                             \
  meter_match(lre_exec(captures, code, text, start, length, __VA_ARGS__), captures, start, length)

static int meter_match(int found, uint8_t *const *captures, int start, int length) {
  meter_charge(20 + 4 * min_int(found == 1 ? captures[1] - captures[0] : length - start, STEPS_PER_REGEXP_SLICE / 16));
  return found;
}

static uint32_t sorting_steps(uint32_t count) {
  return min_int64(3LL * count * (32 - clz32(count | 1)), INT32_MAX / 2);
}

// The parser of regular expressions takes little of the module's stack for each level, but much of the host's. So it
// gets a share of the room.
#define lre_compile(...)                                                                                               \
  ({                                                                                                                   \
    uintptr_t *limit = &context->rt->stack_limit, usual = *limit, top = js_get_stack_pointer();                        \
    if (top > usual) *limit = top - (top - usual) / 16;                                                                \
    uint8_t *compiled = lre_compile(__VA_ARGS__);                                                                      \
    *limit = usual;                                                                                                    \
    compiled;                                                                                                          \
  })

#define js_check_stack_overflow(runtime, size) (take_stack(alloca(320)), js_check_stack_overflow(runtime, size))
static inline void take_stack(void *taken) { __asm__("" : : "r"(taken)); }

// A template literal calls String.prototype.concat, which a scenario may replace. So it gets a copy under a private
// key.
#define JS_ATOM_concat JS_ATOM_Private_brand

// The parser looks each name up among all the earlier ones of its function. That only tells with a great many.
static void hook_declare(int earlier) {
  if (earlier > 10000) meter_charge(earlier);
}
