"""Writes the package's .pyi files from the built extension. Usage: generate_stubs.py FOLDER"""

import re
import subprocess
import sys
from pathlib import Path
from types import ModuleType

from nanobind.stubgen import ReplacePattern, StubGen

import hornbeam

CHECKOUT = Path(__file__).parents[1]
HEADER = "# Written by `make stubs`.\n"


def getter(name: str, annotation: str) -> str:
    return f"@property\ndef {name}(self) -> {annotation}:\n    \\doc"


# What the extension's own signatures cannot say.
CORE_REPLACEMENTS = {
    "__prefix__": "\\from typing import TypeVar, overload\n_T = TypeVar('_T')",
    "__version__": "__version__: str",
    "_element_classes": "_element_classes: dict[str, type]",
    "Node.tag_name": getter("tag_name", "str"),
    "Node.children": getter("children", "list[Node]"),
    "Node.text_content": getter("text_content", "str"),
    "Node.__getitem__": "def __getitem__(self, name: str, /) -> str: ...",
    "Node.get": "@overload\ndef get(self, name: str, /) -> str | None:\n    \\doc\n"
    "@overload\ndef get(self, name: str, /, default: _T) -> str | _T: ...",
}


def stub_of(module: ModuleType, replacements: dict[str, str]) -> str:
    patterns = [
        ReplacePattern(re.compile(f"^{module.__name__}.{name}$"), text.splitlines(), 0)
        for name, text in replacements.items()
    ]
    # To the generator, a name such as `float_` is private too.
    generator = StubGen(module, patterns=patterns, include_private=True)
    generator.put(module)
    return str(generator.get())


def tidy(text: str, name: str) -> str:
    for action in ["check", "--fix-only", "--quiet"], ["format"]:
        command = [sys.executable, "-m", "ruff", *action, "--stdin-filename", name]
        text = subprocess.check_output(command, input=text, text=True, cwd=CHECKOUT)
    return text


def main() -> None:
    for name, text in {
        "_core.pyi": stub_of(hornbeam._core, CORE_REPLACEMENTS),
        "elements.pyi": stub_of(hornbeam.elements, {"_core": ""}),
    }.items():
        Path(sys.argv[1], name).write_text(tidy(HEADER + text, "python/hornbeam/" + name), "utf-8")


if __name__ == "__main__":
    main()
