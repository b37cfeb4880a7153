// libFuzzer's way into the target that -DTARGET names. As in the module, each run starts from a copy of the statics:
// tests.mk gathers them in two sections. This file's own stay outside.
#include "fuzz/targets.h"
#include "test.h"
#include <stdint.h>
#include <stdlib.h>

#ifndef TARGET
#define TARGET fuzz_loop
#endif

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker names them.
extern char __start_world_data[], __stop_world_data[], __start_world_bss[], __stop_world_bss[];

// The sanitizer's memcpy() would object to the guards between the variables.
__attribute__((no_sanitize("address", "coverage"))) static void copy(volatile char *to, const char *from, size_t size) {
  typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
  size_t at = 0;
  for (; at + sizeof(Word) <= size; at += sizeof(Word)) *(volatile Word *)(to + at) = *(const Word *)(from + at);
  for (; at < size; at++) to[at] = from[at];
}

static void restore(char **snapshot, char *start, const char *stop) {
  size_t size = (uintptr_t)stop - (uintptr_t)start;
  if (!*snapshot) copy(*snapshot = malloc(size), start, size);
  copy(start, *snapshot, size);
}

// The first byte may pick an allocation to refuse.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static char *data, *bss;
  if (!size) return 0;
  restore(&data, __start_world_data, __stop_world_data);
  restore(&bss, __start_world_bss, __stop_world_bss);
  if (bytes[0] >= 128) test_refuse_allocations(bytes[0] - 127, 1);
  fuzz_run(TARGET, (Text){(const char *)bytes + 1, size - 1});
  test_free_all();
  return 0;
}
