// The one place that sees inside QuickJS. Its internals are all static, so the parts share one translation unit.
// clang-format off
#include "engine/internals/hooks.h"

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#include "quickjs.c" // NOLINT(bugprone-suspicious-include)
#pragma clang diagnostic pop
#undef malloc
#undef free
#undef realloc

#include "engine/internals/values.h"
#include "engine/internals/sites.h"
#include "engine/internals/continuations.h"
#include "engine/internals/bytecode.h"
#include "engine/internals/stacks.h"
#include "engine/internals/messages.h"
#include "engine/internals/operands.h"
#include "engine/internals/syntax_errors.h"
#include "engine/internals/counting_loops.h"
#include "engine/internals/endless_loops.h"
#include "engine/internals/detail.h"
#include "engine/internals/jobs.h"
#include "engine/internals/functions.h"
#include "engine/internals/promises.h"
#include "engine/internals/body_readers.h"
#include "engine/internals/cold_code.h"
#include "engine/internals/frames.h"
#include "engine/internals/callbacks.h"
#include "engine/internals/calls.h"
#include "engine/internals/objects.h"
#include "engine/internals/members.h"
#include "engine/internals/modules.h"
#include "engine/internals/plain_data.h"
#include "engine/internals/sort.h"
#include "engine/internals/runtime.h"
// clang-format on
