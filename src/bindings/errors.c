#include "bindings/errors.h"
#include "bindings/console.h"
#include "bindings/window.h"
#include "engine/realm.h"
#include "loop/profile.h"

Interface error_event_interface = EVENT_INTERFACE(
    "ErrorEvent", event_interface, EVENT_FIELD("message", ERROR_MESSAGE, FIELD_STRING),
    EVENT_FIELD("filename", ERROR_FILENAME, FIELD_STRING), EVENT_FIELD("lineno", ERROR_LINE, FIELD_NUMBER),
    EVENT_FIELD("colno", ERROR_COLUMN, FIELD_NUMBER), EVENT_FIELD("error", ERROR_ERROR, FIELD_ANY));

void record_error(Value exception, EntryType kind, Position position) {
  report_append_string(describe_error(exception));
  report_error(kind, position);
}

// Unlike the console, it does not look inside an object that is no error.
static Value message_of(Value exception) {
  if (!is_object(exception) || is_error(exception) || interface_of(exception)) return describe_error(exception);
  Value message = to_string(exception);
  return threw() ? (catch_exception(), describe_error(exception)) : message;
}

static Text prefix_for(Value exception) {
  if (!profile->omits_uncaught_prefix) return text_of("Uncaught ");
  return text_of(
      profile->names_uncaught_values && !is_error(exception) && !interface_of(exception) ? "uncaught exception: " : "");
}

static bool error_event_is_cancelled(Value exception, Position position) {
  static bool in_error_reporting_mode;
  if (in_error_reporting_mode || !target_listens_to(&window, NAME("error"))) return false;

  ScriptEvent *event = event_new(&error_event_interface, NAME("error"), EVENT_CANCELABLE);
  Value message = message_of(exception);
  event_set(event, ERROR_MESSAGE, concatenate(prefix_for(exception), to_text(message)));
  event_set(event, ERROR_FILENAME, make_string(position.file ? position.file : PAGE_URL));
  event_set(event, ERROR_LINE, make_number(position.line));
  event_set(event, ERROR_COLUMN, make_number(position.column));
  event_set(event, ERROR_ERROR, exception);
  in_error_reporting_mode = true;
  bool cancelled = !event_fire(&window, event);
  in_error_reporting_mode = false;
  return cancelled;
}

void report_exception_at(Value exception, EntryType kind, Position position) {
  if (!error_event_is_cancelled(exception, position)) record_error(exception, kind, position);
}

void report_exception(Value exception) {
  report_exception_at(exception, ENTRY_EXCEPTION, position_of_exception(exception));
}

static Value report_error_function(const Call *call) {
  report_exception(arg(call, 0));
  return UNDEFINED;
}

const Member error_globals[] = {
    STATIC("reportError", 1, report_error_function),
    EXPOSE("ErrorEvent", error_event_interface),
    {0},
};
