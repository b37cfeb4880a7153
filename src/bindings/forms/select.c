// <select> and <option>. https://html.spec.whatwg.org/#the-select-element
//
// The option that a drop-down shows when none is selected is worked out on each read. A select's own `dirty_checked`
// says that a script has left it with none on purpose.
#include "bindings/dom/collection.h"
#include "bindings/dom/document.h"
#include "bindings/forms/control.h"

static Control *next_option(Control *select, Control *after) {
  Node *root = &select->element.node, *node = after ? &after->element.node : root;
  while ((node = node_following(node, root)) && !is_html(node, NAME("option"))) {
  }
  return (Control *)node;
}
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_OPTION(option, select)                                                                                    \
  (Control *option = next_option(select, NULL); option; option = next_option(select, option))
// NOLINTEND(bugprone-macro-parentheses)

static Control *select_of(Control *option) {
  Node *node = option->element.node.parent;
  while (node && !is_html(node, NAME("select"))) node = node->parent;
  return (Control *)node;
}

static bool is_multiple(const Control *select) { return has_attribute(&select->element, NAME("multiple")); }

static Control *first_selected(Control *select) {
  Control *fallback = NULL;
  for
    EACH_OPTION(option, select) {
      if (option->checked) return option;
      if (!fallback && !has_attribute(&option->element, NAME("disabled"))) fallback = option;
    }
  return is_multiple(select) || select->dirty_checked ? NULL : fallback;
}

bool option_is_selected(Control *option) {
  Control *select = option->checked ? NULL : select_of(option);
  return select ? first_selected(select) == option : option->checked;
}

static void deselect_others(Element *element) {
  Control *option = (Control *)element, *select = select_of(option);
  if (!select) return;
  select->dirty_checked = false;
  if (!option->checked || is_multiple(select)) return;
  for
    EACH_OPTION(other, select) other->checked = other == option;
}

static void set_selectedness(Control *option, bool selected, bool dirty) {
  option->checked = selected;
  option->dirty_checked = dirty;
  deselect_others(&option->element);
  control_changed(option);
}

static void select_only(Control *select, Control *chosen) {
  for
    EACH_OPTION(option, select) option->checked = option == chosen;
  if (chosen) chosen->dirty_checked = true;
  select->dirty_checked = !chosen;
  control_changed(select);
}

void select_reset(Control *select) {
  for
    EACH_OPTION(option, select) set_selectedness(option, has_attribute(&option->element, NAME("selected")), false);
}

static Value option_text(Control *option) {
  Buffer all = {0}, collapsed = {0};
  add_descendant_text(&all, &option->element.node);
  for (Text rest = buffer_text(&all), word; next_token(&rest, &word);) {
    if (collapsed.count) buffer_add_string(&collapsed, " ");
    buffer_add(&collapsed, word);
  }
  vector_free(&all);
  return take_buffer(&collapsed);
}

static Value attribute_or_text(Control *option, const Name *name) {
  Text given = attribute_get(&option->element, name);
  return given.data ? make_text(given) : option_text(option);
}

static int index_in(Control *select, const Control *wanted) {
  int index = 0;
  for
    EACH_OPTION(option, select) {
      if (option == wanted) return index;
      index++;
    }
  return wanted ? -1 : index;
}

static Control *option_at(Control *select, int32_t index) {
  Control *option = index < 0 ? NULL : next_option(select, NULL);
  while (option && index--) option = next_option(select, option);
  return option;
}

static Value get_type(const Call *call) {
  return make_string(is_multiple(call->self) ? "select-multiple" : "select-one");
}
static Value get_length(const Call *call) { return make_int(index_in(call->self, NULL)); }
static Value item(const Call *call) { return node_object(option_at(call->self, to_int32(arg(call, 0)))); }

static bool is_selected_option(Element *element, Node *root, Name *key) {
  return is_html(&element->node, NAME("option")) && option_is_selected((Control *)element);
}

static Value get_options(const Call *call) {
  Value known = node_companion(call->self, call->member->name);
  if (!is_undefined(known)) return known;
  return node_set_companion(call->self, call->member->name,
                            call->magic ? live_list(call->self, is_selected_option, NAME("option"), &dom_version)
                                        : live_descendants(call->self, has_any_tag, NAME("option")));
}

static Value get_selected_index(const Call *call) {
  Control *selected = first_selected(call->self);
  return make_int(selected ? index_in(call->self, selected) : -1);
}

