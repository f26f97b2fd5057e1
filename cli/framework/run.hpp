#pragma once

namespace hornbeam::cli {

/// The whole `hornbeam` program. Returns its exit status, and throws nothing.
int run(int argc, const char* const* argv) noexcept;

}  // namespace hornbeam::cli
