"""Checks that the shared library exports the public API, all of it and nothing else.

Usage: check_exports.py SHARED_LIBRARY STATIC_LIBRARY
"""

import re
import subprocess
import sys
from pathlib import Path

HEADERS = "".join(path.read_text("utf-8") for path in Path("include").rglob("*.*"))
PUBLIC_WORDS = set(re.findall(r"\w+", re.sub(r"//.*", "", HEADERS)))
INTERNAL = "|".join(path.name for path in Path("src").iterdir() if path.name != "crawl")


def defined_names(*arguments, kinds):
    listing = subprocess.check_output(["nm", "--defined-only", "--demangle", *arguments], text=True)
    return set(re.findall(rf"^\w+ [{kinds}] (.*)", listing, re.M))


def is_public(symbol):
    # A template's name follows its return type, which may itself be one of ours.
    head = symbol.replace("[abi:cxx11]", "").partition("(")[0]
    while (shorter := re.sub(r"<[^<>]*>", "", head)) != head:
        head = shorter
    name = head.partition("operator")[0].split()[-1]
    if not name.startswith("hornbeam") or re.match(rf"hornbeam::({INTERNAL})::", name):
        return False
    return set(re.findall(r"\w+", name)) <= PUBLIC_WORDS


exported = defined_names("--dynamic", sys.argv[1], kinds="A-Za-z")
functions = defined_names(sys.argv[2], kinds="T")
faults = [f"exported but not public: {name}" for name in exported if not is_public(name)]
faults += [f"public but not exported: {name}" for name in functions - exported if is_public(name)]
sys.exit("\n".join(sorted(faults)) or None)
