// The `<types>` that the grammars of hornbeam/css_properties.hpp refer to.
#include <string_view>

#include "style/property_table.hpp"

namespace hornbeam::style {

void define_grammar_types(css::GrammarCompiler& compiler) {
  static constexpr std::string_view types[][2] = {
      // Sizes and boxes.
      {"size", "<length-percentage 0>"},
      {"offset", "<length-percentage> | auto"},
      {"alpha", "<number> | <percentage>"},
      {"box-size", "<size> | min-content | max-content | fit-content | stretch"},
      {"line-width", "<length 0> | thin | medium | thick"},
      {"rule-width", "<length 0> | thin='1px' | medium='3px' | thick='5px'"},
      {"line-style",
       "solid | none | hidden | dashed | dotted | double | groove | ridge | inset | outset"},
      {"box", "border-box | padding-box | content-box"},
      {"geometry-box", "<box> | fill-box | stroke-box | view-box"},
      {"two-word-display",
       "[block | inline] && [flow | flow-root | flex | grid | table | math] | "
       "list-item && [block || flow]"},
      {"break",
       "auto | avoid | avoid-page | page | left | right | recto | verso | avoid-column | column"},

      // Text.
      {"size-keyword",
       "xx-small | x-small | small | medium | large | x-large | xx-large | xxx-large | smaller | "
       "larger | math"},
      {"vertical-keyword",
       "baseline | sub | super | top | text-top | middle | bottom | text-bottom | "
       "-webkit-baseline-middle"},
      {"font-width",
       "condensed | semi-condensed | extra-condensed | ultra-condensed | expanded | "
       "semi-expanded | extra-expanded | ultra-expanded"},
      {"decoration-lines", "underline || overline || line-through || blink"},
      {"emphasis-shape", "dot | circle | double-circle | triangle | sesame"},
      {"counters", "[<ident> <integer>?]+"},

      // Images and painting.
      {"horizontal", "center | [left | right] <length-percentage>?"},
      {"vertical", "center | [top | bottom] <length-percentage>?"},
      {"x", "left='0%' | center='50%' | right='100%'"},
      {"y", "top='0%' | center='50%' | bottom='100%'"},
      {"position",
       "[left | right] <length-percentage> && <vertical> | "
       "<horizontal> && [top | bottom] <length-percentage> | "
       "[<length-percentage> | <x>] [<length-percentage> | <y>] | <x> && <y> | "
       "[left='0%' | right='100%'] && <y> | "
       "[<length-percentage> | <x>] []='50%' | []='50%' <y>"},
      {"length-or-zero", "<length> | []='0px'"},
      {"shadow-offsets", "<length>{2} <length-or-zero>"},
      {"box-shadow",
       "<color> && <shadow-offsets> <length-or-zero> && inset? | []='currentcolor' "
       "[<shadow-offsets> <length-or-zero> && inset?]"},
      {"text-shadow", "<color> && <shadow-offsets> | []='currentcolor' <shadow-offsets>"},
      {"background-size",
       "cover | contain | <size> [auto | <size> | []='auto'] | auto [auto | <size>]?"},
      {"repeat-style", "[no-repeat | repeat | space | round]{1,2} | repeat-x | repeat-y"},
      {"color-stops", "[<color> <length-percentage>{0,2} | <length-percentage>]#"},
      {"interpolation", "in <ident> [<ident> hue]?"},
      {"linear",
       "[[[<angle> | to [[left | right] || [top | bottom]]] || <interpolation>] ,]? <color-stops>"},
      {"image",
       "<url> | linear-gradient(<linear>) | repeating-linear-gradient(<linear>) | "
       "radial-gradient(<any>) | repeating-radial-gradient(<any>) | conic-gradient(<any>) | "
       "repeating-conic-gradient(<any>) | image-set(<any>) | -webkit-image-set(<any>) | "
       "-webkit-gradient(<any>) | -webkit-linear-gradient(<any>) | -webkit-radial-gradient(<any>) "
       "| "
       "-webkit-repeating-linear-gradient(<any>) | -webkit-cross-fade(<any>)"},
      {"paint", "none | context-fill | context-stroke | <url> [none | <color>]?"},
      {"filters",
       "none | [<url> | blur(<length 0>?) | brightness(<alpha>?) | contrast(<alpha>?) | "
       "drop-shadow(<color>? && <length>{2,3}) | grayscale(<alpha>?) | hue-rotate(<angle>?) | "
       "invert(<alpha>?) | opacity(<alpha>?) | saturate(<alpha>?) | sepia(<alpha>?)]+"},

      // Motion.
      {"transform-function",
       "translate3d(<length-percentage>#) | translate(<length-percentage>#) | "
       "translateX(<length-percentage>) | translateY(<length-percentage>) | translateZ(<length>) | "
       "scale(<alpha>#) | scale3d(<alpha>#) | scaleX(<alpha>) | scaleY(<alpha>) | "
       "scaleZ(<alpha>) | rotate(<angle>) | rotate3d([<number> ,]{3} <angle>) | rotateX(<angle>) | "
       "rotateY(<angle>) | rotateZ(<angle>) | skew(<angle>#) | skewX(<angle>) | skewY(<angle>) | "
       "matrix(<number>#) | matrix3d(<number>#) | perspective(none | <length 0>)"},
      {"easing",
       "ease | linear | ease-in | ease-out | ease-in-out | step-start | step-end | "
       "cubic-bezier([<number> ,]{3} <number>) | steps(<integer 1> [, <ident>]?) | linear(<any>)"},

      // Alignment and grids.
      {"distribution", "normal | stretch | space-between | space-around | space-evenly"},
      {"baseline", "[first | last]? baseline"},
      {"placement", "[safe | unsafe]? [center | start | end | flex-start | flex-end]"},
      {"side", "[safe | unsafe]? [left | right]"},
      {"self-alignment",
       "<placement> | normal | stretch | <baseline> | [safe | unsafe]? [self-start | self-end]"},
      {"breadth", "<size> | auto | min-content | max-content"},
      {"track-size",
       "<flex 0> | <breadth> | minmax(<breadth> , [<flex 0> | <breadth>]) | fit-content(<size>)"},
      {"track-list",
       "none | subgrid <any>? | [<line-names>? [<track-size> | repeat([<integer 1> | auto-fill | "
       "auto-fit] , [<line-names>? <track-size>]+ <line-names>?)]]+ <line-names>?"},
      {"grid-line", "auto | span [<integer 1> || <ident>] | <integer> || <ident>"},
  };
  for (const auto& [name, notation] : types) compiler.define(name, notation);
}

}  // namespace hornbeam::style
