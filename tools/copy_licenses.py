"""Copies the licences of the libraries that a package carries, from Debian's packages of them.

Usage: copy_licenses.py FOLDER [WHEEL_LIBRARIES]
WHEEL_LIBRARIES is the folder that auditwheel has filled. Without it, the package is the .deb.
"""

import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

# Code from their headers is in every build.
HEADER_PACKAGES = ["libhwy-dev", "libcli11-dev", "libfmt-dev", "libsimdjson-dev"]
# The command links them statically.
STATIC_PACKAGES = ["libuchardet-dev", "libzstd-dev", "libbrotli-dev", "libicu-dev"]


def dpkg_query(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], text=True)


def package_of(library: Path) -> str:
    original_name = re.sub(r"-[0-9a-f]{8}(?=\.)", "", library.name)
    return dpkg_query("--search", f"*/{original_name}").partition(":")[0]


def debian_licenses(package: str) -> dict[str, str]:
    """Its copyright file, and the common licences that this only points to."""
    text = Path("/usr/share/doc", package, "copyright").read_text("utf-8")
    version = dpkg_query("--show", "--showformat=${source:Upstream-Version}", package)
    common = map(Path, re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
    return {f"{package}-{version}": text} | {file.name: file.read_text("utf-8") for file in common}


def nanobind_licenses() -> dict[str, str]:
    nanobind = importlib.metadata.distribution("nanobind")
    files = {file.name: file for file in nanobind.files or ()}
    return {
        f"nanobind-{nanobind.version}": files["LICENSE"].read_text(),
        "robin-map": files["robin_map.h"].read_text().partition("#ifndef")[0],
    }


def main() -> None:
    folder, *wheel_libraries = map(Path, sys.argv[1:])
    licenses = nanobind_licenses() if wheel_libraries else {}
    bundled = [package_of(library) for each in wheel_libraries for library in each.iterdir()]
    for package in HEADER_PACKAGES + STATIC_PACKAGES + bundled:
        licenses |= debian_licenses(package)
    folder.mkdir(parents=True)
    for name, text in licenses.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