static Value set_selected_index(const Call *call) {
  select_only(call->self, option_at(call->self, to_int32(arg(call, 0))));
  return UNDEFINED;
}

static Value get_select_value(const Call *call) {
  Control *selected = first_selected(call->self);
  return selected ? attribute_or_text(selected, NAME("value")) : make_string("");
}

static Value set_select_value(const Call *call) {
  Text wanted = to_text(arg(call, 0));
  Control *option = next_option(call->self, NULL);
  while (option && !text_equal(to_text(attribute_or_text(option, NAME("value"))), wanted))
    option = next_option(call->self, option);
  if (!threw()) select_only(call->self, option);
  return UNDEFINED;
}

static Value add(const Call *call) {
  Node *option = to_node(arg(call, 0)), *before = unwrap(arg(call, 1), &node_interface);
  if (is_number(arg(call, 1))) before = (Node *)option_at(call->self, to_int32(arg(call, 1)));
  if (option) pre_insert(before && before->parent ? before->parent : call->self, option, before);
  return UNDEFINED;
}

static Value remove_option(const Call *call) {
  Node *node = call->count ? (Node *)option_at(call->self, to_int32(arg(call, 0))) : call->self;
  if (node) tree_remove(node);
  return UNDEFINED;
}

static const Member select_members[] = {
    GETTER("type", get_type),
    GETTER("length", get_length),
    GETTER("options", get_options),
    GETTER("selectedOptions", get_options, .magic = true),
    ACCESSOR("selectedIndex", get_selected_index, set_selected_index),
    ACCESSOR("value", get_select_value, set_select_value),
    METHOD("item", 1, item),
    METHOD("add", 1, add),
    METHOD("remove", 0, remove_option),
    REFLECT_BOOL("multiple"),
    REFLECT_BOOL("required"),
    REFLECT_INT("size", 0),
    {0},
};

static Value get_option_value(const Call *call) { return attribute_or_text(call->self, NAME("value")); }
static Value get_label(const Call *call) { return attribute_or_text(call->self, NAME("label")); }
static Value get_text(const Call *call) { return option_text(call->self); }
static Value get_selected(const Call *call) { return make_bool(option_is_selected(call->self)); }

static Value get_index(const Call *call) {
  Control *select = select_of(call->self);
  return make_int(select ? index_in(select, call->self) : 0);
}

static Value set_selected(const Call *call) {
  set_selectedness(call->self, to_bool(arg(call, 0)), true);
  return UNDEFINED;
}

static void option_attribute_changed(Element *element, const AttributeChange *change) {
  Control *option = (Control *)element;
  if (change->name == NAME("selected") && !option->dirty_checked) set_selectedness(option, change->value.data, false);
}

static const Member option_members[] = {
    ACCESSOR("value", get_option_value, set_reflected),
    ACCESSOR("label", get_label, set_reflected),
    ACCESSOR("text", get_text, set_text_content),
    ACCESSOR("selected", get_selected, set_selected),
    REFLECT_BOOL("defaultSelected"),
    GETTER("index", get_index),
    REFLECT_BOOL("disabled"),
    {0},
};

static Interface select_interface =
    CONTROL_INTERFACE("HTMLSelectElement", select_members, control_members, validation_members);
static Interface option_interface = {"HTMLOptionElement", &html_element_interface, construct_html_element,
                                     .members = option_members};
const ElementKind select_kind = {"select", &select_interface, sizeof(Control)};
const ElementKind option_kind = {
    "option", &option_interface, sizeof(Control),
    &(const ElementSteps){.inserted = deselect_others, .attribute_changed = option_attribute_changed}};

static Value construct_option(const Call *call) {
  Element *option = element_new(page_document(), plain_name(HTML_NAMESPACE, NAME("option")));
  if (!is_undefined(arg(call, 0))) tree_replace_all_with_text(&option->node, to_text(arg(call, 0)));
  if (!is_undefined(arg(call, 1))) attribute_set(option, NAME("value"), to_text(arg(call, 1)));
  attribute_toggle(option, NAME("selected"), to_bool(arg(call, 2)));
  ((Control *)option)->checked = to_bool(arg(call, 3));
  return node_object(option);
}

static Interface option_factory = {"Option", NULL, construct_option};
const Member select_globals[] = {EXPOSE("Option", option_factory), {0}};
