// The whole C++ API, but for hornbeam/crawl.hpp, which has a library of its own.
#pragma once

#include "hornbeam/attribute.hpp"
#include "hornbeam/diagnostic.hpp"
#include "hornbeam/document.hpp"
#include "hornbeam/encoding.hpp"
#include "hornbeam/error.hpp"
#include "hornbeam/format.hpp"
#include "hornbeam/node.hpp"
#include "hornbeam/options.hpp"
#include "hornbeam/parse.hpp"
#include "hornbeam/selector.hpp"
#include "hornbeam/tag.hpp"
#include "hornbeam/tokens.hpp"
#include "hornbeam/url.hpp"
