// What a run tells its caller: lines, errors, notes and how it ended. src/api/report.ts reads it.
#pragma once
#include "loop/cut.h"
#include "loop/trace.h"

typedef enum {
  ENTRY_LINE,
  ENTRY_SYNTAX,
  ENTRY_EXCEPTION,
  ENTRY_REJECTION,
  ENTRY_NOTE,
  ENTRY_FILE,
  ENTRY_CUT,
  ENTRY_WORDING
} EntryType;

// An entry's text runs from the previous entry's `end` to its own. A file entry names the file of that previous one.
typedef struct {
  uint32_t type, end, line, column;
} Entry;

typedef struct {
  const uint16_t *text; // UTF-16, so that JavaScript strings pass through unchanged
  const Entry *entries;
  uint32_t entry_count;
  Status status;
} Report;

// Room for `length` more units of the entry that is being written.
uint16_t *report_extend(uint32_t length);
void report_append(Text text);
// Each of these ends that entry.
void report_line(Level level, Site site);
void report_error(EntryType type, Position position);

// Says what was assumed. A repeated note is dropped.
__attribute__((format(printf, 1, 2))) void report_note(const char *format, ...);
// Lists an error message that the engine or the platform wrote, and that a real one may word otherwise.
void report_wording(const char *message);
void report_cut(Status status, const char *message, Site site);

Report report_so_far(void);
// A hash of the report so far, in 53 bits, which a double holds.
double report_digest(uint64_t salt);
