// What wasm_build/quickjs.patch refers to. It comes before quickjs.c; the files beside it define the functions.
#pragma once
#include "engine/context.h"
#include "engine/realm.h"
#include "loop/memory.h"
#include "loop/meter.h"
#include "loop/profile.h"
#include "loop/report.h"
#include <stdarg.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

struct JSAsyncFunctionState;
struct JSFunctionBytecode;
struct JSObject;
struct JSParseState;
struct JSStackFrame;
struct JSVarRef;

// No code can measure the host's stack, so the module's own stands for it: a function that can recurse takes about as
// much of the one as it does of the other, and QuickJS's check then gives the same answer in every host.
#define CONFIG_STACK_CHECK
#define HOOK_TAKE_STACK(bytes)                                                                                         \
  volatile char taken_stack[bytes];                                                                                    \
  __asm__("" : : "r"(taken_stack))

typedef JSValue AfterCall(JSValue state, JSValue returned);

// What lets the interpreter leave a function and come back to it: see calls.h.
typedef struct {
  JSValue this_value, new_target;
  AfterCall *after; // may be NULL
  JSValue state;    // for `after`
  JSValue *arguments, *locals, *stack_top;
  struct JSFunctionBytecode *code;
  struct JSVarRef **captured;
  int count;
  int operands; // of the call that it waits for
} HookFrame;

// Built-ins that go through a whole array or number with nothing else that is metered.
#define HOOK_METER_ITEMS(list)                                                                                         \
  if (JS_IsObject(list) && JS_VALUE_GET_OBJ(list)->fast_array) meter_charge(JS_VALUE_GET_OBJ(list)->u.array.count / 4)
#define HOOK_METER_DIGITS(number)                                                                                      \
  if (JS_VALUE_GET_TAG(number) == JS_TAG_BIG_INT)                                                                      \
  meter_charge(((JSBigInt *)JS_VALUE_GET_PTR(number))->len *((JSBigInt *)JS_VALUE_GET_PTR(number))->len / 2)
static inline void hook_collect_garbage(void);

// Errors as V8 words them, and syntax that real engines have.
static void hook_word_error(void *type, char *message, size_t size, const char *format, va_list arguments);
static bool hook_syntax_error(struct JSParseState *parser, const uint8_t *at, const char *format, va_list arguments);
static void hook_check_regexp(JSValueConst pattern, JSValueConst flags);
static JSValue hook_not_a_function(JSValueConst value);
static JSValue hook_not_iterable(JSValueConst value);
static JSValue hook_all_rejected(JSValue error);
static void hook_build_stack(JSContext *ctx, JSValueConst error, const char *file, int line, int column, int flags);

// The detailed trace.
static void hook_free_code(struct JSFunctionBytecode *code);
static inline void hook_promise_changed(JSValueConst promise);

// Short cuts for promises, which queue the same jobs.
static bool hook_await(struct JSAsyncFunctionState *function, JSValue value);
static JSValue hook_new_capability(JSValue *resolving_functions);
static JSValue hook_settled_promise(JSValueConst value, bool is_rejected);
static JSValue hook_new_resolving_function(JSClassID class_id);
static JSValue hook_then(JSContext *ctx, JSValueConst source, int count, JSValueConst *handlers);
static JSValue hook_settle(JSValueConst settler, bool is_rejected, JSValueConst value);
// A function object with its length and name.
static JSValue hook_new_function(JSClassID class_id, JSAtom name, int length);

// Jobs go to the loop's microtask queue.
static void hook_enqueue_job(JSJobFunc *function, int count, JSValueConst *arguments);
static JSValue hook_reaction_handler(JSValueConst handler, bool is_pending);
static void hook_mark_handled(JSValueConst promise);
static JSValue hook_await_resolve(JSContext *ctx, JSValueConst constructor, int count, JSValueConst *values, int magic);
static bool hook_fails_to_close(JSValueConst iterator);
static bool hook_loses_rejection(JSValueConst iterator);
static JSValue hook_promise_that_never_settles(void);
static void hook_throwing(void);

// Platform objects, their functions, and members that are built on first use.
typedef struct {
  void *data;
  union {
    Interface *interface;
    uint32_t promise_id; // in the detailed trace
  };
  bool flag; // of a function, that it is a setter; of a promise, that its rejection was reported
} HookData;
enum { HOOK_AUTOINIT_ID = 3 };
static int hook_init_property(struct JSObject *object, JSAtom name, void *member);
static JSValue hook_missing_property(JSValueConst object, JSAtom name, Access access);
static int hook_has_missing_property(JSValueConst object, JSAtom name);

// The clock is virtual, and the time zone is UTC everywhere.
static int hook_time_of_day(struct timeval *time, void *zone);
#define gettimeofday hook_time_of_day
#define localtime_r(time, parts) ((void)(time), (parts)->tm_gmtoff = 0)
