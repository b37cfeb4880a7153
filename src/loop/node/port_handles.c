#include "loop/node/port_handles.h"
#include "loop/chance.h"
#include "loop/meter.h"
#include "loop/node/drain.h"

// A port takes this many messages in a row, new ones included, or else as many as it held at the start.
enum { MESSAGES_IN_A_ROW = 1000 };

// A port is in one of these, through its `closed`. uv__async_io sets all handles aside and puts each back as it
// visits it, so a port that is opened meanwhile waits for the next turn, and from then on comes before the unvisited.
// The first handle of all is the one through which V8 posts tasks of its own.
static PortHandle engine;
static WorkList open_ports = {&engine.closed, &engine.closed}, unvisited, closing;
static PortHandle engine = {.list = &open_ports};
static uint32_t signalled_count, referenced_count;

static void set_signal(PortHandle *port, bool signalled) {
  if (port->closing) return;
  signalled_count += signalled - port->signalled;
  port->signalled = signalled;
}

void port_handle_open(PortHandle *port) {
  port->list = &open_ports;
  work_list_append(port->list, &port->closed);
}

static void move_to(WorkList *list, PortHandle *port) {
  work_list_remove(port->list, &port->closed);
  work_list_append(port->list = list, &port->closed);
  meter_add(port != &engine);
}

void port_handle_send(PortHandle *port, Work *message) {
  static Label queue = {"port-message"};
  node_announce_task(message, &queue, NOT_WAITING);
  work_list_append(&port->messages, message);
  set_signal(port, true);
}

void port_handle_hang_up(PortHandle *port) {
  port->hung_up = true;
  set_signal(port, true);
}

void port_handle_set_started(PortHandle *port, bool started) {
  port->started = started;
  if (started && port->messages.first) set_signal(port, true);
}

void port_handle_set_ref(PortHandle *port, bool referenced) {
  if (port->closing) return;
  referenced_count += referenced - port->referenced;
  port->referenced = referenced;
}

void port_handle_close(PortHandle *port) {
  static Label queue = {"close"};
  if (port->closing) return;
  set_signal(port, false);
  port_handle_set_ref(port, false);
  port->closing = true;
  node_announce_task(&port->closed, &queue, NOT_WAITING);
  move_to(&closing, port);
}

bool port_handles_are_busy(void) { return signalled_count || closing.first; }
bool port_handles_keep_loop_alive(void) { return referenced_count || closing.first; }

// Closing a port from its own listener does not stop this, but an exception does.
static void deliver(PortHandle *port) {
  static Label rule = {"port-in-a-row"};
  uint32_t held = 0;
  for (Work *message = port->messages.first; message; message = message->next) held++;
  meter_add(held);
  for (uint32_t left = held > MESSAGES_IN_A_ROW ? held : MESSAGES_IN_A_ROW; left > 0; left--) {
    if (!port->messages.first && port->hung_up) port_handle_close(port);
    if (!port->messages.first || !port->started) return;
    if (!node_run_task(work_list_take(&port->messages), &rule) || !node_drain()) break;
  }
  set_signal(port, true);
}

// V8 posts one when its young heap is nearly full, and it ends in a drain: RunForegroundTask in node_platform.cc.
// That shows only if an exception has left work waiting.
static void perhaps_run_engine_task(void) {
  static Label mark = {"engine-task"};
  if (!node_drain_is_owed() || !chance_counts(FORMAT_S2) || !chance_pick(2)) return;
  trace_mark(&mark, text_of(""), 0);
  node_drain();
}

void port_handles_begin_poll(void) {
  while (open_ports.first) move_to(&unvisited, (PortHandle *)open_ports.first);
}

void port_handles_deliver(void) {
  for (PortHandle *port; (port = (PortHandle *)unvisited.first);) {
    move_to(&open_ports, port);
    if (port == &engine) perhaps_run_engine_task();
    if (!port->signalled) continue;
    set_signal(port, false);
    deliver(port);
  }
}

// uv__run_closing_handles: the last to be closed comes first.
void port_handles_finish_closing(void) {
  static Label rule = {"close-phase"};
  node_enter_phase("close");
  Work *next = closing.last;
  closing = (WorkList){0};
  while (next) {
    Work *closed = next;
    next = closed->previous;
    node_run_and_drain(closed, &rule);
  }
}
