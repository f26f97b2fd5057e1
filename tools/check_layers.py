"""Checks that includes run one way. Usage: check_layers.py FILE..."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder of src/ may include its own row and those above it.
LAYERS = [
    {"base"},
    {"scan"},
    {"encoding"},
    {"dom"},
    {"tokenizer"},
    {"parser"},
    {"serialize"},
    {"css"},
    {"selector", "xpath"},
    {"style"},
    {"extract"},
    {"crawl"},
]
RANK = {module: rank for rank, modules in enumerate(LAYERS) for module in modules}
FRONT_ENDS = {"c_api", "cli", "python", "examples"}


def highest_rank(path: Path) -> int:
    """The last row of LAYERS that the file may include."""
    module = path.parts[1] if path.parts[0] == "src" else path.parts[0]
    if module == "include":
        return -1
    if module in FRONT_ENDS:
        return RANK["base"]
    if path.parts[0] == "src" and module not in RANK:
        sys.exit(f"{path}: src/{module} has no place in {__file__}")
    return RANK.get(module, len(LAYERS))


def faults(path: Path) -> Iterator[str]:
    highest = highest_rank(path)
    for module, header in re.findall(r'^#include "(\w+)/(.*)"', path.read_text("utf-8"), re.M):
        if RANK.get(module, -1) > highest:
            yield f"{path}: must not include {module}/{header}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for name in sys.argv[1:] for fault in faults(Path(name))) or None)
