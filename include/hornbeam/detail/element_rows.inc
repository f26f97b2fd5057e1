// Expands each row ROW of hornbeam/elements.inc as the macro HORNBEAM_ROW_<ROW>, if that is
// defined, and undefines it afterwards. The includer's own macros of the rows' names are kept.

#pragma push_macro("ELEMENT")
#undef ELEMENT
#ifndef HORNBEAM_ROW_ELEMENT
#define HORNBEAM_ROW_ELEMENT(...)
#endif
#define ELEMENT HORNBEAM_ROW_ELEMENT

#pragma push_macro("GROUP")
#undef GROUP
#ifndef HORNBEAM_ROW_GROUP
#define HORNBEAM_ROW_GROUP(...)
#endif
#define GROUP HORNBEAM_ROW_GROUP

#pragma push_macro("ATTRIBUTE")
#undef ATTRIBUTE
#ifndef HORNBEAM_ROW_ATTRIBUTE
#define HORNBEAM_ROW_ATTRIBUTE(...)
#endif
#define ATTRIBUTE HORNBEAM_ROW_ATTRIBUTE

#pragma push_macro("PREFIXED")
#undef PREFIXED
#ifndef HORNBEAM_ROW_PREFIXED
#define HORNBEAM_ROW_PREFIXED(...)
#endif
#define PREFIXED HORNBEAM_ROW_PREFIXED

#pragma push_macro("COMPUTED")
#undef COMPUTED
#ifndef HORNBEAM_ROW_COMPUTED
#define HORNBEAM_ROW_COMPUTED(...)
#endif
#define COMPUTED HORNBEAM_ROW_COMPUTED

#pragma push_macro("KEYWORDS")
#undef KEYWORDS
#ifndef HORNBEAM_ROW_KEYWORDS
#define HORNBEAM_ROW_KEYWORDS(...)
#endif
#define KEYWORDS HORNBEAM_ROW_KEYWORDS

#pragma push_macro("SPELLINGS")
#undef SPELLINGS
#ifndef HORNBEAM_ROW_SPELLINGS
#define HORNBEAM_ROW_SPELLINGS(...)
#endif
#define SPELLINGS HORNBEAM_ROW_SPELLINGS

#include "hornbeam/elements.inc"

#undef ELEMENT
#undef HORNBEAM_ROW_ELEMENT
#pragma pop_macro("ELEMENT")
#undef GROUP
#undef HORNBEAM_ROW_GROUP
#pragma pop_macro("GROUP")
#undef ATTRIBUTE
#undef HORNBEAM_ROW_ATTRIBUTE
#pragma pop_macro("ATTRIBUTE")
#undef PREFIXED
#undef HORNBEAM_ROW_PREFIXED
#pragma pop_macro("PREFIXED")
#undef COMPUTED
#undef HORNBEAM_ROW_COMPUTED
#pragma pop_macro("COMPUTED")
#undef KEYWORDS
#undef HORNBEAM_ROW_KEYWORDS
#pragma pop_macro("KEYWORDS")
#undef SPELLINGS
#undef HORNBEAM_ROW_SPELLINGS
#pragma pop_macro("SPELLINGS")
