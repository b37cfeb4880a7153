// Web IDL interfaces, declared as tables. Nothing is built until a scenario first touches it.
#pragma once
#include "engine/value.h"
#include <stddef.h>

typedef struct Interface Interface;
typedef struct Member Member;

typedef struct {
  void *self;       // the receiver's data, already checked to be of the member's interface
  Value this_value; // new.target in a constructor
  int count;
  const Value *arguments;
  const Member *member;
  int magic;            // the member's own number, so that one function can serve several
  Value data;           // see make_closure()
  Interface *interface; // of the member, or the one that is being constructed
} Call;

typedef Value Native(const Call *call);
static inline Value arg(const Call *call, int index) {
  return index < call->count ? call->arguments[index] : UNDEFINED;
}

typedef enum {
  MEMBER_METHOD,
  MEMBER_ACCESSOR,
  MEMBER_CONSTANT,
  MEMBER_STATIC,    // a function that takes no receiver; on an interface, it goes on the constructor
  MEMBER_LAZY,      // a data property whose value `native` computes on first use
  MEMBER_INTERFACE, // a constructor, as a global
} MemberType;

// A name may also be "[Symbol.iterator]" or "[Symbol.asyncIterator]". A table ends with {0}.
struct Member {
  const char *name;
  Native *native, *setter;
  uint8_t type, required; // fewer arguments than `required` is a TypeError
  bool is_unforgeable;    // it cannot be deleted, redefined, or declared by `let`
  int magic;
  Interface *interface;
};

// Each takes more fields at its end, such as `.magic = 1`.
// clang-format off
#define METHOD(name, count, ...) {name, .type = MEMBER_METHOD, .required = count, .native = __VA_ARGS__}
#define STATIC(name, count, ...) {name, .type = MEMBER_STATIC, .required = count, .native = __VA_ARGS__}
#define GETTER(name, ...) {name, .type = MEMBER_ACCESSOR, .native = __VA_ARGS__}
#define ACCESSOR(name, get, ...) {name, .type = MEMBER_ACCESSOR, .native = get, .setter = __VA_ARGS__}
#define CONSTANT(name, number) {name, .type = MEMBER_CONSTANT, .magic = (number)}
#define LAZY(name, ...) {name, .type = MEMBER_LAZY, .native = __VA_ARGS__}
#define EXPOSE(name, which) {name, .type = MEMBER_INTERFACE, .interface = &(which)}
// Read-only attributes that are a Value or a bool in the receiver's struct.
#define VALUE_FIELD(name, Type, field) GETTER(name, get_value_field, .magic = offsetof(Type, field))
#define BOOL_FIELD(name, Type, field) GETTER(name, get_bool_field, .magic = offsetof(Type, field))
// clang-format on
Native get_value_field, get_bool_field;

// Indexed and named properties, as of a NodeList or a Storage. A key is an integer or a string. Only `get` is needed.
typedef struct {
  Value (*get)(void *self, Value key);             // or ABSENT
  bool (*set)(void *self, Value key, Value value); // false makes it an ordinary property
  void (*remove)(void *self, Value key);
  Value (*keys)(void *self); // an array
} DynamicProperties;

typedef void Visitor(Value *slot);

// An object's data is a block from mem_alloc() that begins with its parent interface's struct.
// The object owns it: when the object is collected, the visited values are released and the block is freed.
// So C code that holds a pointer to the data must keep the object.
struct Interface {
  const char *name;
  Interface *parent;
  Native *construct; // NULL for "Illegal constructor"; a subclass's prototype is set afterwards
  uint8_t required;
  const Member *members;
  const Member *const *mixins; // more tables, ending with NULL
  const DynamicProperties *dynamic;
  // Both are called for each interface up the chain. `visit` names every Value that the struct keeps.
  void (*visit)(void *self, Visitor *visit);
  void (*destroy)(void *self);
  // Last touches, when the prototype and the constructor have been made.
  void (*finish)(Value prototype, Value constructor);

  Value prototype, constructor; // zero until then
};

Value wrap(Interface *interface, void *data);
// The data, if the value is an object of that interface or of one derived from it; else NULL.
void *unwrap(Value value, const Interface *interface);
// The same, but anything else is a TypeError.
void *unwrap_or_throw(Value value, const Interface *interface);
// NULL for what is no platform object.
Interface *interface_of(Value value);
// The interface whose prototype or constructor this is, or NULL.
Interface *interface_behind(Value value);
Value interface_prototype(Interface *interface);
Value interface_constructor(Interface *interface);

// Adds members to a plain object, such as a namespace, or to the global object.
void install_members(Value object, const Member *members);
// Gives an object its own copy of a getter ([LegacyUnforgeable]). `function` is a zeroed slot that all copies share.
void define_unforgeable(Value object, const Member *getter, Value *function);
// Makes the global object an instance of `interface`. Its members still go in through install_members().
void global_becomes(Interface *interface, void *data);
// [LegacyFactoryFunction]: a second constructor for an interface, such as Image.
Value make_factory_function(const char *name, Native *construct, Interface *interface);
// A function that gets `data` in each call.
Value make_closure(Native *native, Value data);
