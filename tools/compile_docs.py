"""Compiles the C++ blocks of Markdown pages. Usage: compile_docs.py COMPILER PAGE...

A block is the body of a function, or a whole file if it has `int main`.
"""

import re
import subprocess
import sys
from pathlib import Path

HEADERS = """hornbeam/hornbeam.hpp hornbeam/crawl.hpp algorithm cassert cstdio filesystem fstream
    iostream map optional ranges string string_view unordered_map variant vector""".split()
BLOCK = re.compile(r"^ *```cpp\n(.*?)^ *```$", re.M | re.S)
INCLUDE = re.compile(r"^ *#include .*$", re.M)


def program(pages: list[str]) -> str:
    """All the blocks as one translation unit, each in a namespace of its own."""
    includes = [f"#include <{header}>" for header in HEADERS]
    parts: list[str] = []
    for page in pages:
        text = Path(page).read_text("utf-8")
        for block in BLOCK.finditer(text):
            includes += INCLUDE.findall(block[1])
            line = text.count("\n", 0, block.start(1)) + 1
            code = f'\n#line {line} "{page}"\n' + INCLUDE.sub("", block[1])
            if "int main" not in code:
                code = f"using namespace hornbeam; void body() {{{code}}}"
            parts.append(f"namespace block_{len(parts)} {{{code}}}")
    print(f"{len(parts)} blocks in {len(pages)} pages")
    return "\n".join(includes + parts)


if __name__ == "__main__":
    command = [sys.argv[1], "-std=c++20", "-fsyntax-only", "-w", "-Iinclude", "-xc++", "-"]
    sys.exit(subprocess.run(command, input=program(sys.argv[2:]).encode(), check=False).returncode)
