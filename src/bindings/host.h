// Libraries that live outside the module, behind one pure import: see src/host/services.ts.
#pragma once
#include "engine/interface.h"

// The caller frees the reply with mem_free(). It is followed by a zero byte.
Text host_ask(const char *service, Text request);
// The same with JSON both ways.
Value host_ask_json(const char *service, Value request);
// Cuts the run if that is too much for a library. Call it for data that a request only points to.
void host_check_size(size_t bytes);

// The default export of src/guest/NAME.guest.ts, evaluated on first use.
Value guest_export(const char *name);
// What guest scripts may call: see src/guest/natives.ts.
Value guest_natives(void);
