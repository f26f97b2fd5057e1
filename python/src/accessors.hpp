// What loops ask of every node. Python calls these directly, in a third of the time that it takes
// to go through nanobind. tools/generate_stubs.py has their signatures.
#pragma once

#include <nanobind/nanobind.h>

#include <vector>

namespace hornbeam::python {

std::vector<PyType_Slot> node_accessor_slots();

}  // namespace hornbeam::python
