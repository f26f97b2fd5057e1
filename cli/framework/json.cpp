#include "framework/json.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hornbeam::cli {

void append_json_number(std::string& out, double number) {
  out += std::isfinite(number) ? fmt::to_string(number) : "null";
}

}  // namespace hornbeam::cli
