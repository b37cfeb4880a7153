// https://html.spec.whatwg.org/#update-the-image-data, https://html.spec.whatwg.org/#link-type-stylesheet
//
// Nothing is decoded or applied: what is modelled is when `load` or `error` fires.
#include "bindings/loading/subresource.h"
#include "bindings/dom/document.h"
#include "bindings/dom/interfaces.h"
#include "bindings/dom/reflect.h"
#include "bindings/dom_exception.h"
#include "bindings/page.h"
#include "engine/realm.h"
#include "loop/cut.h"
#include "loop/microtasks.h"
#include "loop/profile.h"

typedef struct Load Load;

typedef struct {
  Element element;
  Load *load;    // the one that still counts
  Value decodes; // an array of resolve and reject functions, or zero
  bool is_available;
  int32_t natural_size[2]; // negative where it is not known
} Loader;

struct Load {
  Work work;
  Element *element; // kept
  Name *event;
  bool blocks_scripts, takes_extra_task;
};

static uint32_t blocking_sheets;
static Value available_images; // their sizes by address; zero until one has loaded

bool style_sheets_block_scripts(void) { return blocking_sheets > 0; }
bool loads_at_once(Text url) { return profile->parser_reads_data_urls_at_once && text_starts_with(url, "data:"); }

static Load *load_new(WorkKind *kind, Element *element, Name *event) {
  Load *load = NEW(Load);
  *load = (Load){{kind}, element, event};
  value_keep(node_object(element));
  page_delay_load();
  return load;
}

// Fires its event, unless it has none.
static void finish(Work *work) {
  Load load = *(Load *)work;
  mem_free(work);
  value_lend(node_object(load.element));
  blocking_sheets -= load.blocks_scripts;
  if (load.event) fire_plain_event(&load.element->node.target, load.event, 0);
  if (load.blocks_scripts) page_resume();
  page_stop_delaying_load();
}

void queue_element_event(Element *element, Name *type) {
  static WorkKind kind = {{"element-event"}, finish};
  task_post(&load_new(&kind, element, type)->work, SOURCE_DOM_MANIPULATION);
}

static void settle_decodes(Loader *image) {
  Value functions = image->decodes ? value_lend(image->decodes) : UNDEFINED;
  image->decodes = 0;
  for (uint32_t i = !image->is_available; is_object(functions) && i < length_of(functions); i += 2)
    call_function(property_at(functions, i), UNDEFINED,
                  ARGS(image->is_available
                           ? UNDEFINED
                           : make_dom_exception("EncodingError", "The source image cannot be decoded.")));
}

static const char *address_of(const Loader *image) {
  return to_text(url_resolve_in_page(attribute_get(&image->element, NAME("src")))).data;
}

// https://html.spec.whatwg.org/#list-of-available-images
static void note_available(const Loader *image) {
  if (!available_images) available_images = value_keep(make_object());
  Value size = make_array();
  for (int axis = 0; axis < 2; axis++) append(size, make_int(image->natural_size[axis]));
  define(available_images, address_of(image), size);
}

static bool take_if_available(Loader *image) {
  Value size = available_images ? property(available_images, address_of(image)) : UNDEFINED;
  if (!is_array(size)) return false;
  for (int axis = 0; axis < 2; axis++) image->natural_size[axis] = to_int32(property_at(size, axis));
  return true;
}

static void arrive(Work *work) {
  Load *load = (Load *)work;
  Loader *loader = (Loader *)load->element;
  if (load->takes_extra_task) {
    load->takes_extra_task = false;
    return task_post(work, SOURCE_NETWORK);
  }
  bool counts = loader->load == load;
  if (counts) {
    loader->load = NULL;
    loader->is_available = load->event == NAME("load");
    if (loader->is_available && is_html(&loader->element.node, NAME("img"))) note_available(loader);
  } else {
    load->event = NULL;
  }
  finish(work);
  if (counts && !loader->load) settle_decodes(loader);
}

