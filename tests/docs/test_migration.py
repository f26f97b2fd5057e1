"""Runs both sides of each line of the migration guide's tables."""

import ast
import itertools
import re
import shutil
import subprocess
from pathlib import Path

import lxml.html
import pytest

DOCS = Path(__file__).parents[2] / "docs"
GUIDE, *SECTIONS = (DOCS / "migrating.md").read_text("utf-8").split("\n## ")


def code_in(markdown):
    return "".join(re.findall(r"^```python\n(.*?)^```", markdown, re.M | re.S))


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
