"""Typed views of elements, as `Node.typed` gives them: `A`, `Input`, `Heading` and so on."""

from hornbeam import _core

# The extension makes the classes from the C++ library's table. elements.pyi lists them.
globals().update(_core._element_classes)