static int32_t natural_size(Text image, size_t axis) {
  const uint8_t *bytes = (const uint8_t *)image.data;
  if (image.length >= 10 && text_starts_with(image, "GIF8")) return bytes[6 + 2 * axis] | bytes[7 + 2 * axis] << 8;
  if (image.length >= 24 && text_starts_with(image, "\x89PNG")) return bytes[18 + 4 * axis] << 8 | bytes[19 + 4 * axis];
  return -1;
}

static bool is_image(const Resource *resource) {
  static const char *const SIGNATURES[] = {"\x89PNG", "GIF8", "\xFF\xD8\xFF", "RIFF", "BM"};
  for (size_t i = 0; i < sizeof SIGNATURES / sizeof *SIGNATURES; i++)
    if (text_starts_with(resource->body, SIGNATURES[i])) return true;
  return text_starts_with(resource->type, "image/svg+xml") && strstr(resource->body.data, "http://www.w3.org/2000/svg");
}

static WorkKind loaded_kind = {{"resource-loaded"}, arrive};

static bool is_anything(const Resource *resource) { return true; }

static void request(Load *load, Text address, bool (*is_usable)(const Resource *resource)) {
  load->work = (Work){&loaded_kind};
  load->event = NAME("error");
  Value url = address.length ? url_resolve_in_page(address) : NULL_VALUE;
  if (is_null(url)) return task_post(&load->work, SOURCE_DOM_MANIPULATION);
  Resource resource = resource_get(to_text(url));
  if (resource_is_ok(&resource) && is_usable(&resource)) load->event = NAME("load");
  for (size_t axis = 0; axis < 2; axis++)
    ((Loader *)load->element)->natural_size[axis] = natural_size(resource.body, axis);
  resource_deliver(&resource, &load->work);
  resource_release(&resource);
}

static void request_image(Work *work) {
  Load *load = (Load *)work;
  load->takes_extra_task = profile->image_takes_extra_task;
  const Loader *image = (Loader *)load->element;
  if (image->load != load) return finish(work);
  if (!image->is_available || !chance_counts(FORMAT_S2))
    return request(load, attribute_get(load->element, NAME("src")), is_image);
  *load = (Load){{&loaded_kind}, load->element, NAME("load")};
  task_post(work, SOURCE_DOM_MANIPULATION);
}

// The request waits for a microtask, so that the script can set more attributes first.
static void update_image(Element *element) {
  static WorkKind kind = {{"image-request"}, request_image};
  Loader *image = (Loader *)element;
  image->load =
      element->node.document->window && has_attribute(element, NAME("src")) ? load_new(&kind, element, NULL) : NULL;
  image->is_available = image->load && take_if_available(image);
  if (image->load) microtasks_queue(&image->load->work);
}

static void image_attribute_changed(Element *element, const AttributeChange *change) {
  if (change->name == NAME("src")) update_image(element);
}

static void image_adopted(Element *element, Document *from) { update_image(element); }

static Value get_complete(const Call *call) {
  const Loader *image = call->self;
  return make_bool(!image->load || image->is_available);
}

static Value get_natural_size(const Call *call) {
  const Loader *image = call->self;
  int32_t size = image->is_available ? image->natural_size[call->magic] : 0;
  if (size < 0) cut_unsupported("the size of an image that is no PNG or GIF");
  return make_int(size);
}

static Value get_size(const Call *call) {
  bool is_given = has_attribute(call->self, call->magic ? NAME("height") : NAME("width"));
  return is_given ? get_reflected_int(call) : get_natural_size(call);
}

static void decoded(Work *work) {
  Loader *image = (Loader *)((Load *)work)->element;
  finish(work);
  if (!image->load) settle_decodes(image);
}

static Value decode(const Call *call) {
  static WorkKind kind = {{"image-decoded"}, decoded};
  Loader *image = call->self;
  Deferred deferred = deferred_new();
  if (!image->decodes) value_store(&image->decodes, make_array());
  append(image->decodes, value_lend(deferred.resolve));
  append(image->decodes, value_lend(deferred.reject));
  if (!image->load) task_post(&load_new(&kind, &image->element, NULL)->work, SOURCE_DOM_MANIPULATION);
  return value_lend(deferred.promise);
}

