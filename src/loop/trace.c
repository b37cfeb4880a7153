#include "loop/trace.h"
#include "loop/clock.h"
#include "loop/vector.h"

enum { LONGEST_FIXED_PART = 64, LONGEST_SITE = 5, LARGE_TRACE = 1 << 20 };
// Steps and promise events; and the frames in all the stacks of those steps.
enum { MOST_DETAILS = 250000, MOST_DETAILED_FRAMES = 20000000 };
typedef enum {
  RECORD_LABEL,
  RECORD_SITE,
  RECORD_QUEUED,
  RECORD_STARTED,
  RECORD_FINISHED,
  RECORD_CANCELLED,
  RECORD_LOGGED,
  RECORD_ERROR,
  RECORD_MARK,
  RECORD_STEP,
  RECORD_PROMISE_CREATED,
  RECORD_PROMISE_SETTLED,
  RECORD_REWOUND
} RecordType;

static VECTOR(uint8_t) bytes;
static VECTOR(Position) positions;
static uint32_t labels, last_id;
static Nanos last_time;
static struct {
  uint32_t events, frames, promises;
  bool has_ended;
  void (*mark_change)(void);
  VECTOR(Site) stack; // of the last step, outermost first
} detail;

#define reserve_aside(vector, extra)                                                                                   \
  if ((vector)->count + (size_t)(extra) > (vector)->capacity) {                                                        \
    Aside aside = mem_begin_aside();                                                                                   \
    vector_reserve(vector, extra);                                                                                     \
    mem_end_aside(aside);                                                                                              \
  }

// LEB128.
static inline uint8_t *put(uint8_t *at, uint64_t number) {
  for (; number >= 0x80; number >>= 7) *at++ = (uint8_t)(number | 0x80);
  *at++ = (uint8_t)number;
  return at;
}

static uint8_t *put_text(uint8_t *at, Text text) {
  at = put(at, text.length);
  if (text.length) memcpy(at, text.data, text.length);
  return at + text.length;
}

// The trace is most of a long run's memory, so once it is large it grows by less than other vectors do.
__attribute__((noinline)) static void grow(size_t needed) {
  Aside aside = mem_begin_aside();
  bytes.capacity = needed + (needed < LARGE_TRACE ? needed : needed / 8);
  bytes.items = mem_resize(bytes.items, bytes.capacity);
  mem_end_aside(aside);
}

static inline uint8_t *begin(RecordType type, size_t text_length) {
  size_t needed = bytes.count + LONGEST_FIXED_PART + text_length;
  if (needed > bytes.capacity) grow(needed);
  return put(bytes.items + bytes.count, type);
}

static inline void end(const uint8_t *at) { bytes.count = (uint32_t)(at - bytes.items); }

// The clock goes back when a schedule says that what has just been computed took less time.
__attribute__((noinline)) static Nanos rewind_by(Nanos span) {
  end(put(begin(RECORD_REWOUND, 0), (uint64_t)span));
  return 0;
}

static inline uint8_t *begin_event(RecordType type, size_t text_length) {
  Nanos now = clock_now().ns, elapsed = now < last_time ? rewind_by(last_time - now) : now - last_time;
  last_time = now;
  return put(begin(type, text_length), (uint64_t)elapsed);
}

static void define_label(Label *label) {
  Text text = text_of(label->text);
  end(put_text(begin(RECORD_LABEL, text.length), text));
  label->number = ++labels;
}

static inline uint32_t number_of(Label *label) {
  if (!label->number) define_label(label);
  return label->number;
}

Site trace_new_site(Position position, Text function_name) {
  Text file = text_of(position.file ? position.file : "");
  uint8_t *at = begin(RECORD_SITE, file.length + function_name.length);
  end(put_text(put_text(put(put(at, position.line), position.column), file), function_name));
  reserve_aside(&positions, 1);
  vector_push(&positions, position);
  return positions.count;
}

Position trace_position(Site site) { return site ? positions.items[site - 1] : (Position){0}; }

uint32_t trace_queued(Label *kind, Label *queue, Site from, Site callback, Nanos due) {
  uint32_t kind_number = number_of(kind), queue_number = number_of(queue);
  uint8_t *at = put(put(put(put(begin_event(RECORD_QUEUED, 0), kind_number), queue_number), from), callback);
  end(put(at, due == NOT_WAITING ? 0 : due < last_time ? 1 : (uint64_t)(due - last_time) + 1));
  return ++last_id;
}

void trace_note_change(void (*mark)(void)) { detail.mark_change = mark; }

// Only a detailed trace has any details, so others never pay for the mark.
static inline void flush_change(void) {
  if (!detail.events || !detail.mark_change || detail.has_ended) return;
  detail.mark_change();
  detail.mark_change = NULL;
}

void trace_started(uint32_t id, Label *rule) {
  flush_change();
  uint32_t rule_number = number_of(rule);
  end(put(put(begin_event(RECORD_STARTED, 0), last_id - id), rule_number));
}

void trace_finished(void) {
  flush_change();
  end(begin_event(RECORD_FINISHED, 0));
}
void trace_cancelled(uint32_t id) { end(put(begin_event(RECORD_CANCELLED, 0), last_id - id)); }
void trace_logged(Level level, Site site) { end(put(put(begin_event(RECORD_LOGGED, 0), level), site)); }
void trace_error(void) { end(begin_event(RECORD_ERROR, 0)); }

void trace_mark(Label *mark, Text text, Site site) {
  uint32_t mark_number = number_of(mark);
  end(put_text(put(put(begin_event(RECORD_MARK, text.length), mark_number), site), text));
}

bool trace_takes_detail(void) {
  static Label ended = {"detail-ended"};
  if (!detail.has_ended && (detail.events >= MOST_DETAILS || detail.frames >= MOST_DETAILED_FRAMES)) {
    detail.has_ended = true;
    trace_mark(&ended, text_of(""), 0);
  }
  return !detail.has_ended;
}

// Only what differs from the last stack is written.
void trace_stepped(const Site *stack, uint32_t depth) {
  detail.events++;
  flush_change();
  uint32_t kept = 0;
  while (kept < depth && kept < detail.stack.count && detail.stack.items[kept] == stack[depth - 1 - kept]) kept++;
  uint8_t *at = put(put(begin_event(RECORD_STEP, (size_t)LONGEST_SITE * (depth - kept)), kept), depth - kept);
  detail.stack.count = kept;
  reserve_aside(&detail.stack, depth - kept);
  for (uint32_t i = depth - kept; i--;) at = put(at, detail.stack.items[detail.stack.count++] = stack[i]);
  end(at);
  detail.frames += depth;
}

uint32_t trace_promise_created(Text maker, Site site) {
  end(put_text(put(begin_event(RECORD_PROMISE_CREATED, maker.length), site), maker));
  detail.events++;
  return ++detail.promises;
}

void trace_promise_settled(uint32_t id, bool is_rejected, Site site) {
  end(put(put(put(begin_event(RECORD_PROMISE_SETTLED, 0), id), is_rejected), site));
  detail.events++;
}

Text trace_bytes(void) { return (Text){(const char *)bytes.items, bytes.count}; }
