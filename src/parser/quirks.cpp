#include "parser/quirks.hpp"

#include <algorithm>

#include "base/ascii.hpp"

namespace hornbeam::parser {
namespace {

// Arrays of characters need no relocation when a process starts, as pointers would.
using PublicId = char[80];

constexpr PublicId quirky_prefixes[] = {
    "+//Silmaril//dtd html Pro v0r11 19970101//",
    "-//AS//DTD HTML 3.0 asWedit + extensions//",
    "-//AdvaSoft Ltd//DTD HTML 3.0 asWedit + extensions//",
    "-//IETF//DTD HTML 2.0 Level 1//",
    "-//IETF//DTD HTML 2.0 Level 2//",
    "-//IETF//DTD HTML 2.0 Strict Level 1//",
    "-//IETF//DTD HTML 2.0 Strict Level 2//",
    "-//IETF//DTD HTML 2.0 Strict//",
    "-//IETF//DTD HTML 2.0//",
    "-//IETF//DTD HTML 2.1E//",
    "-//IETF//DTD HTML 3.0//",
    "-//IETF//DTD HTML 3.2 Final//",
    "-//IETF//DTD HTML 3.2//",
    "-//IETF//DTD HTML 3//",
    "-//IETF//DTD HTML Level 0//",
    "-//IETF//DTD HTML Level 1//",
    "-//IETF//DTD HTML Level 2//",
    "-//IETF//DTD HTML Level 3//",
    "-//IETF//DTD HTML Strict Level 0//",
    "-//IETF//DTD HTML Strict Level 1//",
    "-//IETF//DTD HTML Strict Level 2//",
    "-//IETF//DTD HTML Strict Level 3//",
    "-//IETF//DTD HTML Strict//",
    "-//IETF//DTD HTML//",
    "-//Metrius//DTD Metrius Presentational//",
    "-//Microsoft//DTD Internet Explorer 2.0 HTML Strict//",
    "-//Microsoft//DTD Internet Explorer 2.0 HTML//",
    "-//Microsoft//DTD Internet Explorer 2.0 Tables//",
    "-//Microsoft//DTD Internet Explorer 3.0 HTML Strict//",
    "-//Microsoft//DTD Internet Explorer 3.0 HTML//",
    "-//Microsoft//DTD Internet Explorer 3.0 Tables//",
    "-//Netscape Comm. Corp.//DTD HTML//",
    "-//Netscape Comm. Corp.//DTD Strict HTML//",
    "-//O'Reilly and Associates//DTD HTML 2.0//",
    "-//O'Reilly and Associates//DTD HTML Extended 1.0//",
    "-//O'Reilly and Associates//DTD HTML Extended Relaxed 1.0//",
    "-//SQ//DTD HTML 2.0 HoTMetaL + extensions//",
    "-//SoftQuad Software//DTD HoTMetaL PRO 6.0::19990601::extensions to HTML 4.0//",
    "-//SoftQuad//DTD HoTMetaL PRO 4.0::19971010::extensions to HTML 4.0//",
    "-//Spyglass//DTD HTML 2.0 Extended//",
    "-//Sun Microsystems Corp.//DTD HotJava HTML//",
    "-//Sun Microsystems Corp.//DTD HotJava Strict HTML//",
    "-//W3C//DTD HTML 3 1995-03-24//",
    "-//W3C//DTD HTML 3.2 Draft//",
    "-//W3C//DTD HTML 3.2 Final//",
    "-//W3C//DTD HTML 3.2//",
    "-//W3C//DTD HTML 3.2S Draft//",
    "-//W3C//DTD HTML 4.0 Frameset//",
    "-//W3C//DTD HTML 4.0 Transitional//",
    "-//W3C//DTD HTML Experimental 19960712//",
    "-//W3C//DTD HTML Experimental 970421//",
    "-//W3C//DTD W3 HTML//",
    "-//W3O//DTD W3 HTML 3.0//",
    "-//WebTechs//DTD Mozilla HTML 2.0//",
    "-//WebTechs//DTD Mozilla HTML//",
};

}  // namespace

QuirksMode quirks_mode_of(const dom::Storage& storage, const tokenizer::Token& doctype) {
  const auto field = [&](dom::Name key) {
    return storage.attribute(doctype.payload, key).value_or("");
  };
  const std::string_view public_id = field(dom::Name::public_);
  const std::string_view system_id = field(dom::Name::system);
  const auto is = [&](const char* whole) { return ascii::equals_ignoring_case(public_id, whole); };
  const auto starts = [&](const char* prefix) {
    return !public_id.empty() && ascii::starts_with_ignoring_case(public_id, prefix);
  };

  if (doctype.force_quirks || field(dom::Name::name) != "html" ||
      is("-//W3O//DTD W3 HTML Strict 3.0//EN//") || is("-/W3C/DTD HTML 4.0 Transitional/EN") ||
      is("HTML") || std::ranges::any_of(quirky_prefixes, starts) ||
      ascii::equals_ignoring_case(system_id,
                                  "http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd")) {
    return QuirksMode::quirks;
  }
  if (starts("-//W3C//DTD HTML 4.01 Frameset//") ||
      starts("-//W3C//DTD HTML 4.01 Transitional//")) {
    return system_id.empty() ? QuirksMode::quirks : QuirksMode::limited_quirks;
  }
  if (starts("-//W3C//DTD XHTML 1.0 Frameset//") ||
      starts("-//W3C//DTD XHTML 1.0 Transitional//")) {
    return QuirksMode::limited_quirks;
  }
  return QuirksMode::no_quirks;
}

bool is_conforming_doctype(const dom::Storage& storage, const tokenizer::Token& doctype) {
  const auto system_id = storage.attribute(doctype.payload, dom::Name::system);
  return storage.attribute(doctype.payload, dom::Name::name) == "html" &&
         !storage.attribute(doctype.payload, dom::Name::public_) &&
         (!system_id || system_id == "about:legacy-compat");
}

}  // namespace hornbeam::parser
