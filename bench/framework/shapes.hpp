#pragma once

#include "framework/bench.hpp"

namespace hornbeam::bench {

/// Documents that make a naive program quadratic, each as large as `repeats`. They come in the same
/// order for every size. Their paths are only names.
[[nodiscard]] Files hard_shapes(Bench& bench, int repeats);

}  // namespace hornbeam::bench
