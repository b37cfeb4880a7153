#include "bindings/dom/interfaces.h"
#include "bindings/dom/collection.h"
#include "bindings/dom/document.h"
#include "bindings/loading/modules.h"

static Interface *interface_for(Node *node) {
  static Interface *const by_type[] = {
      [NODE_ATTRIBUTE] = &attr_interface,    [NODE_TEXT] = &text_interface,
      [NODE_CDATA] = &cdata_interface,       [NODE_INSTRUCTION] = &instruction_interface,
      [NODE_COMMENT] = &comment_interface,   [NODE_DOCTYPE] = &doctype_interface,
      [NODE_FRAGMENT] = &fragment_interface,
  };
  if (node->type == NODE_ELEMENT) return ((Element *)node)->kind->interface;
  if (node->type == NODE_DOCUMENT) return node->document->is_html ? &html_document_interface : &xml_document_interface;
  return node->is_shadow_root ? &shadow_root_interface : by_type[node->type];
}

static void wrap_node(Node *node) { wrap_target(interface_for(node), node); }

static Value get_document(const Call *call) { return node_object(page_document()); }

extern Interface token_list_interface, string_map_interface, style_interface;
extern const Member custom_element_globals[], image_globals[], markup_globals[], mutation_globals[], page_globals[],
    range_globals[], traversal_globals[];

static const Member globals[] = {
    GETTER("document", get_document, .is_unforgeable = true),
    EXPOSE("Attr", attr_interface),
    EXPOSE("CDATASection", cdata_interface),
    EXPOSE("CharacterData", character_data_interface),
    EXPOSE("Comment", comment_interface),
    EXPOSE("CSSStyleDeclaration", style_interface),
    EXPOSE("Document", document_interface),
    EXPOSE("DocumentFragment", fragment_interface),
    EXPOSE("DocumentType", doctype_interface),
    EXPOSE("DOMImplementation", implementation_interface),
    EXPOSE("DOMStringMap", string_map_interface),
    EXPOSE("DOMTokenList", token_list_interface),
    EXPOSE("Element", element_interface),
    EXPOSE("HTMLCollection", html_collection_interface),
    EXPOSE("HTMLDocument", html_document_interface),
    EXPOSE("NamedNodeMap", attribute_map_interface),
    EXPOSE("Node", node_interface),
    EXPOSE("NodeList", node_list_interface),
    EXPOSE("ProcessingInstruction", instruction_interface),
    EXPOSE("ShadowRoot", shadow_root_interface),
    EXPOSE("Text", text_interface),
    EXPOSE("XMLDocument", xml_document_interface),
    {0},
};

void install_dom(void) {
  dom_hooks.wrap = wrap_node;
  dom_hooks.keep = value_keep;
  dom_hooks.release_later = value_lend;
  dom_hooks.kind_of = element_kind_of;
  install_mutation_hooks();
  install_module_hooks();
  const Member *const tables[] = {globals,          custom_element_globals, image_globals, markup_globals,
                                  mutation_globals, page_globals,           range_globals, traversal_globals};
  for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) install_members(realm_global(), tables[i]);
  expose_element_interfaces();
}

void prebuild_dom(void) {
  Text tags = text_of("html head body title meta style script div span p h1 h2 ul li button input a form");
  Text names =
      text_of("HTMLDocument DocumentType Text NodeList DOMTokenList MutationObserver MutationRecord PointerEvent");
  for (Text tag; next_token(&tags, &tag);) {
    QualifiedName name = plain_name(HTML_NAMESPACE, name_of(tag));
    interface_prototype(element_kind_of(&name)->interface);
  }
  for (Text name; next_token(&names, &name);) property(realm_global(), name_of(name)->text.data);
}
