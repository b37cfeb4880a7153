// JavaScript values, as bindings see them.
//
// Ownership: every value that a function here returns is temporary. It lives until the running native function or
// piece of work returns, and nobody frees it. To hold one for longer, use value_keep() or value_store().
//
// Exceptions: they are sticky. Once one is thrown, whatever would run JavaScript does nothing and returns undefined,
// and the native function throws when it returns. So convert all arguments, then test threw() once.
#pragma once
#include "loop/text.h"
#include <stdint.h>

typedef uint64_t Value;

#define UNDEFINED ((Value)3 << 32)
#define NULL_VALUE ((Value)2 << 32)
// "No such property", for the hooks that can say so. It must never reach JavaScript.
#define ABSENT ((Value)4 << 32)

Value value_keep(Value value);
void value_release(Value value);
// Releases what was in the slot, and keeps the new value. A zeroed slot holds the number 0.
void value_store(Value *slot, Value value);
// Turns a kept value back into a temporary one.
Value value_lend(Value kept);

// For long loops: drops the temporaries made since the mark.
uint32_t scope_mark(void);
void scope_release(uint32_t mark);

static inline bool is_undefined(Value value) { return value == UNDEFINED; }
static inline bool is_null(Value value) { return value == NULL_VALUE; }
static inline bool is_nullish(Value value) { return is_undefined(value) || is_null(value); }
bool is_object(Value value);
bool is_function(Value value);
bool is_constructor(Value value);
bool is_string(Value value);
bool is_number(Value value);
bool is_symbol(Value value);
bool is_bigint(Value value);
bool is_array(Value value);
bool is_error(Value value);

static inline Value make_bool(bool truth) { return (Value)1 << 32 | truth; }
static inline Value make_int(int32_t number) { return (uint32_t)number; }
Value make_number(double number);
Value make_text(Text text);
Value make_string(const char *string);
Value concatenate(Text first, Text second);
Value make_object(void);
Value make_array(void);
Value make_array_buffer(Text bytes);
Value make_uint8_array(Text bytes);
Value parse_json(Text json);
Value to_json(Value value);

// Web IDL's conversions.
bool to_bool(Value value);
double to_number(Value value);
int32_t to_int32(Value value);
Value to_string(Value value);
// Temporary, and followed by a zero byte.
Text to_text(Value value);
// The bytes of an ArrayBuffer or a view of one; false for anything else.
bool to_bytes(Value value, Text *bytes);
// Any iterable, as an array.
Value to_list(Value iterable);

// An undefined or null object has no properties, which suits optional dictionaries.
Value property(Value object, const char *name);
Value property_at(Value object, uint32_t index);
uint32_t length_of(Value list);
// The own enumerable string keys, as an array.
Value keys_of(Value object);
// These make plain data properties, and run no setter.
void define(Value object, const char *name, Value value);
void define_hidden(Value object, const char *name, Value value);
void undefine(Value object, const char *name);
void append(Value array, Value item);
Value freeze(Value object);
void set_prototype(Value object, Value prototype);

Value call_function(Value function, Value this_value, int count, const Value *arguments);
Value construct(Value constructor, int count, const Value *arguments);
// Spreads a list of values into `count, arguments`.
#define ARGS(...) (int)(sizeof((Value[]){__VA_ARGS__}) / sizeof(Value)), ((Value[]){__VA_ARGS__})

bool threw(void);
// The pending exception, which is then no longer pending.
Value catch_exception(void);
// These return undefined. The first exception wins.
Value throw_value(Value exception);
__attribute__((format(printf, 1, 2))) Value throw_type_error(const char *format, ...);
__attribute__((format(printf, 1, 2))) Value throw_range_error(const char *format, ...);
