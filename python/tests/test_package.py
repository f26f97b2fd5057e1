"""The stubs, the docstrings, the manual page and shell completion."""

import ast
import doctest
import re
import subprocess
import sys

import hornbeam


def test_the_docstring_example():
    result = doctest.testmod(hornbeam)
    assert result.attempted and not result.failed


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
