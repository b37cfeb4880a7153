// Small blocks come from free lists by size, which is about twice as fast as malloc for an interpreter's churn.
#include "loop/memory.h"
#include "loop/cut.h"
#include "loop/meter.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { GRAIN = 8, HEADER = sizeof(uint32_t), FIRST_CHUNK = 8 << 10, LARGEST_CHUNK = 1 << 20, BYTES_PER_STEP = 16 };
#ifdef __SANITIZE_ADDRESS__
enum { LARGEST_POOLED = 0, ROUNDING = 0 }; // either would hide misuse from the sanitizer
#else
enum { LARGEST_POOLED = 512, ROUNDING = GRAIN - 1 };
#endif

static void *free_lists[LARGEST_POOLED / GRAIN + 1];
static char *chunk;
static size_t chunk_left, set_aside, limit = SIZE_MAX / 2;
size_t mem_used;

static uint32_t *header_of(const void *block) { return (uint32_t *)block - 1; }
static size_t with_header(size_t size) { return (size + HEADER + ROUNDING) & ~(size_t)ROUNDING; }

static _Noreturn void exhausted(void) {
  size_t megabytes = limit >> 20;
  limit = SIZE_MAX / 2; // the report needs a little room
  cut_run(STATUS_LIMIT, "The scenario needs more than %zu MB of memory (limits.memoryBytes).", megabytes);
}

static void *from_system(void *old, size_t size) {
  if (size > limit || mem_used + set_aside > limit - size) exhausted();
  void *memory = realloc(old, size);
  if (!memory) cut_run(STATUS_LIMIT, "The host has no more memory to give.");
  return memory;
}

__attribute__((noinline)) static void *resize_large(void *block, size_t size) {
  if (size > limit) exhausted();
  size_t total = with_header(size);
  if (block) mem_used -= *header_of(block);
  block = (char *)from_system(block ? (char *)block - GRAIN : NULL, total + HEADER) + GRAIN;
  *header_of(block) = total;
  mem_used += total;
  return block;
}

__attribute__((noinline)) static void *carve(size_t total) {
  if (chunk_left < total) {
    size_t size = mem_used < LARGEST_CHUNK        ? FIRST_CHUNK
                  : mem_used < 16 * LARGEST_CHUNK ? 8 * FIRST_CHUNK
                                                  : LARGEST_CHUNK;
    chunk = (char *)from_system(NULL, size) + GRAIN;
    chunk_left = size - GRAIN;
  }
  void *block = chunk;
  *header_of(block) = total;
  chunk += total;
  chunk_left -= total;
  return block;
}

void *mem_alloc(size_t size) {
  if (size + HEADER > LARGEST_POOLED || size > LARGEST_POOLED) {
    meter_add(size / BYTES_PER_STEP);
    return resize_large(NULL, size);
  }
  size_t total = with_header(size);
  meter_add(4);
  mem_used += total;
  void *block = free_lists[total / GRAIN];
  if (!block) return carve(total);
  free_lists[total / GRAIN] = *(void **)block;
  return block;
}

void *mem_zeroed(size_t size) { return memset(mem_alloc(size), 0, size); }

void mem_free(void *block) {
  if (!block) return;
  size_t total = *header_of(block);
  mem_used -= total;
  if (total > LARGEST_POOLED) {
    free((char *)block - GRAIN);
    return;
  }
  *(void **)block = free_lists[total / GRAIN];
  free_lists[total / GRAIN] = block;
}

void *mem_resize(void *block, size_t size) {
  if (!block) return mem_alloc(size);
  size_t old_size = mem_size_of(block);
  if (size <= old_size && size >= old_size / 2) return block;
  if (old_size > LARGEST_POOLED && size > LARGEST_POOLED) {
    if (size > old_size) meter_add((size - old_size) / BYTES_PER_STEP);
    return resize_large(block, size);
  }
  void *moved = memcpy(mem_alloc(size), block, size < old_size ? size : old_size);
  mem_free(block);
  return moved;
}

size_t mem_size_of(const void *block) { return *header_of(block) - HEADER; }
void mem_set_limit(size_t bytes) { limit = bytes; }

Aside mem_begin_aside(void) { return (Aside){mem_used, meter_fuel}; }

void mem_end_aside(Aside aside) {
  set_aside += mem_used - aside.used;
  mem_used = aside.used;
  meter_fuel = aside.fuel;
}

char *mem_copy_text(const char *text, size_t length) {
  char *copy = mem_alloc(length + 1);
  if (length) memcpy(copy, text, length);
  copy[length] = '\0';
  return copy;
}
