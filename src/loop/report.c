#include "loop/report.h"
#include "loop/limits.h"
#include "loop/meter.h"
#include "loop/path.h"
#include "loop/vector.h"
#include <stdarg.h>
#include <stdio.h>

// MOST_TEXT keeps the whole text within what every host can decode: Node 20 fails at 256 MB.
enum { MOST_NOTES = 100, MOST_WORDINGS = 200, MOST_TEXT = 100000000, ROOM_FOR_CUT = 1024 };

static VECTOR(uint16_t) text;
static VECTOR(Entry) entries;
typedef VECTOR(char *) Remarks;
static Remarks notes, wordings;
static uint32_t printed;
static Status status;

uint16_t *report_extend(uint32_t length) {
  if (status == STATUS_DONE && length > MOST_TEXT - text.count)
    cut_run(STATUS_LIMIT, "The scenario printed more than %d million characters.", MOST_TEXT / 1000000);
  meter_add(length / 4);
  vector_reserve(&text, length + ROOM_FOR_CUT);
  text.count += length;
  return text.items + text.count - length;
}

void report_append(Text utf8) {
  const uint8_t *at = (const uint8_t *)utf8.data, *end = at + utf8.length;
  while (at < end) {
    int following = *at >= 0xF0 ? 3 : *at >= 0xE0 ? 2 : *at >= 0xC0 ? 1 : 0;
    uint32_t code = following ? *at & (0x3FU >> following) : *at;
    for (at++; following && at < end; following--) code = code << 6 | (*at++ & 0x3FU);
    if (code > 0xFFFF) {
      *report_extend(1) = (uint16_t)(0xD7C0 + (code >> 10));
      code = 0xDC00 | (code & 0x3FF);
    }
    *report_extend(1) = (uint16_t)code;
  }
}

static uint32_t entry_start(void) { return entries.count ? entries.items[entries.count - 1].end : 0; }

static void end_entry(EntryType type, Position position) {
  vector_push(&entries, (Entry){type, text.count, position.line, position.column});
  if (!position.file) return;
  report_append(text_of(position.file));
  vector_push(&entries, (Entry){ENTRY_FILE, text.count, 0, 0});
}

void report_line(Level level, Site site) {
  limits_check_lines(printed++);
  end_entry(ENTRY_LINE, (Position){0});
  trace_logged(level, site);
  path_mark(STEP_LINE, 0);
}

void report_error(EntryType type, Position position) {
  limits_check_lines(printed++);
  end_entry(type, position);
  trace_error();
}

static void remark_once(Remarks *made, EntryType type, const char *remark) {
  for (uint32_t i = 0; i < made->count; i++)
    if (strcmp(made->items[i], remark) == 0) return;
  vector_push(made, mem_copy_text(remark, strlen(remark)));
  report_append(text_of(remark));
  end_entry(type, (Position){0});
}

void report_note(const char *format, ...) {
  char note[600];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(note, sizeof note, format, arguments); // NOLINT(clang-analyzer-valist.Uninitialized)
  va_end(arguments);

  if (notes.count < MOST_NOTES) remark_once(&notes, ENTRY_NOTE, note);
}

void report_wording(const char *message) {
  bool is_between_entries = text.count == entry_start();
  if (*message && is_between_entries && wordings.count < MOST_WORDINGS) remark_once(&wordings, ENTRY_WORDING, message);
}

void report_cut(Status why, const char *message, Site site) {
  if (status != STATUS_DONE) return; // memory ran out while the first cut was being written
  status = why;
  text.count = entry_start();
  report_append(text_of(message));
  end_entry(ENTRY_CUT, trace_position(site));
}

Report report_so_far(void) { return (Report){text.items, entries.items, entries.count, status}; }

static uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15ULL;
  return hash ^ hash >> 32;
}

double report_digest(uint64_t salt) {
  Report report = report_so_far();
  uint64_t hash = mix(report.status + 1, salt);
  for (uint32_t i = 0, at = 0; i < report.entry_count; i++) {
    Entry entry = report.entries[i];
    hash = mix(mix(hash, (uint64_t)entry.type << 32 | entry.end), entry.line);
    while (at < entry.end) hash = mix(hash, report.text[at++]);
  }
  return (double)(hash >> 11);
}
