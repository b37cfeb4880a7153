// Builds a tree by the steps that src/host/html.ts recorded.
#pragma once
#include "dom/strings.h"
#include "dom/tree.h"
#include "loop/trace.h"

typedef struct {
  Node *root;
  // Makes an element; `is` is NO_TEXT without that attribute.
  Element *(*create)(Document *document, QualifiedName name, Text is);
  // Called when an element has got its attributes, and again when it has been placed. May be NULL.
  void (*settle)(Element *element);

  Text steps; // owned, and followed by a zero byte
  size_t at;
  VECTOR(Node *) nodes; // kept

  // Of the script at which it has stopped.
  Element *script;
  Position script_start;
  uint32_t script_end; // an offset in the markup
} Replay;

typedef enum { REPLAY_ENDED, REPLAY_AT_SCRIPT, REPLAY_AT_END_OF_WRITE } ReplayStop;

ReplayStop replay_continue(Replay *replay);
// Whether the steps that are left make anything but text.
bool replay_has_more_elements(const Replay *replay);
void replay_release(Replay *replay);
