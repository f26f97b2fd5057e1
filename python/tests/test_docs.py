"""The documentation's examples, and the stubs."""

import ast
import doctest
import itertools
import re
import shutil
import subprocess
import sys
from pathlib import Path

import lxml.html
import pytest

import hornbeam

DOCS = Path(__file__).parents[2] / "docs"
GUIDE, *SECTIONS = (DOCS / "migrating.md").read_text("utf-8").split("\n## ")


def code_in(markdown, language="python"):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", markdown, re.M | re.S))


def migration_rows():
    for section in SECTIONS:
        for table in re.findall(r"(?:^\|.*\n)+", section, re.M):
            header, _, *rows = ([*re.findall(r"\| (.*?) (?=\|)", s)] for s in table.splitlines())
            for row, side in itertools.product(rows, (0, 1)):
                code, expected = (row[i].strip("`").replace(r"\|", "|") for i in (side, 2))
                setup = code_in(GUIDE) + ("" if side else code_in(section))
                yield pytest.param(setup, code, header[2], expected, id=code)


@pytest.mark.parametrize(("setup", "code", "kind", "expected"), list(migration_rows()))
def test_migration_guide(setup, code, kind, expected):
    names = {}
    try:
        exec(setup, names)
    except ModuleNotFoundError as error:
        pytest.skip(str(error))
    if kind == "Gives":
        assert eval(code, names) == ast.literal_eval(expected)
    elif kind == "Prints":
        if not shutil.which(program := code.split()[0]):
            assert program != "hornbeam"
            pytest.skip(f"{program} is not installed")
        printed = subprocess.check_output(code, shell=True, input=names["html"], text=True)
        assert printed == expected + "\n"
    else:
        exec(code, names)
        if "root" in names:
            assert lxml.html.tostring(names["root"].find(".//p"), encoding=str) == expected
        else:
            assert str(names.get("soup", names["page"]).select_one("p")) == expected


def test_python_page():
    for result in doctest.testfile(str(DOCS / "python.md"), False), doctest.testmod(hornbeam):
        assert result.attempted and not result.failed


def test_c_page_compiles(checkout):
    flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", f"-I{checkout}/include"]
    source = code_in((DOCS / "c-api.md").read_text("utf-8"), "c")
    subprocess.run(["cc", *flags, "-fsyntax-only", "-xc", "-"], input=source, text=True, check=True)


def test_stubs_are_current(checkout, tmp_path):
    subprocess.run([sys.executable, checkout / "tools/generate_stubs.py", tmp_path], check=True)
    for name in "_core.pyi", "elements.pyi":
        committed = (checkout / "python/hornbeam" / name).read_text("utf-8")
        fresh = (tmp_path / name).read_text("utf-8")
        assert ast.dump(ast.parse(fresh)) == ast.dump(ast.parse(committed)), "run `make stubs`"


def test_every_public_name_has_a_docstring():
    for name in set(hornbeam.__all__) - {"__version__"}:
        owner = getattr(hornbeam, name)
        members = vars(owner).items() if isinstance(owner, type) else ()
        for member, value in [(name, owner), *members]:
            lines = (value.__doc__ or "").splitlines()
            prose = [line for line in lines if line and not re.match(r"\w*\(.*->", line)]
            assert prose or member.startswith("_"), f"{name}.{member}"


def test_manual_and_completion_cover_the_command(checkout, tmp_path):
    script = checkout / "tools/generate_manual.py"
    subprocess.run([sys.executable, script, "hornbeam", tmp_path], check=True)

    def complete(*words):
        line = f"COMP_WORDS=(hornbeam {' '.join(words)}); COMP_CWORD={len(words)}"
        call = f"_hornbeam hornbeam '{words[-1]}' '{('hornbeam', *words)[-2]}'"
        program = f"source ./hornbeam; {line}; {call}; echo ${{COMPREPLY[*]}}"
        return subprocess.check_output(["bash", "-c", program], cwd=tmp_path, text=True).split()

    assert complete("sel") == ["select"]
    assert complete("parse", "--format", "p") == ["pretty"]
    assert complete("parse", "page") == []
    manual = subprocess.check_output(["gzip", "-dc", tmp_path / "hornbeam.1.gz"], text=True)
    for command in complete(""):
        described = subprocess.check_output(["hornbeam", command, "--help"], text=True)
        options = re.findall(r"^  (?:-\w,)?(--[\w-]+)", described, re.M)
        assert complete(command, "--") == options
        assert all(option.replace("-", r"\-") in manual for option in options)
