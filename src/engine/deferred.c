#include "engine/context.h"
#include "engine/realm.h"

Deferred deferred_new(void) {
  JSValue functions[2] = {UNDEFINED, UNDEFINED};
  Value promise = temporary(JS_NewPromiseCapability(context, functions));
  return (Deferred){value_keep(promise), functions[0], functions[1]};
}

static void settle(Deferred *deferred, Value function, Value value) {
  if (!is_object(function)) return;
  value_lend(deferred->resolve);
  value_lend(deferred->reject);
  deferred->resolve = deferred->reject = UNDEFINED;
  call_function(function, UNDEFINED, ARGS(value));
}

void deferred_resolve(Deferred *deferred, Value value) { settle(deferred, deferred->resolve, value); }
void deferred_reject(Deferred *deferred, Value reason) { settle(deferred, deferred->reject, reason); }
