#include "dom/attribute.h"
#include "dom/ids.h"
#include "dom/mutation.h"
#include "dom/slots.h"
#include "loop/meter.h"

enum { STEPS_PER_CHANGE = 20 };

Attribute *attribute_find(const Element *element, const Name *namespace, const Name *local) {
  meter_add(element->attributes.count / 4);
  for (uint32_t i = 0; i < element->attributes.count; i++) {
    Attribute *attribute = &element->attributes.items[i];
    if (attribute->name.local == local && attribute->name.namespace == namespace) return attribute;
  }
  return NULL;
}

Attribute *attribute_find_qualified(const Element *element, const Name *qualified) {
  meter_add(element->attributes.count / 4);
  for (uint32_t i = 0; i < element->attributes.count; i++)
    if (element->attributes.items[i].name.qualified == qualified) return &element->attributes.items[i];
  return NULL;
}

// "handle attribute changes". Frees the old value.
static void changed(Element *element, QualifiedName name, Text old_value, Text value) {
  meter_charge(STEPS_PER_CHANGE);
  AttributeChange change = {name.local, name.namespace, old_value, value};
  mutation_queue(&(Mutation){MUTATION_ATTRIBUTES, &element->node, name.local, name.namespace, old_value});
  if (!name.namespace) {
    if (name.local == NAME("id")) id_change(element, value.length ? name_of(value) : NULL);
    if (name.local == NAME("id") || name.local == NAME("name") || name.local == NAME("class")) dom_naming_version++;
    slots_attribute_changed(element, name.local);
  }
  dom_changed(&element->node);
  // A step may run a script that sets the attribute again, so the later steps need a value of their own.
  if (value.data) change.value = text_copy(value);
  RUN_STEPS(attribute_changed, element, &change);
  text_free(change.value);
  text_free(old_value);
}

void attribute_append(Element *element, QualifiedName name, Text value) {
  value = text_copy(value);
  vector_push(&element->attributes, (Attribute){name, value});
  changed(element, name, NO_TEXT, value);
}

void attribute_change(Element *element, Attribute *attribute, Text value) {
  Text old_value = attribute->value;
  attribute->value = text_copy(value);
  if (attribute->attr) {
    text_free(attribute->attr->value);
    attribute->attr->value = text_copy(attribute->value);
  }
  changed(element, attribute->name, old_value, attribute->value);
}

void attribute_delete(Element *element, Attribute *attribute) {
  attribute_set_node(element, attribute, NULL);
  Attribute removed = *attribute, *end = element->attributes.items + --element->attributes.count;
  memmove(attribute, attribute + 1, (size_t)(end - attribute) * sizeof *attribute);
  changed(element, removed.name, removed.value, NO_TEXT);
}

Text attribute_get(const Element *element, const Name *name) {
  Attribute *attribute = attribute_find(element, NULL, name);
  return attribute ? attribute->value : NO_TEXT;
}

void attribute_set(Element *element, Name *name, Text value) {
  Attribute *attribute = attribute_find(element, NULL, name);
  if (attribute)
    attribute_change(element, attribute, value);
  else
    attribute_append(element, plain_name(NULL, name), value);
}

void attribute_remove(Element *element, const Name *name) {
  Attribute *attribute = attribute_find(element, NULL, name);
  if (attribute) attribute_delete(element, attribute);
}

void attribute_toggle(Element *element, Name *name, bool present) {
  if (present)
    attribute_set(element, name, text_of(""));
  else
    attribute_remove(element, name);
}

Attr *attr_new(Document *document, QualifiedName name, Text value) {
  Attr *attr = node_allocate(document, NODE_ATTRIBUTE, sizeof *attr);
  attr->name = name;
  attr->value = text_copy(value);
  dom_hooks.wrap(&attr->node);
  return attr;
}

void attribute_set_node(Element *element, Attribute *attribute, Attr *attr) {
  if (attribute->attr) {
    attribute->attr->owner = NULL;
    node_hold(&attribute->attr->node, HELD_UP, NULL);
    dom_hooks.release_later(attribute->held_attr);
  }
  attribute->attr = attr;
  attribute->held_attr = attr ? dom_hooks.keep(attr->node.target.wrapper) : 0;
  if (!attr) return;
  attr->owner = element;
  attr->node.document = element->node.document;
  node_hold(&attr->node, HELD_UP, &element->node);
}
