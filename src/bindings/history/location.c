// https://html.spec.whatwg.org/#the-location-interface
#include "bindings/history/location.h"
#include "bindings/dom_exception.h"
#include "bindings/history/session.h"
#include "bindings/network/url.h"
#include "bindings/page.h"
#include "loop/cut.h"
#include "loop/memory.h"

void navigate_to(Text url, bool replace) {
  Value target = url_resolve_in_page(url);
  if (is_null(target)) throw_dom_exception("SyntaxError", "That is not a valid URL.");
  if (threw()) return;
  Text text = to_text(target), document = url_without_fragment(text);
  if (document.length == text.length || !text_equal(document, url_without_fragment(page_url())))
    cut_unsupported("navigating to another page");
  session_navigate_to_fragment(target, replace);
}

// "Location-object navigate": a page that is still loading adds no entry.
static Value navigate(Value url, bool replace) {
  navigate_to(to_text(url), replace || !page_has_loaded());
  return UNDEFINED;
}

static Value assign(const Call *call) { return navigate(arg(call, 0), call->magic); }
static Value reload(const Call *call) { cut_unsupported("reloading the page"); }
static Value get_href(const Call *call) { return make_text(page_url()); }
static Value get_part(const Call *call) { return property(url_parts(page_url(), (Text){0}), call->member->name); }

static Value set_part(const Call *call) {
  return navigate(property(url_parts_with(page_url(), call->member->name, arg(call, 0)), "href"), false);
}

static Value set_hash(const Call *call) {
  Text given = to_text(arg(call, 0));
  Value parts = url_parts(to_text(concatenate(text_of(given.data[0] == '#' ? "" : "#"), given)), page_url());
  if (text_equal(to_text(property(parts, "hash")), to_text(get_part(call)))) return UNDEFINED;
  return navigate(property(parts, "href"), false);
}

static const Member location_members[] = {
    ACCESSOR("href", get_href, assign),
    GETTER("origin", get_part),
    ACCESSOR("protocol", get_part, set_part),
    ACCESSOR("host", get_part, set_part),
    ACCESSOR("hostname", get_part, set_part),
    ACCESSOR("port", get_part, set_part),
    ACCESSOR("pathname", get_part, set_part),
    ACCESSOR("search", get_part, set_part),
    ACCESSOR("hash", get_part, set_hash),
    METHOD("assign", 1, assign, .magic = false),
    METHOD("replace", 1, assign, .magic = true),
    METHOD("reload", 0, reload),
    METHOD("toString", 0, get_href),
    {0},
};

static Interface location_interface = {"Location", .members = location_members};

Value get_location(const Call *call) {
  static Value location;
  if (!location) location = value_keep(wrap(&location_interface, NEW(char)));
  return location;
}

Value set_location(const Call *call) { return navigate(arg(call, 0), false); }

const Member location_globals[] = {
    EXPOSE("Location", location_interface),
    ACCESSOR("location", get_location, set_location, .is_unforgeable = true),
    {0},
};
