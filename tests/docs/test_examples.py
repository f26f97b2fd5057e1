"""Runs the examples of the README, of docs/ and of `hornbeam COMMAND --help`.

Each runs in a folder that holds the files which the examples name. A block of C++ is the body of a
function, or a whole file if it has `int main`.
"""

import doctest
import gzip
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import hornbeam

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]
LIBRARIES = Path(shutil.which("hornbeam")).parent
HEADERS = """hornbeam/hornbeam.hpp hornbeam/crawl.hpp algorithm cassert cstdio filesystem fstream
    iostream map optional ranges string string_view unordered_map variant vector""".split()
INCLUDE = re.compile(r"^ *#include .*$", re.M)


def blocks(language):
    """Each block's place, such as "docs/xpath.md:7", with its code."""
    found = {}
    for page in PAGES:
        text = page.read_text("utf-8")
        for block in re.finditer(rf"^ *```{language}\n(.*?)^ *```$", text, re.M | re.S):
            line = text.count("\n", 0, block.start(1)) + 1
            found[f"{page.relative_to(CHECKOUT)}:{line}"] = block[1]
    assert found
    return found


def output_of(*command, **options):
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def archive_of(page):
    http = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n" + page
    head = "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.com/\r\n"
    return gzip.compress(f"{head}Content-Length: {len(http)}\r\n\r\n".encode() + http + b"\r\n\r\n")


@pytest.fixture(autouse=True)
def sample_files(tmp_path, monkeypatch):
    page = Path(__file__).with_name("page.html").read_bytes()
    folders = "site", "site/guide", "pages", "docs", "templates"
    files = {
        **dict.fromkeys(["page.html", "welcome.html", *(f"{f}/index.html" for f in folders)], page),
        **dict.fromkeys(["crawl.warc.gz", "crawl-1.warc.gz"], archive_of(page)),
        "old.html": "<meta charset=shift_jis><p>煎茶".encode("shift_jis"),
        "brand.css": b"h1 { color: teal }",
        "examples/page.html": (CHECKOUT / "examples/page.html").read_bytes(),
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    monkeypatch.chdir(tmp_path)


def compile_program(command, source, program):
    link = [f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", "-lhornbeam"]
    output_of(*command, f"-I{CHECKOUT}/include", "-", "-o", program, *link, input=source)
    return program


@pytest.fixture(scope="module")
def cpp_program(tmp_path_factory):
    """One program for all the blocks, as each would take seconds. Its argument picks the block."""
    includes = [f"#include <{header}>" for header in HEADERS]
    parts, calls = [], []
    for number, (place, block) in enumerate(blocks("cpp").items()):
        includes += INCLUDE.findall(block)
        page, line = place.split(":")
        code = f'\n#line {line} "{page}"\n' + INCLUDE.sub("", block)
        if "int main()" in code:
            code = code.replace("int main()", "void run()")
        else:
            code = f"using namespace hornbeam; void run() {{{code}}}"
        parts.append(f"namespace block_{number} {{{code}}}")
        calls.append(f'if (place == "{place}") return block_{number}::run(), 0;')
    main = ["int main(int, char** argv) { std::string place = argv[1];", *calls, "return 1; }"]
    source = "\n".join(includes + parts + main)
    program = tmp_path_factory.mktemp("cpp") / "examples"
    return compile_program(["c++", "-std=c++20", "-w", "-xc++"], source, program)


@pytest.mark.parametrize("place", blocks("cpp"))
def test_cpp(cpp_program, place):
    output_of(cpp_program, place)


@pytest.mark.parametrize("place", blocks("c"))
def test_c(place):
    compiler = ["cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-xc"]
    assert output_of(compile_program(compiler, blocks("c")[place], "./example"))


# test_migration.py runs the blocks of its page, which need other packages.
@pytest.mark.parametrize("place", [place for place in blocks("python") if "migrating" not in place])
def test_python(place):
    exec(blocks("python")[place], {"hornbeam": hornbeam})


@pytest.mark.parametrize("page", sorted({place.split(":")[0] for place in blocks("pycon")}))
def test_python_session(page):
    result = doctest.testfile(str(CHECKOUT / page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def shell_lines():
    """Those that run hornbeam, on no more than the sample files."""
    commands = re.findall(r"^  (\w+)  ", output_of("hornbeam", "--help"), re.M)
    assert commands
    helps = [output_of("hornbeam", name, "--help").split("Examples:")[1] for name in commands]
    lines = "\n".join([*blocks("sh").values(), *helps]).splitlines()
    return sorted(
        {s.strip() for s in lines if s.split()[:1] in (["hornbeam"], ["echo"], ["printf"])}
    )


def run_line(line):
    if "| jq " in line and not shutil.which("jq"):
        pytest.skip("jq is not installed")
    return output_of("bash", "-o", "pipefail", "-c", line, stdin=subprocess.DEVNULL)


@pytest.mark.parametrize("line", shell_lines())
def test_shell(line):
    run_line(line)


@pytest.mark.parametrize("place", blocks("console"))
def test_shell_session(place):
    for step in re.split(r"^\$ ", blocks("console")[place], flags=re.M)[1:]:
        line, _, expected = step.partition("\n")
        assert run_line(line) == expected