static void visit_image(void *self, Visitor *visit) { visit(&((Loader *)self)->decodes); }

static const Member image_members[] = {
    REFLECT_URL("src"),
    REFLECT("alt"),
    REFLECT("srcset"),
    REFLECT("loading"),
    REFLECT("decoding"),
    REFLECT_NULLABLE("crossOrigin"),
    ACCESSOR("width", get_size, set_reflected_int),
    ACCESSOR("height", get_size, set_reflected_int, .magic = 1),
    GETTER("naturalWidth", get_natural_size),
    GETTER("naturalHeight", get_natural_size, .magic = 1),
    GETTER("complete", get_complete),
    METHOD("decode", 0, decode),
    {0},
};

static Interface image_interface = {"HTMLImageElement", &html_element_interface, construct_html_element, 0,
                                    image_members,      .visit = visit_image};
const ElementKind image_kind = {
    "img", &image_interface, sizeof(Loader),
    &(const ElementSteps){.adopted = image_adopted, .attribute_changed = image_attribute_changed}};

static Value construct_image(const Call *call) {
  Element *image = element_new(page_document(), plain_name(HTML_NAMESPACE, NAME("img")));
  for (int i = 0; i < 2; i++)
    if (!is_undefined(arg(call, i))) attribute_set(image, i ? NAME("height") : NAME("width"), to_text(arg(call, i)));
  return node_object(image);
}

static Value make_image_factory(const Call *call) {
  return make_factory_function("Image", construct_image, &image_interface);
}
const Member image_globals[] = {LAZY("Image", make_image_factory), {0}};

static void update_link(Element *element) {
  Text href = attribute_get(element, NAME("href")), rel = attribute_get(element, NAME("rel"));
  bool is_sheet = has_token(rel, text_of("stylesheet"));
  bool is_hint = has_token(rel, text_of("preload")) || has_token(rel, text_of("modulepreload")) ||
                 has_token(rel, text_of("prefetch"));
  if (!is_in_page(&element->node) || !href.length || !(is_sheet || is_hint)) return;
  Load *load = ((Loader *)element)->load = load_new(NULL, element, NULL);
  load->blocks_scripts = is_sheet && !realm_is_running_script() && !loads_at_once(href);
  blocking_sheets += load->blocks_scripts;
  request(load, href, is_anything);
}

static void link_attribute_changed(Element *element, const AttributeChange *change) {
  if (change->name == NAME("href") || change->name == NAME("rel")) update_link(element);
}

static Interface link_interface = HTML_INTERFACE("HTMLLinkElement", REFLECT_URL("href"), REFLECT("rel"), REFLECT("as"),
                                                 REFLECT("type"), REFLECT("media"), REFLECT_NULLABLE("crossOrigin"));
const ElementKind link_kind = {
    "link", &link_interface, sizeof(Loader),
    &(const ElementSteps){.connected = update_link, .attribute_changed = link_attribute_changed}};

// Nearly no style element has a listener, and those without one take no task.
static void style_connected(Element *element) {
  if (is_in_page(&element->node) && target_listens_to(&element->node.target, NAME("load")))
    queue_element_event(element, NAME("load"));
}

static Interface style_element_interface = HTML_INTERFACE("HTMLStyleElement", REFLECT("media"), REFLECT("type"));
const ElementKind style_kind = {"style", &style_element_interface, 0,
                                &(const ElementSteps){.connected = style_connected}};

static void frame_connected(Element *element) {
  bool is_used = has_attribute(element, NAME("src")) || has_attribute(element, NAME("srcdoc")) ||
                 element->node.target.listeners.count;
  if (is_in_page(&element->node) && is_used) cut_unsupported("<iframe>");
}

static Interface frame_interface =
    HTML_INTERFACE("HTMLIFrameElement", REFLECT_URL("src"), REFLECT("srcdoc"), REFLECT("name"));
const ElementKind frame_kind = {"iframe", &frame_interface, 0, &(const ElementSteps){.connected = frame_connected}};
