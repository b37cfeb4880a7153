// tests.mk sends the realloc() and free() of src/ here, so that a test can refuse memory, and drop a whole world.
#include "loop/report.h"
#include "test.h"
#include <stdlib.h>
#include <sys/queue.h>

typedef struct Header {
  LIST_ENTRY(Header) link;
} Header;

static LIST_HEAD(, Header) blocks;
static uint32_t allocations, first_refused = UINT32_MAX, refusals, refused;
static bool refused_before_cut;

void test_refuse_allocations(uint32_t first, uint32_t count) {
  first_refused = allocations + first;
  refusals = count;
}

uint32_t test_refused_allocations(void) { return refused; }
bool test_refused_before_cut(void) { return refused_before_cut; }

static Header *unlist(void *block) {
  Header *header = (Header *)block - 1;
  LIST_REMOVE(header, link);
  return header;
}

void *test_realloc(void *block, size_t size) {
  if (++allocations >= first_refused && refused < refusals) {
    refused++;
    refused_before_cut |= report_so_far().status == STATUS_DONE;
    return NULL;
  }
  Header *header = realloc(block ? unlist(block) : NULL, sizeof *header + size);
  CHECK(header);
  LIST_INSERT_HEAD(&blocks, header, link);
  return header + 1;
}

void test_free(void *block) { free(unlist(block)); }

void test_free_all(void) {
  for (Header *header = LIST_FIRST(&blocks), *next; header; header = next) {
    next = LIST_NEXT(header, link);
    free(header);
  }
}
